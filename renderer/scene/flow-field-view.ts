import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  MeshLambertMaterial,
  Object3D,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { type FlowOverlay, type FlowStatus, unpackIntegers } from "../../src/api/index.js";

const COLORS = { arrow: "#1558d6", target: "#00c853", block: "#e8590c", rough: "#ffd60a", solid: "#e5171f" };
/** From a short path to a long one. */
export const SOUND_COLORS = ["#ffe14d", "#ff7a1a", "#d81b7a", "#4a148c"];
const PIN_M = { drones: 8, crowd: 3 };
const ALONG = new Vector3(0, 1, 0);

/** All of unit size. The arrow and the pin lie along y. */
const BOX = new BoxGeometry();
const ARROW = mergeGeometries([
  new CylinderGeometry(0.035, 0.035, 0.6, 3, 1, true).translate(0, -0.2, 0),
  new ConeGeometry(0.15, 0.4, 4, 1).translate(0, 0.3, 0),
]);
const PIN = new ConeGeometry(0.28, 1, 12).rotateX(-Math.PI / 2).translate(0, 0, 0.5);
const DISC = new CylinderGeometry(1, 1, 0.06, 32).rotateX(Math.PI / 2);

/** Many of one shape, in one draw call. */
class Shapes extends Group {
  private readonly material: MeshLambertMaterial;
  private key: string | undefined;

  constructor(
    private readonly geometry: BufferGeometry,
    opacity = 1,
  ) {
    super();
    this.material = new MeshLambertMaterial({ opacity, transparent: opacity < 1, fog: false });
  }

  /** Does nothing while `key` stays the same. `place` sets the pose of one, and gives its colour. */
  show(key: string, count: number, place: (k: number, pose: Object3D) => Color): void {
    if (key === this.key) return;
    this.key = key;
    (this.children[0] as InstancedMesh | undefined)?.dispose();
    this.clear();
    if (count === 0) return;
    const mesh = new InstancedMesh(this.geometry, this.material, count);
    const pose = new Object3D();
    for (let k = 0; k < count; k++) {
      mesh.setColorAt(k, place(k, pose));
      pose.updateMatrix();
      mesh.setMatrixAt(k, pose.matrix);
    }
    this.add(Object.assign(mesh, { frustumCulled: false, renderOrder: 12 }));
  }
}

function between(pose: Object3D, low: Vector3, high: Vector3): void {
  pose.position.lerpVectors(low, high, 0.5);
  pose.scale.subVectors(high, low);
}

/** Draws a flow field's targets, blocks, stranded agents and overlays. */
export class FlowFieldView {
  private readonly arrows = new Shapes(ARROW);
  private readonly cells = new Shapes(BOX, 0.5);
  private readonly blocks = new Shapes(BOX, 0.85);
  private readonly pins = new Shapes(PIN);
  private readonly discs = new Shapes(DISC, 0.55);
  private shown: FlowOverlay | undefined;
  readonly object = new Group().add(this.arrows, this.cells, this.blocks, this.pins, this.discs);

  set(flow: FlowStatus | undefined, origin: Vector3): void {
    this.object.visible = flow !== undefined;
    if (!flow) return;
    const { targets, strandedAt, blocks, kind, arrivalM } = flow;
    const at = (point: number[], from = 0) => new Vector3().fromArray(point, from).sub(origin);
    const keyOf = (...things: unknown[]) => JSON.stringify([origin, kind, things]);
    const pins = [...targets, ...strandedAt];
    this.pins.show(keyOf(targets, strandedAt), pins.length, (k, pose) => {
      const isTarget = k < targets.length;
      pose.position.copy(at(pins[k]!)).z += isTarget ? 0 : kind === "crowd" ? 2 : 0.6;
      pose.scale.setScalar(PIN_M[kind] * (isTarget ? 1.5 : 0.5));
      return new Color(isTarget ? COLORS.target : COLORS.solid);
    });
    this.discs.show(keyOf(targets), targets.length, (k, pose) => {
      pose.position.copy(at(targets[k]!)).z += 0.1;
      pose.scale.setScalar(arrivalM);
      return new Color(COLORS.target);
    });
    this.blocks.show(keyOf(blocks), blocks.length, (k, pose) => {
      between(pose, at(blocks[k]!), at(blocks[k]!, 3));
      return new Color(COLORS.block);
    });
    this.arrows.visible = this.cells.visible = flow.overlay !== undefined;
    if (flow.overlay) this.showOverlay(flow.overlay, at(flow.overlay.origin));
  }

  private showOverlay(overlay: FlowOverlay, corner: Vector3): void {
    const { unitM, arrowM, longestM } = overlay;
    for (const shapes of [this.arrows, this.cells]) shapes.position.copy(corner);
    if (overlay.arrows === this.shown?.arrows && overlay.boxes === this.shown.boxes) return;
    this.shown = overlay;
    const [arrows, boxes] = [unpackIntegers(overlay.arrows), unpackIntegers(overlay.boxes)];
    const [plain, rough, solid] = [new Color(COLORS.arrow), new Color(COLORS.rough), new Color(COLORS.solid)];
    const [ramp, mixed] = [SOUND_COLORS.map((color) => new Color(color)), new Color()];
    const [a, b] = [new Vector3(), new Vector3()];
    this.arrows.show(overlay.arrows, arrows.length / 7, (k, pose) => {
      pose.position.fromArray(arrows, 7 * k).multiplyScalar(unitM);
      pose.quaternion.setFromUnitVectors(ALONG, a.fromArray(arrows, 7 * k + 3).normalize());
      pose.scale.setScalar(arrowM);
      const along = ((ramp.length - 1) * arrows[7 * k + 6]!) / (longestM + 1);
      return along < 0 ? plain : mixed.lerpColors(ramp[along | 0]!, ramp[(along | 0) + 1]!, along % 1);
    });
    this.cells.show(overlay.boxes, boxes.length / 7, (k, pose) => {
      between(
        pose,
        a.fromArray(boxes, 7 * k).multiplyScalar(unitM),
        b.fromArray(boxes, 7 * k + 3).multiplyScalar(unitM),
      );
      return boxes[7 * k + 6] ? solid : rough;
    });
  }
}
