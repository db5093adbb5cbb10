import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { expect, onTestFinished } from "vitest";
import { BROWSER_FLAGS } from "../../src/host/capture/browser.js";
import { BROWSER } from "./programs.js";

/** One browser serves all files of a worker, and ends with it, so that the page's shaders are compiled once. */
let launching;

/** Without a GPU, a page that draws as fast as it can takes every core from the programs that it watches. */
function restBetweenFrames() {
  const request = window.requestAnimationFrame.bind(window);
  let nextAtMs = 0;
  const waiting = [];
  const run = (nowMs) => {
    for (const callback of waiting.splice(0)) callback(nowMs);
    nextAtMs = performance.now() + 150;
  };
  window.requestAnimationFrame = (callback) => {
    if (waiting.push(callback) === 1) setTimeout(() => request(run), nextAtMs - performance.now());
    return 0;
  };
}

/**
 * Call at the top of a test file. Gives a function that opens a viewer's page in Chromium for one test, which fails
 * if the page throws. In the page, `roadstage` is its `Session`.
 */
export function usePages() {
  return async (url, viewport = { width: 960, height: 600 }, { onRequest, isFramed, ...options } = {}) => {
    launching ??= chromium.launch({ executablePath: BROWSER, args: BROWSER_FLAGS });
    const page = await (await launching).newPage({ viewport, ...options });
    if (onRequest) page.on("request", (request) => onRequest(request.url()));
    page.setDefaultTimeout(90_000);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.addInitScript(restBetweenFrames);
    await page.goto(url);
    if (isFramed) return page;
    await waitFor(page, () => window.roadstage?.state.value);
    // Without a GPU, the best quality would take most of each test's time.
    await page.evaluate(() => roadstage.stage.setQuality("low"));
    return page;
  };
}

/** Playwright's own `waitForFunction` needs `eval`, which the page's policy forbids. */
export async function waitFor(page, look, argument) {
  await expect
    .poll(async () => Boolean(await page.evaluate(look, argument)), { timeout: 90_000, message: String(look) })
    .toBe(true);
}

/** The scene as it was last drawn, by vehicle name. */
export function drawnVehicles(page) {
  return page.evaluate(() => {
    const { scene } = roadstage;
    const entries = scene.names.slice(0, scene.count).map((key, slot) => {
      const [x, y, z, heading, speed] = ["x", "y", "z", "heading", "speed"].map((column) => scene[column][slot]);
      return [key.split("\0").slice(1).join("#"), { key, x, y, z, heading, speed, ...scene.descriptions[slot] }];
    });
    return Object.fromEntries(entries);
  });
}

/** Pauses on a time, and waits until it is drawn. */
export async function seek(page, time) {
  await waitFor(page, (t) => roadstage.state.value.range?.end >= t, time);
  await page.evaluate((t) => {
    roadstage.playback.pause();
    roadstage.playback.seek(t);
  }, time);
  await waitFor(page, (t) => roadstage.scene.time === t && !roadstage.loadingRoad.value, time);
}

/** Draws a view. Gives a function from a point of the road to its red, green and blue, good while the view stays. */
export async function picture(page, view) {
  const url = await page.evaluate((wanted) => {
    const { stage, scene } = roadstage;
    stage.setCamera(wanted.mode, wanted.follow);
    stage.setView(wanted);
    roadstage.show(scene);
    return stage.capture(2 * stage.size.width, 2 * stage.size.height, true).toDataURL();
  }, view);
  const { data, width } = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
  return async (x, y, z = 0) => {
    const seen = await page.evaluate((point) => roadstage.stage.project(...point), [x, y, z]);
    const at = 4 * (Math.floor(2 * seen.y) * width + Math.floor(2 * seen.x));
    return [...data.subarray(at, at + 3)];
  };
}

/** Clicks where the vehicle is drawn, as a user would. */
export async function clickVehicle(page, name) {
  const { x, y, z } = (await drawnVehicles(page))[name];
  const place = await page.evaluate((point) => roadstage.stage.project(...point), [x, y, z + 0.5]);
  await page.mouse.click(place.x, place.y);
}
