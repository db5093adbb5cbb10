import { FrameTransforms, SceneUpdate } from "@foxglove/schemas/jsonschema";
import { McapWriter } from "@mcap/core";
import type { Sink } from "../../files/index.js";
import type { RoadMesh } from "../../road/index.js";
import { meshOf } from "../../scene/index.js";
import { loadZstd } from "../mcap/compression.js";
import { type SceneSource, sceneWriter } from "../scene-writer.js";
import type { RecordingWriter } from "../writer.js";
import { FoxgloveMessages } from "./messages.js";

const ZSTD_LEVEL = 3;
const jsonOf = (value: object) => Buffer.from(JSON.stringify(value));

async function openFile(sink: Sink) {
  const zstd = await loadZstd();
  let position = 0n;
  const file = new McapWriter({
    writable: {
      position: () => position,
      async write(bytes) {
        sink.write(bytes);
        position += BigInt(bytes.length);
      },
    },
    compressChunk: (bytes) => ({ compression: "zstd", compressedData: zstd.compress(bytes, ZSTD_LEVEL) }),
  });
  // Not the name by which our own recordings are known.
  await file.start({ profile: "", library: "foxglove export" });
  const schemaOf = (schema: { title: string }) =>
    file.registerSchema({ name: schema.title, encoding: "jsonschema", data: jsonOf(schema) });
  const [updates, transforms] = [await schemaOf(SceneUpdate), await schemaOf(FrameTransforms)];
  const channels = new Map<string, { channelId: number; sequence: number }>();
  const add = async (topic: string, logTime: bigint, message: object) => {
    const fields = {
      topic,
      schemaId: topic === "/tf" ? transforms : updates,
      messageEncoding: "json",
      metadata: new Map(),
    };
    const channel = channels.get(topic) ?? { channelId: await file.registerChannel(fields), sequence: 0 };
    channels.set(topic, channel);
    await file.addMessage({ ...channel, logTime, publishTime: logTime, data: jsonOf(message) });
    channel.sequence++;
  };
  return { add, end: () => file.end() };
}

/** The middle one of the first vehicles, to a metre. */
function originOf(source: SceneSource, times: Float64Array) {
  const { count, x, y, z } = source.sceneAt(times.find((time) => source.sceneAt(time).count > 0) ?? 0);
  const middle = (values: Float64Array) => Math.round(values.slice(0, count).sort()[count >> 1] ?? 0);
  return { x: middle(x), y: middle(y), z: middle(z) };
}

/** An MCAP in the schemas that Foxglove and Lichtblick draw with no extension: the road, the vehicles and the signals. */
export function foxgloveWriter(sink: Sink, source: SceneSource): RecordingWriter {
  return sceneWriter(source, async (times) => {
    const [file, messages] = [await openFile(sink), new FoxgloveMessages(originOf(source, times))];
    const shiftS = Math.ceil(Math.max(0, -(times[0] ?? 0)));
    const warnings = new Set(shiftS > 0 ? [`MCAP has no time below zero, so all times are ${shiftS} s later`] : []);
    let [revision, mesh, states] = [0, undefined as RoadMesh | undefined, "{}"];
    for (const time of times) {
      const logTime = BigInt(Math.round((time + shiftS) * 1e6)) * 1000n;
      const timestamp = { sec: Number(logTime / 1_000_000_000n), nsec: Number(logTime % 1_000_000_000n) };
      const [scene, stretch] = [source.sceneAt(time), source.roads.at(time)];
      const { update, frames } = messages.vehicles(scene, timestamp);
      await file.add("/tf", logTime, frames);
      if (stretch.revision !== revision) {
        [revision, mesh] = [stretch.revision, meshOf(stretch, (_, text) => warnings.add(text))];
        await file.add("/road", logTime, await messages.road(mesh, timestamp));
      }
      await file.add("/vehicles", logTime, update);
      const now = JSON.stringify(scene.signals);
      if (mesh && now !== states) await file.add("/signals", logTime, messages.signals(mesh, scene.signals, timestamp));
      states = now;
    }
    await file.end();
    return [...warnings];
  });
}
