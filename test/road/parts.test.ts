import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PerspectiveCamera } from "three";
import { describe, expect, it } from "vitest";
import { KEPT_BYTES, MOST_DETAILS, RoadParts } from "../../renderer/scene/road/parts.js";
import { viewpointOf } from "../../renderer/scene/road/viewpoint.js";
import { buildRoadMesh, MOST_SURFACES, PartedRoad, readScenery } from "../../src/road/index.js";
import { TILE_KINDS } from "../../src/road/mesh/road-mesh.js";
import { fixturePath } from "../support/host.js";
import { readFile, TOWN, trianglesOf } from "./support.js";

/** Where a kind's triangles are on average, and how many. Tiles have other origins, so corners round differently. */
function summaryOf(meshes, kind) {
  const corners = meshes.flatMap((mesh) => trianglesOf(mesh, kind).flat());
  const mean = (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / (corners.length || 1);
  return { kind, corners: corners.length, mean: [0, 1, 2].map(mean) };
}

describe.each([
  ["a town on a slope", join(TOWN, "town.net.xml"), join(TOWN, "town.poly.xml")],
  ["stops and detectors", fixturePath("furniture", "n.net.xml"), fixturePath("furniture", "a.add.xml")],
])("%s in parts", (_, net, additional) => {
  const network = readFile(net);
  const scenery = readScenery(readFileSync(additional), network);
  const whole = buildRoadMesh(network, scenery);

  it.each([MOST_SURFACES, 0])("has each thing of the whole mesh once, with up to %i surfaces at once", (most) => {
    const road = new PartedRoad(network, scenery, most);
    const overview = road.overview();
    const parts = overview.parts.map((_, index) => road.part(index));
    expect(overview.parts.some(({ isDetail }) => !isDetail)).toBe(most === 0);
    for (const kind of TILE_KINDS) {
      const expected = summaryOf([whole], kind);
      const mean = expected.mean.map((value) => expect.closeTo(value, 2));
      expect(summaryOf([overview, ...parts], kind)).toEqual({ ...expected, mean });
    }
    const heads = (list) => list.map((head) => JSON.stringify(head)).sort();
    expect(heads(parts.flatMap(({ signalHeads }) => signalHeads))).toEqual(heads(whole.signalHeads));
    expect(overview.signalJunctions).toEqual(whole.signalJunctions);
    // The page would not ask for a part that reached into its view from outside these.
    const strays = parts.flatMap((part, index) => {
      const { minX, minY, minZ, maxX, maxY, maxZ } = overview.parts[index].bounds;
      const isInside = ([x, y, z]) => x >= minX && x <= maxX && y >= minY && y <= maxY && z >= minZ && z <= maxZ;
      return trianglesOf(part, ...TILE_KINDS).filter((corners) => !corners.every(isInside));
    });
    expect(strays).toEqual([]);
    expect(road.part(parts.length)).toBeUndefined();
  });
});

describe("the page's choice of parts", () => {
  const square = (isDetail, x, items = 1) => ({
    isDetail,
    items,
    bounds: { minX: x, minY: 0, minZ: 0, maxX: x + 1, maxY: 1, maxZ: 0 },
  });

  function partsOf(squares, { bytes = 4, fails = () => false } = {}) {
    const [asked, dropped, positions] = [[], [], new Uint8Array(bytes)];
    const load = async (index) => {
      asked.push(index);
      if (fails()) throw new Error("the host is gone");
      return { index, tiles: [{ positions }] };
    };
    const build = ({ index }) => ({ index, dispose: () => dropped.push(index) });
    const parts = new RoadParts(squares, { x: 0, y: 0, z: 0 }, { load, onLoad() {} }, build);
    const lookDown = async (x, heightM, isPicture = false) => {
      const camera = new PerspectiveCamera(36, 1.5, 1, 1e6);
      camera.position.set(x, 0, heightM);
      parts.aim(viewpointOf(camera, 720), isPicture);
      await parts.complete();
      return parts.shown.map(({ index }) => index);
    };
    return { asked, dropped, lookDown };
  }

  it("has surfaces before detail, and neither from afar, unless for a picture", async () => {
    const { asked, lookDown } = partsOf([square(true, 0), square(false, 5), square(true, 9000)]);
    expect(await lookDown(0, 10_000)).toEqual([]);
    expect(await lookDown(0, 100)).toEqual([0, 1]);
    expect(await lookDown(0, 3000)).toEqual([1]);
    expect(await lookDown(0, 10_000)).toEqual([]);
    expect(await lookDown(0, 10_000, true)).toEqual([1]);
    expect(asked).toEqual([1, 0]);
  });

  it.each([
    [true, 1, MOST_DETAILS],
    [false, MOST_SURFACES / 4, 4],
  ])("keeps to its limit on screen, the nearest first (detail: %s)", async (isDetail, items, most) => {
    const { lookDown } = partsOf(Array.from({ length: 40 }, (_, at) => square(isDetail, 40 + 5 * at, items)));
    expect(await lookDown(0, 800)).toEqual([...Array(most).keys()]);
    expect(await lookDown(0, 800, true)).toHaveLength(40);
  });

  it("drops those that were seen longest ago, and fetches them again", async () => {
    const places = [0, 5000, 10_000, 15_000];
    const squares = places.map((x) => square(true, x));
    const { asked, dropped, lookDown } = partsOf(squares, { bytes: KEPT_BYTES / 2 });
    for (const at of [0, 1, 0, 2, 3, 0, 1]) expect(await lookDown(places[at], 100)).toEqual([at]);
    expect([asked, dropped]).toEqual([
      [0, 1, 2, 3, 1],
      [1, 2],
    ]);
  });

  it("fails a picture that lacks one, and tries again once it has been out of view", async () => {
    let isGone = true;
    const { asked, lookDown } = partsOf([square(true, 0)], { fails: () => isGone });
    await expect(lookDown(0, 100, true)).rejects.toThrow("the host is gone");
    await expect(lookDown(0, 100, true)).rejects.toThrow("the host is gone");
    expect(asked).toEqual([0]);
    isGone = false;
    await lookDown(9000, 100);
    expect(await lookDown(0, 100)).toEqual([0]);
  });
});
