import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, vi } from "vitest";
import { HOME } from "./programs.js";

// This runs for each test file.
afterAll(() => {
  rmSync(HOME, { recursive: true, force: true });
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
// The next test's viewer would offer them.
beforeEach(() => rmSync(join(HOME, "unsaved-runs"), { recursive: true, force: true }));
