import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPhysics } from "../../../src/host/index.js";
import { designOf, ownTrailer } from "../../../src/simulator/index.js";
import { straightState } from "../../../src/simulator/physics/controls.js";
import { plane } from "../../../src/simulator/physics/ground.js";
import { Vehicle } from "../../../src/simulator/physics/vehicle.js";
import { PhysicsWorld } from "../../../src/simulator/physics/world.js";
import { parseDefinitionTable } from "../../../src/vehicle-manager/index.js";
import { ROOT } from "../../support/programs.js";

const TABLE = join(ROOT, "definitions", "vehicles.csv");
const { definitions } = parseDefinitionTable(readFileSync(TABLE));
export const kit = await loadPhysics(definitions, TABLE);
export const GOLF = "VW_Golf_150PS";

/** `changes` are to the table's row. */
export function design(name, changes = {}) {
  const row = { ...definitions.find((other) => other.name === name), ...changes };
  return designOf(row, kit.builds, ownTrailer(row, kit.builds, definitions));
}

/** `run` calls `see` with the time before each step. */
export function start(name, { speed = 0, pitch = 0, ground, changes, settings } = {}) {
  const world = new PhysicsWorld(kit.rapier);
  const made = design(name, changes);
  const car = new Vehicle(world, made, straightState(made, speed, undefined, 0, pitch));
  Object.assign(car.settings, settings);
  if (ground) car.ground = ground;
  const run = (seconds, controls = {}, see?) => {
    Object.assign(car.controls, controls);
    for (let time = 0; time < seconds; time += world.stepS) {
      see?.(time);
      world.advance(world.stepS);
    }
  };
  return { world, car, run, pose: car.poses[0], ...car.drivetrain };
}

/** Options for `start`: ground that rises along +x. */
export const slope = (rise) => {
  const angle = Math.atan(rise);
  return { pitch: -angle, ground: plane({ x: 0, y: 0, z: 0 }, { x: -Math.sin(angle), y: 0, z: Math.cos(angle) }) };
};
