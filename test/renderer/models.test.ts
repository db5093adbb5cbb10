import { Box3, Triangle, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { buildModel, FINISH, MOTION } from "../../renderer/models/index.js";
import { BUILT_IN_ASSETS, FLAG } from "../../src/frame/index.js";
import { verticesOf } from "./vertices.js";

const WITHOUT_WHEELS = ["pedestrian", "container", "boat", "cargo-ship", "drone", "box"];
const MOTOR_VEHICLES = [
  "hatchback",
  "saloon",
  "estate",
  "suv",
  "sports-car",
  "pickup",
  "police",
  "van",
  "ambulance",
  "bus",
  "coach",
  "double-decker",
  "truck",
  "tractor-unit",
  "motorcycle",
  "trike",
];

const isWheel = ({ motion }) => motion === MOTION.wheel || motion === MOTION.steeredWheel;

describe.each(BUILT_IN_ASSETS)("%s", (asset) => {
  const [detailed, plain] = [buildModel(asset, "close"), buildModel(asset, "middle")];
  const near = buildModel(asset, "near");

  test("fills its box, from the centre of the underside", () => {
    for (const model of [detailed, near, plain]) {
      const { min, max } = new Box3().setFromPoints(verticesOf(model).map(({ position }) => position));
      expect(min.divide(model.size).distanceTo(new Vector3(-0.5, -0.5, 0))).toBeLessThan(1e-5);
      expect(max.divide(model.size).distanceTo(new Vector3(0.5, 0.5, 1))).toBeLessThan(1e-5);
    }
  });

  test("faces outward, so that it encloses a volume", () => {
    const { geometry } = detailed.parts[0];
    const centre = new Vector3(0, 0, detailed.size.z / 2);
    let volume = 0;
    for (let at = 0; at < geometry.index.count; at += 3) {
      const corners = geometry.index.array.subarray(at, at + 3);
      const { a, b, c } = new Triangle().setFromAttributeAndIndices(geometry.attributes.position, ...corners);
      volume += a.sub(centre).dot(b.sub(centre).cross(c.sub(centre))) / 6;
    }
    expect(volume).toBeGreaterThan(0);
  });

  test("has a plain model of at most 700 triangles, and a near one of at most 4,000", () => {
    expect(near.parts[0].geometry.index.count / 3).toBeLessThanOrEqual(4000);
    expect(plain.parts[0].geometry.index.count / 3).toBeLessThanOrEqual(700);
  });

  if (!WITHOUT_WHEELS.includes(asset)) {
    test("stands on round wheels", () => {
      const wheels = Object.values(groupByPivot(verticesOf(detailed).filter(isWheel)));
      expect(wheels.length).toBeGreaterThanOrEqual(2);
      for (const vertices of wheels) {
        const { pivot } = vertices[0];
        const radius = Math.max(
          ...vertices.map(({ position }) => Math.hypot(position.x - pivot.x, position.z - pivot.z)),
        );
        expect(radius).toBeCloseTo(pivot.z, 3);
        expect(Math.min(...vertices.map(({ position }) => position.z))).toBeCloseTo(0, 3);
      }
    });
  }

  if (MOTOR_VEHICLES.includes(asset)) {
    test("has its lamps at the right end and side", () => {
      const vertices = verticesOf(detailed);
      for (const [light, axis, sign] of [
        ["head", "x", 1],
        ["brake", "x", -1],
        ["left", "y", 1],
        ["right", "y", -1],
      ]) {
        const lamp = vertices.filter(({ finish }) => finish === FINISH.lamp + FLAG[light]);
        expect(new Set(lamp.map(({ position }) => Math.sign(position[axis]))), light).toEqual(new Set([sign]));
      }
    });
  }
});

function groupByPivot(vertices) {
  const groups = {};
  for (const vertex of vertices) {
    const key = vertex.pivot.toArray().join();
    groups[key] ??= [];
    groups[key].push(vertex);
  }
  return groups;
}

test("an unknown asset is the marked box", () => {
  expect(verticesOf(buildModel("constructor", "near"))).toEqual(verticesOf(buildModel("box", "near")));
});

test("in a box half as long again, a car's arches stay round and on their wheels, and it still fills the box", () => {
  const { parts, size } = buildModel("saloon", "close");
  const { position, pivot, unstretched } = parts[0].geometry.attributes;
  // As the vertex shader does it, where the wheels' scale is 1.
  const stretched = (x, index) => 1.5 * x - 0.5 * unstretched.getX(index);
  const all = Array.from({ length: position.count }, (_, index) => index);
  const wheel = all.find((index) => pivot.getW(index) === MOTION.steeredWheel);
  const [hub, radius] = [pivot.getX(wheel), pivot.getZ(wheel)];
  const body = all.filter((index) => pivot.getW(index) === MOTION.rigid);
  const arch = body.filter((index) => Math.abs(position.getX(index) - hub) < 1.2 * radius);
  expect(arch.length).toBeGreaterThan(100);
  for (const index of arch)
    expect(stretched(position.getX(index), index) - stretched(hub, wheel)).toBeCloseTo(position.getX(index) - hub, 3);
  expect(Math.max(...body.map((index) => stretched(position.getX(index), index)))).toBeCloseTo(0.75 * size.x, 3);
});
