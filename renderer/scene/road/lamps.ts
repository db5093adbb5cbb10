import * as THREE from "three";
import type { SignalStates } from "../../../src/frame/index.js";
import {
  LAMP_RADIUS,
  lampPlacement,
  type Point,
  type RoadMesh,
  type SignalHead,
  turnAngle,
} from "../../../src/road/index.js";
import { AMBER, GREEN, MINOR_GREEN, RED } from "./signal-colors.js";
import type { Viewpoint } from "./viewpoint.js";

/** `place` counts from the top of a head. */
const lamp = (place: number, hex: number) => ({ place, color: new THREE.Color(hex) });
type Lamp = ReturnType<typeof lamp>;
const [red, amber, green, minorGreen] = [lamp(0, RED), lamp(1, AMBER), lamp(2, GREEN), lamp(2, MINOR_GREEN)];
/** By SUMO's letters. `s` is a red that may be passed after a stop, and `o` a blinking amber. Others light nothing. */
const LIT: Readonly<Record<string, readonly Lamp[]>> = {
  r: [red],
  s: [red, minorGreen],
  u: [red, amber],
  y: [amber],
  Y: [amber],
  o: [amber],
  g: [minorGreen],
  G: [green],
};
/** A pedestrians' head has no amber. */
const LIT_FOR_PEDESTRIANS: typeof LIT = { ...LIT, s: [red], u: [red], y: [red], Y: [red], o: [] };
/** A lamp keeps this radius, as a share of the view's height, so that it can be read from down the street. */
const MIN_SHARE = 0.0022;
/** An arrow needs more, and fills its housing's width. */
const ARROW_SHARE = 0.009;
const ARROW_GROWTH = [1.2, 1.5] as const;
const MAX_GROWTH = 2.4;
/** The sine of the angle below the horizon from which the stop lines tell more, and lamps keep their own size. */
const STEEP = 0.85;

/** Outlines as pairs of right and up, in lamp radii. The U-turn goes to the left. */
const ARROW = [-0.27, -1, 0.27, -1, 0.27, 0, 0.9, 0, 0, 1.05, -0.9, 0, -0.27, 0];
const U_TURN = [
  0.5, -0.95, 0.95, -0.95, 0.95, 0.4, 0.7, 0.82, 0.3, 1, -0.05, 1, -0.45, 0.82, -0.68, 0.4, -0.68, -0.15, -1.1, -0.15,
  -0.45, -1, 0.2, -0.15, -0.23, -0.15, -0.23, 0.3, -0.02, 0.55, 0.29, 0.55, 0.5, 0.3,
];

/** Upright, and looking along +x. */
function symbol(outline: readonly number[]): THREE.BufferGeometry {
  const corners = Array.from({ length: outline.length / 2 }, (_, i) => new THREE.Vector2().fromArray(outline, 2 * i));
  const flat = new THREE.ShapeGeometry(new THREE.Shape(corners)).scale(LAMP_RADIUS, LAMP_RADIUS, 1);
  return flat
    .rotateZ(Math.PI / 2)
    .rotateY(Math.PI / 2)
    .translate(0.01, 0, 0);
}

/** Looks along +x, so that it shows from the side and from above, but not from behind. */
function dome(): THREE.BufferGeometry {
  const geometry = new THREE.SphereGeometry(LAMP_RADIUS * 1.08, 10, 2, 0, 2 * Math.PI, 0, Math.PI / 2);
  return geometry.scale(1, 0.6, 1).rotateZ(-Math.PI / 2);
}

function instanced(geometry: THREE.BufferGeometry, material: THREE.Material, capacity: number): THREE.InstancedMesh {
  const mesh = new THREE.InstancedMesh(geometry, material, capacity + 1);
  mesh.setColorAt(0, red.color);
  mesh.count = 0;
  mesh.frustumCulled = false;
  return mesh;
}

/** The lights of the signal heads. Their housings and dark lamps are drawn with the road. */
export class Lamps {
  readonly object = new THREE.Group();
  private readonly material = new THREE.MeshBasicMaterial({ toneMapped: false });
  private readonly meshes: Record<"round" | "arrow" | "uTurn", THREE.InstancedMesh>;
  private readonly signals = new Map<string, { heads: SignalHead[]; box: THREE.Box3 }>();
  /** The signals that have coloured stop lines too. */
  private readonly marked: ReadonlySet<string>;
  private readonly leftHand: boolean;
  private readonly matrix = new THREE.Matrix4();
  private readonly rotation = new THREE.Euler(0, 0, 0, "ZYX");
  private readonly vector = new THREE.Vector3();

  /** Lamps show where the view is under `maxViewHeightM` metres high. */
  constructor(
    { signalHeads, signalJunctions, leftHand }: RoadMesh,
    private readonly origin: Point,
    private readonly maxViewHeightM: number,
  ) {
    this.leftHand = leftHand;
    this.marked = new Set(signalJunctions.flatMap(({ movements }) => movements.map(({ signal }) => signal)));
    const mirrored = U_TURN.map((value, i) => (i % 2 === 0 ? -value : value));
    this.meshes = {
      round: instanced(dome(), this.material, 0),
      arrow: instanced(symbol(ARROW), this.material, 0),
      uTurn: instanced(symbol(leftHand ? mirrored : U_TURN), this.material, 0),
    };
    this.setHeads(signalHeads);
  }

  /** In place of those before. */
  setHeads(heads: readonly SignalHead[]): void {
    this.signals.clear();
    for (const head of heads) {
      const signal = this.signals.get(head.signal) ?? { heads: [], box: new THREE.Box3() };
      this.signals.set(head.signal, signal);
      signal.heads.push(head);
      signal.box.expandByPoint(this.vector.copy(head).sub(this.origin));
    }
    for (const { box } of this.signals.values()) box.expandByScalar(1);
    const turns = heads.flatMap(({ arrows = [] }) => arrows);
    const counts = {
      round: heads.length,
      arrow: turns.length,
      uTurn: turns.filter((turn) => turn === "u-turn").length,
    };
    for (const shape of ["round", "arrow", "uTurn"] as const) {
      // At most two lamps of a head are lit.
      const [mesh, capacity] = [this.meshes[shape], 2 * counts[shape]];
      if (capacity < mesh.instanceMatrix.count) continue;
      mesh.dispose();
      this.meshes[shape] = instanced(mesh.geometry, this.material, capacity);
    }
    this.object.clear().add(...Object.values(this.meshes));
  }

  update(states: SignalStates, { eye, forward, frustum, height }: Viewpoint): void {
    const meshes = Object.values(this.meshes);
    for (const mesh of meshes) mesh.count = 0;
    for (const [id, { heads, box }] of this.signals) {
      if (height * box.distanceToPoint(eye) > this.maxViewHeightM || !frustum.intersectsBox(box)) continue;
      for (const head of heads) {
        const viewHeight = height * this.vector.copy(head).sub(this.origin).distanceTo(eye);
        const lit = (head.lamps === 2 ? LIT_FOR_PEDESTRIANS : LIT)[states[id]?.[head.linkIndex] ?? ""];
        if (!lit || viewHeight > this.maxViewHeightM) continue;
        for (const lamp of lit) this.light(head, lamp, -forward.z > STEEP && this.marked.has(id) ? 0 : viewHeight);
      }
    }
    for (const mesh of meshes) {
      mesh.visible = mesh.count > 0;
      for (const attribute of mesh.visible ? [mesh.instanceMatrix, mesh.instanceColor!] : []) {
        attribute.addUpdateRange(0, mesh.count * attribute.itemSize);
        attribute.needsUpdate = true;
      }
    }
  }

  dispose(): void {
    this.object.removeFromParent();
    this.material.dispose();
    for (const mesh of Object.values(this.meshes)) {
      mesh.geometry.dispose();
      mesh.dispose();
    }
  }

  private light(head: SignalHead, { place, color }: Lamp, viewHeight: number): void {
    const { matrix, meshes, origin } = this;
    const at = lampPlacement(head, Math.min(place, head.lamps - 1));
    const add = (mesh: THREE.InstancedMesh, growth: number, roll: number) => {
      matrix.makeRotationFromEuler(this.rotation.set(roll, 0, at.heading)).scale(this.vector.setScalar(growth));
      mesh.setMatrixAt(mesh.count, matrix.setPosition(at.x - origin.x, at.y - origin.y, at.z - origin.z));
      mesh.setColorAt(mesh.count++, color);
    };
    const growth = (viewHeight * MIN_SHARE) / LAMP_RADIUS;
    // Where even a round lamp has to grow, no arrow can be made out.
    if (!head.arrows || growth > 1) {
      add(meshes.round, THREE.MathUtils.clamp(growth, 1, MAX_GROWTH), 0);
      return;
    }
    const size = THREE.MathUtils.clamp((viewHeight * ARROW_SHARE) / LAMP_RADIUS, ...ARROW_GROWTH);
    for (const turn of head.arrows) {
      if (turn === "u-turn") add(meshes.uTurn, size, 0);
      else add(meshes.arrow, size, turnAngle(turn, this.leftHand));
    }
  }
}
