import { PerspectiveCamera, Ray, Vector3 } from "three";
import { expect, test } from "vitest";
import { placeCamera } from "../../renderer/cameras/index.js";
import { pickVehicle } from "../../renderer/scene/pick.js";
import { QUALITY_SETTINGS } from "../../renderer/scene/quality.js";
import { AssetLibrary } from "../../renderer/scene/vehicles/assets.js";
import { Fleet } from "../../renderer/scene/vehicles/fleet.js";
import { gaitPhase, swingOf } from "../../renderer/scene/vehicles/gait.js";
import { MotionEstimator, travelAt } from "../../renderer/scene/vehicles/motion.js";
import { addSlot, createColumns, shiftAlongAxes } from "../../src/frame/index.js";

const UTM = new Vector3(691_000, 5_334_000, 500);
const CAR = { asset: "saloon", class: "car", color: "#336699", boundingBox: { length: 5, width: 1.8, height: 1.5 } };

function sceneOf(poses, appearance = CAR) {
  const scene = { ...createColumns(), time: 0, signals: {} };
  for (const pose of poses) {
    const slot = addSlot(scene, `v${scene.count}`, appearance);
    for (const [column, value] of Object.entries({ heading: 0, ...pose })) scene[column][slot] = value;
  }
  return scene;
}

function draw(scene, target, distance, colors) {
  const fleet = new Fleet(new AssetLibrary(() => {}), UTM);
  const camera = new PerspectiveCamera();
  placeCamera(camera, { mode: "overview", target, distance, azimuth: 1, elevation: 0.25 }, UTM, 16 / 9);
  fleet.setScene(scene);
  fleet.colors = colors;
  fleet.update(camera, 720, QUALITY_SETTINGS.medium, 0);
  return fleet;
}

test.each([
  ["near", 20],
  ["middle", 250],
  ["far", 3000],
])("the box drawn at the %s level is the pose's to a millimetre, in UTM", (level, distance) => {
  const pose = { x: 693_456.789, y: 5_336_543.21, z: 512.3, heading: 2.2, pitch: -0.1, roll: 0.05 };
  const fleet = draw(sceneOf([pose]), [pose.x, pose.y, pose.z], distance);
  expect(fleet.drawn[level]).toBe(1);
  const corners = [0, 1.5].flatMap((up) => [
    [2.5, 0.9, up],
    [2.5, -0.9, up],
    [-2.5, -0.9, up],
    [-2.5, 0.9, up],
  ]);
  const drawn = fleet.drawnBox("v0");
  corners.forEach((corner, index) => {
    const moved = sceneOf([pose]);
    shiftAlongAxes(moved, 0, ...corner);
    expect(new Vector3(moved.x[0], moved.y[0], moved.z[0]).distanceTo(new Vector3(...drawn[index]))).toBeLessThan(
      0.001,
    );
  });
});

const lattice = (side, gapM) =>
  sceneOf(
    Array.from({ length: side * side }, (_, index) => ({
      x: UTM.x + ((index % side) - side / 2) * gapM,
      y: UTM.y + (Math.floor(index / side) - side / 2) * gapM,
      z: UTM.z,
    })),
  );

test("a hundred times the fleet takes no more draw calls", () => {
  const calls = (scene) => {
    let visible = 0;
    draw(scene, UTM.toArray(), 60).object.traverseVisible(({ geometry }) => {
      if (geometry) visible++;
    });
    return visible;
  };
  // Two levels of the model, the points, and the contact shadows.
  expect([calls(lattice(30, 40)), calls(lattice(300, 4))]).toEqual([4, 4]);
});

test("every vehicle in view is drawn, and none behind the camera", () => {
  const scene = lattice(100, 20);
  expect(draw(scene, UTM.toArray(), 8000).drawn).toEqual({ near: 0, middle: 0, far: 10_000 });
  expect(draw(scene, [UTM.x + 3000, UTM.y + 3000, UTM.z], 50).drawn).toEqual({ near: 0, middle: 0, far: 0 });
});

test("where colours stand for values, a small vehicle is a flat point of its colour, and a near one a model", () => {
  const [scene, red] = [sceneOf([UTM]), Uint8Array.of(255, 0, 0)];
  expect(draw(scene, UTM.toArray(), 350).drawn).toMatchObject({ middle: 1 });
  expect(draw(scene, UTM.toArray(), 350, red).drawn).toMatchObject({ far: 1 });
  expect(draw(scene, UTM.toArray(), 20, red).drawn).toMatchObject({ near: 1 });
});

test("a click takes the first vehicle on its ray, or one close to it", () => {
  const scene = sceneOf([{ x: 1000 }, { x: 20 }, { x: 1000, y: 50 }]);
  const toward = (x, y) => new Ray(new Vector3(0, 0, 1), new Vector3(x, y, 0).normalize());
  expect(pickVehicle(scene, toward(1, 0), 0.01)).toBe("v1");
  expect(pickVehicle(sceneOf([{ x: 1000, y: 50 }]), toward(1000, 58), 0.01)).toBe("v0");
  expect(pickVehicle(scene, toward(1000, 200), 0.01)).toBeUndefined();
});

test("steering on a circle is the bicycle model's", () => {
  const [radiusM, speed, wheelbaseM] = [15, 6, 3];
  const motions = new MotionEstimator();
  let motion = { speed: 0, steering: 0 };
  for (let time = 0; time < 3; time += 0.02) {
    const heading = (time * speed) / radiusM;
    const scene = sceneOf([{ x: radiusM * Math.sin(heading), y: -radiusM * Math.cos(heading), heading }]);
    motion = motions.of({ ...scene, time }, 0, 5);
  }
  expect(motion.steering).toBeCloseTo(Math.atan(wheelbaseM / radiusM), 3);
  expect(motion.speed).toBeCloseTo(speed, 2);
});

test("wheels roll the distance driven to within 8%, whatever the heading", () => {
  for (let heading = -3.1; heading < 3.1; heading += 0.1) {
    const rolled =
      travelAt(UTM.x + Math.cos(heading), UTM.y + Math.sin(heading), heading) - travelAt(UTM.x, UTM.y, heading);
    expect(Math.abs(rolled - 1)).toBeLessThan(0.08);
  }
});

test.each([
  ["pedestrian", 0.7, 0.3, 1.15],
  ["pedestrian", 0.215, 0.478, 1.95],
  ["bicycle", 3, 1, 1.5],
  ["motorcycle", 5, 1.8, 1.5],
  ["wheelchair", 1.2, 0.72, 1.2],
])("a %s in a box of %d × %d × %d m is scaled evenly, to its height", (asset, length, width, height) => {
  const scene = sceneOf([UTM], { ...CAR, asset, boundingBox: { length, width, height } });
  const { data, model } = [...draw(scene, UTM.toArray(), 30).models.all.values()].find(({ count }) => count > 0);
  for (const scale of data.subarray(4, 7)) expect(scale * model.size.z).toBeCloseTo(height, 4);
});

test.each([
  [0.92, 0.4],
  [0.92, 1.34],
  [0.92, 2.8],
  [0.6, 1.1],
])("on legs of %d m at %d m/s, the steps cover the ground that is passed", (legM, speed) => {
  const cyclesPerS = ((gaitPhase("a", 0.1, speed, legM) - gaitPhase("a", 0, speed, legM) + 1) % 1) / 0.1;
  const stepM = 2 * legM * Math.sin(swingOf(speed, legM));
  expect(2 * cyclesPerS * stepM).toBeCloseTo(speed, 6);
});

test("an adult at a usual pace takes steps of 0.7 to 0.8 m, and one who stands takes none", () => {
  expect(2 * 0.92 * Math.sin(swingOf(1.4, 0.92))).toBeCloseTo(0.75, 1);
  expect(swingOf(0, 0.92)).toBe(0);
});
