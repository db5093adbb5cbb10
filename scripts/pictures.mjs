// npm run pictures: remakes the manual's pictures and the icon. It needs SUMO, Chromium and ffmpeg.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, setUp } from "./set-up.mjs";

await setUp();
const { chromium } = await import("playwright-core");
const folder = mkdtempSync(join(tmpdir(), "roadstage-pictures-"));
const [cli, png] = [join(ROOT, "dist", "cli.js"), join(folder, "picture.png")];
const env = { ...process.env, ROADSTAGE_HOME: folder };
const keep = (name) =>
  execFileSync("ffmpeg", [
    "-v",
    "error",
    "-y",
    "-i",
    png,
    "-q:v",
    "3",
    "-pix_fmt",
    "yuvj444p",
    join(ROOT, "docs", "pictures", `${name}.jpg`),
  ]);

const SCREENSHOTS = {
  "sumo-town": "sumo-town --at 62 --size 1600x760 --view 8,4,2,66,2.9,0.29",
  "road-speeds": "sumo-town --at 290 --size 1200x700 --camera top --color-roads speed --hide vehicles,people,signals",
  esmini: "esmini-hill-bend --at 12 --size 1200x570 --follow Ego",
};
for (const [name, flags] of Object.entries(SCREENSHOTS)) {
  execFileSync(process.execPath, [cli, "screenshot", ...flags.split(" "), "--out", png], { env });
  keep(name);
}

const diagram = `plot time-space sumo-town --route -mill,-bridge,high,ring0,ring1,west --size 840x440 --out ${png}`;
execFileSync(process.execPath, [cli, ...diagram.split(" ")], { env });
keep("time-space");

const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
await page.setContent(`<body style="margin: 64px">${readFileSync(join(ROOT, "renderer", "icon.svg"))}`);
await page.screenshot({ path: join(ROOT, "electron", "icon.png"), omitBackground: true });

const viewer = spawn(process.execPath, [cli, "esmini-hill-bend", "--serve", "--broker-port", "0"], { env });
await page.setViewportSize({ width: 1400, height: 800 });
await page.goto(String(await once(viewer.stdout, "data")).trim());
await page.getByRole("button", { name: "Play or pause" }).click();
await page.getByLabel("Time", { exact: true }).fill("9");
await page.getByText(/^\d+ veh$/).waitFor();
await page.waitForTimeout(3000);
await page.getByRole("button", { name: "Chase" }).click();
// The best quality is drawn once all has been still for a while.
await page.waitForTimeout(12_000);
await page.screenshot({ path: png });
keep("viewer");
viewer.kill();
await browser.close();
rmSync(folder, { recursive: true });
