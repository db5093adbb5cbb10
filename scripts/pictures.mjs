// npm run pictures [-- NAME…]: remakes the manual's pictures and the icon. It needs SUMO, Chromium and ffmpeg.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { performanceChart } from "./performance-chart.mjs";
import { ROOT, setUp } from "./set-up.mjs";

await setUp();
const { chromium } = await import("playwright-core");
const folder = mkdtempSync(join(tmpdir(), "roadstage-pictures-"));
const [cli, png] = [join(ROOT, "dist", "cli.js"), join(folder, "picture.png")];
const options = { cwd: folder, env: { ...process.env, ROADSTAGE_HOME: folder } };
const pictureAt = (name) => join(ROOT, "docs", "pictures", name);
const roadstage = (line, ...more) => execFileSync(process.execPath, [cli, ...line.split(" "), ...more], options);
const ffmpeg = (from, flags, to) => execFileSync("ffmpeg", ["-v", "error", "-y", "-i", from, ...flags.split(" "), to]);
const keep = (name) => ffmpeg(png, "-vf scale=min(iw\\,1400):-1 -q:v 3 -pix_fmt yuvj444p", pictureAt(`${name}.jpg`));
const isWanted = (name) => process.argv.length === 2 || process.argv.includes(name);

const guide = readFileSync(join(ROOT, "docs", "guide", "open-your-data.md"), "utf8");
writeFileSync(join(folder, "tracks.csv"), /```csv\n(.*?)```/s.exec(guide)[1]);
roadstage("example corridor");

const CROSSING = "--view 8,4,2,66,2.9,0.29";
const COMMANDS = {
  "sumo-town": `screenshot sumo-town --at 62 --size 1400x660 ${CROSSING}`,
  "road-speeds":
    "screenshot sumo-town --at 290 --size 1200x700 --camera top --color-roads speed --hide vehicles,people,signals",
  paper:
    "screenshot sumo-town --at 80 --size 1200x700 --camera top --theme paper --color-by speed --vehicle-scale 2 --overlays legend,scale --hide signals",
  esmini: "screenshot esmini-hill-bend --at 12 --size 1200x570 --follow Ego",
  "near-miss":
    "screenshot near-miss --at 6.65 --size 1200x720 --view 244,25,1,19,0.95,0.25 --overlays events,clock --hide-events braking,story --plot vehicle --plot-follow Ego --plot-against CutIn --plot-values gap,ttc",
  corridor: "screenshot corridor/as-built.sumocfg --at 165 --size 1200x570 --view 385,0,1,55,0.3,0.33",
  "own-data":
    "screenshot tracks.csv --net corridor/corridor.net.xml --at 6 --size 1200x500 --view 172,-2,1,34,0.7,0.3 --overlays labels",
  "two-plans":
    "screenshot corridor --at 160 --size 1400x600 --compare split --color-by speed --view 390,0,0,90,0.3,0.45",
  "time-space": "plot time-space corridor --route e0,e1,e2,e3,e4 --size 760x520",
};
for (const [name, line] of Object.entries(COMMANDS).filter(([name]) => isWanted(name))) {
  roadstage(line, "--out", png);
  keep(name);
}

if (isWanted("performance")) {
  const page = readFileSync(join(ROOT, "docs", "reference", "performance.md"), "utf8");
  writeFileSync(pictureAt("performance.svg"), performanceChart(page));
}

if (isWanted("film")) {
  roadstage(`video sumo-town --from 59 --to 67 --speed 1.6 --fps 12 --size 800x376 ${CROSSING} --out film.mp4`);
  // With one palette, a GIF stores only what moves.
  const palette = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:diff_mode=rectangle";
  ffmpeg(join(folder, "film.mp4"), `-vf ${palette}`, pictureAt("sumo-town.gif"));
}

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
if (isWanted("icon")) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
  await page.setContent(`<body style="margin: 64px">${readFileSync(join(ROOT, "renderer", "icon.svg"))}`);
  await page.screenshot({ path: join(ROOT, "electron", "icon.png"), omitBackground: true });
}

/** A picture of the whole page, after a click on each of these buttons. */
async function pictureOfPage(name, url, buttons) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  await page.goto(url);
  await page.getByText(/^[1-9]\d* veh$/).waitFor();
  for (const button of buttons) await page.locator("button", { hasText: new RegExp(`^${button}$`) }).click();
  // The best quality is drawn once all has been still for a while.
  await page.waitForTimeout(8000);
  await page.screenshot({ path: png });
  keep(name);
  await page.close();
}

for (const [name, line, buttons] of [
  ["viewer", "esmini-hill-bend --at 9", ["Chase"]],
  ["table", "near-miss --at 3", ["Chase", "Table"]],
].filter(([name]) => isWanted(name))) {
  const viewer = spawn(process.execPath, [cli, ...`${line} --serve --broker-port 0`.split(" ")], options);
  await pictureOfPage(name, String(await once(viewer.stdout, "data")).trim(), buttons);
  viewer.kill();
}
if (isWanted("shared")) {
  roadstage("share near-miss --at 6.65 --follow Ego --overlays events --out run.html");
  await pictureOfPage("shared", pathToFileURL(join(folder, "run.html")).href, ["Events"]);
}
await browser.close();
rmSync(folder, { recursive: true });
