import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { usePages, waitFor } from "../support/browser.js";
import { fixturePath, writeLog } from "../support/host.js";
import { startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();

const restsAt = (page, time) =>
  waitFor(
    page,
    (t) => roadstage.scene.time === t && !roadstage.playback.isRunning.value && !roadstage.playback.target.value,
    time,
  );
const goTo = (page, time) => page.evaluate((t) => roadstage.playback.goTo(t), time);

describe.skipIf(lacks("chromium"))("going to a time on the page", () => {
  it("opens a log at --at, and plays on and waits for a time as the log grows", async () => {
    const path = writeLog(join(folder, "log.jsonl"), "car", 0, 70);
    const grow = (time) => appendFileSync(path, `${JSON.stringify({ name: "car", time, position: [time, 0] })}\n`);
    const page = await openPage((await startViewer([path, "--at", "0:01:05.5"])).url);
    await restsAt(page, 65.5);
    expect(await goTo(page, 500)).toBe(false);
    await restsAt(page, 70);

    await goTo(page, 69.9);
    await restsAt(page, 69.9);
    await page.evaluate(() => roadstage.playback.togglePlay());
    await restsAt(page, 70);
    grow(71);
    await page.getByText("following", { exact: true }).waitFor();
    await waitFor(page, () => roadstage.scene.time === 71);

    grow(72);
    expect(await goTo(page, 73)).toBe(true);
    expect(await page.evaluate(() => roadstage.playback.target.value)).toBe(73);
    grow(74);
    await restsAt(page, 73);
  });

  it.skipIf(lacks("sumo"))("runs a SUMO to --at, and on to a later time", async () => {
    const page = await openPage((await startViewer([fixturePath("hill", "hill.sumocfg"), "--at", 30])).url);
    await restsAt(page, 30);
    await goTo(page, 10);
    await restsAt(page, 10);
    expect(await goTo(page, 50)).toBe(true);
    await restsAt(page, 50);
    expect(await page.evaluate(() => roadstage.state.value.range.end)).toBe(50);
  });
});
