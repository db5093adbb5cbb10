import {
  appendFileSync,
  closeSync,
  openSync,
  readFileSync,
  renameSync,
  utimesSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { fixturePath, reopen, startHost } from "../support/host.js";
import { roadstageOrFail, startRecorder, startRoadstage, until } from "../support/processes.js";
import { ROOT, temporaryFolder } from "../support/programs.js";
import { copyHill, NEWEST_SUMO, SUMOS } from "../support/sumo.js";

const folder = temporaryFolder();
const HILL = copyHill(join(folder, "hill"));
const TOWN = join(ROOT, "scenarios", "sumo-town", "town.sumocfg");
const onLinux = test.skipIf(process.platform !== "linux");
let count = 0;
const fresh = (extension) => join(folder, `log${count++}.${extension}`);

const line = (time, base = 0) => `${JSON.stringify({ name: "car", time, position: [base + time, 0], heading: 0 })}\n`;
const lines = (times, base) => times.map((time) => line(time, base)).join("");
const endOf = (host) => host.state().range?.end;
const cutWarnings = (texts) => texts.filter((text) => /cut off/.test(text));
/** Every frame's vehicles. */
const contentOf = (run) =>
  [...run.timeline.frames()].map(({ frame: { time, names, x, count } }) => `${time} ${names} ${x.subarray(0, count)}`);

async function converted(extension) {
  const path = fresh(extension);
  await roadstageOrFail(["convert", join(ROOT, "scenarios", "esmini-hill-bend", "hill-bend.dat"), path]);
  return readFileSync(path);
}
const inflated = (name) => gunzipSync(readFileSync(fixturePath("esmini", name)));

describe("a log that is still being written", () => {
  onLinux.for([
    ["our JSON Lines", "jsonl", () => converted("jsonl")],
    ["our CSV, gzipped", "csv.gz", async () => gzipSync(await converted("csv"))],
    ["esmini's .dat", "dat", () => inflated("hill-bend.v4.dat.gz")],
    ["esmini's CSV", "csv", () => inflated("hill-bend.csv.gz")],
  ])("is followed through half-written records, and ends up as the whole file: %s", async ([, extension, make]) => {
    const [bytes, path] = [await make(), fresh(extension)];
    const file = openSync(path, "w");
    const third = Math.floor(bytes.length / 3);
    writeSync(file, bytes.subarray(0, third));
    const host = await startHost(folder, [path]);
    await until(() => host.state().following && !host.state().busy);
    const first = await until(() => endOf(host));
    writeSync(file, bytes.subarray(third, 2 * third));
    await until(() => endOf(host) > first);
    writeSync(file, bytes.subarray(2 * third));
    closeSync(file);
    await host.done;
    expect(host.state().following).toBeUndefined();
    expect(cutWarnings(host.texts())).toEqual([]);
    expect(contentOf(host.viewer.current)).toEqual(contentOf(await reopen(path)));
  });

  onLinux("from `record` is followed, and can be saved meanwhile", async () => {
    const [path, source] = [fresh("mcap"), await startHost(folder)];
    const recorder = await startRecorder(path, ["--mqtt", source.mqtt]);
    const [player, host] = [await source.player("own"), await startHost(folder, [path])];
    await player.send(0, 1, 2);
    await until(() => endOf(host) === 2);
    expect((await reopen(await host.save())).timeline.range).toEqual({ start: 0, end: 2 });
    await player.send(3);
    await until(() => endOf(host) === 3);
    await recorder.stop();
    await host.done;
    expect(host.texts()).toEqual([]);
  });

  onLinux("is waited for while it is empty, and does not hold up the next file", async () => {
    const [first, second] = [fresh("jsonl"), fresh("jsonl")];
    const files = [first, second].map((path) => openSync(path, "w"));
    const host = await startHost(folder);
    const opened = host.open([first, second]);
    await until(() => host.texts().some((text) => text.includes("waiting for its first records")));
    for (const file of files) writeSync(file, lines([0, 1]));
    await opened;
    writeSync(files[1], line(2));
    await until(() => endOf(host) === 2);
    expect(host.state().following).toHaveLength(2);
    files.forEach(closeSync);
  });

  test("opens at once with its warning if nothing writes it, and is followed if it grows after all", async () => {
    const path = fresh("jsonl");
    writeFileSync(path, lines([0, 1, 2]) + line(3).slice(0, 20));
    utimesSync(path, 1, 1);
    const host = await startHost(folder, [path]);
    await host.done;
    const openWarnings = () => cutWarnings(host.state().notices.map(({ text }) => text));
    expect([endOf(host), openWarnings().length, host.state().following]).toEqual([2, 1, undefined]);
    appendFileSync(path, line(3).slice(20) + line(4));
    await until(() => endOf(host) === 4 && host.state().following);
    appendFileSync(path, line(5));
    await until(() => endOf(host) === 5);
    expect(openWarnings()).toEqual([]);
    expect(contentOf(host.viewer.current)).toEqual(contentOf(await reopen(path)));
  });

  const longer = lines([0, 1, 2, 3, 4, 5, 6], 100);
  test.for([
    ["truncated", (path) => writeFileSync(path, line(0, 100))],
    ["overwritten with more", (path) => writeFileSync(path, longer, { flag: "r+" })],
    [
      "replaced",
      (path) => {
        writeFileSync(`${path}.new`, longer);
        renameSync(`${path}.new`, path);
      },
    ],
  ])("is never mixed with the next run's when it is %s", async ([, runAgain]) => {
    const path = fresh("jsonl");
    const file = openSync(path, "w");
    writeSync(file, lines([0, 1, 2]) + line(3).slice(0, 20));
    const host = await startHost(folder, [path]);
    await until(() => endOf(host) === 2);
    const before = contentOf(host.viewer.current);
    runAgain(path);
    await until(() => host.texts().some((text) => text.includes("has been written anew")));
    closeSync(file);
    expect(contentOf(host.viewer.current)).toEqual(before);
    expect(host.state().following).toBeUndefined();
    if (process.platform === "linux") expect(cutWarnings(host.texts())).toEqual([]);
  });
});

const forms = [...SUMOS.map((sumo) => [sumo, "xml"]), [SUMOS[0], "xml.gz"], [NEWEST_SUMO, "csv"]];
describe.each(forms.map(([sumo, extension]) => ({ sumo, name: sumo.name, extension })))(
  "the $extension FCD that $name writes",
  ({ sumo, extension }) => {
    test.skipIf(sumo.missing || process.platform !== "linux")("is followed to its end", async () => {
      // The first viewer only sets SUMO's pace.
      const [path, pacer] = [fresh(extension), await startHost(folder)];
      const flags = [
        "--speed",
        0.001,
        "--mqtt",
        pacer.mqtt,
        "--end",
        45,
        "--",
        "--step-length",
        0.25,
        "--fcd-output",
        path,
      ];
      // It takes the town's traffic to fill a block of gzip.
      const config = extension.endsWith("gz") ? TOWN : HILL;
      startRoadstage(["bridge", "sumo", config, ...flags], { env: sumo.env });
      pacer.viewer.runTo(20);
      await until(() => endOf(pacer) === 20);
      const host = await startHost(folder, [path]);
      await until(() => host.state().following && endOf(host) > 1);
      pacer.viewer.runTo(40);
      await until(() => endOf(host) > 20);
      pacer.viewer.runTo(100);
      await host.done;
      expect(cutWarnings(host.texts())).toEqual([]);
      expect(contentOf(host.viewer.current)).toEqual(contentOf(await reopen(path)));
    });
  },
);
