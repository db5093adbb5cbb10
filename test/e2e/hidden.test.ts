import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { devtools, openTab } from "../support/devtools.js";
import { dump, startViewer, until } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";
import { copyHill, expectAtFcdPoses, fcdRows, writeFcd } from "../support/sumo.js";

/** Chromium wakes a page's timers once a minute when it has been hidden for five: `HIDDEN_S=420` gets there. */
const HIDDEN_S = Number(process.env.HIDDEN_S ?? 8);

const folder = temporaryFolder();
const at = (name) => join(folder, name);
copyHill(folder);
const flows = ["nUp sDown", "sUp nDown", "wUp eDown", "eUp wDown"].map(
  (edges, id) => `<flow id="${id}" type="golf" period="9"><route edges="${edges}"/></flow>`,
);
writeFileSync(
  at("flows.rou.xml"),
  `<routes><vType id="golf" length="4.28" width="1.79" height="1.46"/>${flows.join("")}</routes>`,
);
const config = at("flows.sumocfg");
writeFileSync(
  config,
  `<configuration><net-file value="hill.net.xml"/><route-files value="flows.rou.xml"/><step-length value="0.1"/>
  <precision value="4"/><xml-validation value="never"/><no-step-log value="true"/></configuration>`,
);

it.skipIf(lacks("sumo", "chromium", "Xvfb"))(
  "a hidden page costs no memory, loses nothing of a live run, and comes back to the present",
  { timeout: (HIDDEN_S + 180) * 1000 },
  async ({ annotate }) => {
    const viewer = await startViewer([config, "--no-fallback"], { env: { NODE_OPTIONS: "--inspect=127.0.0.1:0" } });
    const host = await devtools((await viewer.says(/ws:\S+/))[0]);
    const tab = await openTab(viewer.url, folder);
    await until(() => tab.evaluate(() => window.roadstage?.state.value));
    await tab.evaluate(() => roadstage.stage.setQuality("low"));
    await until(() => tab.evaluate(() => roadstage.scene.time > 3 && !roadstage.loadingRoad.value));

    await tab.hide();
    await until(() => tab.evaluate(() => document.visibilityState === "hidden"));
    const hiddenAt = await tab.evaluate(() => {
      window.seen = { drawn: [], wakings: [] };
      roadstage.frames.subscribe(() => seen.drawn.push(roadstage.scene.time));
      seen.drawn.length = 0;
      setInterval(() => seen.wakings.push(performance.now()), 100);
      return roadstage.state.value.range.end;
    });
    const memory = [];
    for (let sample = 0; sample <= 8; sample++) {
      if (sample > 0) await sleep((HIDDEN_S * 1000) / 8);
      memory.push({ host: await host.megabytes(), page: await tab.megabytes() });
    }
    const { drawn, wakings } = await tab.evaluate(() => seen);
    const longestSleepS = Math.max(...wakings.slice(1).map((ms, index) => ms - wakings[index])) / 1000;
    expect(drawn).toEqual([]);
    expect(longestSleepS).toBeGreaterThan(HIDDEN_S >= 420 ? 50 : 0.9);

    const shownAt = await tab.evaluate(() => roadstage.state.value.range.end);
    expect(shownAt - hiddenAt).toBeGreaterThan(HIDDEN_S / 2);
    await tab.show();
    await until(async () => (await tab.evaluate(() => roadstage.scene.time)) > shownAt + 1);
    const times = await tab.evaluate(() => seen.drawn);
    const [hostMb, pageMb] = ["host", "page"].map((side) => memory.map((sample) => Number(sample[side].toFixed(1))));
    await annotate(JSON.stringify({ hiddenAt, shownAt, longestSleepS, hostMb, pageMb, times: times.slice(0, 5) }));
    // The old picture may stand until the host has answered. None of the time between may be played.
    expect(times.filter((time) => time > hiddenAt + 1 && time < shownAt)).toEqual([]);
    expect(Math.max(...pageMb) - pageMb[0]).toBeLessThan(2);
    // The timeline keeps its newest chunks in memory, which level off at about 25 MB.
    expect(Math.max(...hostMb) - hostMb[0]).toBeLessThan(Math.min(30, 3 + HIDDEN_S / 40));

    writeFileSync(at("run.mcap"), Buffer.from(await (await fetch(`${viewer.url}run.mcap`)).arrayBuffer()));
    const end = Math.ceil(shownAt);
    expectAtFcdPoses(
      (await dump(at("run.mcap"))).filter(({ time }) => time < end),
      fcdRows(await writeFcd(config, at("fcd.xml"), "--end", end)),
    );
  },
);
