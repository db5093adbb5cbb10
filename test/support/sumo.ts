import { cpSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { SaxesParser } from "saxes";
import { expect } from "vitest";
import { runOrFail } from "./processes.js";
import { lacks, programPath, ROOT } from "./programs.js";

/** `env` makes a child process use this SUMO, both by name and through SUMO_HOME. */
function installation(name, missing, home, program = join(home, "bin", "sumo")) {
  const env = { SUMO_HOME: home, PATH: `${join(home, "bin")}${delimiter}${process.env.PATH}` };
  return { name, missing, home, program, tools: join(home, "tools"), env };
}

const { SUMO_HOME = "/usr/share/sumo", NEWEST_SUMO_HOME = "" } = process.env;
export const SYSTEM_SUMO = installation("the system's SUMO", lacks("sumo"), SUMO_HOME, programPath("sumo"));
/** `.ci/newest-sumo` unpacks it. Debian cannot always supply it, so it may be missing in CI too. */
export const NEWEST_SUMO = installation("the newest SUMO", !NEWEST_SUMO_HOME, resolve(NEWEST_SUMO_HOME));
/** For `describe.each(SUMOS)("$name", (sumo) => …)`, with `skipIf(sumo.missing)` inside. */
export const SUMOS = [SYSTEM_SUMO, NEWEST_SUMO];

export const SUMO_TOOLS = SYSTEM_SUMO.tools;
export const radians = (degrees) => (degrees * Math.PI) / 180;
export const turnBetween = (a, b) => Math.abs(Math.atan2(Math.sin(a - b), Math.cos(a - b)));

/** As test/fixtures/hill/hill.rou.xml gives them. */
export const HILL_SIZES = {
  golf: { length: 4.28, width: 1.79, height: 1.46 },
  line: { length: 12, width: 2.55, height: 3.1 },
  lorry: { length: 8.5, width: 2.5, height: 3.5 },
  walker: { length: 0.3, width: 0.5, height: 1.75 },
};

/** Gives the copy's configuration. */
export function copyHill(folder) {
  cpSync(join(ROOT, "test", "fixtures", "hill"), folder, { recursive: true });
  return join(folder, "hill.sumocfg");
}

/** Has one of `SUMOS` alone write an FCD file. */
export async function writeFcdWith({ program, env }, config, path, ...sumoArguments) {
  await runOrFail(program, ["-c", config, "--fcd-output", path, ...sumoArguments], { env });
  return path;
}

export const writeFcd = (...parameters) => writeFcdWith(SYSTEM_SUMO, ...parameters);

/** SUMO's own rows, read by a general XML library. SUMO 1.15 writes a rider after its vehicle, with the same pose. */
export function fcdRows(path) {
  const rows = [];
  let [time, vehicle] = [0, undefined];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes: row }) => {
    if (name === "timestep") [time, vehicle] = [Number(row.time), undefined];
    if (name === "vehicle") vehicle = row;
    else if (!["person", "container"].includes(name) || (row.x === vehicle?.x && row.y === vehicle?.y)) return;
    const [x, y, z, angle, slope, speed] = ["x", "y", "z", "angle", "slope", "speed"].map((key) =>
      Number(row[key] ?? 0),
    );
    rows.push({
      time,
      name: name === "vehicle" ? row.id : `${name}:${row.id}`,
      type: row.type,
      x,
      y,
      z,
      angle,
      slope,
      speed,
    });
  });
  parser.write(readFileSync(path, "utf8")).close();
  return rows;
}

/** The unit vector along a vehicle, from SUMO's angle (clockwise from north) and slope (nose up). */
export function forwardOf({ angle, slope }) {
  const [level, rise] = [Math.cos(radians(slope)), Math.sin(radians(slope))];
  return [Math.sin(radians(angle)) * level, Math.cos(radians(angle)) * level, rise];
}

/** Every row is there and no other, within 1 cm and 0.1°. */
export function expectAtFcdPoses(updates, rows) {
  const keyOf = ({ time, name }) => `${time.toFixed(3)} ${name}`;
  expect(rows.length).toBeGreaterThan(0);
  expect(updates.map(keyOf).sort()).toEqual(rows.map(keyOf).sort());
  const byKey = new Map(updates.map((update) => [keyOf(update), update]));
  const misplaced = rows.filter((row) => {
    const { position, heading, pitch, boundingBox } = byKey.get(keyOf(row));
    const centre = forwardOf(row).map((along, axis) => [row.x, row.y, row.z][axis] - (along * boundingBox.length) / 2);
    const offM = Math.hypot(position.x - centre[0], position.y - centre[1], position.z - centre[2]);
    const offRad = Math.max(turnBetween(heading, radians(90 - row.angle)), turnBetween(pitch, radians(-row.slope)));
    return !(offM < 0.01 && offRad < radians(0.1));
  });
  expect(misplaced.slice(0, 3).map((row) => [row, byKey.get(keyOf(row))])).toEqual([]);
}
