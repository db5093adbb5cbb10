import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { run } from "../support/processes.js";
import { ROOT } from "../support/programs.js";
import { PACKAGE, pythonWith } from "./support.js";

const env = { PYTHONDONTWRITEBYTECODE: "1" };

describe("the Python package", () => {
  for (const [module, ...more] of [
    ["flake8", ".", "../test/python", "../bench/peers/watched_script.py"],
    ["mypy", "--cache-dir", join(ROOT, "node_modules", ".cache", "mypy")],
    ["pytest", "-q", "-p", "no:cacheprovider"],
  ]) {
    const python = pythonWith(module, "paho");
    it.skipIf(!python)(`passes ${module}`, async () => {
      const { status, stdout, stderr } = await run(python, ["-m", module, ...more], { cwd: PACKAGE, env });
      expect(status, stdout + stderr).toBe(0);
    });
  }
});
