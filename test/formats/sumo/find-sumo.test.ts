import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { usualInstallations } from "../../../src/files/find-sumo.js";
import { jsonLines, roadstage } from "../../support/processes.js";
import { temporaryFolder } from "../../support/programs.js";
import { copyHill, SYSTEM_SUMO } from "../../support/sumo.js";

const folder = temporaryFolder();

test("on Windows, SUMO is looked for in the Program Files of whichever drive", () => {
  const env = { "ProgramFiles(x86)": "D:\\Program Files (x86)", ProgramFiles: "D:\\Program Files" };
  expect(usualInstallations("win32", env).map(({ program }) => program)).toEqual([
    "D:\\Program Files (x86)\\Eclipse\\Sumo\\bin\\sumo.exe",
    "D:\\Program Files\\Eclipse\\Sumo\\bin\\sumo.exe",
  ]);
});

test.skipIf(SYSTEM_SUMO.missing)("a SUMO from Homebrew runs without SUMO_HOME or PATH", async () => {
  const keg = join(folder, "brew", "opt", "sumo");
  for (const part of ["bin", "share"]) mkdirSync(join(keg, part), { recursive: true });
  symlinkSync(SYSTEM_SUMO.program, join(keg, "bin", "sumo"));
  symlinkSync(SYSTEM_SUMO.home, join(keg, "share", "sumo"));
  const dump = (HOMEBREW_PREFIX) =>
    roadstage(["dump", copyHill(folder), "--at", 0], { env: { PATH: "", SUMO_HOME: "", HOMEBREW_PREFIX } });
  expect((await dump(folder)).stderr).toMatch(/SUMO was not found/);
  expect(jsonLines((await dump(join(folder, "brew"))).stdout).map(({ name }) => name)).toContain("lorry");
});
