import * as THREE from "three";
import type { SignalStates } from "../../../src/protocol/index.js";
import { LAMP_RADIUS, lampPlacement, type Point, type SignalHead } from "../../../src/road/index.js";

const [RED, AMBER, GREEN] = [0, 1, 2];
const COLORS = [0xff2d1f, 0xffb400, 0x19f07a].map((hex) => new THREE.Color(hex));
/** By SUMO's letters. `s` is a red with a green arrow, and `o` a blinking amber; any other letter lights nothing. */
const LIT: Readonly<Record<string, readonly number[]>> = {
  r: [RED],
  s: [RED],
  u: [RED, AMBER],
  y: [AMBER],
  Y: [AMBER],
  o: [AMBER],
  g: [GREEN],
  G: [GREEN],
};
/** A pedestrians' head has no amber. */
const LIT_FOR_WALKERS: typeof LIT = { ...LIT, u: [RED], y: [RED], Y: [RED], o: [] };
const DARK: readonly number[] = [];
/** A lamp keeps this radius, as a share of the view's height, so that it can be read from down the street. */
const SMALLEST_SHARE = 0.0022;
const MOST_GROWTH = 3;

/** Heads cannot be read from above, so from this view height in metres on, stop lines take their signal's colour. */
const STOP_LINES_FROM = 60;
const STOP_LINES_TO = 1200;

function instanced(geometry: THREE.BufferGeometry, capacity: number): THREE.InstancedMesh {
  const mesh = new THREE.InstancedMesh(geometry, new THREE.MeshBasicMaterial({ toneMapped: false }), capacity + 1);
  mesh.setColorAt(0, COLORS[RED]!);
  mesh.count = 0;
  mesh.frustumCulled = false;
  return mesh;
}

/** The lights of the signal heads. Their housings and dark lamps are part of the road's mesh. */
export class Lamps {
  readonly object = new THREE.Group();
  private readonly objects: readonly [lamps: THREE.InstancedMesh, stopLines: THREE.InstancedMesh];
  private readonly matrix = new THREE.Matrix4();
  private readonly vector = new THREE.Vector3();

  /** Lamps show where the view is under `reach` metres high. */
  constructor(
    private readonly heads: readonly SignalHead[],
    private readonly origin: Point,
    private readonly reach: number,
  ) {
    // A dome that looks along +x, so that it shows from the side and from above, but not from behind.
    const dome = new THREE.SphereGeometry(LAMP_RADIUS * 1.08, 10, 2, 0, 2 * Math.PI, 0, Math.PI / 2);
    dome.scale(1, 0.6, 1).rotateZ(-Math.PI / 2);
    this.objects = [instanced(dome, 2 * heads.length), instanced(new THREE.PlaneGeometry(), heads.length)];
    this.object.add(...this.objects);
  }

  /** `viewHeightAt` gives the metres that the view spans at a place in the scene, or infinity out of sight. */
  update(signals: SignalStates, viewHeightAt: (position: THREE.Vector3) => number): void {
    const { objects, vector, origin } = this;
    for (const object of objects) object.count = 0;
    for (const head of this.heads) {
      const viewHeight = viewHeightAt(vector.set(head.x - origin.x, head.y - origin.y, head.z - origin.z));
      if (viewHeight > STOP_LINES_TO) continue;
      const letter = signals[head.signal]?.[head.linkIndex] ?? "";
      const lit = (head.lamps === 2 ? LIT_FOR_WALKERS : LIT)[letter] ?? DARK;
      if (head.stopLine && lit.length > 0 && viewHeight > STOP_LINES_FROM) {
        const { x, y, z, width } = head.stopLine;
        const depth = THREE.MathUtils.clamp(viewHeight * 2 * SMALLEST_SHARE, 0.5, 3);
        // Far enough above the paint to win the depth test, on a slope too.
        const at = { x, y, z: z + 0.1 * depth, heading: head.heading };
        this.add(objects[1], at, vector.set(depth, width - 0.15, 1), lit[0]!);
      }
      if (viewHeight > this.reach) continue;
      vector.setScalar(THREE.MathUtils.clamp((viewHeight * SMALLEST_SHARE) / LAMP_RADIUS, 1, MOST_GROWTH));
      for (const color of lit)
        this.add(objects[0], lampPlacement(head, Math.min(color, head.lamps - 1)), vector, color);
    }
    for (const object of objects) {
      object.visible = object.count > 0;
      object.instanceMatrix.needsUpdate = true;
      object.instanceColor!.needsUpdate = true;
    }
  }

  dispose(): void {
    this.object.removeFromParent();
    for (const object of this.objects) {
      object.geometry.dispose();
      (object.material as THREE.Material).dispose();
      object.dispose();
    }
  }

  private add(mesh: THREE.InstancedMesh, at: Point & { heading: number }, scale: THREE.Vector3, color: number): void {
    const { matrix, origin } = this;
    matrix.makeRotationZ(at.heading).scale(scale);
    mesh.setMatrixAt(mesh.count, matrix.setPosition(at.x - origin.x, at.y - origin.y, at.z - origin.z));
    mesh.setColorAt(mesh.count++, COLORS[color]!);
  }
}
