import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { start, until } from "./processes.js";
import { programPath } from "./programs.js";

/** The DevTools protocol of one tab, or of a Node process, for one test. */
export async function devtools(url) {
  const socket = new WebSocket(url);
  await once(socket, "open");
  onTestFinished(() => socket.terminate());
  const asked = [];
  socket.on("message", (data) => {
    const { id, result, error } = JSON.parse(data);
    const fault = error ?? result?.exceptionDetails;
    if (fault) asked[id].reject(new Error(JSON.stringify(fault)));
    else asked[id]?.resolve(result);
  });
  const send = (method, params) =>
    new Promise((resolve, reject) =>
      socket.send(JSON.stringify({ id: asked.push({ resolve, reject }) - 1, method, params })),
    );
  const evaluate = async (look) =>
    (await send("Runtime.evaluate", { expression: `(${look})()`, returnByValue: true })).result.value;
  /** The heap and the array buffers that outlive a collection. */
  const megabytes = async () => {
    await send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize = 0, backingStorageSize = 0 } = await send("Runtime.getHeapUsage");
    const buffers = backingStorageSize || (await evaluate(() => globalThis.process?.memoryUsage().arrayBuffers ?? 0));
    return (usedSize + embedderHeapUsedSize + buffers) / 1e6;
  };
  return { send, evaluate, megabytes };
}

/**
 * A tab in Chromium's own window, on a display of its own. Playwright will not do where a page must be hidden: it
 * feigns focus, and turns the throttling of background tabs off. `hide` opens another tab in front.
 */
export async function openTab(url, folder) {
  const screen = start(programPath("Xvfb"), ["-displayfd", 1, "-screen", 0, "640x560x24", "-nolisten", "tcp"]);
  const [display] = await screen.says(/^\d+$/m);
  const flags =
    "--enable-unsafe-swiftshader --no-sandbox --test-type --no-first-run --remote-debugging-port=0 --disable-extensions --disable-background-networking --disable-component-update --window-size=640,560";
  const browser = start(
    programPath("chromium"),
    [...flags.split(" "), `--user-data-dir=${join(folder, "profile")}`, url],
    { env: { DISPLAY: `:${display}` } },
  );
  const [, address] = await browser.says(/ws:\/\/([^/]+)/);
  const ask = (route, method) => fetch(`http://${address}/json/${route}`, { method });
  const tab = await until(async () => (await (await ask("list")).json()).find((target) => target.url === url));
  return {
    ...(await devtools(tab.webSocketDebuggerUrl)),
    hide: () => ask("new?about:blank", "PUT"),
    show: () => ask(`activate/${tab.id}`),
  };
}
