import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { unpackIntegers } from "../../../src/api/index.js";
import { ROOT } from "../../support/programs.js";
import { bundled, runUntil, simulationOf, straight, vehiclesIn } from "../support.js";

const AREA = [
  [0, -50],
  [200, 50],
];
/** 20 m high, from x = 90 to 110, and from y = -30 to 30. */
const HOUSE = `<additional><poly id="house" type="building" fill="1" shape="90,-30 110,-30 110,30 90,30">
  <param key="height" value="20"/></poly></additional>`;
const isInTheHouse = ({ x, y, z }) => Math.abs(x - 100) < 10 && Math.abs(y) < 30 && z < 20;

const flowOf = (flow, fields = {}) =>
  simulationOf(
    {
      waypoints: straight(80),
      vehicles: 0,
      flow: { kind: "drones", area: AREA, height: 40, targets: [[180, 0, 10]], ...flow },
      ...fields,
    },
    { scenery: [HOUSE] },
  );
const statusOf = (simulation) => simulation.status().flow;
const withHeights = (frame) => vehiclesIn(frame).map((vehicle, slot) => ({ ...vehicle, z: frame.z[slot] }));

test.each([
  ["drones", 60],
  ["crowd", 240],
])("%s: all arrive, round the house, and none touches another", (kind, seconds) => {
  const simulation = flowOf({ kind, agents: 100, replace: false, cell: kind === "crowd" ? 1 : 2 }, { step: 0.5 });
  const inside = [];
  const { collisions } = runUntil(simulation, seconds, () =>
    inside.push(...withHeights(simulation.frame()).filter(isInTheHouse)),
  );
  expect({ collisions, inside }).toEqual({ collisions: [], inside: [] });
  expect(statusOf(simulation)).toMatchObject({ agents: 0, arrived: 100, stranded: 0 });
});

test("to a crowd the carriageway is rough, and pavements and crossings are not", () => {
  const file = bundled("crowd");
  const scenery = file.scenery.map((path) => readFileSync(join(ROOT, "scenarios", path), "utf8"));
  const simulation = simulationOf(
    {
      ...file,
      flow: {
        kind: "crowd",
        agents: 0,
        area: [
          [-50, -50],
          [50, 50],
        ],
      },
    },
    { scenery },
  );
  const { sceneVolume } = simulation.flow;
  const { lanes } = simulation.traffic.state.map.ways.network;
  const costsOf = (type) => {
    const middles = lanes
      .filter((lane) => lane.type === type && (type === "crossing" || !lane.junction))
      .map(({ points: p }) => [0.8 * p[0] + 0.2 * p[3], 0.8 * p[1] + 0.2 * p[4], 0]);
    const near = middles.filter(([x, y]) => Math.hypot(x, y) < 45 && (type !== "driving" || Math.hypot(x, y) > 15));
    return new Set(near.map((point) => 1 + sceneVolume.volume.at(...sceneVolume.placeOf(point))));
  };
  expect([costsOf("driving"), costsOf("sidewalk"), costsOf("crossing")]).toEqual([
    new Set([6]),
    new Set([1]),
    new Set([1]),
  ]);
});

test("a target inside a solid moves to the nearest free cell, with a notice", () => {
  const simulation = flowOf({ agents: 0, targets: [[93, 1, 9]] });
  expect(simulation.reports).toEqual([
    "the target at 93, 1, 9 is inside a solid or outside the field, and moves to 87, 1, 9",
  ]);
});

test("behind a wall that comes and goes, agents are counted as having no way, and then arrive", () => {
  const simulation = flowOf({
    agents: 60,
    replace: false,
    volumes: [{ from: [130, -60], to: [140, 60], at: 0.1, until: 10 }],
  });
  runUntil(simulation, 9);
  const behind = vehiclesIn(simulation.frame()).filter(({ x }) => x < 140);
  expect(behind.filter(({ x }) => x > 130)).toEqual([]);
  expect(behind.length).toBeGreaterThan(20);
  expect(statusOf(simulation).stranded).toBe(behind.length);
  expect(simulation.reports[0]).toContain(`no way leads to the target for ${behind.length} of`);
  runUntil(simulation, 50);
  expect(statusOf(simulation).arrived).toBe(60);
});

test("a volume past the limit is refused, with a cell size that fits", () => {
  // 2,000 × 2,000 × 120 m³ in 100 million cells: each is at least 1.69 m wide.
  expect(() =>
    flowOf({
      area: [
        [0, 0],
        [2000, 2000],
      ],
      height: 120,
      cell: 1,
    }),
  ).toThrow(/flow.cell: 1 m makes 2000 × 2000 × 120 cells.*A cell of 1.7 m would fit/);
});

test("sound goes round the house, and its arrows point away from the source", () => {
  const parked = {
    routes: [{ name: "siren", definition: "Ambulance", from: [10, 0], to: [70, 0], driver: { desiredSpeed: 0.01 } }],
  };
  const simulation = flowOf({ kind: "crowd", agents: 0, cell: 1 }, parked);
  runUntil(simulation, 1);
  simulation.command({ command: "flow-sound", name: "siren" });
  simulation.command({ command: "flow-view", view: { directions: false, cells: false, x: 100, y: 0, reach: 100 } });
  runUntil(simulation, 2);
  const [{ overlay }, [siren]] = [statusOf(simulation), vehiclesIn(simulation.frame())];
  const numbers = unpackIntegers(overlay.arrows);
  const arrows = Array.from({ length: numbers.length / 7 }, (_, k) => numbers.subarray(7 * k, 7 * k + 7));
  const metres = (arrow, axis) => overlay.origin[axis] + arrow[axis] * overlay.unitM;
  const arrow = arrows.find((one) => metres(one, 0) > 125 && metres(one, 1) > -12);
  const round = Math.hypot(90 - siren.x, 30 + siren.y) + 20 + Math.hypot(metres(arrow, 0) - 110, metres(arrow, 1) + 30);
  expect(arrow[6] / round).toBeCloseTo(1, 1);
  expect(Math.min(arrow[3], arrow[4])).toBeGreaterThan(0);
});
