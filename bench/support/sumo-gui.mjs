import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, python, Watched, WORK } from "./processes.mjs";
import { median } from "./report.mjs";
import { halfHeight, LENS_DEGREES, SIZE } from "./screen.mjs";

const ITS_LENS_DEGREES = 30;
/** Where the picture lies in its window, and how much larger the window is. Pixels. */
const BARS = { left: 5, top: 97, width: 10, height: 187 };
/** The same for version 1.27, whose toolbars are taller. */
const NEWEST_BARS = { ...BARS, top: 162, height: 260 };

const SYSTEM_GUI = {
  name: "sumo-gui 3D",
  program: "sumo-gui",
  home: process.env.SUMO_HOME ?? "/usr/share/sumo",
  bars: BARS,
};

function guiIn(home) {
  const program = join(home, "bin", "sumo-gui");
  const [version] = /\d+\.\d+/.exec(execFileSync(program, ["--version"]));
  return { name: `sumo-gui ${version} 3D`, program, home, bars: NEWEST_BARS };
}

/** The system's, and the one in `NEWEST_SUMO_HOME` if that is set. */
export const sumoGuis = () => [SYSTEM_GUI, ...[process.env.NEWEST_SUMO_HOME].filter(Boolean).map(guiIn)];

function viewSettings({ target, distance, azimuth, elevation }) {
  // Its field of view is narrower than Roadstage's, so it stands further back to show as much.
  const back = (distance * halfHeight(LENS_DEGREES)) / halfHeight(ITS_LENS_DEGREES);
  const [x, y] = [Math.cos(azimuth), Math.sin(azimuth)];
  const eye = `x="${target[0] - back * x * Math.cos(elevation)}" y="${target[1] - back * y * Math.cos(elevation)}" z="${back * Math.sin(elevation)}"`;
  const aim = `centerX="${target[0]}" centerY="${target[1]}" centerZ="0" upX="${x * Math.sin(elevation)}" upY="${y * Math.sin(elevation)}" upZ="${Math.cos(elevation)}"`;
  return `<viewsettings><viewport ${eye} ${aim} zoom="100" use3D="true"/></viewsettings>`;
}

/** sumo-gui's 3D view of a place. Mesa itself logs its frame rate, at most twice a second. */
export function startSumoGui({ program, home, bars }, display, config, view, flags = []) {
  const folder = mkdtempSync(join(WORK, "gui-"));
  const [settings, log] = [join(folder, "view.xml"), join(folder, "fps")];
  writeFileSync(settings, viewSettings(view));
  const env = {
    DISPLAY: display,
    SUMO_HOME: home,
    GALLIUM_HUD: "fps",
    GALLIUM_HUD_VISIBLE: "false",
    GALLIUM_HUD_DUMP_DIR: folder,
  };
  const window = ["--window-pos", "0,0", "--window-size", `${SIZE.width + bars.width},${SIZE.height + bars.height}`];
  const gui = new Watched(program, ["-c", config, "-g", settings, "--osg-view", ...window, ...flags], { env });
  gui.ended.then(() => rmSync(folder, { recursive: true, force: true }));
  return Object.assign(gui, {
    rates: () => (existsSync(log) ? readFileSync(log, "utf8").split("\n").filter(Boolean).map(Number) : []),
  });
}

/** Its frame rate and memory while the city runs in real time from `beginS`. Its picture is saved as `png`. */
export async function measureSumoGui(installed, display, config, view, beginS, png) {
  const port = await freePort();
  const gui = startSumoGui(installed, display, config, view, ["--start", "--remote-port", port]);
  const stepper = python("step_in_real_time.py", [port, beginS]);
  gui.ended.then(() => stepper.kill());
  // Once the run is on, it is too busy to lay out its window, and would draw into a corner of it.
  await gui.until(() => gui.rates().length >= 6);
  stepper.child.stdin.write("\n");
  await gui.until(() => stepper.output.includes("running"));
  await sleep(5000);
  const before = gui.rates().length;
  await sleep(15_000);
  if (gui.failure) throw new Error(gui.failure);
  const result = { fps: median(gui.rates().slice(before)), megabytes: gui.familyMb };
  const grab = ["-f", "x11grab", "-draw_mouse", 0, "-video_size", `${SIZE.width}x${SIZE.height}`];
  await new Watched("ffmpeg", [
    "-y",
    ...grab,
    "-i",
    `${display}+${installed.bars.left},${installed.bars.top}`,
    "-frames:v",
    1,
    png,
  ]).finished();
  await gui.kill();
  return result;
}
