import { existsSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test, vi } from "vitest";
import { clearStaleTemporaryFolders, isProcessAlive, processMark, writeWhole } from "../../src/files/index.js";
import { start } from "../support/processes.js";
import { ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const program = join(folder, "writer.cjs");
const contents = `
  import { writeFileSync } from "node:fs";
  import { tmpdir } from "node:os";
  import { outputsFolder, processMark, temporaryFolder, writeWhole } from "./src/files/index.ts";
  const [uploads, empty, results] = [temporaryFolder().path, outputsFolder(tmpdir()), outputsFolder(tmpdir())];
  for (const path of [uploads, results]) writeFileSync(path + "/fcd.xml", "data");
  writeWhole(tmpdir() + "/run.mcap", () => {
    console.log(JSON.stringify({ uploads, empty, results, mark: processMark() }));
    return new Promise(() => setInterval(() => {}, 1000));
  });`;
buildSync({
  stdin: { contents, resolveDir: ROOT },
  bundle: true,
  platform: "node",
  outfile: program,
  logLevel: "error",
});

/** Two processes in the middle of their work in one temporary folder, of which one is then killed. */
async function killOneOfTwo() {
  const parent = mkdtempSync(join(folder, "tmp-"));
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, parent);
  onTestFinished(() => void vi.unstubAllEnvs());
  const writers = [0, 1].map(() => start(process.execPath, [program]));
  const [killed, running] = await Promise.all(writers.map(async (one) => JSON.parse((await one.says(/{.*}/))[0])));
  await writers[0].stop("SIGKILL");
  return { parent, killed, running };
}

test("a killed process's folders go; a running one's, SUMO's results and other people's stay", async () => {
  const { parent, killed, running } = await killOneOfTwo();
  const [backup, link] = [join(parent, "roadstage-backup"), join(parent, `roadstage-${killed.mark}-linked`)];
  mkdirSync(backup);
  symlinkSync(backup, link);
  clearStaleTemporaryFolders();
  expect([killed.uploads, killed.empty].filter(existsSync)).toEqual([]);
  const kept = [join(killed.results, "fcd.xml"), join(running.uploads, "fcd.xml"), running.empty, backup, link];
  expect(kept.filter(existsSync)).toEqual(kept);
});

test("a killed process's partial file goes at the next write into its folder", async () => {
  const { parent, running } = await killOneOfTwo();
  const partials = () => readdirSync(parent).filter((name) => name.startsWith(".partial-"));
  writeFileSync(join(parent, ".partial-notes"), "");
  expect(partials()).toHaveLength(3);
  await writeWhole(join(parent, `${"n".repeat(250)}.csv`), (sink) => sink.write("x"));
  expect(partials().sort()).toEqual([expect.stringContaining(running.mark), ".partial-notes"]);
});

test("a process id that is in use again does not revive its first owner", async () => {
  const { killed, running } = await killOneOfTwo();
  expect([killed.mark, running.mark, processMark()].map(isProcessAlive)).toEqual([false, true, true]);
  expect(isProcessAlive(killed.mark.replace(/^\d+/, "1"))).toBe(false);
  const elsewhere = killed.mark.replace(/_\w+_/, "_12345678_");
  expect(isProcessAlive(elsewhere)).toBe(true);
});
