import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getBounds, NodeIO } from "@gltf-transform/core";
import { Color, PerspectiveCamera } from "three";
import { describe, expect, test } from "vitest";
import { RoadView } from "../../renderer/scene/road/index.js";
import {
  buildRoadMesh,
  decodeRoadMesh,
  encodeRoadMesh,
  RoadSurface,
  readScenery,
  roadFromBoundaries,
  roadToGlb,
} from "../../src/road/index.js";
import { heightsOver, openDrive, read, readFile, road, TOWN, trianglesOf, triples } from "./support.js";

const town = readFile(TOWN, "town.net.xml");
const mesh = buildRoadMesh(town, readScenery(readFileSync(join(TOWN, "town.poly.xml")), town));

test("the ground never covers a lane, and is close under all but the bridge", () => {
  const ground = trianglesOf(mesh, "ground");
  for (const lane of town.lanes.filter(({ junction }) => junction === undefined)) {
    for (const [x, y, z] of triples(lane.points)) {
      const gap = z - Math.max(...heightsOver(ground, x, y));
      expect(gap, lane.id).toBeGreaterThan(-0.005);
      if (z < 4) expect(gap, lane.id).toBeLessThan(1);
    }
  }
});

test("where roads cross, the surface has both levels and the bridge leaves headroom", () => {
  const surface = new RoadSurface(town);
  expect(surface.sample(113, -2).lane.road).toBe("bridge");
  expect(surface.sample(113, -2, 1)).toMatchObject({ z: 0, lane: { road: "-quay" } });
  expect(surface.sample(60, 60)).toBeUndefined();
  const overhead = heightsOver(trianglesOf(mesh, "structure", "ground"), 113, -2).filter((z) => z > 0);
  expect(overhead.length).toBeGreaterThan(0);
  expect(Math.min(...overhead)).toBeGreaterThan(4.5);
});

test("a road in UTM keeps its millimetres", () => {
  const far = buildRoadMesh(read(openDrive(road({ start: 'x="500000.123" y="5800000.456" hdg="0"' }))));
  const corners = trianglesOf(far, "road").flat();
  expect(Math.min(...corners.map(([x]) => x))).toBeCloseTo(500000.123, 3);
  expect(Math.max(...corners.map(([, y]) => y))).toBeCloseTo(5800004.456, 3);
});

test("a mesh survives encoding at any alignment, and a cut one is refused", () => {
  const small = buildRoadMesh(read(openDrive(road())));
  const encoded = encodeRoadMesh(small);
  expect(decodeRoadMesh(Buffer.concat([Buffer.of(0), encoded]).subarray(1))).toEqual(small);
  expect(() => decodeRoadMesh(encoded.subarray(0, -8))).toThrow(/cut off/);
});

test("the glTF is y-up", async () => {
  const document = await new NodeIO().readBinary(
    await roadToGlb(buildRoadMesh(read(openDrive(road({ start: 'x="0" y="50" hdg="0"' }))))),
  );
  const { min, max } = getBounds(
    document
      .getRoot()
      .listNodes()
      .find((node) => node.getName() === "road" && node.getMesh()),
  );
  expect([...min, ...max]).toEqual([0, 0, -54, 100, 0, -46].map((value) => expect.closeTo(value, 1)));
});

test.each([
  ["with", [{ points: [0, 2, 1, 50, 2, 1] }]],
  ["without", []],
])("boundaries %s a centre line are paved between, and not far beyond", (_, centres) => {
  const boundaries = [
    { kind: "solid", points: [0, 0, 1, 50, 0, 1] },
    { kind: "edge", points: [50, 4, 1, 0, 4, 1] },
  ];
  const network = roadFromBoundaries(boundaries, centres);
  const surface = new RoadSurface(network);
  expect([-1, 0.1, 2, 3.9, 5].map((y) => surface.sample(21, y)?.z)).toEqual([undefined, 1, 1, 1, undefined]);
  expect(
    trianglesOf(buildRoadMesh(network), "paint")
      .flat()
      .map(([, y]) => Math.round(100 * Math.abs(y))),
  ).toEqual(Array(6).fill(6));
});

describe("the view", () => {
  const view = new RoadView(mesh, { x: 100, y: 0, z: 0 });
  const lookFrom = (height, signals = {}) => {
    const camera = new PerspectiveCamera(50, 1, 1, 10_000);
    camera.position.set(-100, 0, height);
    view.update(camera, signals, 720);
  };
  const litColours = (states) => {
    lookFrom(80, states);
    const colours = view.lamps.object.children.flatMap((lamps) =>
      triples(lamps.instanceColor.array.subarray(0, 3 * lamps.count)),
    );
    return new Set(
      colours.map((rgb) => ["red", "amber", "green"][Math.min(2, Math.round(new Color(...rgb).getHSL({}).h * 7) % 7)]),
    );
  };

  test("lights only the signals whose state it knows", () => {
    expect(litColours({ market: "G".repeat(40) })).toEqual(new Set(["green"]));
    expect(litColours({ market: "u".repeat(40) })).toEqual(new Set(["red", "amber"]));
    expect(litColours({ market: "O".repeat(40) })).toEqual(new Set());
    expect(litColours({})).toEqual(new Set());
  });

  test("leaves out detail from far above", () => {
    const shown = () => view.object.children.filter((child) => child.visible && child.isMesh).length;
    lookFrom(5000);
    const far = shown();
    expect(far).toBe(mesh.tiles.filter(({ kind }) => kind !== "paint" && kind !== "furniture").length);
    lookFrom(80);
    expect(shown()).toBeGreaterThan(far);
  });

  test("gives the height of the bridge's crown, as its source has it", () => {
    expect(view.heightAt(140, -2)).toBeCloseTo(5.8, 2);
  });
});
