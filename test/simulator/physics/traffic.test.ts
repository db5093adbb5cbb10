import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FLAG } from "../../../src/frame/index.js";
import { ROOT } from "../../support/programs.js";
import { bundled, runUntil, simulationOf, straight } from "../support.js";
import { GOLF, kit } from "./support.js";

const NO_PEDALS = { command: "controls", throttle: 0, brake: 0, handbrake: 0, clutch: 0, steer: 0 };

test("vehicles pass through all three levels in the town, within the budget, with no jump and no fault", () => {
  const fields = {
    ...bundled("town"),
    pedestrians: 0,
    physics: { fullM: 70, lightM: 140, mostFull: 8, mostLight: 30 },
  };
  const simulation = simulationOf(fields, { physics: kit });
  const { ways } = simulation.traffic.state.map;
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const [last, changes] = [new Map(), new Set()];
  const worst = { metres: 0, speed: 0, full: 0, light: 0, aside: 0 };
  const faults = runUntil(simulation, 20, (vehicles, time) => {
    simulation.command({ command: "camera", x: mean(ways.x) + 100 * Math.sin(time / 4), y: mean(ways.y), z: 5 });
    const { full, light } = simulation.status().physics;
    worst.full = Math.max(worst.full, full.length);
    worst.light = Math.max(worst.light, light.length);
    for (const { offset } of simulation.physics.levels.bodies.values())
      worst.aside = Math.max(worst.aside, Math.abs(offset.left));
    for (const now of vehicles) {
      const level = full.includes(now.name) ? "full" : light.includes(now.name) ? "light" : "kinematic";
      const before = last.get(now.name);
      last.set(now.name, { ...now, level });
      if (!before || before.level === level) continue;
      changes.add(`${before.level} ${level}`);
      const moved = Math.hypot(now.x - before.x, now.y - before.y);
      worst.metres = Math.max(worst.metres, Math.abs(moved - 0.05 * (now.speed + before.speed)));
      worst.speed = Math.max(worst.speed, Math.abs(now.speed - before.speed));
    }
  });
  expect(worst.aside).toBeLessThan(1);
  expect([...changes]).toEqual(
    expect.arrayContaining(["kinematic light", "light full", "full light", "light kinematic"]),
  );
  expect(worst.full).toBe(8);
  expect(worst.light).toBeLessThanOrEqual(30);
  expect(worst.metres).toBeLessThan(0.15);
  // No more than brakes can do in a step.
  expect(worst.speed).toBeLessThan(0.9);
  expect(faults).toMatchObject({ collisions: [], jumps: [], redLights: [] });
});

test("a scenario's focus fixes the levels, and one seed gives one result", () => {
  const [first, second] = [1, 2].map(() => {
    const simulation = simulationOf({ ...bundled("ring"), physics: { focus: [30, 0], fullM: 20 } }, { physics: kit });
    runUntil(simulation, 8);
    expect(simulation.status().physics.full.length).toBeGreaterThan(1);
    return [...simulation.frame().x.subarray(0, 22)];
  });
  expect(second).toEqual(first);
});

test("traffic stops behind the driven car", () => {
  const routes = [{ name: "follower", definition: GOLF, from: [10, -2], to: [390, -2] }];
  const simulation = simulationOf({ waypoints: straight(400), vehicles: 0, routes }, { physics: kit });
  simulation.command({ command: "take-wheel", x: 150, y: 0 });
  let seen = [];
  expect(runUntil(simulation, 30, (vehicles) => (seen = vehicles)).collisions).toEqual([]);
  const [follower, you] = seen;
  expect([follower.name, you.name]).toEqual(["follower", "you"]);
  expect(follower.speed).toBeLessThan(0.1);
  expect(you.x - follower.x).toBeLessThan(30);
});

test("a crash leaves damaged wrecks with hazard lights, and traffic goes round them", () => {
  const route = (name, x, at) => ({ name, definition: GOLF, from: [x, -5], to: [590, -5], at });
  const routes = [
    { ...route("victim", 200, 0), driver: { desiredSpeed: 3 } },
    route("me", 150, 0),
    route("later", 10, 8),
  ];
  const simulation = simulationOf({ waypoints: straight(600, { lanes: 2 }), vehicles: 0, routes }, { physics: kit });
  simulation.step();
  simulation.command({ command: "take-wheel", name: "me", x: 0, y: 0 });
  simulation.command({ ...NO_PEDALS, throttle: 0.6 });
  runUntil(simulation, 5);
  simulation.command({ command: "leave-wheel" });
  let seen = [];
  const { collisions } = runUntil(simulation, 42, (vehicles) => (seen = vehicles));
  const named = (name) => seen.find((vehicle) => vehicle.name === name);
  const wreck = FLAG.damaged | FLAG.left | FLAG.right;
  expect([named("me").flags, named("victim").flags]).toEqual([wreck, wreck]);
  expect(Math.abs(named("victim").speed)).toBeLessThan(0.01);
  expect(named("later").x).toBeGreaterThan(named("victim").x + 20);
  expect(collisions.filter((pair) => pair.includes("later"))).toEqual([]);
});

test("every bundled build has a row", () => {
  const files = readdirSync(join(ROOT, "definitions", "builds"));
  expect([...kit.builds.keys()].map((name) => `${name}.json`).sort()).toEqual(files.sort());
});

test.each([
  [{ definition: "Trike" }, ["me"]],
  [{ definition: "Estate_With_Trailer", trailer: "Car_Trailer" }, ["me", "me:trailer"]],
])("%j can be driven from a scenario", (entry, names) => {
  const routes = [{ ...entry, name: "me", from: [20, -2], to: [390, -2] }];
  const simulation = simulationOf({ waypoints: straight(400), vehicles: 0, routes }, { physics: kit });
  simulation.step();
  simulation.command({ command: "take-wheel", name: "me", x: 0, y: 0 });
  simulation.command({ ...NO_PEDALS, throttle: 1 });
  runUntil(simulation, 5);
  expect(simulation.frame().names).toEqual(names);
  // Faster than the lane traffic would take it.
  expect(simulation.status().physics.driven.speed).toBeGreaterThan(20);
});
