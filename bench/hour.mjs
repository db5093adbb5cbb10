import { connectPlayer } from "../dist/index.js";
import { row } from "./support/report.mjs";
import { openPage, screen } from "./support/screen.mjs";
import { serve, updatesIn } from "./support/viewer.mjs";

const [VEHICLES, HOUR_S, LIFE_S] = [2000, 3600, 300];

/** An hour's live run, as fast as the host takes it, so that the page is far too slow for it. Vehicles come and go. */
export async function hour() {
  const viewer = await serve([]);
  const { page } = await openPage(await screen(), viewer.url);
  const player = await connectPlayer({ controller: "hour", mqtt: viewer.mqtt });
  const devtools = await page.context().newCDPSession(page);
  const memory = {};
  const sentAtMs = [];
  let longestDelayS = 0;
  for (let time = 0; time < HOUR_S; time++) {
    const vehicles = Array.from({ length: VEHICLES }, (_, at) => {
      const ageS = time + (at % LIFE_S);
      return {
        name: `${at}.${Math.floor(ageS / LIFE_S)}`,
        position: [10 * (ageS % LIFE_S), at],
        heading: 0,
        speed: 10,
        class: "car",
      };
    });
    await player.publish({ time, vehicles });
    sentAtMs.push(performance.now());
    if (time % 200 === 199) {
      const shown = await page.evaluate(() => roadstage.scene.time);
      longestDelayS = Math.max(longestDelayS, (performance.now() - sentAtMs[Math.floor(shown)]) / 1000);
    }
    if (time === HOUR_S / 3 || time === HOUR_S - 1) {
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize = 0 } = await devtools.send("Runtime.getHeapUsage");
      memory[time > HOUR_S / 2 ? "late" : "early"] = {
        host: viewer.familyMb,
        page: (usedSize + backingStorageSize) / 1e6,
      };
    }
  }
  await player.close();
  for (const part of ["host", "page"]) {
    const work = `An hour live with ${VEHICLES.toLocaleString("en")} vehicles: the ${part === "host" ? "host's memory" : "page's heap"}`;
    row(work, "MB", memory.late[part], { comparedWith: "after 20 minutes", peer: memory.early[part], atMost: 1.2 });
  }
  row("The longest delay on screen in that", "s", longestDelayS);
  row("Updates lost", "", VEHICLES * HOUR_S - (await updatesIn(viewer)), { atMost: 0 });
}
