import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WORK } from "./processes.mjs";

export const BLOCK_M = 200;
const VEHICLES_PER_JUNCTION = 25;
const ROUTE_EDGES = 30;
const TYPES = {
  car: 'length="4.3" width="1.8" height="1.45"',
  suv: 'length="4.8" width="1.95" height="1.75"',
  van: 'vClass="delivery"',
  truck: 'vClass="truck"',
  bus: 'vClass="bus"',
};
const TYPE_BY_LAST_DIGIT = "car car car car car suv suv van truck bus".split(" ");

/** Random walks over the grid, which mostly go straight on and never turn round. */
function* routes(side) {
  // Park and Miller's generator, so that every machine gets the same city.
  let state = 1;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  for (;;) {
    const edges = [];
    let place = { x: below(side), y: below(side), quarter: undefined };
    while (edges.length < ROUTE_EDGES) {
      const quarter = place.quarter !== undefined && below(3) > 0 ? place.quarter : below(4);
      const next = { x: place.x + [1, 0, -1, 0][quarter], y: place.y + [0, 1, 0, -1][quarter], quarter };
      const isInside = Math.min(next.x, next.y) >= 0 && Math.max(next.x, next.y) < side;
      if (!isInside || Math.abs(quarter - place.quarter) === 2) continue;
      edges.push(`${place.x}/${place.y}to${next.x}/${next.y}`);
      place = next;
    }
    yield edges.join(" ");
  }
}

/** The standard city: a signalled grid with every vehicle on the road from the first step, for 60 s in steps of 0.5 s. */
export function city(vehicles = 10_000) {
  const folder = join(WORK, `city-${vehicles}`);
  const [net, config] = [join(folder, "city.net.xml"), join(folder, "city.sumocfg")];
  const side = Math.max(4, Math.round(Math.sqrt(vehicles / VEHICLES_PER_JUNCTION)));
  if (!existsSync(config)) {
    mkdirSync(folder, { recursive: true });
    const grid = `--grid --grid.number=${side} --grid.length=${BLOCK_M} --default.lanenumber=2 --alphanumerical-ids=false`;
    execFileSync("netgenerate", [...grid.split(" "), "-j", "traffic_light", "--no-turnarounds", "-W", "-o", net]);
    const walks = routes(side);
    const lines = Object.entries(TYPES).map(([id, attributes]) => `<vType id="${id}" ${attributes}/>`);
    for (let at = 0; at < vehicles; at++) {
      const start = 'depart="0" departLane="random" departPos="random_free"';
      lines.push(
        `<vehicle id="v${at}" type="${TYPE_BY_LAST_DIGIT[at % 10]}" ${start}><route edges="${walks.next().value}"/></vehicle>`,
      );
    }
    writeFileSync(join(folder, "city.rou.xml"), ["<routes>", ...lines, "</routes>", ""].join("\n"));
    const options = {
      "net-file": "city.net.xml",
      "route-files": "city.rou.xml",
      "step-length": 0.5,
      end: 60,
      "xml-validation": "never",
      "no-step-log": true,
      "no-warnings": true,
    };
    const elements = Object.entries(options).map(([name, value]) => `<${name} value="${value}"/>`);
    writeFileSync(config, ["<configuration>", ...elements, "</configuration>", ""].join("\n"));
  }
  return { vehicles, folder, net, config, sideM: (side - 1) * BLOCK_M };
}

/** SUMO's log of so many seconds of the city. It is made once. */
export function fcdOf({ folder, config }, seconds = 60, hasAllAttributes = false) {
  const path = join(folder, `fcd-${seconds}${hasAllAttributes ? "-all" : ""}.xml`);
  const more = hasAllAttributes ? ["--fcd-output.attributes", "all", "--fcd-output.max-leader-distance", 100] : [];
  if (!existsSync(path)) {
    execFileSync("sumo", ["-c", config, "--end", seconds, "--fcd-output", `${path}.part`, ...more], {
      stdio: "ignore",
    });
    renameSync(`${path}.part`, path);
  }
  return path;
}
