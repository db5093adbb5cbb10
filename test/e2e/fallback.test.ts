import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { drawnVehicles, usePages, waitFor } from "../support/browser.js";
import { clientOf } from "../support/host.js";
import {
  roadstage as command,
  dump,
  freePort,
  info,
  mosquittoPub,
  roadstageOrFail,
  startRecorder,
  startRoadstage,
  startViewer,
  until,
} from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();
const SMALL = { width: 800, height: 520 };
const CONFIG = join(ROOT, "scenarios", "sumo-town", "town.sumocfg");

const showsOnly = (page, controller) =>
  waitFor(
    page,
    (name) => roadstage.scene.count > 0 && roadstage.scene.descriptions.every((one) => one.controller === name),
    controller,
  );
const badge = (page) => page.locator(".badge", { hasText: "Internal simulator" });

describe("simulate", () => {
  test("one seed gives one recording, and another seed another", async () => {
    const runs = await Promise.all(
      [7, 7, 8].map(async (seed, n) => {
        const out = join(folder, `seed-${n}.mcap`);
        const { stdout } = await roadstageOrFail([
          "simulate",
          "stop-signs",
          "--vehicles",
          9,
          "--duration",
          5,
          "--step",
          0.5,
          "--seed",
          seed,
          "--out",
          out,
        ]);
        return { summary: JSON.parse(stdout), updates: await dump(out) };
      }),
    );
    expect(runs[0].summary).toMatchObject({ vehicles: 9, steps: 10, collisions: 0, stuck: 0 });
    expect(runs[0].updates.at(-1)).toMatchObject({ controller: "internal", time: 5, matchedBy: "type" });
    expect(runs[1].updates).toEqual(runs[0].updates);
    expect(runs[2].updates).not.toEqual(runs[0].updates);
  });

  test("it publishes onto MQTT", async () => {
    const [port, out] = [await freePort(), join(folder, "published.mcap")];
    const recorder = await startRecorder(out, ["--broker-port", port, "--until-end"]);
    await roadstageOrFail([
      "simulate",
      "ring",
      "--duration",
      3,
      "--speed",
      "max",
      "--mqtt",
      `mqtt://127.0.0.1:${port}`,
    ]);
    await recorder.ended;
    expect(await info(out)).toMatchObject({ frames: 31, vehicles: 22, controllers: ["internal"] });
  });

  test("a fault names the file, the key and the cause, and leaves no recording", async () => {
    const [path, out] = [join(folder, "faulty.json"), join(folder, "faulty.mcap")];
    const trees = { default: { root: { sequence: ["follow-lane", "fly"] } } };
    writeFileSync(path, JSON.stringify({ roadstageScenario: 1, road: "sumo-town/town.net.xml", trees }));
    const { status, stderr } = await command(["simulate", path, "--out", out]);
    expect(stderr).toContain(`${path}: trees.default.root.sequence[1]: "fly" is not a behaviour`);
    expect([status, existsSync(out)]).toEqual([1, false]);
  });
});

describe.skipIf(lacks("chromium"))("the viewer", () => {
  test("with nothing else it opens on the town, badged, and takes the panel's commands", async () => {
    const page = await openPage((await startViewer()).url, SMALL);
    await showsOnly(page, "internal");
    await badge(page).waitFor();
    await page.getByLabel("Density").fill("2");
    await waitFor(page, () => roadstage.state.value.internal.running.status.traffic.vehicles < 10);

    // The middle of the eastbound lane on the bridge.
    const bridge = [140, -1.65, 5.8];
    await waitFor(page, () => !roadstage.loadingRoad.value);
    await page.keyboard.press("x");
    await page.locator("canvas.pointing").waitFor();
    const place = await page.evaluate((point) => roadstage.stage.project(...point), bridge);
    await page.mouse.click(place.x, place.y);
    await waitFor(page, () => roadstage.scene.names.some((key) => key.endsWith("obstacle-1")));
    const vehicles = await drawnVehicles(page);
    expect(Math.abs(vehicles["obstacle-1"].y - bridge[1])).toBeLessThan(6);
    expect(Math.abs(vehicles["obstacle-1"].x - bridge[0])).toBeLessThan(65);

    await page.getByLabel("Density").fill("15");
    await page.evaluate(() => roadstage.playback.togglePlay());
    await waitFor(page, () => roadstage.state.value.players[0].state === "paused");
    const car = Object.values(await drawnVehicles(page)).find((one) => one.class === "car");
    await page.evaluate((key) => roadstage.select(key), car.key);
    await page.locator(".mind .tree .success", { hasText: "follow-lane" }).waitFor();
    await page.getByRole("button", { name: "Send to…" }).click();
    await page.locator("canvas.pointing").waitFor();
    const goal = await page.evaluate((point) => roadstage.stage.project(...point), [30, -1.65, 0]);
    await page.locator("canvas.pointing").click({ position: goal, force: true });
    await page.getByText(/is on its way/).waitFor();
  });

  test("over a recording, and with --no-fallback, it stays away", async () => {
    const recording = join(folder, "one.jsonl");
    writeFileSync(recording, '{"name":"a","time":0,"position":[0,0]}\n');
    const viewers = await Promise.all([recording, "--no-fallback"].map((given) => startViewer([given])));
    // One that starts after them, and lets it in, shows when it would have come.
    const later = clientOf((await startViewer()).url);
    await until(() => later.page.state?.internal.running && later.page.state.range);
    for (const { url } of viewers) expect((await clientOf(url).connected).internal.running).toBeUndefined();
  });

  test.skipIf(lacks("mosquitto_pub"))("a player that ended is gone on from when the user says so", async () => {
    const viewer = await startViewer([join(ROOT, "scenarios", "sumo-town", "town.net.xml")]);
    const page = await openPage(viewer.url, SMALL);
    await showsOnly(page, "internal");
    const car = { name: "mine", type: "golf", position: [100, -1.65, 5.2], heading: 0, speed: 10 };
    await mosquittoPub(viewer.port, "roadstage/me/updates", { time: 50, vehicles: [car] });
    await mosquittoPub(viewer.port, "roadstage/me/status", { state: "ended" });
    await page.getByText("me has ended.").waitFor();
    await showsOnly(page, "me");
    await page.getByRole("button", { name: "Hand over to the internal simulator" }).click();
    await waitFor(page, () => roadstage.scene.count === 1 && roadstage.scene.x[0] > 110);
    expect((await drawnVehicles(page)).mine).toMatchObject({ controller: "internal", definition: "VW_Golf_150PS" });
    await page.getByRole("button", { name: "Back to me's run" }).click();
    await showsOnly(page, "me");
  });

  test.skipIf(lacks("sumo"))("it takes over from a killed SUMO, gives way again, and is in no recording", async () => {
    const viewer = await startViewer();
    const [recorded, saved] = ["recorded.mcap", "saved.mcap"].map((name) => join(folder, name));
    const recorder = await startRecorder(recorded, ["--mqtt", viewer.mqtt]);
    const page = await openPage(viewer.url, SMALL);
    const startBridge = () => startRoadstage(["bridge", "sumo", CONFIG, "--mqtt", viewer.mqtt, "--speed", 8]);
    await showsOnly(page, "internal");
    const bridge = startBridge();
    await showsOnly(page, "sumo");
    expect(await badge(page).count()).toBe(0);

    // A paused player is not replaced, and its vehicles stand still to be compared.
    await waitFor(page, () => roadstage.scene.count >= 15);
    await page.evaluate(() => roadstage.playback.togglePlay());
    await page.getByText("sumo is paused.").waitFor();
    await waitFor(page, () => roadstage.scene.time === roadstage.state.value.range.end);
    const before = await drawnVehicles(page);
    const lostAt = await page.evaluate(() => roadstage.scene.time);
    await bridge.stop("SIGKILL");
    await showsOnly(page, "internal");
    await badge(page).waitFor();
    await waitFor(page, (time) => roadstage.scene.time > time + 3, lostAt);
    const later = await drawnVehicles(page);
    await page.evaluate((time) => roadstage.playback.seek(time + 0.2), lostAt);
    await waitFor(page, (time) => roadstage.scene.time === time + 0.2, lostAt);
    const after = await drawnVehicles(page);
    const cars = Object.keys(before).filter((name) => before[name].class === "car");
    const moved = (to, name) => Math.hypot(to[name].x - before[name].x, to[name].y - before[name].y);
    for (const name of cars) {
      expect(after[name]).toMatchObject({ color: before[name].color, asset: before[name].asset });
      expect(moved(after, name), name).toBeLessThan(0.2 * before[name].speed + 0.3);
    }
    expect(cars.some((name) => later[name] && moved(later, name) > 10)).toBe(true);

    await page.keyboard.press("End");
    startBridge();
    await showsOnly(page, "sumo");
    const download = page.waitForEvent("download");
    await page.keyboard.press("Control+s");
    await (await download).saveAs(saved);
    await recorder.stop();
    for (const path of [recorded, saved]) expect((await info(path)).controllers).toEqual(["sumo"]);
  });
});
