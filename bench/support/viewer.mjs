import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "ws";
import { freePort, info, roadstage, WORK } from "./processes.mjs";

export async function serve(cliArguments, options) {
  const port = await freePort();
  const viewer = roadstage(["--serve", "--no-fallback", "--broker-port", port, ...cliArguments], options);
  const [url] = await viewer.says(/^http:\S+/m);
  return Object.assign(viewer, { url, mqtt: `mqtt://127.0.0.1:${port}` });
}

/** Talks to a viewer as its page does, and draws nothing. */
export async function linkTo(viewer) {
  const socket = new WebSocket(`${viewer.url.replace("http", "ws")}socket`).on("error", () => {});
  let onScene;
  const link = {
    state: undefined,
    sceneAt: (time) =>
      new Promise((resolve) => {
        onScene = resolve;
        socket.send(JSON.stringify({ kind: "scene", id: 1, request: { at: time } }));
      }),
  };
  socket.on("message", (data, isBinary) => {
    if (isBinary) onScene(data);
    else link.state = JSON.parse(data);
  });
  await viewer.until(() => link.state);
  return link;
}

/** Saves the viewer's run, and counts what is in it. */
export async function updatesIn(viewer) {
  const path = join(WORK, "saved.mcap");
  writeFileSync(path, Buffer.from(await (await fetch(`${viewer.url}run.mcap`)).arrayBuffer()));
  return (await info(path)).updates;
}
