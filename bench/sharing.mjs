import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { roadstage, Watched, WORK } from "./support/processes.mjs";
import { bestOfThree, row } from "./support/report.mjs";
import { openPage, screen } from "./support/screen.mjs";
import { serve } from "./support/viewer.mjs";

async function townRecording() {
  const path = join(WORK, "sumo-town.mcap");
  await roadstage(["convert", "sumo-town", path, "--end", 300]).finished();
  return path;
}

/** From the page's own start to the first frame with the road and vehicles, in a browser that has just started. */
async function firstPicture(display, url) {
  const browser = await openPage(display, "data:,");
  await browser.page.addInitScript(() => {
    const look = () => {
      const isShown =
        window.roadstage?.scene.count > 0 && roadstage.stage.mesh && roadstage.stage.stats().triangles > 1000;
      if (isShown) window.shownAtMs = performance.now();
      else requestAnimationFrame(look);
    };
    look();
  });
  await browser.page.goto(url);
  const seconds = (await browser.sees(() => window.shownAtMs)) / 1000;
  await browser.kill();
  return { seconds };
}

/** Five minutes of the town as one page, beside the host's page on the same run. */
export async function share() {
  const [recording, html, display] = [await townRecording(), join(WORK, "sumo-town.html"), await screen()];
  await roadstage(["share", recording, "--out", html]).finished();
  row("Five minutes of `sumo-town` as a shared page", "MB", statSync(html).size / 1e6, { atMost: 4 });
  const { own, peer } = await bestOfThree({
    own: () => firstPicture(display, pathToFileURL(html).href),
    async peer() {
      const viewer = await serve([recording]);
      return firstPicture(display, viewer.url).finally(() => viewer.kill());
    },
  });
  row("Its first picture", "s", own.seconds, { comparedWith: "the host's page", peer: peer.seconds, atMost: 1 });
}

/** A draft film of 10 s. `EARLIER_ROADSTAGE` is the `dist/cli.js` of another build to compare with. */
export async function film() {
  const [recording, earlier] = [await townRecording(), process.env.EARLIER_ROADSTAGE];
  for (const [camera, words] of [
    ["a still camera", ["--view", "150,-30,0,450,2.45,0.63"]],
    ["a chase camera", ["--follow", "golf"]],
  ]) {
    const all = [
      "video",
      recording,
      ..."--from 70 --to 80 --size 1280x720 --draft".split(" "),
      ...words,
      "--out",
      join(WORK, "draft.mp4"),
    ];
    const own = await roadstage(all).finished();
    const peer = earlier && (await new Watched(process.execPath, [earlier, ...all]).finished());
    row(
      `A draft film of 300 frames at 720p, with ${camera}`,
      "s",
      own.seconds,
      peer ? { comparedWith: "an earlier build", peer: peer.seconds, atMost: 0.5 } : {},
    );
  }
}
