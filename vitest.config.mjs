import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { LongestFirst } from "./test/support/longest-first.mjs";

/** It replaces modules, and so needs its own. */
const MOCKING = "test/electron/main.test.ts";
const SOURCE = fileURLToPath(new URL("src/", import.meta.url)).replaceAll("\\", "/");

const common = {
  setupFiles: "test/support/home.ts",
  // Generous, since real SUMO runs and software rendering share two cores in CI. No test asserts a speed.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // Many tests mostly wait for another program.
  maxWorkers: 3,
};

/** For all tests but those that replace modules. */
const quick = {
  // Loading the source anew for each file would take longer than most files' tests.
  isolate: false,
  // Node loads the source itself. Vitest would make each use of an import a call, which slows every inner loop.
  server: { deps: { external: [new RegExp(`^${SOURCE.replace(/[^\w/]/g, "\\$&")}`)] } },
  execArgv: ["--import", new URL("test/support/register-hooks.mjs", import.meta.url).href, "--min-semi-space-size=32"],
};

export default defineConfig({
  test: {
    globalSetup: "test/support/build.mjs",
    sequence: { sequencer: LongestFirst },
    projects: [
      { test: { ...common, ...quick, name: "all", include: ["test/**/*.test.ts"], exclude: [MOCKING] } },
      { test: { ...common, name: "electron", include: [MOCKING] } },
    ],
  },
});
