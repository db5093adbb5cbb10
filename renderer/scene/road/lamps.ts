import * as THREE from "three";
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
/** A lamp keeps this radius, as a share of the view's height, so that it can be read from down the street. */
const SMALLEST_SHARE = 0.0022;
const MOST_GROWTH = 4;

/** The lit lamps of the signal heads. The dark ones are part of the road's mesh. */
export class Lamps {
  readonly object: THREE.InstancedMesh;
  states: Readonly<Record<string, string>> = {};
  private readonly matrix = new THREE.Matrix4();
  private readonly position = new THREE.Vector3();

  constructor(
    private readonly heads: readonly SignalHead[],
    private readonly origin: Point,
  ) {
    // A dome that looks along +x, so that it shows from the side and from above, but not from behind.
    const dome = new THREE.SphereGeometry(LAMP_RADIUS * 1.08, 10, 2, 0, 2 * Math.PI, 0, Math.PI / 2);
    dome.scale(1, 0.6, 1).rotateZ(-Math.PI / 2);
    const material = new THREE.MeshBasicMaterial({ toneMapped: false });
    this.object = new THREE.InstancedMesh(dome, material, Math.max(1, 2 * heads.length));
    this.object.setColorAt(0, COLORS[RED]!);
    this.object.count = 0;
    this.object.frustumCulled = false;
  }

  /** `viewHeightAt` gives the metres that the view spans at a place in the scene; lamps beyond `reach` are left out. */
  update(viewHeightAt: (position: THREE.Vector3) => number, reach: number): void {
    const { object, matrix, position, origin } = this;
    object.count = 0;
    for (const head of this.heads) {
      const viewHeight = viewHeightAt(position.set(head.x - origin.x, head.y - origin.y, head.z - origin.z));
      if (viewHeight > reach) continue;
      const growth = THREE.MathUtils.clamp((viewHeight * SMALLEST_SHARE) / LAMP_RADIUS, 1, MOST_GROWTH);
      for (const color of LIT[this.states[head.signal]?.[head.linkIndex] ?? ""] ?? []) {
        // A pedestrians' head has no amber: it says "wait" as red, and nothing when the signal is off.
        const isAmberless = head.lamps === 2 && color === AMBER;
        if (isAmberless && this.states[head.signal]![head.linkIndex]!.toLowerCase() !== "y") continue;
        const shown = isAmberless ? RED : color;
        const { x, y, z } = lampPlacement(head, Math.min(shown, head.lamps - 1));
        matrix.makeRotationZ(head.heading).scale(position.setScalar(growth));
        object.setMatrixAt(object.count, matrix.setPosition(x - origin.x, y - origin.y, z - origin.z));
        object.setColorAt(object.count++, COLORS[shown]!);
      }
    }
    object.visible = object.count > 0;
    object.instanceMatrix.needsUpdate = true;
    object.instanceColor!.needsUpdate = true;
  }

  dispose(): void {
    this.object.geometry.dispose();
    (this.object.material as THREE.Material).dispose();
    this.object.dispose();
  }
}
