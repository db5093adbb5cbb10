import { once } from "node:events";
import { connect } from "node:net";
import { mosquitto, node } from "./support/processes.mjs";
import { row } from "./support/report.mjs";
import { linkTo, serve, updatesIn } from "./support/viewer.mjs";

/** An MQTT 3.1.1 packet. They are made beforehand, so that the sender is not what is measured. */
function packet(type, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const length = [];
  for (let left = body.length; left > 0; left >>= 7) length.push((left & 127) | (left > 127 ? 128 : 0));
  return Buffer.concat([Buffer.of(type, ...length), body]);
}
const TOPIC = "roadstage/bench/updates";
const CONNECT = packet(0x10, [0, 4], "MQTT", [4, 2, 0, 0, 0, 0]);
const publish = (payload) => packet(0x30, [0, TOPIC.length], TOPIC, JSON.stringify(payload));

function updatesAt(time, vehicles) {
  const round = (value) => Math.round(value * 100) / 100;
  return Array.from({ length: vehicles }, (_, at) => ({
    name: `v${at}`,
    type: "car",
    time,
    position: { x: round(at * 0.37 + time * 9.1), y: round((at % 97) * 39.3), z: 0 },
    heading: round(at % 6),
    speed: round(9.1 + (at % 7) / 3),
    boundingBox: { length: 4.3, width: 1.8, height: 1.45 },
  }));
}

async function send(port, packets) {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  socket.write(CONNECT);
  await once(socket, "data");
  for (const bytes of packets) socket.write(bytes);
  return performance.now();
}

/** JSON through Mosquitto into a viewer's timeline, compared with a subscriber that only parses it. */
export async function json(vehicles) {
  for (const [form, steps] of [
    ["single updates", 600_000 / vehicles],
    ["frames", 2_500_000 / vehicles],
  ]) {
    const packets = Array.from({ length: steps }, (_, time) =>
      form === "frames"
        ? publish({ time, complete: true, vehicles: updatesAt(time, vehicles) })
        : Buffer.concat(updatesAt(time, vehicles).map(publish)),
    );
    const [updates, broker] = [steps * vehicles, await mosquitto()];
    const bare = node("bench/peers/subscriber.mjs", [broker.url, form === "frames" ? steps : updates]);
    await bare.says(/subscribed/);
    let startMs = await send(broker.port, packets);
    const peer = updates / (((await bare.finished()).endMs - startMs) / 1000);

    const viewer = await serve(["--mqtt", broker.url]);
    const link = await linkTo(viewer);
    // A step shows in the range as soon as it begins, so an empty one tells that the last is all there.
    startMs = await send(broker.port, [...packets, publish({ time: steps, complete: true, vehicles: [] })]);
    await viewer.until(() => link.state.range?.end === steps);
    const measured = updates / ((performance.now() - startMs) / 1000);
    row(`JSON of ${vehicles.toLocaleString("en")} vehicles into the timeline, as ${form}`, "updates/s", measured, {
      comparedWith: "`JSON.parse` alone",
      peer,
      atLeast: 0.5,
    });
    row("Updates lost", "", updates - (await updatesIn(viewer)), { atMost: 0 });
    await viewer.stop();
    await broker.stop();
  }
}
