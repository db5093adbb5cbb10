import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FrameTransforms, SceneUpdate } from "@foxglove/schemas/jsonschema";
import { NodeIO } from "@gltf-transform/core";
import { McapIndexedReader } from "@mcap/core";
import Ajv from "ajv";
import { Euler, Quaternion, Vector3 } from "three";
import { expect, test } from "vitest";
import { loadZstd } from "../../src/formats/mcap/compression.js";
import { ROADS } from "../support/host.js";
import { dump, roadstageOrFail } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();

/** By topic, each message as the MCAP library's indexed reader gives it. All must fit Foxglove's own schemas. */
async function exported(...files) {
  const out = join(folder, "run.foxglove.mcap");
  await roadstageOrFail(["convert", ...files, out]);
  const [bytes, zstd] = [readFileSync(out), await loadZstd()];
  const reader = await McapIndexedReader.Initialize({
    readable: {
      size: async () => BigInt(bytes.length),
      read: async (at, size) => bytes.subarray(Number(at), Number(at + size)),
    },
    decompressHandlers: { zstd: (chunk) => zstd.decompress(chunk) },
  });
  const [ajv, topics] = [new Ajv({ strict: false }), {}];
  for await (const { channelId, logTime, data } of reader.readMessages()) {
    const { topic, schemaId } = reader.channelsById.get(channelId);
    const message = JSON.parse(Buffer.from(data).toString());
    const fits = ajv.compile(
      { FrameTransforms, SceneUpdate }[reader.schemasById.get(schemaId).name.replace("foxglove.", "")],
    );
    expect(fits(message), JSON.stringify(fits.errors)).toBe(true);
    topics[topic] ??= [];
    topics[topic].push({ time: Number(logTime) / 1e9, ...message });
  }
  return topics;
}

test("each box stands where the vehicle does, also on a banked hill, and on the same road", async () => {
  const topics = await exported("esmini-hill-bend");
  const at = (topic) => topics[topic].find(({ time }) => time >= 12);
  const [{ cubes, texts }] = at("/vehicles").entities;
  const { translation: toScene } = at("/tf").transforms.find((frame) => frame.child_frame_id === "road");
  const expected = await dump("esmini-hill-bend", "--at", at("/vehicles").time);
  expect(texts.map(({ text }) => text)).toEqual(expected.map(({ name }) => name));
  for (const [index, { position, heading, pitch, roll, boundingBox }] of expected.entries()) {
    const { pose, size } = cubes[index];
    const turn = new Quaternion(...["x", "y", "z", "w"].map((part) => pose.orientation[part]));
    const underside = new Vector3(0, 0, -size.z / 2).applyQuaternion(turn).add(pose.position).sub(toScene);
    expect(underside.distanceTo(position)).toBeLessThan(0.003);
    expect(
      turn.normalize().angleTo(new Quaternion().setFromEuler(new Euler(roll, pitch, heading, "ZYX"))),
    ).toBeLessThan(1e-3);
    expect(size.x).toBeCloseTo(boundingBox.length, 3);
  }
  const [model] = topics["/road"][0].entities[0].models;
  expect(model.pose.position).toEqual(toScene);
  const document = await new NodeIO().readBinary(Buffer.from(model.data, "base64"));
  expect(
    document
      .getRoot()
      .listMeshes()
      .map((mesh) => mesh.getName()),
  ).toEqual(expect.arrayContaining(["road", "paint"]));
});

test("a signal's movements have their colours", async () => {
  const log = join(folder, "signals.jsonl");
  writeFileSync(
    log,
    JSON.stringify({ time: 0, vehicles: [{ name: "a", position: [100, -1.6] }], signals: { B: "GGr" } }),
  );
  const [{ cubes }] = (await exported(log, "--net", ROADS.lane))["/signals"][0].entities;
  const fromRight = cubes.toSorted((a, b) => a.pose.position.y - b.pose.position.y);
  expect(fromRight.map(({ color }) => (color.r > color.g ? "red" : "green"))).toEqual(["green", "green", "red"]);
});
