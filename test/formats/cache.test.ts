import { spawn } from "node:child_process";
import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { DiskCache } from "../../src/files/index.js";
import { Inputs, readRecordings } from "../../src/formats/index.js";
import { Notices, Run } from "../../src/host/index.js";
import { startSources } from "../../src/host/runs/sources.js";
import { contentStateOf } from "../../src/run/index.js";
import { VehicleManager } from "../../src/vehicle-manager/index.js";
import { reopen, vehiclesOf } from "../support/host.js";
import { roadstage, until } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const [LOG, TYPES, CACHE] = ["fcd.xml", "types.rou.xml", "home/cache"].map((name) => join(folder, name));
const MARKS = { takesMarks: true };

/** 9 MB: a thousand cars that drive east at 10 m/s for 110 s, with their front at x = 10 × time. */
const FCD = `<fcd-export>\n${Array.from({ length: 111 }, (_, time) => {
  const row = (_, at) =>
    `<vehicle id="v${at}" x="${10 * time}.00" y="${at}.00" angle="90.00" type="car" speed="10.00" lane="a_0"/>\n`;
  return `<timestep time="${time}.00">\n${Array.from({ length: 1000 }, row).join("")}</timestep>\n`;
}).join("")}</fcd-export>\n`;
const typeOfLength = (length) => `<routes><vType id="car" length="${length}"/></routes>`;
const entries = () => (existsSync(CACHE) ? readdirSync(CACHE).map((name) => join(CACHE, name)) : []);
const open = () => reopen([LOG, TYPES], MARKS);
const firstAt = (run, time) => vehiclesOf(run.sceneAt(time))[0];

async function isFromCache() {
  for await (const item of readRecordings(await Inputs.of([LOG, TYPES], {}, () => {}), MARKS, true))
    if (item.kind === "frame") return item.mark !== undefined;
}

beforeEach(() => {
  rmSync(CACHE, { recursive: true, force: true });
  writeFileSync(LOG, FCD);
  writeFileSync(TYPES, typeOfLength(4));
  vi.stubEnv("ROADSTAGE_HOME", join(folder, "home"));
  return () => vi.unstubAllEnvs();
});

test("a large log is kept once it has been read to its end, and then shows the same", async () => {
  expect(await isFromCache()).toBe(false);
  expect(entries()).toEqual([]);
  const first = await open();
  expect(await isFromCache()).toBe(true);
  const second = await open();
  expect(contentStateOf(second)).toEqual(contentStateOf(first));
  for (const time of [105.5, 3]) expect(firstAt(second, time)).toBe(`fcd/v0@${10 * time - 2}`);
});

test("a large log with few updates is kept too", async () => {
  writeFileSync(
    LOG,
    FCD.replaceAll(/<vehicle id="v[1-9].*/g, (row) => " ".repeat(row.length)),
  );
  await open();
  expect(await isFromCache()).toBe(true);
  expect(vehiclesOf((await open()).sceneAt(3))).toEqual(["fcd/v0@28"]);
});

test("a change to the log or to its types is noticed, even with the same size and date", async () => {
  const change = (path, text) => {
    const { atime, mtime } = statSync(path);
    writeFileSync(path, text);
    utimesSync(path, atime, mtime);
  };
  for (const path of [LOG, TYPES]) utimesSync(path, 1e9, 1e9);
  await open();
  change(LOG, FCD.replaceAll('x="30.00"', 'x="31.00"'));
  expect(firstAt(await open(), 3)).toBe("fcd/v0@29");
  change(TYPES, typeOfLength(8));
  expect(firstAt(await open(), 3)).toBe("fcd/v0@27");
});

test("a log whose types come through an include, or that a program has open for writing, is not kept", async () => {
  const file = openSync(LOG, "a");
  const holder = spawn(process.execPath, ["-e", "process.stdin.resume()"], { stdio: ["pipe", file] });
  closeSync(file);
  const { stdout } = await roadstage(["info", "--json", LOG], { env: { ROADSTAGE_HOME: join(folder, "home") } });
  await new Promise((resolve) => holder.on("exit", resolve).stdin.end());
  expect(JSON.parse(stdout).updates).toBe(111_000);
  if (process.platform === "linux") expect(entries()).toEqual([]);
  rmSync(CACHE, { recursive: true, force: true });
  writeFileSync(join(folder, "inner.xml"), typeOfLength(6));
  writeFileSync(TYPES, '<routes><include href="inner.xml"/></routes>');
  expect(firstAt(await open(), 3)).toBe("fcd/v0@27");
  expect(entries()).toEqual([]);
});

test("a cut or damaged entry is made anew, and damage that comes later is told of and deleted", async () => {
  await open();
  const [entry] = entries();
  const bytes = readFileSync(entry);
  writeFileSync(entry, bytes.subarray(0, -100));
  expect(firstAt(await open(), 3)).toBe("fcd/v0@28");
  expect(statSync(entry).size).toBe(bytes.length);
  writeFileSync(entry, bytes.with(5000, bytes[5000] ^ 1));
  expect(firstAt(await open(), 3)).toBe("fcd/v0@28");
  const run = await open();
  writeFileSync(entry, bytes.with(5000, bytes[5000] ^ 1));
  expect(firstAt(run, 3)).toBeUndefined();
  expect(run.notices.all.at(-1).text).toMatch(/fcd.xml: its copy in the cache is damaged.*open the file again/);
  expect(firstAt(await open(), 3)).toBe("fcd/v0@28");
});

test.each([
  ["is turned off", () => vi.stubEnv("ROADSTAGE_CACHE_MB", "0")],
  ["is too small for it", () => vi.stubEnv("ROADSTAGE_CACHE_MB", "1")],
  ["cannot be written", () => vi.stubEnv("ROADSTAGE_HOME", TYPES)],
])("a log opens where the cache %s", async (_what, arrange) => {
  arrange();
  expect(firstAt(await open(), 110)).toBe("fcd/v0@1098");
  expect(entries()).toEqual([]);
});

test("a size that is no number is refused by name", async () => {
  vi.stubEnv("ROADSTAGE_CACHE_MB", "2 GB");
  await expect(open()).rejects.toThrow('ROADSTAGE_CACHE_MB: "2 GB" is not a number of megabytes');
});

test("the entry that has been unused for longest makes room", async () => {
  mkdirSync(CACHE, { recursive: true });
  const cache = new DiskCache(CACHE, 1000);
  for (const [age, key] of ["b", "a"].entries()) {
    await cache.write(key, new Uint8Array(400));
    utimesSync((await cache.find(key)).path, 1e9 - age, 1e9 - age);
  }
  await cache.find("a");
  await cache.write("c", new Uint8Array(400));
  expect(await Promise.all(["a", "b", "c"].map(async (key) => Boolean(await cache.find(key))))).toEqual([
    true,
    false,
    true,
  ]);
});

test.each([
  ["has been written anew", () => writeFileSync(LOG, "<fcd-export>\n")],
  ["has grown", () => appendFileSync(LOG, "\n")],
])("a viewer that took a log from the cache says when it %s, and keeps the run", async (what, change) => {
  await open();
  const run = new Run(new VehicleManager([]), {}, new Notices(() => {}));
  run.inputs = await Inputs.of([LOG, TYPES], {}, () => {});
  await startSources(run, run.inputs, undefined);
  expect(run.timeline.episodes[0].revision).toBe(1);
  change();
  await until(() => run.notices.all.some(({ text }) => text.includes(`fcd.xml ${what}.`)));
  expect(firstAt(run, 50)).toBe("fcd/v0@498");
  await run.close();
});
