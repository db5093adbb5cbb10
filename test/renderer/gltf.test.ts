import { NodeIO } from "@gltf-transform/core";
import { Box3 } from "three";
import { expect, test, vi } from "vitest";
import { heavyCar } from "../../bench/support/heavy-car.mjs";
import { loadGltf, MOTION } from "../../renderer/models/index.js";
import { AssetLibrary } from "../../renderer/scene/vehicles/assets.js";
import { car } from "../support/model.js";
import { verticesOf } from "./vertices.js";

// three's loader reports progress with this browser class.
vi.stubGlobal("ProgressEvent", class extends Event {});

const bytesOf = (view) => Uint8Array.from(view).buffer;
const refuse = async (uri) => Promise.reject(new Error(`${uri} is not there`));
const rounded = (vector) => vector.toArray().map((value) => Number(value.toFixed(3)));
const loadCar = async () => loadGltf({ bytes: bytesOf(await new NodeIO().writeBinary(car())), resolve: refuse });

test("a model is put in the vehicle's axes, and keeps its material in one part", async () => {
  const turned = await loadCar();
  expect(rounded(turned(0, "close").size)).toEqual([4, 2, 1.5]);
  expect(rounded(turned(90, "close").size)).toEqual([2, 4, 1.5]);
  expect(turned(0, "close").parts.map(({ material }) => material.color.getHexString())).toEqual(["ff0000"]);
});

test("each wheel turns about its own centre, and the front ones steer", async () => {
  const turned = await loadCar();
  const pivots = (turn, kind) =>
    new Set(
      verticesOf(turned(turn, "close"))
        .filter(({ motion }) => motion === kind)
        .map(({ pivot }) => rounded(pivot).join()),
    );
  expect(pivots(0, MOTION.steeredWheel)).toEqual(new Set(["1.3,0.9,0.3", "1.3,-0.9,0.3"]));
  expect(pivots(0, MOTION.wheel)).toEqual(new Set(["-1.2,0.9,0.3", "-1.2,-0.9,0.3"]));
  expect(pivots(180, MOTION.steeredWheel)).toEqual(new Set(["1.2,0.9,0.3", "1.2,-0.9,0.3"]));
});

test("a .gltf gets its buffers from the source", async () => {
  const { json, resources } = await new NodeIO().writeJSON(car());
  const bytes = bytesOf(Buffer.from(JSON.stringify(json)));
  const turned = await loadGltf({ bytes, resolve: async (uri) => bytesOf(resources[uri]) });
  expect(rounded(turned(0, "close").size)).toEqual([4, 2, 1.5]);
  await expect(loadGltf({ bytes, resolve: refuse })).rejects.toThrow(/\.bin is not there/);
});

test("a broken file is the marked box and one notice, until it is reloaded", async () => {
  let bytes = bytesOf(Buffer.from("not a model"));
  const problems = [];
  const library = new AssetLibrary(() => {});
  library.setSource(
    async () => ({ bytes, resolve: refuse }),
    (...problem) => problems.push(problem),
  );
  const size = async (asset) => {
    library.request(asset);
    await library.loaded();
    return rounded(library.model(asset, 0, "close").size);
  };
  expect(await size("car.glb")).toEqual(await size("box"));
  expect(problems).toEqual([["car.glb", expect.stringContaining("not a glTF")]]);
  bytes = bytesOf(await new NodeIO().writeBinary(car()));
  library.reload("car.glb");
  expect(await size("car.glb")).toEqual([4, 2, 1.5]);
});

test("a model that lies across its box is turned and told of, unless its row has a turn", async () => {
  const document = car();
  const [scene] = document.getRoot().listScenes();
  const turned = document.createNode().setRotation([0, Math.SQRT1_2, 0, Math.SQRT1_2]);
  for (const node of scene.listChildren()) turned.addChild(node);
  scene.addChild(turned);
  const file = { bytes: bytesOf(await new NodeIO().writeBinary(document)), resolve: refuse };
  const [library, onTurned] = [new AssetLibrary(() => {}), vi.fn()];
  library.setSource(async () => file, vi.fn(), onTurned);
  await library.request("along-x.glb").loaded;
  const row = { asset: "along-x.glb", boundingBox: { length: 4.5, width: 1.8 } };
  expect([
    library.turnOf({ ...row, turn: 0 }),
    library.turnOf({ ...row, boundingBox: { length: 0.5, width: 0.6 } }),
  ]).toEqual([0, 0]);
  const model = library.model(row.asset, library.turnOf(row), "close");
  expect(rounded(model.size)).toEqual([4, 2, 1.5]);
  expect(verticesOf(model).find(({ motion }) => motion === MOTION.steeredWheel).pivot.x).toBeCloseTo(1.3);
  library.turnOf(row);
  expect(onTurned.mock.calls).toEqual([["along-x.glb", -90]]);
});

test.each([
  ["smooth", (document) => document],
  [
    // No two triangles share a vertex, as in a flat-shaded export.
    "unwelded",
    (document) => {
      for (const primitive of document
        .getRoot()
        .listMeshes()
        .flatMap((mesh) => mesh.listPrimitives())) {
        const indices = [...primitive.getIndices().getArray()];
        for (const one of primitive.listAttributes())
          one.setArray(Float32Array.from(indices.flatMap((index) => one.getElement(index, []))));
        primitive.setIndices(null).setAttribute("NORMAL", null);
      }
      return document;
    },
  ],
])("a heavy %s model gets lighter levels that keep its size, its paint and its four wheels", async (_, change) => {
  const models = await loadGltf({
    bytes: bytesOf(await new NodeIO().writeBinary(change(heavyCar()))),
    resolve: refuse,
  });
  const trianglesOf = ({ parts }) => parts.reduce((sum, { geometry }) => sum + geometry.index.count / 3, 0);
  const full = models(0, "full");
  expect(trianglesOf(full)).toBeGreaterThan(100_000);
  for (const [detail, most] of Object.entries({ close: 20_000, near: 4000, middle: 650 })) {
    const model = models(0, detail);
    const vertices = verticesOf(model);
    expect(trianglesOf(model)).toBeLessThanOrEqual(most);
    const { min, max } = new Box3().setFromPoints(vertices.map(({ position }) => position));
    expect(max.sub(min).distanceTo(full.size)).toBeLessThan(0.2);
    expect(model.parts.map(({ material }) => material.name)).toContain("Paint");
    const wheels = vertices.filter(({ motion }) => motion !== MOTION.rigid);
    expect(new Set(wheels.map(({ pivot }) => `${Math.sign(pivot.x)} ${Math.sign(pivot.y)}`)).size).toBe(4);
  }
});

test("a material that has only the old specular-glossiness colours keeps them", async () => {
  const { json, resources } = await new NodeIO().writeJSON(car());
  json.materials = [{ extensions: { KHR_materials_pbrSpecularGlossiness: { diffuseFactor: [0, 1, 0, 1] } } }];
  const bytes = bytesOf(Buffer.from(JSON.stringify(json)));
  const models = await loadGltf({ bytes, resolve: async (uri) => bytesOf(resources[uri]) });
  expect(models(0, "full").parts[0].material.color.getHexString()).toBe("00ff00");
});
