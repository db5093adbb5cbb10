import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { SceneDecoder } from "../../src/api/index.js";
import { Inputs, readRecordings } from "../../src/formats/index.js";
import { nameOfKey } from "../../src/frame/index.js";
import { connectPlayer, Notices, Run, startViewer } from "../../src/host/index.js";
import { hostStateOf } from "../../src/host/runs/host-state.js";
import { VehicleManager } from "../../src/vehicle-manager/index.js";
import { until } from "./processes.js";
import { ROOT } from "./programs.js";

export const fixturePath = (...parts) => join(ROOT, "test", "fixtures", ...parts);
export const ROADS = { hill: fixturePath("hill", "hill.net.xml"), lane: fixturePath("shared-lane", "n.net.xml") };
export const roadBytes = (name) => readFileSync(ROADS[name]);

/** A scene as sorted text: `controller/name@x`. */
export const vehiclesOf = ({ count, names, descriptions, x }) =>
  names
    .slice(0, count)
    .map((key, slot) => `${descriptions[slot].controller}/${nameOfKey(key)}@${Number(x[slot].toFixed(2))}`)
    .sort();

/** A JSON Lines log of one vehicle, whose x is `base` plus the time. */
export function writeLog(path, name, base = 0, seconds = 3) {
  const update = (time) => JSON.stringify({ name, time, position: [base + time, 0], heading: 0 });
  writeFileSync(path, Array.from({ length: seconds + 1 }, (_, time) => `${update(time)}\n`).join(""));
  return path;
}

/** A recording, read as a viewer would. */
export async function reopen(path, options = {}) {
  const run = new Run(new VehicleManager([]), options, new Notices(() => {}));
  onTestFinished(() => run.close());
  const inputs = await Inputs.of([path].flat(), options, run.notices.warn);
  for await (const item of readRecordings(inputs, options, true)) run.take(item);
  return run;
}

/** What a page does with the routes and the socket of the viewer at `url`. */
export function clientOf(url, folder) {
  const post = async (route, body = {}) => {
    const response = await fetch(url + route, { method: "POST", body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const bytes = async (route) => {
    const response = await fetch(url + route);
    if (!response.ok) throw new Error(await response.text());
    return new Uint8Array(await response.arrayBuffer());
  };
  const page = {
    state: undefined,
    send: (message) => socket.send(JSON.stringify(message)),
    close: () => socket.close(),
  };
  const socket = new WebSocket(`${url.replace("http", "ws")}socket`).on("error", () => {});
  const decoder = new SceneDecoder();
  let onScene;
  socket.on("message", (data, isBinary) => {
    if (isBinary) onScene(decoder.decode(new Uint8Array(data)).scene);
    else page.state = JSON.parse(String(data));
  });
  onTestFinished(() => socket.terminate());
  return {
    ...{ post, bytes, page },
    connected: until(() => page.state),
    at: async (time) => vehiclesOf(new SceneDecoder().decode(await bytes(`scene?at=${time}`)).scene),
    scene: (request) =>
      new Promise((resolve) => {
        onScene = resolve;
        page.send({ kind: "scene", id: 1, request });
      }),
    async save() {
      const path = join(mkdtempSync(join(folder, "saved-")), "run.mcap");
      writeFileSync(path, await bytes("run.mcap"));
      return path;
    },
  };
}

/** A viewer in the test's own process, with its own home and broker, and a page that draws nothing. */
export async function startHost(folder, files = [], options = {}) {
  vi.stubEnv("ROADSTAGE_HOME", options.home ?? mkdtempSync(join(folder, "home-")));
  const notices = new Notices(() => {});
  const running = await startViewer(files, { brokerPort: 0, fallback: false, ...options }, notices);
  onTestFinished(() => running.close());
  const { viewer } = running;
  const client = clientOf(running.url, folder);
  await client.connected;
  const mqtt = viewer.brokers.subscriber.address.url;
  const frames = () => viewer.runs.reduce((sum, { feed }) => sum + feed.frames, 0);
  const state = () => hostStateOf(viewer);
  return {
    ...running,
    ...client,
    ...{ mqtt, state, frames, port: Number(new URL(mqtt).port) },
    texts: () => notices.all.map(({ text }) => text),
    async open(paths, more = {}) {
      const answer = await client.post("open", { paths, keep: true, ...more });
      await until(() => viewer.current.reading.size === 0);
      return answer;
    },
    /** A player whose `send` settles when the viewer has taken its frames: one vehicle at x = `base` + time. */
    async player(controller, { road, base = 0, name = "car", onControl } = {}) {
      const player = await connectPlayer({ controller, mqtt, onControl });
      if (road) player.publishRoad(roadBytes(road));
      onTestFinished(() => player.close());
      const send = async (...times) => {
        const wanted = frames() + times.length;
        for (const time of times)
          await player.publish({ time, vehicles: [{ name, position: [base + time, 0], heading: 0 }] });
        await expect.poll(frames, { timeout: 20_000, interval: 5 }).toBeGreaterThanOrEqual(wanted);
      };
      return { ...player, send };
    },
  };
}
