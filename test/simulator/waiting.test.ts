import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PriorityClaims } from "../../src/simulator/traffic/priority-claims.js";
import { Vehicles } from "../../src/simulator/traffic/vehicles.js";
import { ROOT } from "../support/programs.js";
import { GOLF, NO_FAULTS, runUntil, simulationOf, tracksOf, vehiclesIn } from "./support.js";

const TOWN = readFileSync(join(ROOT, "scenarios", "sumo-town", "town.net.xml"), "utf8");
const quiet = { vehicles: 0, step: 0.2, driver: { spread: 0 } };

/** `links` are [from, to], with the index in the signal's states where it has one. */
function netOf(shapes, links, phases = []) {
  const edges = Object.entries(shapes).map(
    ([id, shape]) => `<edge id="${id}"><lane id="${id}_0" index="0" speed="13.89" shape="${shape}"/></edge>`,
  );
  const states = phases.map(([state, seconds]) => `<phase duration="${seconds}" state="${state}"/>`);
  const connections = links.map(([from, to, index]) => {
    const signal = index === undefined ? "" : `tl="light" linkIndex="${index}"`;
    return `<connection from="${from}" to="${to}" fromLane="0" toLane="0" ${signal}/>`;
  });
  return `<net>${edges.join("")}<tlLogic id="light">${states.join("")}</tlLogic>${connections.join("")}</net>`;
}
const stream = (from, to) => ({ ...GOLF, name: from, from, to, every: 3 });

test("a lorry gets onto a full lane, though each place that comes free would fit a car", () => {
  const net = netOf(
    { west: "-100,0 -15,0", side: "-90,-45 -15,-8", middle: "15,0 75,0", out: "75,0 200,0" },
    [
      ["west", "middle"],
      ["side", "middle"],
      ["middle", "out", 0],
    ],
    [
      ["r", 16],
      ["G", 2],
      ["y", 2],
    ],
  );
  const lorry = { definition: "Semi_40t", trailer: "Semitrailer", name: "lorry", from: "side", to: "out", at: 60 };
  const { tracks, faults } = tracksOf(simulationOf({ ...quiet, routes: [stream("west", "out"), lorry] }, { net }), 200);
  expect(faults).toEqual(NO_FAULTS);
  expect(tracks.lorry.at(-1).x).toBeGreaterThan(15);
});

test("two queues that cross on one green go in platoons, and not one by one", () => {
  const net = netOf(
    { west: "-100,0 -15,0", east: "15,0 100,0", south: "0,-100 0,-15", north: "0,15 0,100" },
    [
      ["west", "east", 0],
      ["south", "north", 1],
    ],
    [
      ["rr", 45],
      ["gg", 40],
    ],
  );
  const simulation = simulationOf({ ...quiet, routes: [stream("west", "east"), stream("south", "north")] }, { net });
  const passed = new Set();
  const faults = runUntil(simulation, 80, (vehicles) => {
    for (const { name, x, y } of vehicles) if (x + y > 0) passed.add(name);
  });
  expect(faults).toEqual(NO_FAULTS);
  expect([...passed].map((name) => name[0]).join("")).toMatch(/^(w{2,}s{2,}|s{2,}w{2,})/);
});

test("nobody follows into a junction where the queue beyond has stopped short of its line", () => {
  const net = netOf({ west: "-100,0 -15,0", east: "15,0 215,0" }, [["west", "east", 0]], [["G", 100]]);
  const routes = [{ ...stream("west", "east"), every: 8 }];
  const simulation = simulationOf({ ...quiet, routes, events: [{ at: 0, obstacle: [55, 0] }] }, { net });
  runUntil(simulation, 100);
  const standing = vehiclesIn(simulation.frame()).filter(({ speed }) => speed < 0.1);
  expect(standing.filter(({ x }) => x < -15).length).toBeGreaterThan(1);
  expect(standing.filter(({ x }) => Math.abs(x) < 15)).toEqual([]);
});

test("a claim on a crossing stays with the driver who has waited longest, until that one goes", () => {
  const vehicles = new Vehicles(2);
  vehicles.waitingSinceS.set([10, 20]);
  const claims = new PriorityClaims(1, vehicles);
  for (const i of [1, 0, 1]) claims.claim(i, 0, 80);
  expect(claims.holderOf(0, 150)).toBe(0);
  vehicles.waitingSinceS[0] = Number.POSITIVE_INFINITY;
  expect(claims.holderOf(0, 150)).toBe(-1);
});

test("people do not wander about at corners, and go another way where the light never turns green", () => {
  const net = TOWN.replaceAll(/(<phase [^>]*state=")(\w+)/g, (_, before, state) => before + "r".repeat(state.length));
  const stays = new Map();
  const longest = { walked: 0, seconds: 0 };
  runUntil(simulationOf({ vehicles: 0, pedestrians: 60, step: 1 }, { net }), 400, (people, time) => {
    for (const { name, x, y, speed } of people) {
      const stay = stays.get(name);
      if (!stay || Math.hypot(x - stay.x, y - stay.y) > 10) stays.set(name, { x, y, time, walked: 0 });
      else {
        stay.walked += speed;
        longest.walked = Math.max(longest.walked, stay.walked);
        longest.seconds = Math.max(longest.seconds, time - stay.time);
      }
    }
  });
  // Out to the edge of the circle, and back across it, is 30 m.
  expect(longest.walked).toBeLessThan(40);
  expect(longest.seconds).toBeGreaterThan(100);
  expect(longest.seconds).toBeLessThan(240);
});

test("in a very sharp turn, no vehicle's tail swings back into its follower", () => {
  const kink = `<edge id=":kink" function="internal">
    <lane id=":kink_0" index="0" speed="13.89" shape="0,0 0.5,0 -2.5,-1.5 -2.5,-2"/></edge>`;
  const net = netOf(
    { west: "-100,0 0,0", south: "-2.5,-2 -2.5,-100" },
    [["west", "south", 0]],
    [
      ["r", 30],
      ["G", 60],
    ],
  )
    .replace("<tlLogic", `${kink}<tlLogic`)
    .replace(' tl="light"', ' via=":kink_0" tl="light"');
  const driver = { spread: 0, timeGap: 0.5, minGap: 1 };
  const { tracks, faults } = tracksOf(
    simulationOf({ ...quiet, driver, routes: [stream("west", "south")] }, { net }),
    70,
  );
  expect(faults.collisions).toEqual([]);
  expect(Object.values(tracks).filter((track) => track.at(-1).y < -6).length).toBeGreaterThan(3);
});

test("two who leave one lane by ways that cross again do not meet there", () => {
  const inside = (id, shape) =>
    `<edge id=":${id}" function="internal"><lane id=":${id}_0" index="0" speed="13.89" shape="${shape}"/></edge>`;
  const net = netOf({ west: "-100,0 0,0", east: "50,0 150,0", south: "30,-15 30,-100" }, [
    ["west", "east"],
    ["west", "south"],
  ])
    .replace(
      "<tlLogic",
      `${inside("on", "0,0 50,0")}${inside("round", "0,0 8,3 14,12 22,14 29,10 30,4 30,-15")}<tlLogic`,
    )
    .replace('to="east"', 'to="east" via=":on_0"')
    .replace('to="south"', 'to="south" via=":round_0"');
  const routes = [
    { ...stream("west", "south"), name: "round", every: 7 },
    { ...stream("west", "east"), name: "on", at: 1, every: 4.3 },
  ];
  const { tracks, faults } = tracksOf(simulationOf({ ...quiet, routes }, { net }), 300);
  expect(faults.collisions).toEqual([]);
  expect(Object.values(tracks).filter((track) => track.at(-1).y < -20).length).toBeGreaterThan(10);
});

test("a driver who is blocked by a vehicle standing in the junction does not hold up the other traffic", () => {
  const road = (id, before, after) => `
    <edge id="${id}-in"><lane id="${id}-in_0" index="0" speed="10" shape="${before}"/></edge>
    <edge id="${id}-out"><lane id="${id}-out_0" index="0" speed="10" shape="${after}"/></edge>
    <connection from="${id}-in" to="${id}-out" fromLane="0" toLane="0" dir="s"/>`;
  // Two parallel roads cross a third in one junction.
  const net = `<net>${road("broken", "-10,-100 -10,-10", "-10,10 -10,100")}
    ${road("blocked", "-100,0 -20,0", "20,0 100,0")}${road("free", "10,-100 10,-10", "10,10 10,100")}</net>`;
  const route = (name, at) => ({ ...GOLF, name, at, from: `${name}-in`, to: `${name}-out` });
  const simulation = simulationOf({ vehicles: 0, routes: [route("blocked", 0), route("free", 80)] }, { net });
  simulation.step();
  const { state } = simulation.traffic;
  const [car] = state.vehicles.types;
  const brokenDown = { ...car, driver: { ...car.driver, desiredSpeed: 0 } };
  state.addVehicle("broken", brokenDown, state.map.ways.laneCount, 12, 0);
  expect(runUntil(simulation, 140).collisions).toEqual([]);
  expect(simulation.frame().names.toSorted()).toEqual(["blocked", "broken"]);
});
