import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addSlot, createFrame, FLAG } from "../../src/frame/index.js";
import { Audit } from "../../src/simulator/index.js";
import { lacksCorpus, SHARED } from "../support/programs.js";
import {
  bundled,
  GOLF,
  GOLF_LENGTH,
  NO_FAULTS,
  runUntil,
  signalledNet,
  simulationOf,
  straight,
  tracksOf,
  vehiclesIn,
} from "./support.js";

const along = (name, fields) => ({ ...GOLF, name, from: "road_0", to: "road", ...fields });
const alike = { vehicles: 0, driver: { spread: 0 } };

test("the audit finds boxes that overlap, by their corners, and one who stands for 300 s", () => {
  const audit = new Audit();
  const frame = createFrame("test", 0, true, 3);
  // Turned by 45°, a box of 4 m by 2 m reaches 2.12 m to the side: into a's flank from 3.1 m, and not from 3.2 m.
  for (const [name, y, heading] of [
    ["a", 0, 0],
    ["b", 3.1, Math.PI / 4],
    ["c", -3.2, Math.PI / 4],
  ]) {
    const slot = addSlot(frame, name, { boundingBox: { length: 4, width: 2, height: 1 } });
    [frame.y[slot], frame.heading[slot], frame.speed[slot]] = [y, heading, 0];
  }
  audit.observe(frame);
  frame.x[2] = 50;
  audit.observe({ ...frame, time: 1 });
  audit.observe({ ...frame, time: 300 });
  expect([[...audit.collisions.keys()], [...audit.jumps], [...audit.stuck]]).toEqual([["a and b"], ["c"], ["a", "b"]]);
});

describe("busy traffic has no collision, nobody stuck, no red light run and no jump", () => {
  test.each([
    ["town", 400],
    ["motorway", 260],
    ["stop-signs", 400],
  ])("in %s", (name, seconds) => {
    const simulation = simulationOf({ ...bundled(name), step: 0.2 });
    const { targetSize } = simulation.traffic.population;
    expect(runUntil(simulation, seconds)).toEqual(NO_FAULTS);
    expect(simulation.traffic.population.size).toBeGreaterThan(0.85 * targetSize);
  });

  test
    .skipIf(lacksCorpus)
    .each(["multi_intersections", "fabriksgatan_traffic_lights", "highway_split_lht", "two_plus_one"])(
    "on %s",
    (name) => {
      const net = readFileSync(join(SHARED, "corpus", "opendrive", `${name}.xodr`));
      expect(runUntil(simulationOf({ step: 0.25 }, { net }), 330)).toEqual(NO_FAULTS);
    },
  );
});

test.each([
  [false, -1],
  [true, 1],
])("with leftHand %s, a car overtakes with its indicator on, and moves back", (leftHand, kerb) => {
  const routes = [along("slow", { driver: { desiredSpeed: 12 } }), along("fast", { at: 12 })];
  const waypoints = { ...straight(3000, { lanes: 2, speed: 30 }), leftHand };
  const { tracks, faults } = tracksOf(simulationOf({ ...alike, waypoints, routes }), 60);
  const [slow, fast] = [tracks.slow.at(-1), tracks.fast.at(-1)];
  expect(faults).toEqual(NO_FAULTS);
  expect(fast.x).toBeGreaterThan(slow.x + 100);
  expect([slow.y, fast.y]).toEqual([5.25 * kerb, 5.25 * kerb]);
  const halfway = tracks.fast.find(({ y }) => Math.abs(y) < 3.5);
  expect(halfway.flags & (FLAG.left | FLAG.right)).toBe(leftHand ? FLAG.right : FLAG.left);
  expect(Math.max(...tracks.fast.map(({ heading }) => Math.abs(heading)))).toBeLessThan(0.15);
});

test("a bend is taken at √(a r), and a straight at its limit", () => {
  const onRing = simulationOf({ ...bundled("ring"), vehicles: 1, lateralAcceleration: 2.5 });
  runUntil(onRing, 60);
  expect(Math.abs(onRing.frame().speed[0] / Math.sqrt((2.5 * 230) / (2 * Math.PI)) - 1)).toBeLessThan(0.12);
  const onStraight = simulationOf({ ...alike, waypoints: straight(2000, { speed: 8 }), routes: [along("car")] });
  runUntil(onStraight, 60);
  expect(onStraight.frame().speed[0]).toBeCloseTo(8, 2);
});

describe("an obstacle", () => {
  const events = [{ at: 0, obstacle: [300, -5], until: 100 }];
  const run = (lanes) =>
    tracksOf(
      simulationOf({ ...alike, waypoints: straight(2000, { lanes }), routes: [along("car", { at: 1 })], events }),
      130,
    );

  test("is passed where there is another lane", () => {
    const { tracks, faults } = run(2);
    expect(faults).toEqual(NO_FAULTS);
    expect(tracks.car.find(({ x }) => x > 300)).toMatchObject({ y: -1.75, time: expect.closeTo(23, -1) });
  });

  test("is waited behind where there is none, until it goes", () => {
    const { tracks, faults } = run(1);
    expect(faults).toEqual(NO_FAULTS);
    expect(tracks.car.find(({ time }) => time === 99)).toMatchObject({ speed: 0, flags: FLAG.brake });
    expect(tracks.car.find(({ x }) => x > 300).time).toBeGreaterThan(100);
  });
});

test("a driver makes way for a siren", () => {
  const keepsLane = { root: { optional: "follow-lane" } };
  const routes = [along("car"), along("ambulance", { definition: "Ambulance", at: 8, tree: "keeps-lane" })];
  const fields = { ...alike, waypoints: straight(3000, { lanes: 2 }), routes, trees: { "keeps-lane": keepsLane } };
  const { tracks } = tracksOf(simulationOf(fields), 90);
  const passed = tracks.ambulance.find(({ x, time }) => x > tracks.car.find((car) => car.time === time).x);
  expect(passed).toMatchObject({ y: -5.25, flags: FLAG.beacon });
});

test("the taxi stands still at its stop sign, and leaves at its destination", () => {
  const { tracks } = tracksOf(simulationOf({ ...bundled("stop-signs"), vehicles: 0 }), 80);
  const standing = tracks["taxi.1"].filter(({ speed }) => speed < 0.1);
  expect(standing.length).toBeGreaterThanOrEqual(10);
  for (const { y } of standing) expect(Math.abs(y + 4.95 / 2 + 10)).toBeLessThan(2);
  expect(tracks["taxi.1"].at(-1).x).toBeGreaterThan(245);
});

test("a side road gives way, and the main road is not slowed", () => {
  const spline = (id, from, to) => ({ id, points: [from, to] });
  const waypoints = {
    splines: [
      spline("west", [-200, 0], [-8, 0]),
      spline("east", [8, 0], [200, 0]),
      spline("south", [0, -200], [0, -8]),
      spline("north", [0, 8], [0, 200]),
    ],
    connections: [
      { from: "west", to: "east" },
      { from: "south", to: "north", sign: "give-way" },
    ],
  };
  const routes = [
    { ...GOLF, name: "side", from: "south", to: "north" },
    { ...GOLF, name: "main", from: "west", to: "east", at: 1 },
  ];
  const { tracks } = tracksOf(simulationOf({ ...alike, waypoints, routes }), 25);
  expect(tracks.side.find(({ y }) => y > 0).time).toBeGreaterThan(tracks.main.find(({ x }) => x > 0).time);
  expect(Math.min(...tracks.main.map(({ speed }) => speed))).toBeGreaterThan(13.5);
});

test("traffic spreads away from a lane that is full, and nobody stops in the junction before it", () => {
  const waypoints = {
    splines: [
      {
        id: "in",
        points: [
          [-300, 0],
          [-10, 0],
        ],
      },
      {
        id: "blocked",
        points: [
          [10, 0],
          [70, 0],
        ],
      },
      {
        id: "free",
        points: [
          [0, -10],
          [0, -300],
        ],
      },
    ],
    connections: [{ from: "in", to: ["blocked", "free"] }],
  };
  const { tracks, faults } = tracksOf(
    simulationOf({ waypoints, vehicles: 12, fleet: [GOLF], events: [{ at: 0, obstacle: [65, 0] }] }),
    250,
  );
  const ends = Object.values(tracks).map((track) => track.at(-1));
  expect(faults).toEqual(NO_FAULTS);
  expect(ends.filter(({ y }) => y < -290).length).toBeGreaterThan(30);
  expect(ends.filter(({ x, y, speed }) => Math.abs(x) < 10 && y > -10 && speed === 0)).toEqual([]);
});

test("a semitrailer stays on its hitch, and runs inside its tractor's track", () => {
  const simulation = simulationOf({
    ...bundled("ring"),
    vehicles: 1,
    fleet: [{ definition: "Semi_40t", trailer: "Semitrailer" }],
  });
  runUntil(simulation, 30);
  const [tractor, trailer] = vehiclesIn(simulation.frame());
  const ahead = ({ x, y, heading }, metres) => [x + metres * Math.cos(heading), y + metres * Math.sin(heading)];
  const [hitch, kingpin] = [ahead(tractor, 1.4 - 5.9 / 2), ahead(trailer, 13.6 / 2 - 1.6)];
  expect(Math.hypot(hitch[0] - kingpin[0], hitch[1] - kingpin[1])).toBeLessThan(0.02);
  expect(Math.hypot(trailer.x, trailer.y)).toBeLessThan(Math.hypot(tractor.x, tractor.y) - 0.2);
});

test("in the town, people cross the road, and every class of the fleet drives", () => {
  const { tracks } = tracksOf(simulationOf({ ...bundled("town"), step: 0.5 }), 400);
  // The crossing over the west arm of the market.
  const crossers = Object.values(tracks).filter(
    (track) => track[0].class === "pedestrian" && track.some(({ x, y }) => x < -10 && x > -20 && Math.abs(y) < 1),
  );
  expect(crossers.length).toBeGreaterThan(0);
  const classes = new Set(Object.values(tracks).map((track) => track[0].class));
  expect([...classes]).toEqual(expect.arrayContaining(["car", "van", "bus", "truck", "bicycle"]));
});

describe("a vehicle that is sent to a point", () => {
  test("gets there", () => {
    const simulation = simulationOf({
      ...bundled("stop-signs"),
      vehicles: 1,
      fleet: [GOLF],
      routes: [{ ...GOLF, name: "car", from: "west", to: "east" }],
    });
    runUntil(simulation, 1);
    simulation.command({ command: "send", name: "car", x: 55, y: 98 });
    while (!simulation.reports.includes("car has arrived") && simulation.timeS < 200) simulation.step();
    const { x, y } = vehiclesIn(simulation.frame()).find(({ name }) => name === "car");
    expect(Math.hypot(x - 55, y - 98)).toBeLessThan(GOLF_LENGTH);
  });

  test("goes as near as it can to a point on a road that it cannot reach", () => {
    const net = `<net>
      <edge id="road"><lane id="road_0" index="0" speed="14" shape="0,0 500,0"/></edge>
      <edge id="other"><lane id="other_0" index="0" speed="14" shape="0,80 500,80"/></edge>
    </net>`;
    const simulation = simulationOf({ ...alike, routes: [along("car")] }, { net });
    runUntil(simulation, 1);
    simulation.command({ command: "send", name: "car", x: 300, y: 80 });
    expect(simulation.reports).toEqual([
      "car is on its way to the nearest place that it can reach, 80 m from that point",
    ]);
    while (!simulation.reports.includes("car has arrived") && simulation.timeS < 100) simulation.step();
    expect(Math.abs(vehiclesIn(simulation.frame())[0].x - 300)).toBeLessThan(GOLF_LENGTH);
  });

  test("is refused no point of the town", () => {
    const simulation = simulationOf({ ...bundled("town"), density: undefined, vehicles: 40 });
    const { state } = simulation.traffic;
    const { minX, maxX, minY, maxY } = state.map.ways.network.bounds;
    runUntil(simulation, 5);
    const { vehicles } = state;
    // One on a lane that leaves the map can go nowhere else.
    const names = vehicles.names.filter((_, i) => vehicles.way[i] >= 0 && Number.isFinite(vehicles.lineAt[i]));
    expect(names.length).toBeGreaterThan(20);
    for (let k = 0; k < 400; k++) {
      const [x, y] = [minX + ((maxX - minX) * (k % 20)) / 19, minY + ((maxY - minY) * Math.floor(k / 20)) / 19];
      simulation.command({ command: "send", name: names[k % names.length], x, y });
    }
    expect(simulation.reports.filter((text) => text.includes("is on its way"))).toHaveLength(400);
  });

  test("is reported when there is no route", () => {
    const simulation = simulationOf({
      ...alike,
      waypoints: straight(500),
      routes: [along("car"), along("lost", { from: [400, 0], to: [100, 0] })],
    });
    runUntil(simulation, 10);
    simulation.command({ command: "send", name: "car", x: 10, y: 0 });
    expect(simulation.reports).toEqual([
      "routes[1]: lost has no route from [400,0] to [100,0], and stays away",
      "car has no route to that point",
    ]);
  });
});

describe("trees", () => {
  const net = signalledNet([
    ["r", 500],
    ["G", 30],
  ]);
  const routes = [{ ...GOLF, name: "car", from: "in", to: "out" }];

  test("without obey-signal a driver runs the red light, and with it stops and shows why", () => {
    const reckless = { default: { root: { sequence: ["follow-lane", "go-on"] } } };
    expect(runUntil(simulationOf({ ...alike, routes, trees: reckless }, { net }), 100).redLights).toEqual(["car"]);
    const simulation = simulationOf({ ...alike, routes }, { net });
    expect(runUntil(simulation, 100)).toEqual(NO_FAULTS);
    simulation.command({ command: "watch", name: "car" });
    const { lines, blackboard } = simulation.status().traffic.watched;
    expect(Object.fromEntries(lines.map(({ label, status }) => [label, status]))).toMatchObject({
      "obey-signal": "success",
      "go-on": "idle",
      overtake: "failure",
    });
    expect(blackboard).toMatchObject({ state: { signalSaysStop: true }, control: { halt: true, enter: false } });
  });

  test("a program adds a behaviour, which is ticked only when the state changes", () => {
    let ticks = 0;
    const dawdle = { check: () => ++ticks > 0, task: ({ control }) => Object.assign(control, { pace: 0.5 }) };
    const simulation = simulationOf(
      { ...alike, routes, trees: { default: { root: "dawdle" } } },
      { net, behaviors: { dawdle } },
    );
    runUntil(simulation, 60);
    expect(simulation.frame().speed[0]).toBeCloseTo(13.89 / 2, 2);
    expect(ticks).toBe(1);
  });
});
