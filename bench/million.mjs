import { closeSync, existsSync, openSync, readFileSync, renameSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { readRoad } from "../dist/index.js";
import { city } from "./support/city.mjs";
import { roadstage, WORK } from "./support/processes.mjs";
import { median, row } from "./support/report.mjs";
import { openPage, screen } from "./support/screen.mjs";
import { serve } from "./support/viewer.mjs";

const [VEHICLES, STEP_S, END_S] = [1e6, 5, 40];
/** Front to front. With the speeds below, nobody reaches the end of a lane. */
const SPACING_M = 4;
const [LIMIT_MB, PATIENCE] = [4000, { seconds: 600 }];

/** In m/s: a crawl that differs from one part of the city to the next. */
const speedAt = (x, y) => Math.round(65 + 35 * Math.sin(x / 900) * Math.cos(y / 1300)) / 100;

/** SUMO cannot run so many here, so this writes its log of a jam on every lane of the large city. */
function jamOn({ net, folder }) {
  const [log, types] = [join(folder, "million.xml"), join(folder, "million.rou.xml")];
  const lanes = readRoad(readFileSync(net)).lanes.filter(({ junction }) => junction === undefined);
  const speeds = new Map(lanes.map(({ road, endsAt }) => [road, speedAt(...endsAt.split("/").map((at) => 200 * at))]));
  if (existsSync(log)) return { files: [log, types, net], speeds };
  writeFileSync(types, '<routes><vType id="small" length="3" width="1.6"/></routes>');
  const file = openSync(`${log}.part`, "w");
  writeSync(file, "<fcd-export>\n");
  for (let time = 0; time <= END_S; time += STEP_S) {
    let rows = `<timestep time="${time}.00">\n`;
    for (let vehicle = 0; vehicle < VEHICLES; vehicle++) {
      const { id, road, points, length } = lanes[vehicle % lanes.length];
      const [speed, east, north] = [
        speeds.get(road),
        (points[3] - points[0]) / length,
        (points[4] - points[1]) / length,
      ];
      const pos = SPACING_M * (1 + Math.floor(vehicle / lanes.length)) + speed * time;
      const [x, y, angle] = [
        points[0] + east * pos,
        points[1] + north * pos,
        (Math.atan2(east, north) * 180) / Math.PI,
      ];
      rows += `<vehicle id="v${vehicle}" x="${x.toFixed(2)}" y="${y.toFixed(2)}" angle="${((angle + 360) % 360).toFixed(2)}" type="small" speed="${speed.toFixed(2)}" pos="${pos.toFixed(2)}" lane="${id}" slope="0.00"/>\n`;
      if (rows.length < 1e6) continue;
      writeSync(file, rows);
      rows = "";
    }
    writeSync(file, `${rows}</timestep>\n`);
  }
  writeSync(file, "</fcd-export>\n");
  closeSync(file);
  renameSync(`${log}.part`, log);
  return { files: [log, types, net], speeds };
}

/** Opens, scrubs and measures it in the page, and follows the memory of host and browser together. */
async function inViewer(files) {
  const viewer = await serve([...files, "--at", 0], PATIENCE);
  const browser = await openPage(await screen(), viewer.url, PATIENCE);
  const { page } = browser;
  let peakMb = 0;
  const watch = setInterval(() => {
    peakMb = Math.max(peakMb, viewer.familyMb + browser.familyMb);
  }, 500);
  await browser.sees((count) => window.roadstage?.scene.count === count && !roadstage.state.value.busy, VEHICLES);
  const openS = viewer.seconds;
  const seeksS = [];
  for (const time of [32.5, 7.5, 22.5, 37.5, 12.5, 27.5]) {
    const startS = viewer.seconds;
    await page.evaluate((to) => roadstage.playback.seek(to), time);
    await browser.sees((at) => Math.abs(roadstage.scene.time - at) < 1e-3, time);
    seeksS.push(viewer.seconds - startS);
  }
  const [startS, body] = [viewer.seconds, JSON.stringify({ measure: "speed", at: 0 })];
  await viewer.until(
    async () => (await (await fetch(`${viewer.url}measures`, { method: "POST", body })).json()).progress === 1,
  );
  const measureS = viewer.seconds - startS;
  await page.screenshot({ path: join(WORK, "million.png"), timeout: 120_000 });
  clearInterval(watch);
  await Promise.all([browser.kill(), viewer.stop()]);
  return { openS, seekS: median(seeksS), measureS, peakMb, hostMb: viewer.peakMb };
}

/** A million vehicles, with a frame each 5 s. */
export async function million() {
  const { files, speeds } = jamOn(city(100_000));
  const [table, recording] = [join(WORK, "million.csv"), join(WORK, "million.mcap")];
  const measured = await roadstage(["measure", ...files, "--out", table], PATIENCE).finished();
  const rows = readFileSync(table, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));
  const wrong =
    rows.filter(([, , edge, , speed]) => Math.abs(speed - speeds.get(edge)) > 0.005).length + speeds.size - rows.length;
  row(`A million vehicles, ${END_S / STEP_S + 1} frames of FCD: \`measure\``, "s", measured.seconds);
  row("Its peak memory", "MB", measured.peakMb, { atMost: LIMIT_MB });
  row("Its edges whose speed is not the one that was written", "", wrong, { atMost: 0 });
  const converted = await roadstage(["convert", ...files, recording], PATIENCE).finished();
  row("`convert` to MCAP: peak memory", "MB", converted.peakMb, { atMost: LIMIT_MB });
  for (const [form, opened] of Object.entries({ MCAP: [recording], FCD: files })) {
    const { openS, seekS, measureS, peakMb, hostMb } = await inViewer(opened);
    row(`In the viewer, as ${form}: open, with all of them on screen`, "s", openS);
    row("A seek, the median of 6", "s", seekS);
    row("Its roads measured", "s", measureS);
    row("Peak memory of host and browser", "MB", peakMb, { atMost: LIMIT_MB });
    row("Of the host alone", "MB", hostMb);
  }
}
