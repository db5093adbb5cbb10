import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { run, runOrFail } from "../support/processes.js";
import { ROOT, temporaryFolder } from "../support/programs.js";
import { PACKAGE, pythonWith } from "./support.js";

const folder = temporaryFolder();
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

  const python = pythonWith("pip", "setuptools", "wheel");
  it.skipIf(!python)("installs by pip from the files that npm packs", async () => {
    // Without the real package.json's scripts, which would build everything.
    const { files } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    const [checkout, packed, site] = ["checkout", "packed", "site"].map((name) => join(folder, name));
    cpSync(PACKAGE, join(checkout, "python"), { recursive: true });
    writeFileSync(join(checkout, "package.json"), JSON.stringify({ name: "roadstage", version: "0.0.0", files }));
    const [listing] = JSON.parse((await runOrFail("npm", ["pack", "--dry-run", "--json"], { cwd: checkout })).stdout);
    for (const { path } of listing.files) {
      mkdirSync(dirname(join(packed, path)), { recursive: true });
      cpSync(join(checkout, path), join(packed, path));
    }
    const offline = ["--no-index", "--no-deps", "--no-build-isolation"];
    await runOrFail(python, ["-m", "pip", "install", ...offline, "--target", site, join(packed, "python")], { env });
    const { stdout } = await runOrFail(
      python,
      ["-c", "import roadstage; print(roadstage.watch.__code__.co_filename)"],
      {
        cwd: folder,
        env: { ...env, PYTHONPATH: site },
      },
    );
    expect([stdout.startsWith(site), existsSync(join(site, "roadstage", "py.typed"))]).toEqual([true, true]);
  });
});
