import { Group, Sphere, Vector3 } from "three";
import type { SignalStates } from "../../../src/frame/index.js";
import type { Point, RoadMesh, SignalJunction } from "../../../src/road/index.js";
import { ApproachBars } from "./approach-bars.js";
import { arrowStyle } from "./movement-arrows.js";
import { MovementBatch } from "./movement-batch.js";
import { MAX_RADIUS_PX, ringStyle, signalOnRing } from "./movement-rings.js";
import type { Viewpoint } from "./viewpoint.js";

/** Where a CSS pixel spans more metres than this, a lane's arrows run together, and its junction becomes a ring. */
const RINGS_FROM_M_PER_PX = 0.22;
/** More rings in view than this would hide the traffic, and cost more to draw than it does. Bars replace them. */
const MAX_RINGS = 150;
/** Where nine junctions lie within this many CSS pixels of one of them, their smallest rings would be one heap. */
const CROWDED_PX = 20;
/** Within this many, not even their bars could be told apart. */
const UNRESOLVED_PX = 6;
/** Rings belong on a map, and would lie across the houses in a slanted view: the sine of the least angle of view. */
const MAP_VIEW = 0.82;
/** A slanted view keeps the stop lines until a CSS pixel spans this many metres. */
const STOP_LINES_TO_M_PER_PX = 1.6;
/**
 * A view whose angle has a smaller sine is at street level. There the heads alone show the states, up to this view
 * height.
 */
const STREET_VIEW = 0.4;
const HEADS_TO_M = 60;
const MAX_ARROW_M = 10;

/** The state of every signalled link, drawn on the ground: in five draw calls at most, whatever the net's size. */
export class Movements {
  readonly object = new Group();
  private readonly arrows: MovementBatch;
  private readonly rings: MovementBatch;
  private readonly bars: ApproachBars;
  private readonly junctions: readonly { junction: SignalJunction; bounds: Sphere; signals: string[] }[];
  private ringed: readonly SignalJunction[] = [];

  constructor({ signalJunctions, leftHand }: RoadMesh, origin: Point) {
    this.arrows = new MovementBatch(arrowStyle(origin, leftHand));
    this.rings = new MovementBatch(ringStyle(origin, leftHand));
    this.bars = new ApproachBars(signalJunctions, origin);
    this.object.add(this.arrows.object, this.rings.object, this.bars.object);
    this.junctions = signalJunctions.map((junction) => {
      const { x, y, z, movements } = junction;
      const extent = Math.max(...movements.map((one) => Math.hypot(one.x - x, one.y - y))) + MAX_ARROW_M;
      const bounds = new Sphere(new Vector3(x, y, z).sub(origin), extent);
      return { junction, bounds, signals: [...new Set(movements.map(({ signal }) => signal))] };
    });
  }

  update(states: SignalStates, { eye, forward, frustum, height, heightPx }: Viewpoint): void {
    const [near, far, crowded]: [SignalJunction[], SignalJunction[], SignalJunction[]] = [[], [], []];
    const [toCentre, extent] = [new Vector3(), new Sphere()];
    for (const { junction, bounds, signals } of this.junctions) {
      const viewHeight = height * toCentre.subVectors(bounds.center, eye).dot(forward);
      const pixelM = viewHeight / heightPx;
      const isRing = -forward.z > MAP_VIEW && pixelM > RINGS_FROM_M_PER_PX;
      if (isRing ? junction.neighbours[2] < UNRESOLVED_PX * pixelM : pixelM > STOP_LINES_TO_M_PER_PX) continue;
      if (-forward.z < STREET_VIEW && viewHeight < HEADS_TO_M) continue;
      extent.set(bounds.center, bounds.radius + (isRing ? 2 * MAX_RADIUS_PX * pixelM : 0));
      if (!frustum.intersectsSphere(extent) || !signals.some((id) => states[id])) continue;
      (!isRing ? near : junction.neighbours[2] < CROWDED_PX * pixelM ? crowded : far).push(junction);
    }
    this.arrows.show(near, states);
    const hasRings = far.length <= MAX_RINGS;
    const ringed = hasRings ? far : [];
    this.ringed = ringed;
    this.rings.show(ringed, states);
    this.bars.show(hasRings ? crowded : [...far, ...crowded], states);
  }

  /** The signal whose ring was drawn over a point in the last frame. In road coordinates. */
  signalAt(point: Point, pixelM: number): string | undefined {
    return this.ringed.map((junction) => signalOnRing(junction, point, pixelM)).find((id) => id !== undefined);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.arrows.dispose();
    this.rings.dispose();
    this.bars.dispose();
  }
}
