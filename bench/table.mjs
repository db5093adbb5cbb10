import { closeSync, existsSync, openSync, renameSync, writeSync } from "node:fs";
import { join } from "node:path";
import { ROOT, roadstage, Watched, WORK } from "./support/processes.mjs";
import { bestOfThree, row } from "./support/report.mjs";

const [VEHICLES, STEPS] = [2000, 2500];
const ROWS = VEHICLES * STEPS;
/** Each gives the vehicle and the step of a row. A multiplier that shares no factor with `ROWS` visits each once. */
const ORDERS = {
  time: (at) => [at % VEHICLES, Math.floor(at / VEHICLES)],
  vehicle: (at) => [Math.floor(at / STEPS), at % STEPS],
  chance: (at) => ORDERS.time((at * 3_090_169) % ROWS),
};

function tableBy(order) {
  const path = join(WORK, `table-by-${order}.csv`);
  if (existsSync(path)) return path;
  const file = openSync(`${path}.part`, "w");
  writeSync(file, "time,name,x,y,heading,speed\n");
  for (let start = 0; start < ROWS; start += 10_000) {
    const lines = Array.from({ length: 10_000 }, (_, offset) => {
      const [vehicle, step] = ORDERS[order](start + offset);
      const [time, heading, speed] = [step / 10, (vehicle % 600) / 100 - 3, 8 + (vehicle % 7)];
      const [x, y] = [vehicle + speed * time * Math.cos(heading), speed * time * Math.sin(heading)];
      return `${time},veh${vehicle},${x.toFixed(2)},${y.toFixed(2)},${heading.toFixed(3)},${speed.toFixed(2)}\n`;
    });
    writeSync(file, lines.join(""));
  }
  closeSync(file);
  renameSync(`${path}.part`, path);
  return path;
}

/** A plain CSV file in three orders, compared with papaparse alone. */
export async function table() {
  for (const order of Object.keys(ORDERS)) {
    const path = tableBy(order);
    const { peer, ours } = await bestOfThree({
      peer: () => new Watched(process.execPath, [join(ROOT, "bench", "peers", "papaparse.mjs"), path]).finished(),
      ours: () => roadstage(["info", path]).finished(),
    });
    row(`CSV of 5 million rows, ordered by ${order}: \`info\``, "s", ours.seconds, {
      comparedWith: "papaparse alone",
      peer: peer.seconds,
      atMost: 1.5,
    });
    row("Its peak memory", "MB", ours.peakMb, { atMost: 400 });
  }
}
