import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { WebSocket, WebSocketServer } from "ws";
import { Watched, WORK } from "./processes.mjs";

export const SIZE = { width: 1280, height: 720 };
/** Our camera's field of view, from top to bottom. */
export const LENS_DEGREES = 36;
export const halfHeight = (degrees) => Math.tan((degrees * Math.PI) / 360);

/** A display of our own, on which Chromium and sumo-gui both draw with Mesa's llvmpipe. */
export async function screen(options) {
  const server = new Watched("Xvfb", ["-displayfd", 1, "-screen", 0, "1400x1000x24", "-nolisten", "tcp"], {
    seconds: 3600,
    ...options,
  });
  return `:${(await server.says(/^(\d+)$/m))[1]}`;
}

/**
 * The way to a browser's DevTools, with the network left unwatched. Playwright would have every scene that the page gets
 * copied to it as text, which costs more than drawing that scene.
 */
async function withoutNetworkWatch(endpoint) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const browser = new WebSocket(endpoint).on("error", () => {});
  await Promise.all([once(server, "listening"), once(browser, "open")]);
  server.once("connection", (client) => {
    server.close();
    browser.on("message", (data) => client.send(String(data))).on("close", () => client.close());
    client.on("message", (data) => {
      const { id, sessionId, method } = JSON.parse(data);
      if (method === "Network.enable") client.send(JSON.stringify({ id, sessionId, result: {} }));
      else browser.send(String(data));
    });
  });
  return `ws://127.0.0.1:${server.address().port}`;
}

/** Started here and not by Playwright, so that its processes are watched. */
export async function openPage(display, url, options) {
  const profile = mkdtempSync(join(WORK, "profile-"));
  const flags =
    "--use-angle=gl --ignore-gpu-blocklist --no-sandbox --test-type --no-first-run --remote-debugging-port=0 --disable-extensions --disable-background-networking --disable-component-update --disable-sync --window-position=0,0 --window-size=1400,1000";
  const browser = new Watched("chromium", [...flags.split(" "), `--user-data-dir=${profile}`, "--app=data:,"], {
    ...options,
    env: { DISPLAY: display },
  });
  browser.ended.then(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  const [endpoint] = await browser.says(/ws:\S+/);
  const [context] = (await chromium.connectOverCDP(await withoutNetworkWatch(endpoint))).contexts();
  const page = await browser.until(() => context.pages()[0]);
  await page.setViewportSize(SIZE);
  await page.goto(url);
  return Object.assign(browser, { page, sees: (look, value) => browser.until(() => page.evaluate(look, value)) });
}

/** `count` gives the frames drawn so far. */
export async function framesPerSecond(page, count, seconds = 6) {
  await sleep(2500);
  const [before, startMs] = [await page.evaluate(count), performance.now()];
  await sleep(seconds * 1000);
  return ((await page.evaluate(count)) - before) / ((performance.now() - startMs) / 1000);
}
