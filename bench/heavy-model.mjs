import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { NodeIO } from "@gltf-transform/core";
import { heavyCar } from "./support/heavy-car.mjs";
import { WORK } from "./support/processes.mjs";
import { row } from "./support/report.mjs";
import { framesPerSecond, openPage, screen } from "./support/screen.mjs";
import { serve } from "./support/viewer.mjs";

const LANES = 40;
/** Both are close enough that the vehicles in view are models, and not points. */
const VIEWS = {
  "from above": { mode: "overview", target: [0, 0, 0], distance: 230, azimuth: 1.57, elevation: 1 },
  "from among them": { mode: "overview", target: [-130, 0, 1], distance: 12, azimuth: 0.2, elevation: 0.3 },
};

/** A jam that creeps east, with 6.5 m from one front to the next. */
function writeJam(vehicles) {
  const place = (at, time) => [
    (Math.floor(at / LANES) - vehicles / LANES / 2) * 6.5 + time * 0.2,
    ((at % LANES) - LANES / 2) * 3.2,
  ];
  const frames = Array.from({ length: 61 }, (_, time) => ({
    time,
    vehicles: Array.from({ length: vehicles }, (_, at) => ({
      name: `v${at}`,
      type: "Car",
      position: place(at, time),
      heading: 0,
    })),
  }));
  const path = join(WORK, "jam.jsonl");
  writeFileSync(path, frames.map((frame) => JSON.stringify({ controller: "bench", ...frame })).join("\n"));
  return path;
}

async function ratesWith(display, log, asset) {
  const table = join(WORK, "one-car.csv");
  writeFileSync(table, `name,asset,class,length,width,height\nCar,${asset},car,4.6,1.85,1.45\n`);
  const viewer = await serve([log, "--definitions", table]);
  const browser = await openPage(display, viewer.url);
  const { page } = browser;
  await browser.sees(() => window.roadstage?.scene?.count > 0 && !roadstage.state.value.busy);
  await page.evaluate(() => roadstage.stage.assets.loaded());
  const problems = Object.values(await page.evaluate(() => roadstage.models.problems.value));
  if (problems.length > 0) throw new Error(problems[0]);
  const rates = {};
  for (const [name, view] of Object.entries(VIEWS)) {
    await page.evaluate((view) => {
      // On `auto`, the two would not be drawn at the same quality.
      roadstage.stage.setQuality("medium");
      roadstage.setCamera(view.mode);
      roadstage.stage.setView(view);
      roadstage.playback.mode.value = "playing";
      roadstage.playback.seek(0);
    }, view);
    // The first frames make the levels and compile their shaders.
    const first = await page.evaluate(() => roadstage.frames.value);
    await browser.sees((frames) => roadstage.frames.value > frames + 3, first);
    rates[name] = await framesPerSecond(page, () => roadstage.frames.value, 10);
    await page.screenshot({ path: join(WORK, `${asset} ${name}.png`) });
  }
  await browser.stop();
  await viewer.stop();
  return rates;
}

/** A fleet with a glTF model of 100,000 triangles, compared with the same fleet as built-in saloons. */
export async function heavyModel(vehicles) {
  const [display, log] = [await screen(), writeJam(vehicles)];
  await new NodeIO().write(join(WORK, "heavy.glb"), heavyCar());
  const builtIn = await ratesWith(display, log, "saloon");
  const heavy = await ratesWith(display, log, "heavy.glb");
  for (const name of Object.keys(VIEWS)) {
    row(`Drawing ${vehicles.toLocaleString("en")} cars of 100,000 triangles ${name}`, "fps", heavy[name], {
      comparedWith: "the built-in saloon",
      peer: builtIn[name],
      atLeast: 0.5,
    });
  }
}
