import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { thinned } from "../../src/analysis/charts/thin.js";
import { ticksOf } from "../../src/analysis/charts/ticks.js";
import { fixturePath, startHost } from "../support/host.js";
import { plotRows, textsOf } from "../support/plots.js";
import { jsonLines, roadstage, roadstageOrFail, until } from "../support/processes.js";
import { ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const BOX = { length: 4, width: 2, height: 1.5 };
const timesOf = (from, to, step) =>
  Array.from({ length: Math.round((to - from) / step) + 1 }, (_, at) => from + at * step);

/** `poses` gives each vehicle's centre and heading at a time. The log has no speeds and no road. */
function writeLog(name, times, poses) {
  const lines = times.flatMap((time) =>
    Object.entries(poses(time)).map(([vehicle, [x, y, heading]]) =>
      JSON.stringify({ name: vehicle, time, position: [x, y], heading, boundingBox: BOX }),
    ),
  );
  writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
  return join(folder, name);
}

/** So many metres along a circle about the origin, anticlockwise or with `way` -1 clockwise. */
const onCircle = (radius, metres, way = 1) => [
  radius * Math.cos(metres / radius),
  radius * Math.sin(metres / radius),
  metres / radius + (way * Math.PI) / 2,
];

describe("with no road", () => {
  const bend = writeLog("bend.jsonl", timesOf(0, 10, 0.5), (time) => ({
    ego: onCircle(200, 15 * time),
    "=lead": onCircle(200, 64 + 10 * time),
    oncoming: onCircle(203.5, 150 - 12 * time, -1),
    crossing: onCircle(170 + 6 * time, (170 + 6 * time) * 0.5, 0).with(2, 0.5),
  }));

  it("finds the leader in a bend, and not who comes the other way", async () => {
    const rows = await plotRows(
      "vehicle",
      bend,
      "--follow",
      "ego",
      "--values",
      "speed,gap,headway,ttc",
      "--from",
      1,
      "--to",
      9,
    );
    expect(rows.map(({ time }) => time)).toEqual(timesOf(1, 8.5, 0.5));
    for (const { time, speed, gap, headway, ttc, leader } of rows) {
      const room = 60 - 5 * time;
      expect([leader, speed, gap, headway, ttc]).toEqual([
        "'=lead",
        ...[15, room, room / 15, room / 5].map((value) => expect.closeTo(value, 1)),
      ]);
    }
  });

  it("draws along a vehicle's own path, without oncoming or crossing traffic", async () => {
    const rows = await plotRows("time-space", bend, "--follow", "ego");
    expect([...new Set(rows.map(({ name }) => name))]).toEqual(["ego", "'=lead"]);
    for (const { time, name, distance } of rows)
      expect(distance).toBeCloseTo(name === "ego" ? 15 * time : 64 + 10 * time, 0);
    expect((await roadstage(["plot", "fundamental", bend, "--follow", "ego"])).stderr).toContain("needs a road");
  });

  it("gives a crossing pair of two players the gap and the TTC of their boxes, and marks the least", async () => {
    const start = 7 * 3600;
    const files = [
      writeLog("a.jsonl", timesOf(start, start + 4, 0.5), (time) => ({ a: [10 * (time - start) - 53, 0, 0] })),
      writeLog("b.jsonl", timesOf(start - 0.8, start + 4.8, 0.8), (time) => ({
        b: [0, 5 * (time - start) - 27, Math.PI / 2],
      })),
    ];
    const [request, out] = [
      ["vehicle", ...files, "--follow", "a", "--against", "b", "--from", start + 1],
      join(folder, "pair.svg"),
    ];
    const [rows] = await Promise.all([plotRows(...request), roadstageOrFail(["plot", ...request, "--out", out])]);
    expect(rows).toHaveLength(7);
    // b is in a's way from 4.8 s to 6 s, and a's front reaches b's side at 5 s.
    for (const { time, gap, headway, ttc } of rows) {
      const seconds = time - start;
      expect([gap, headway, ttc]).toEqual([
        expect.closeTo(Math.hypot(50 - 10 * seconds, 24 - 5 * seconds), 2),
        null,
        expect.closeTo(5 - seconds, 2),
      ]);
    }
    expect(textsOf(readFileSync(out, "utf8"))).toEqual(
      expect.arrayContaining(["Time of day", "least 1.00 s at 07:00:04", "least 10.77 m at 07:00:04"]),
    );
  });

  it("grows with a live run, and waits for a vehicle that is yet to come", async () => {
    const host = await startHost(folder);
    const player = await host.player("live");
    const ask = () => host.post("plot", { kind: "time-space", follow: ["car"], size: { width: 800, height: 400 } });
    expect((await ask()).chart).toBeUndefined();
    const reaches = (time) => until(async () => (await ask()).chart?.panels[0].traces[0]?.x.at(-1) === time);
    await player.send(...timesOf(0, 10, 1));
    await reaches(10);
    await player.send(...timesOf(11, 20, 1));
    await reaches(20);
    expect((await ask()).chart.panels[0].y.to).toBeCloseTo(20);
  });
});

it("follows an OpenDRIVE road as far as esmini's poses move", async () => {
  const rows = await plotRows("time-space", "esmini-hill-bend", "--follow", "Ego");
  const expected = Papa.parse(readFileSync(fixturePath("esmini", "hill-bend.expected.csv"), "utf8").trim(), {
    header: true,
    dynamicTyping: true,
  });
  const poses = expected.data.filter(({ name }) => name === "Ego");
  const driven = poses.slice(1).reduce((sum, { x, y }, at) => sum + Math.hypot(x - poses[at].x, y - poses[at].y), 0);
  const at = ({ time }) => rows.find((row) => row.name === "Ego" && Math.abs(row.time - time) < 1e-3).distance;
  expect(Math.abs((at(poses.at(-1)) - at(poses[0])) / driven - 1)).toBeLessThan(0.02);
  // Those that the scenario puts on Ego's side of the road.
  expect([...new Set(rows.map(({ name }) => name))].sort()).toEqual(["Cyclist", "Ego", "Overtaker", "Van"]);
});

it("finds the leader across the seam of a ring, so that the gaps and the cars make up its length", async () => {
  const names = Array.from({ length: 22 }, (_, at) => `car-${at + 1}`);
  const [rows, { stdout }] = await Promise.all([
    plotRows("vehicle", "ring", "--follow", names.join(), "--values", "gap", "--from", 1, "--to", 1.01),
    roadstageOrFail(["dump", "ring", "--at", 1, "--end", 2]),
  ]);
  const lengths = jsonLines(stdout).map(({ boundingBox }) => boundingBox.length);
  expect(new Set(rows.map(({ leader }) => leader))).toEqual(new Set(names));
  // Sugiyama's track is 230 m long.
  expect([...rows.map(({ gap }) => gap), ...lengths].reduce((sum, metres) => sum + metres)).toBeCloseTo(230, 0);
});

describe("a chart", () => {
  it("thins a line to within its tolerance", () => {
    const steps = fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 2, maxLength: 200, size: "max" });
    fc.assert(
      fc.property(steps, (rises) => {
        const x = [...rises.keys()];
        const y = x.map((at) => rises.slice(0, at).reduce((sum, rise) => sum + rise, 0));
        const kept = thinned(x, y, { from: 0, to: x.length, tolerance: 10 });
        for (const at of x.slice(1)) {
          const [before, next] = [kept.findLast((one) => one < at), kept.find((one) => one >= at)];
          const drawn = y[before] + ((y[next] - y[before]) * (at - before)) / (next - before);
          expect(Math.abs(drawn - y[at])).toBeLessThan(10 + 1e-9);
        }
      }),
      { seed: Number(process.env.SEED ?? 1) },
    );
    expect(thinned([0, 1, 2, 3, 4], [0, 2, 4, 6, 8], { from: 1.5, to: 9, tolerance: 0.1 })).toEqual([1, 4]);
  });

  it("has ticks at round numbers and round times of day", () => {
    const labels = (axis, most) => ticksOf(axis, most).map(({ label }) => label);
    expect(labels({ from: -0.25, to: 0.6 }, 5)).toEqual(["−0.2", "0.0", "0.2", "0.4", "0.6"]);
    expect(labels({ from: 25_100, to: 28_800, isClock: true }, 5)).toEqual([
      "07:00",
      "07:15",
      "07:30",
      "07:45",
      "08:00",
    ]);
  });
});

it.each([
  ["e0,e1", "eastbound"],
  ["w1,w0", "westbound"],
])("a diagram along one street, %s, says in its title that it is %s", async (route, bound) => {
  const [net, out] = [join(ROOT, "scenarios", "corridor", "corridor.net.xml"), join(folder, "bound.svg")];
  const log = writeLog("two-ways.jsonl", [0, 1], (time) => ({ a: [50 + time, -1.6, 0], b: [50 - time, 1.6, Math.PI] }));
  await roadstageOrFail(["plot", "time-space", log, "--net", net, "--route", route, "--out", out]);
  expect(readFileSync(out, "utf8")).toMatch(new RegExp(`Time–space diagram of [\\w ]+ ${bound}<`));
});
