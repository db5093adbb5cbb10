import { join } from "node:path";
import { tenfold } from "./logs.mjs";
import { city, fcdOf } from "./support/city.mjs";
import { node, roadstage, WORK } from "./support/processes.mjs";
import { row } from "./support/report.mjs";
import { openPage, screen } from "./support/screen.mjs";
import { serve } from "./support/viewer.mjs";

/** From the command's start to the first frame with road and vehicles, and from a jump to that time on screen. */
async function inViewer(browser, path, seekTo, options) {
  const viewer = await serve([path, "--at", 0], options);
  await browser.page.goto(viewer.url);
  await browser.sees(() => window.roadstage?.scene.count > 0 && Boolean(roadstage.stage.road));
  const pictureS = viewer.seconds;
  await browser.sees((time) => roadstage.state.value.range.end >= time, seekTo);
  const wholeS = viewer.seconds;
  await browser.sees(() => !roadstage.loadingRoad.value && !roadstage.state.value.busy);
  const startS = viewer.seconds;
  await browser.page.evaluate((time) => roadstage.playback.seek(time), seekTo);
  await browser.sees((time) => Math.abs(roadstage.scene.time - time) < 1e-3, seekTo);
  const seekS = viewer.seconds - startS;
  await browser.page.goto("data:,");
  await viewer.stop();
  return { pictureS, wholeS, seekS };
}

/** The least of each figure in three rounds. */
async function leastOfThree(runs) {
  const least = {};
  for (let round = 0; round < 3; round++)
    for (const [name, run] of Object.entries(runs))
      for (const [figure, value] of Object.entries(await run()))
        least[name] = { ...least[name], [figure]: Math.min(value, least[name]?.[figure] ?? value) };
  return least;
}

/** The standard city's first 50 s as MCAP, and the same a hundred times over. */
export async function mcap() {
  const [short, long] = ["short", "long"].map((name) => join(WORK, `reopened-${name}.mcap`));
  await roadstage(["convert", fcdOf(city()), join(WORK, "city.mcap")]).finished();
  for (const [path, times] of [
    [short, 1],
    [long, 100],
  ])
    await node("bench/support/repeat-run.mjs", [join(WORK, "city.mcap"), 50, times, path], { seconds: 600 }).finished();
  const browser = await openPage(await screen(), "data:,", { seconds: 600 });
  // The same moment of the city, near the end of each, and half way between two key frames.
  const timesOf = (path, at) => async () => ({
    info: (await roadstage(["info", path]).finished()).seconds,
    dump: (await roadstage(["dump", path, "--at", at]).finished()).seconds,
    ...(await inViewer(browser, path, at)),
  });
  const least = await leastOfThree({ short: timesOf(short, 37.3), long: timesOf(long, 4937.3) });
  const names = { info: "`info`", dump: "`dump --at`", pictureS: "first picture", seekS: "first seek" };
  for (const [figure, name] of Object.entries(names))
    row(`An MCAP of 100 million updates: ${name}`, "s", least.long[figure], {
      comparedWith: "a hundredth of it",
      peer: least.short[figure],
      atMost: 1.5,
    });
}

/** A log of 1.6 GB from the cache, beside its first opening. */
export async function fcd() {
  const [path, again] = [tenfold(fcdOf(city())), { keepsCache: true }];
  const versus = (peer) => ({ comparedWith: "the first time", peer, atMost: 0.2 });
  for (const [name, ...words] of [
    ["`info`", "info", path],
    ["`dump --at`", "dump", path, "--at", 333.3],
  ]) {
    const first = await roadstage(words).finished();
    row(`FCD of 1.6 GB again: ${name}`, "s", (await roadstage(words, again).finished()).seconds, versus(first.seconds));
  }
  const browser = await openPage(await screen(), "data:,");
  const first = await inViewer(browser, path, 599);
  row(
    "FCD of 1.6 GB again: on screen, and ready to its end",
    "s",
    (await inViewer(browser, path, 599, again)).wholeS,
    versus(first.wholeS),
  );
}
