import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readRoad } from "../../src/road/index.js";
import { Audit, parseScenario, RedLightCamera, Simulation, splinesToNet } from "../../src/simulator/index.js";
import { parseDefinitionTable } from "../../src/vehicle-manager/index.js";
import { ROOT } from "../support/programs.js";

const { definitions } = parseDefinitionTable(readFileSync(join(ROOT, "definitions", "vehicles.csv")));
export const GOLF = { definition: "VW_Golf_150PS" };
export const GOLF_LENGTH = 4.28;

export const bundled = (name) => JSON.parse(readFileSync(join(ROOT, "scenarios", name, "scenario.json"), "utf8"));
export const straight = (length, fields = {}) => ({
  splines: [
    {
      id: "road",
      points: [
        [0, 0],
        [length, 0],
      ],
      ...fields,
    },
  ],
});

/** `fields` are a scenario file's. `net` is the text of a road file, in place of the one that they name. */
export function simulationOf(fields, { net, ...options } = {}) {
  const scenario = parseScenario(JSON.stringify({ roadstageScenario: 1, ...(net && { road: "given" }), ...fields }));
  const bytes =
    net ?? (scenario.road ? readFileSync(join(ROOT, "scenarios", scenario.road)) : splinesToNet(scenario.waypoints));
  const reports = [];
  const report = (_, text) => reports.push(text);
  const simulation = new Simulation({
    network: readRoad(Buffer.from(bytes)),
    definitions,
    scenario,
    report,
    ...options,
  });
  return Object.assign(simulation, { reports });
}

export function vehiclesIn(frame) {
  return frame.names.map((name, slot) => {
    const [x, y, heading, speed, flags] = ["x", "y", "heading", "speed", "flags"].map((column) => frame[column][slot]);
    return { name, x, y, heading, speed, flags, ...frame.descriptions[slot] };
  });
}

/** Runs up to a time, and gives the faults seen. `observe` gets each frame's vehicles and time. */
export function runUntil(simulation, endS, see) {
  const [audit, camera] = [new Audit(), new RedLightCamera(simulation.traffic.state)];
  while (simulation.timeS < endS) {
    simulation.step();
    const frame = simulation.frame();
    audit.observe(frame);
    camera.observe();
    see?.(vehiclesIn(frame), frame.time);
  }
  return {
    collisions: [...audit.collisions.keys()],
    stuck: [...audit.stuck],
    jumps: [...audit.jumps],
    redLights: camera.caught,
  };
}
export const NO_FAULTS = { collisions: [], stuck: [], jumps: [], redLights: [] };

/** Each vehicle's states through a run, by name. */
export function tracksOf(simulation, endS) {
  const tracks = {};
  const faults = runUntil(simulation, endS, (vehicles, time) => {
    for (const vehicle of vehicles) {
      tracks[vehicle.name] ??= [];
      tracks[vehicle.name].push({ ...vehicle, time });
    }
  });
  return { tracks, faults };
}

/** One lane of 1,000 m up to a signal, and as much beyond. */
export const signalledNet = (phases) => `<net>
  <edge id="in"><lane id="in_0" index="0" speed="13.89" shape="-1000,0 0,0"/></edge>
  <edge id="out"><lane id="out_0" index="0" speed="13.89" shape="0,0 1000,0"/></edge>
  <tlLogic id="light">${phases.map(([state, seconds]) => `<phase duration="${seconds}" state="${state}"/>`).join("")}</tlLogic>
  <connection from="in" to="out" fromLane="0" toLane="0" tl="light" linkIndex="0"/>
</net>`;
