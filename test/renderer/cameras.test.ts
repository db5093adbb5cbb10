import { PerspectiveCamera, Vector3 } from "three";
import { expect, test } from "vitest";
import { blendViews, CameraRig, outlineOfVehicles, placeCamera } from "../../renderer/cameras/index.js";

const ASPECT = 16 / 9;

function cameraOf(rig) {
  const camera = new PerspectiveCamera();
  rig.settle();
  placeCamera(camera, rig.shown, new Vector3(), ASPECT);
  return camera;
}

const onScreen = (rig, point) => new Vector3(...point).project(cameraOf(rig));

function subject(x, y, heading) {
  const box = { length: 4, width: 2, height: 1.5 };
  return { position: new Vector3(x, y, 0), eye: new Vector3(x, y, 1.2), heading, pitch: 0, box };
}

test.each([
  [400, 300],
  [5000, 5000],
  [3000, 10],
  [10, 3000],
])("framing %d by %d m fills the picture, centred", (east, north) => {
  const corners = [
    [0, 0, 0],
    [east, 0, 0],
    [east, north, 0],
    [0, north, 0],
  ];
  const rig = new CameraRig();
  rig.frame(corners, ASPECT);
  const seen = corners.map((corner) => onScreen(rig, corner));
  const reach = Math.max(...seen.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
  expect(reach).toBeGreaterThan(0.85);
  expect(reach).toBeLessThan(1);
  for (const axis of ["x", "y"]) {
    const values = seen.map((point) => point[axis]);
    expect(Math.abs(Math.min(...values) + Math.max(...values))).toBeLessThan(0.1);
  }
});

test("from the top, north is up and east is right", () => {
  const rig = new CameraRig();
  rig.setMode("top", undefined);
  rig.orbit(1, -1);
  const [north, east] = [onScreen(rig, [0, 5, 0]), onScreen(rig, [5, 0, 0])];
  expect([north.x, east.y].map((value) => Math.abs(value) < 1e-9)).toEqual([true, true]);
  expect(Math.min(north.y, east.x)).toBeGreaterThan(0);
});

test("zooming keeps the point under the cursor in place", () => {
  const rig = new CameraRig();
  const before = onScreen(rig, [8, -3, 0]);
  rig.zoom(0.5, [8, -3, 0]);
  expect(onScreen(rig, [8, -3, 0]).setZ(0).distanceTo(before.setZ(0))).toBeLessThan(1e-9);
});

test("the chase camera stays behind its vehicle, and where it was when the vehicle goes", () => {
  const rig = new CameraRig();
  rig.setMode("chase", "ego");
  rig.track(subject(0, 0, 0));
  rig.track(subject(100, 50, Math.PI / 2));
  const { position } = cameraOf(rig);
  expect(position.x).toBeCloseTo(100, 6);
  expect(position.y).toBeLessThan(48);
  rig.track(undefined);
  expect(rig.ease(1)).toBe(false);
  expect(cameraOf(rig).position).toEqual(position);
});

test("the driver's camera is at the eye, without lag", () => {
  const rig = new CameraRig();
  rig.setMode("driver", "ego");
  rig.track(subject(0, 0, 0));
  rig.track(subject(30, 4, 3));
  expect(rig.ease(0)).toBe(false);
  expect(rig.shown.azimuth).toBeCloseTo(3, 6);
  expect(cameraOf(rig).position.distanceTo(new Vector3(30, 4, 1.2))).toBeLessThan(1e-6);
});

test("views blend the short way round, at a steady zoom", () => {
  const from = { mode: "overview", target: [0, 0, 0], distance: 10, azimuth: 3, elevation: 0.2 };
  const middle = blendViews(from, { ...from, target: [10, 0, 0], distance: 1000, azimuth: -3 }, 0.5);
  expect(middle.target).toEqual([5, 0, 0]);
  expect(middle.distance).toBeCloseTo(100, 9);
  expect(Math.abs(middle.azimuth)).toBeCloseTo(Math.PI, 9);
});

test.each(["top", "overview"])("from %s, framing keeps to the part of the picture that panels leave", (mode) => {
  const corners = [0, 900].flatMap((x) => [0, 500].map((y) => [x, y, 0]));
  const within = { left: -1, right: 0.5, bottom: -0.8, top: 0.7 };
  const rig = new CameraRig();
  rig.setMode(mode, undefined);
  rig.frame(corners, ASPECT, within);
  const seen = corners.map((point) => onScreen(rig, point));
  const [xs, ys] = [seen.map(({ x }) => x), seen.map(({ y }) => y)];
  const margins = [
    Math.min(...xs) - within.left,
    within.right - Math.max(...xs),
    Math.min(...ys) - within.bottom,
    within.top - Math.max(...ys),
  ];
  expect(Math.min(...margins)).toBeGreaterThan(0);
  expect(Math.min(...margins)).toBeLessThan(0.1);
});

test("one stray vehicle is left out of the picture, and a second town is not", () => {
  const eastmost = (x) => {
    const descriptions = x.map(() => ({ boundingBox: { length: 4, height: 1.5 } }));
    const zeros = x.map(() => 0);
    return Math.max(
      ...outlineOfVehicles({ count: x.length, x, y: zeros, z: zeros, descriptions }).map(([east]) => east),
    );
  };
  expect(eastmost([500_000, 0, 30])).toBeLessThan(40);
  expect(eastmost([0, 10, 20, 9000, 9010, 9020])).toBeGreaterThan(9020);
});
