import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { city } from "./support/city.mjs";
import { freePort, roadstage, Watched, WORK } from "./support/processes.mjs";
import { row } from "./support/report.mjs";
import { openPage, screen } from "./support/screen.mjs";
import { serve } from "./support/viewer.mjs";

const netPath = () => process.env.LARGE_NET ?? city(100_000).net;
const titleOf = (net) => `A net of ${Math.round(statSync(net).size / 1e6)} MB`;
const peakMbOf = ({ child }) =>
  Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) / 1000;

/** Whether the cache has a net's three entries, which a viewer writes after some seconds. */
function isCached() {
  const folder = join(WORK, "home", "cache");
  return existsSync(folder) && readdirSync(folder).filter((name) => !name.startsWith(".")).length >= 3;
}

/** Runs in the page: whether the last frame had all of the road that its view needs. */
async function isRoadDrawn() {
  const isWhole = () =>
    Boolean(window.roadstage?.stage.mesh) && !roadstage.loadingRoad.value && !roadstage.stage.awaitsParts;
  if (!isWhole()) return false;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  return isWhole();
}

/** Runs in the page: jumps to the junction that has the most signals. */
function goToStreet() {
  const [{ x, y, z }] = roadstage.stage.mesh.signalJunctions.toSorted(
    (a, b) => b.movements.length - a.movements.length,
  );
  roadstage.stage.setView({ mode: "overview", target: [x, y, z], distance: 110, azimuth: 1.95, elevation: 0.62 });
  roadstage.redraw();
}

/** The browser is up before the command starts, so that its own start is not in the time. */
async function open(display, start, net, mayEnd = () => true) {
  const browser = await openPage(display, "about:blank");
  const idleCpuS = browser.familyCpuS;
  const viewer = await start(net);
  const readMb = peakMbOf(viewer);
  await browser.page.goto(viewer.url);
  await browser.sees(isRoadDrawn);
  const figures = {
    seconds: viewer.seconds,
    cpuS: viewer.familyCpuS,
    peakMb: peakMbOf(viewer),
    readMb,
    pageCpuS: browser.familyCpuS - idleCpuS,
    pageMb: browser.familyMb,
  };
  await browser.page.evaluate(goToStreet);
  await browser.sees(isRoadDrawn);
  figures.streetS = viewer.seconds - figures.seconds;
  await browser.stop();
  await viewer.until(mayEnd);
  await viewer.stop();
  return figures;
}

async function serveEarlier(net) {
  const flags = ["--serve", "--no-fallback", "--broker-port", await freePort()];
  const viewer = new Watched(process.execPath, [process.env.EARLIER_ROADSTAGE, ...flags, net]);
  return Object.assign(viewer, { url: (await viewer.says(/^http:\S+/m))[0] });
}

/**
 * From the command until the view of a large net can be used. `LARGE_NET` names the net, and `EARLIER_ROADSTAGE` is the
 * `dist/cli.js` of a build to compare with.
 */
export async function largeNet() {
  const [net, display] = [netPath(), await screen()];
  const own = await open(display, (net) => serve([net]), net);
  const earlier = process.env.EARLIER_ROADSTAGE && (await open(display, serveEarlier, net));
  const compared = (key, atMost) =>
    earlier && { comparedWith: "a build that made the whole mesh", peer: earlier[key], atMost };
  row(`${titleOf(net)}, until the view can be used: the host's CPU`, "s", own.cpuS, compared("cpuS", 1 / 3));
  row("The host's peak memory", "MB", own.peakMb, compared("peakMb", 1 / 3));
  row("Of that, with the net read and nothing drawn", "MB", own.readMb);
  row("The browser's CPU", "s", own.pageCpuS, compared("pageCpuS"));
  row("The browser's memory", "MB", own.pageMb, compared("pageMb"));
  row("By the wall clock", "s", own.seconds, compared("seconds"));
  row("From there to a junction with all its detail", "s", own.streetS, compared("streetS"));
}

/** The same net again, from the cache. */
export async function largeNetAgain() {
  const [net, display] = [netPath(), await screen()];
  const first = await open(display, (net) => serve([net]), net, isCached);
  const again = await open(display, (net) => serve([net], { keepsCache: true }), net);
  const compared = (peer, atMost) => ({ comparedWith: "the first time", peer, atMost });
  row(`${titleOf(net)} again, until the view can be used: the host's CPU`, "s", again.cpuS, compared(first.cpuS, 0.2));
  row("The host's peak memory", "MB", again.peakMb, compared(first.peakMb));
  row("By the wall clock", "s", again.seconds, compared(first.seconds, 0.2));
  const small = await open(display, (net) => serve([net]), city(50).net);
  row("The least that it can take: a net of 16 junctions", "s", small.seconds, compared(first.seconds));
  row("From there to a junction with all its detail", "s", again.streetS, compared(first.streetS));
  const info = async (options) => {
    const command = roadstage(["info", net], options);
    await command.says(/lanes/);
    const { seconds } = command;
    await command.finished();
    return seconds;
  };
  const firstS = await info();
  row("`info` on it again", "s", await info({ keepsCache: true }), compared(firstS, 0.2));
}
