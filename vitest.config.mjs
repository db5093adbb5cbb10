import { defineConfig } from "vitest/config";
import { LongestFirst } from "./test/support/longest-first.mjs";

/** It replaces modules, and so needs its own. */
const MOCKING = "test/electron/main.test.ts";

const common = {
  setupFiles: "test/support/home.ts",
  // Generous, since real SUMO runs and software rendering share two cores in CI. No test asserts a speed.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // Many tests mostly wait for another program.
  maxWorkers: 3,
};

export default defineConfig({
  test: {
    globalSetup: "test/support/build.mjs",
    sequence: { sequencer: LongestFirst },
    projects: [
      // Loading the source anew for each file would take longer than most files' tests.
      { test: { ...common, name: "all", include: ["test/**/*.test.ts"], exclude: [MOCKING], isolate: false } },
      { test: { ...common, name: "electron", include: [MOCKING] } },
    ],
  },
});
