import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { READERS } from "../../../src/formats/index.js";
import { readOpenScenario } from "../../../src/formats/open-scenario/open-scenario.js";
import { InputError } from "../../../src/frame/index.js";
import { lacksCorpus } from "../../support/programs.js";
import {
  bytesOf,
  CORPUS,
  expectedRows,
  expectPoses,
  fixture,
  inFrames,
  read,
  SCENARIO,
  stateAt,
  u32,
} from "./support.js";

const DAT = join(SCENARIO, "hill-bend.dat");
const updatesIn = (frames) => frames.reduce((sum, frame) => sum + frame.count, 0);
const textOf = (ending) => bytesOf(fixture(ending)).toString();

describe("the sample", () => {
  test.each([
    [DAT, "esmini-dat", {}],
    [fixture("v4.dat.gz"), "esmini-dat", {}],
    // That release drove a little differently, and wrote pitches up to 0.45° from the others'.
    [fixture("v2.dat.gz"), "esmini-dat", { metres: 0.05, angles: ["heading", "roll"] }],
    [fixture("osi.gz"), "osi", {}],
    [fixture("csv.gz"), "esmini-csv", { angles: ["heading", "pitch"] }],
  ])("%s has esmini's poses, however its chunks are cut", async (path, format, limits) => {
    const recording = await read(bytesOf(path), { chunkBytes: 333 });
    expect(recording).toMatchObject({ format, warnings: [] });
    expect([recording.frames.length, updatesIn(recording.frames)]).toEqual([281, 2127]);
    expectPoses(inFrames(recording.frames), expectedRows(), limits);
  });

  test.each([DAT, fixture("v2.dat.gz"), fixture("osi.gz")])("%s has the scenario's classes", async (path) => {
    const { frames } = await read(bytesOf(path));
    const classes = {
      Ego: "car",
      Truck: "truck",
      Bus: "bus",
      Van: "van",
      Motorbike: "motorcycle",
      Cyclist: "bicycle",
      Walker: "pedestrian",
    };
    for (const [name, expected] of Object.entries(classes)) expect(stateAt(frames, 15, name).class).toBe(expected);
    // esmini calls the lorry's model car_red, for want of a better one.
    expect(stateAt(frames, 15, "Truck").tags).toBeUndefined();
  });

  test("each format names what leads to its road", async () => {
    for (const path of [DAT, fixture("v4.dat.gz"), fixture("v2.dat.gz")])
      expect((await read(bytesOf(path))).references).toEqual(["hill-bend.xodr"]);
    expect((await read(bytesOf(fixture("csv.gz")))).references).toEqual(["hill-bend.xosc"]);
  });

  test("the logger's wheel angle is in radians, whatever its header says", async () => {
    const { frames } = await read(bytesOf(fixture("csv.gz")));
    expect(stateAt(frames, 0.1, "Motorbike").steering).toBeCloseTo(-0.005497, 6);
  });

  test("dat2csv warns that it has no box, and is exact with the scenario's", async () => {
    const bare = await read(bytesOf(fixture("dat2csv.csv.gz")));
    expect(bare.warnings).toEqual([expect.stringMatching(/no bounding box.*origin.*definition/)]);
    expect(stateAt(bare.frames, 0, "Ego")).toMatchObject({ x: -25.949567, anchor: "rear-axle" });
    const { types } = await readOpenScenario(join(SCENARIO, "hill-bend.xosc"), () => {});
    const titled = `Version: 2, OpenDRIVE: ../xodr/a b.xodr, 3DModel: \n${textOf("dat2csv.csv.gz")}`;
    const typed = await read(Buffer.from(titled), { entityTypes: types });
    expect(typed).toMatchObject({ warnings: [], references: ["../xodr/a b.xodr"] });
    expectPoses(inFrames(typed.frames));
  });
});

/** esmini writes the two by separate code, so each checks our reading of the other. */
async function expectDatLikeOsi(datPath, osiPath) {
  const [dat, osi] = await Promise.all([datPath, osiPath].map((path) => read(bytesOf(path))));
  expect(dat.frames.filter(({ time }) => time >= 0).map(({ time }) => time)).toEqual(
    osi.frames.map(({ time }) => time),
  );
  for (const { time, names, signals } of osi.frames) {
    const frame = dat.frames.find((other) => other.time === time);
    expect([frame.names.toSorted(), frame.signals]).toEqual([names.toSorted(), signals]);
    for (const name of names) {
      const [a, b] = [dat, osi].map(({ frames }) => stateAt(frames, time, name));
      const looks = ({ lights, ghost, color, tags, class: kind }) => ({ time, name, lights, ghost, color, tags, kind });
      expect(looks(a)).toEqual(looks(b));
      if (!Number.isNaN(b.steering)) expect(a.steering).toBeCloseTo(b.steering, 2);
    }
  }
  return dat;
}

test("lights, wheel angles and signals are the same from .dat and OSI", async () => {
  const { frames } = await expectDatLikeOsi(DAT, fixture("osi.gz"));
  expect(stateAt(frames, 6, "Overtaker").lights).toEqual(["right"]);
  expect([10, 16, 20].map((time) => frames[10 * time].signals[1])).toEqual(["G", "y", "r"]);
});

describe.skipIf(lacksCorpus)("the corpus", () => {
  test.each(["follow_ghost", "light_state", "traffic_lights", "trailer_connect"])("%s", async (name) => {
    const rows = expectedRows(join(CORPUS, `${name}.expected.csv`));
    const paths = [".dat", ".osi.gz"].map((ending) => join(CORPUS, name + ending));
    for (const path of paths) {
      const { frames, warnings } = await read(bytesOf(path));
      expect(warnings).toEqual([]);
      expectPoses(inFrames(frames), rows);
      if (name === "follow_ghost") expect(frames[0].descriptions.map(({ ghost }) => ghost)).toEqual([undefined, true]);
    }
    await expectDatLikeOsi(...paths);
  });
});

describe("packets", () => {
  const doubles = (...values) => Buffer.from(Float64Array.from(values).buffer);
  const packet = (id, data = Buffer.alloc(0)) => Buffer.concat([u32(id, data.length), data]);
  const at = (time) => packet(5, doubles(time));
  const moved = (id, x) => Buffer.concat([packet(0, u32(id)), packet(13, doubles(x, 0, 0, 0, 0, 0))]);
  const file = (...packets) => Buffer.concat([u32(5, 3, 12, 0, 0, 0), ...packets]);
  const track = ({ frames }, name) => frames.map(({ time }) => [time, stateAt(frames, time, name)?.x]);

  test("a standstill, in which nothing is written, keeps its steps", async () => {
    const steps = [at(0), moved(0, 0), at(0.5), packet(21, doubles(0.5)), at(2), moved(0, 1), packet(22, doubles(3))];
    expect(track(await read(file(...steps)), "0")).toEqual([0, 0, 0, 0, 1, 1, 1].map((x, step) => [step / 2, x]));
  });

  test("a ghost's restart does not take the clock back", async () => {
    const ghost = [moved(1, 10), packet(4, u32(100))];
    const restart = [at(-2), moved(1, 1), at(1), moved(1, 7)];
    const steps = [
      at(0),
      moved(0, 0),
      ...ghost,
      at(1),
      moved(1, 11),
      ...restart,
      at(2),
      moved(1, 8),
      packet(22, doubles(2)),
    ];
    expect(track(await read(file(...steps)), "1")).toEqual([10, 11, 8].map((x, time) => [time, x]));
  });

  test("an entity is left out while it is deleted or invisible, and unknown packets are skipped", async () => {
    const steps = [
      at(0),
      moved(0, 5),
      at(1),
      packet(19),
      at(2),
      packet(20),
      packet(99, u32(1, 2, 3)),
      at(3),
      packet(12, u32(6)),
    ];
    const xs = track(await read(file(...steps, packet(22, doubles(3)))), "0").map(([, x]) => x);
    expect(xs).toEqual([5, undefined, 5, undefined]);
  });

  test("version 3 is read like version 4", async () => {
    const { frames } = await read(Buffer.concat([u32(3, 0), bytesOf(fixture("v4.dat.gz")).subarray(8)]));
    expectPoses(inFrames(frames));
  });
});

describe("bad input", () => {
  test.each([1, 6, 99])("version %i is refused by its number", async (version) => {
    for (const path of [DAT, fixture("v2.dat.gz")])
      await expect(read(Buffer.concat([u32(version), bytesOf(path).subarray(4)]))).rejects.toThrow(
        `version ${version} is not known`,
      );
  });

  test.each([DAT, ...["v2.dat.gz", "osi.gz", "csv.gz", "dat2csv.csv.gz"].map(fixture)])(
    "%s, cut off, gives its whole steps",
    async (path) => {
      const bytes = bytesOf(path);
      const whole = await read(bytes);
      const cut = await read(bytes.subarray(0, Math.floor(bytes.length * 0.6) + 1));
      expect(cut.warnings[0]).toMatch(/^(byte|line) \d+: the file is cut off/);
      expect(cut.frames.length).toBeGreaterThan(140);
      expect(cut.frames.at(-1)).toEqual(whole.frames[cut.frames.length - 1]);
    },
  );

  test.each([DAT, ...["v4.dat.gz", "v2.dat.gz", "osi.gz"].map(fixture)])(
    "%s, with bytes changed, is read or refused, and every pose is a number",
    async (path) => {
      const start = bytesOf(path).subarray(0, path.includes("osi") ? 60_000 : 8000);
      const changes = fc.array(fc.tuple(fc.integer({ min: 12, max: start.length - 1 }), fc.nat(255)), { maxLength: 6 });
      const holds = fc.asyncProperty(changes, async (list) => {
        const bytes = Buffer.from(start);
        for (const [at, byte] of list) bytes[at] = byte;
        if (!READERS.some((reader) => reader.recognises(bytes))) return;
        const { frames = [] } = await read(bytes).catch((error) =>
          error instanceof InputError ? {} : Promise.reject(error),
        );
        const numbers = frames.flatMap(({ time, x, y, z, pitch, roll }) => [time, ...x, ...y, ...z, ...pitch, ...roll]);
        expect(numbers.every(Number.isFinite)).toBe(true);
      });
      await fc.assert(holds, { seed: 4, numRuns: 100 });
    },
  );

  test("a packet of an impossible size ends the reading, and is named", async () => {
    const bytes = Buffer.from(bytesOf(DAT));
    const at = bytes.indexOf(u32(13, 48), 100_000);
    bytes.writeUInt32LE(2 ** 31, at + 4);
    const { frames, warnings } = await read(bytes);
    expect(warnings).toEqual([expect.stringContaining(`byte ${at}: the file is damaged`)]);
    expect(frames.length).toBeGreaterThan(100);
  });

  test("the logger's old header is read, and a bad row is named", async () => {
    const lines = textOf("csv.gz").replaceAll("Entity_Name", "Entitity_Name").split("\n");
    lines[9] = lines[9].replace("Ego", "Ego, red");
    const { frames, warnings } = await read(Buffer.from(lines.join("\r\n")));
    expect(warnings[0]).toMatch(/^line 10: /);
    expect(frames.filter(({ time }) => time === 0.2)).toEqual([]);
    expect(frames).toHaveLength(280);
  });
});
