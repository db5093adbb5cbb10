import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import { BLOCK_M, city, fcdOf } from "./support/city.mjs";
import { ROOT, WORK } from "./support/processes.mjs";
import { attempt, median, row } from "./support/report.mjs";
import { framesPerSecond, halfHeight, LENS_DEGREES, openPage, screen } from "./support/screen.mjs";
import { measureSumoGui, startSumoGui, sumoGuis } from "./support/sumo-gui.mjs";
import { serve } from "./support/viewer.mjs";

const COLOURED = "from above, on roads coloured by speed";

function viewsOf({ sideM }) {
  const middle = Math.floor(sideM / 2 / BLOCK_M) * BLOCK_M;
  return {
    "from above": {
      mode: "top",
      target: [sideM / 2, sideM / 2, 0],
      distance: (0.52 * sideM) / halfHeight(LENS_DEGREES),
      azimuth: Math.PI / 2,
      elevation: Math.PI / 2,
    },
    "at a junction": { mode: "overview", target: [middle, middle, 0], distance: 110, azimuth: 1.95, elevation: 0.62 },
  };
}

async function measureBareThree(display, vehicles) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, "bench", "peers", "three.js")],
    bundle: true,
    write: false,
  });
  const browser = await openPage(display, "about:blank");
  await browser.page.addScriptTag({ content: outputFiles[0].text });
  const matricesMs = await browser.page.evaluate((count) => composeMatrices(count), vehicles);
  await browser.page.evaluate((count) => drawPoints(count), vehicles);
  const fps = await framesPerSecond(browser.page, () => window.drawn);
  await browser.stop();
  return { fps, matricesMs };
}

/** Runs in the page. Times the script's work on the fleet for a frame, as if at 60 frames a second, with no GPU call. */
async function ownWorkMs() {
  const { playback, stage, link } = roadstage;
  const { fleet, sceneRenderer } = stage;
  roadstage.redraw = () => {};
  let spentMs = 0;
  const receive = link.socket.onmessage;
  link.socket.onmessage = (event) => {
    spentMs -= performance.now();
    receive(event);
    spentMs += performance.now();
  };
  playback.seek(0);
  const frames = 500;
  for (let frame = -100; frame < frames; frame++) {
    if (frame === 0) spentMs = 0;
    await new Promise((resolve) => setTimeout(resolve, 12));
    spentMs -= performance.now();
    roadstage.show(playback.advance(1 / 70).scene);
    fleet.update(sceneRenderer.camera, innerHeight, { nearPx: 20, farPx: 7, dotPx: 0 }, 0);
    spentMs += performance.now();
  }
  return spentMs / frames;
}

async function showCity(display, cliArguments) {
  const viewer = await serve(cliArguments);
  const browser = await openPage(display, viewer.url);
  await browser.sees(() => Boolean(window.roadstage?.stage.road));
  await browser.page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  const firstPictureS = viewer.seconds;
  await browser.sees(() => !roadstage.loadingRoad.value && !roadstage.stage.awaitsParts);
  return { viewer, browser, page: browser.page, firstPictureS, detailedS: viewer.seconds };
}

/** Settles when the host has done what it does once for a run: its events, its chart and its cache. */
async function atRest(viewer) {
  for (let before = Number.NEGATIVE_INFINITY; viewer.familyCpuS > before + 0.1; await sleep(2000))
    before = viewer.familyCpuS;
}

/**
 * Frames of a log that plays in real time, compared with bare three.js and, unless `WITHOUT_SUMO_GUI` is set, with
 * sumo-gui. Pictures of both are saved.
 */
export async function drawing(vehicles) {
  const [place, display, count] = [city(vehicles), await screen(), vehicles.toLocaleString("en")];
  const bare = await measureBareThree(display, vehicles);
  const { viewer, browser, page } = await showCity(display, [fcdOf(place, vehicles > 10_000 ? 10 : 60)]);
  await browser.sees(() => !roadstage.state.value.busy);
  const beginS = vehicles > 10_000 ? 0 : 30;
  const views = viewsOf(place);
  const measured = {};
  for (const [name, view] of Object.entries({ ...views, [COLOURED]: views["from above"] })) {
    await page.evaluate(
      ([view, colorRoads]) => {
        roadstage.playback.pause();
        roadstage.display.change({ colorRoads });
        roadstage.setCamera(view.mode);
        roadstage.stage.setView(view);
      },
      [view, name === COLOURED ? "speed" : undefined],
    );
    if (name === COLOURED) await browser.sees(() => roadstage.display.roads.answer.value?.progress === 1);
    await atRest(viewer);
    await page.evaluate((time) => {
      roadstage.playback.mode.value = "playing";
      roadstage.playback.seek(time);
    }, beginS);
    const fps = await framesPerSecond(page, () => roadstage.frames.value);
    measured[name] = {
      fps,
      megabytes: viewer.familyMb + browser.familyMb,
      ...(await page.evaluate(() => roadstage.stage.stats())),
    };
    await page.screenshot({ path: join(WORK, `roadstage ${vehicles} ${name}.png`) });
  }
  await page.evaluate(() => {
    roadstage.display.change({ colorRoads: undefined });
    roadstage.playback.pause();
  });
  await sleep(8000);
  const cpuS = () => viewer.familyCpuS + browser.familyCpuS;
  const idleShare = -(cpuS() - (await sleep(5000).then(cpuS))) / 5;
  await page.evaluate(() => (roadstage.playback.mode.value = "playing"));
  const workMs = await page.evaluate(ownWorkMs);
  await browser.stop();
  await viewer.stop();

  for (const [name, view] of Object.entries(views)) {
    const { fps, megabytes } = measured[name];
    for (const gui of process.env.WITHOUT_SUMO_GUI ? [] : sumoGuis()) {
      const png = join(WORK, `${gui.name} ${vehicles} ${name}.png`);
      const peer = await attempt(() => measureSumoGui(gui, display, place.config, view, beginS, png));
      const comparedWith = gui.name;
      row(`Drawing ${count} vehicles ${name}`, "fps", fps, { comparedWith, peer: peer.fps ?? peer, atLeast: 5 });
      row("Memory for that, host and browser", "MB", megabytes, {
        comparedWith,
        peer: peer.megabytes ?? peer,
        atMost: 0.2,
      });
    }
  }
  for (const [name, atLeast] of [
    ["from above", 0.5],
    [COLOURED, 0.6],
  ])
    row(`Drawing ${count} vehicles ${name}`, "fps", measured[name].fps, {
      comparedWith: "as many bare points",
      peer: bare.fps,
      atLeast,
    });
  const drawn = measured[COLOURED].vehicles;
  row("Vehicles in that picture", "", drawn.near + drawn.middle + drawn.far, { atLeast: vehicles });
  row(`The page's own work for a frame of ${count}`, "ms", workMs, {
    comparedWith: "a matrix for each",
    peer: bare.matricesMs,
    atMost: 1,
  });
  row(
    "Draw calls, the most of those views",
    "",
    Math.max(...Object.values(measured).map(({ drawCalls }) => drawCalls)),
    {
      atMost: 149,
    },
  );
  row("Paused: CPU of host and browser", "% of a core", 100 * idleShare);
}

/** From the command to the first picture of the road. */
export async function opening(vehicles) {
  const [place, display] = [city(vehicles), await screen()];
  const { viewer, browser, firstPictureS, detailedS } = await showCity(display, [place.net]);
  await browser.stop();
  await viewer.stop();
  const netOnly = join(place.folder, "net-only.sumocfg");
  writeFileSync(
    netOnly,
    '<configuration><net-file value="city.net.xml"/><xml-validation value="never"/></configuration>',
  );
  for (const installed of sumoGuis()) {
    const gui = startSumoGui(installed, display, netOnly, viewsOf(place)["from above"]);
    const peer = await attempt(() => gui.until(() => gui.rates().length > 0 && gui.seconds));
    await gui.kill();
    row(`Opening the net for ${vehicles.toLocaleString("en")} vehicles`, "s", firstPictureS, {
      comparedWith: installed.name,
      peer,
      atMost: 1 / 3,
    });
  }
  row("With all that its first view needs", "s", detailedS);
}

/** The standard city live on screen. */
export async function liveOnScreen() {
  const display = await screen();
  const { viewer, browser, page } = await showCity(display, [city().config]);
  await browser.sees(() => roadstage.scene.time > 20);
  row("The standard city live: memory of host and browser, without SUMO", "MB", viewer.ownMb + browser.familyMb, {
    atMost: 1500,
  });
  row("Its frame rate, with SUMO on the same cores", "fps", await framesPerSecond(page, () => roadstage.frames.value));
}

/** Runs in the page: the drawn frames from a press of the brake to the first that has the lamps lit. */
async function framesToBrakeLights() {
  const slot = () => roadstage.scene.names.findIndex((key) => key.endsWith("you"));
  const isLit = () => Boolean(roadstage.scene.flags[slot()] & 4);
  const counts = [];
  for (let press = 0; press < 40; press++) {
    dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW" }));
    // At rest, the brake would select reverse. The waits differ, so that presses fall anywhere within a frame.
    do await new Promise((resolve) => setTimeout(resolve, 150 + ((press * 7) % 33)));
    while (isLit() || roadstage.scene.speed[slot()] < 2);
    dispatchEvent(new KeyboardEvent("keyup", { code: "KeyW" }));
    const before = roadstage.frames.value;
    dispatchEvent(new KeyboardEvent("keydown", { code: "KeyS" }));
    await new Promise((resolve) => {
      const stop = roadstage.frames.subscribe(() => isLit() && resolve(queueMicrotask(() => stop())));
    });
    counts.push(roadstage.frames.value - before);
    // Else it would gain speed with each round, and reach the wall before the last.
    while (roadstage.scene.speed[slot()] > 2) await new Promise((resolve) => setTimeout(resolve, 20));
    dispatchEvent(new KeyboardEvent("keyup", { code: "KeyS" }));
  }
  return counts;
}

export async function keyPress() {
  const { browser, page } = await showCity(await screen(), ["proving-ground"]);
  await browser.sees(() => roadstage.state.value.live);
  await sleep(2000);
  await page.keyboard.press("Shift+D");
  await browser.sees(() => roadstage.camera.value === "chase");
  const counts = await page.evaluate(framesToBrakeLights);
  row("Driving: a key press shows after, the median of 40", "frames", median(counts), { atMost: 2 });
  row("The most of those", "frames", Math.max(...counts), { atMost: 2 });
}
