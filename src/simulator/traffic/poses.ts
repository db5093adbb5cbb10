import { trailerName } from "../../api/index.js";
import { type Columns, createColumns, FLAG, type Frame, reserveSlots, wrapAngle } from "../../frame/index.js";
import { nearHairpins } from "../map/hairpins.js";
import { MutablePoint } from "../map/paths.js";
import { LARGE, OVERHANG } from "../map/swept-path.js";
import type { TrafficState } from "./traffic-state.js";
import type { Trailer } from "./vehicle-types.js";
import { MAX_PLAN, NONE, PLAN_SIZE } from "./vehicles.js";

/** Below this acceleration, in m/s², the brake lights come on. */
const BRAKE_LIGHT_ACCELERATION = -0.6;
const WHEELBASE_SHARE = 0.6;
/** With a shorter chord, the heading would jump at each corner of a polyline. */
const MIN_CHORD_M = 2.5;
/** In radians a metre. Some maps reverse a lane on the spot, and the body must still turn gradually. */
const MAX_CURVATURE = 1.25;
/** A chord turns by at most 2 / its length for each metre, so one that stays this long is well within that limit. */
const UNLIMITED_CHORD_M = 2;

/** Turns lane positions into poses, and writes them into a frame with the lights. */
export class Poses {
  /** By slot. A trailer's index is its tractor's plus `capacity`. */
  readonly poses: Columns<unknown>;
  /** The odometer at which each pose was worked out, so that a standing vehicle costs nothing. */
  private readonly posedAt: Float64Array;
  private readonly trailerNames: (string | undefined)[] = [];
  /** Where `MAX_CURVATURE` can hold a body back. */
  private hairpins: Map<number, number> | undefined;
  private readonly front = new MutablePoint();
  private readonly rear = new MutablePoint();
  private readonly onOldLane = new MutablePoint();

  constructor(private readonly state: TrafficState) {
    this.poses = createColumns(2 * state.vehicles.capacity);
    this.posedAt = new Float64Array(state.vehicles.capacity).fill(-1);
  }

  interpolate(): void {
    const { vehicles, map } = this.state;
    const { way, segment, position, odometer, changesFrom, length, types, slotCount } = vehicles;
    const { ways } = map;
    const { x, y, z, heading, pitch, steering } = this.poses;
    const { posedAt, front } = this;
    for (let i = 0; i < slotCount; i++) {
      if (way[i] === NONE || posedAt[i] === odometer[i]) continue;
      const at = segment[i]!;
      const { trailer } = types[i]!;
      if (
        position[i]! - length[i]! - MIN_CHORD_M >= ways.along[at]! &&
        changesFrom[i] === NONE &&
        !trailer &&
        heading[i] === ways.heading[at]
      ) {
        ways.onSegment(at, position[i]! - length[i]! / 2, front);
        x[i] = front.x;
        y[i] = front.y;
        z[i] = front.z;
        heading[i] = ways.heading[at]!;
        pitch[i] = ways.pitch[at]!;
        steering[i] = 0;
      } else this.poseOnCurve(i, trailer);
      posedAt[i] = odometer[i]!;
    }
  }

  /**
   * In place of `interpolate`, for a step whose poses nobody reads. Only in a hairpin does a body's place and heading
   * depend on those of the step before, so only the vehicles there are posed.
   */
  followHairpins(): void {
    const { vehicles, queues, map } = this.state;
    const { position, odometer, types, capacity } = vehicles;
    // Once its tail is through, a body needs up to a chord or two to come back into line.
    this.hairpins ??= nearHairpins(map.ways, MIN_CHORD_M, UNLIMITED_CHORD_M, LARGE.length + 2 * MIN_CHORD_M);
    for (const [way, until] of this.hairpins) {
      for (let i = queues.rear[way]!; i !== NONE && position[i]! < until; i = queues.ahead[i]!) {
        if (i >= capacity || this.posedAt[i] === odometer[i]) continue;
        this.poseOnCurve(i, types[i]!.trailer);
        this.posedAt[i] = odometer[i]!;
      }
    }
  }

  private poseOnCurve(i: number, trailer: Trailer | undefined): void {
    const { vehicles } = this.state;
    const { poses, front, rear } = this;
    const { length } = vehicles.types[i]!.box;
    const metres = vehicles.odometer[i]! - this.posedAt[i]!;
    const isNew = this.posedAt[i]! < 0 || metres > 1e3;
    const before = poses.heading[i]!;
    this.locateBehindFront(i, OVERHANG * length, front);
    const chord = Math.max(MIN_CHORD_M, (1 - 2 * OVERHANG) * length);
    this.locateBehindFront(i, OVERHANG * length + chord, rear);
    // In a hairpin the two points come close, and the nose must not be pushed past the front one.
    const apart = Math.sqrt((front.x - rear.x) ** 2 + (front.y - rear.y) ** 2);
    this.setPoseBetween(i, ((0.5 - OVERHANG) * length) / Math.max(apart, 0.72 * chord));
    let turned = wrapAngle(poses.heading[i]! - before);
    const straight = this.state.map.ways.heading[vehicles.segment[i]!]!;
    if (!isNew && Math.abs(turned) > MAX_CURVATURE * metres) {
      turned = Math.sign(turned) * MAX_CURVATURE * metres;
      poses.heading[i] = wrapAngle(before + turned);
    } else if (Math.abs(poses.heading[i]! - straight) < 1e-4) poses.heading[i] = straight;
    // The bicycle model's angle, for small angles, and no more than a rack allows.
    if (isNew) poses.steering[i] = 0;
    else if (metres > 0.01)
      poses.steering[i] = Math.max(-0.65, Math.min(0.65, (WHEELBASE_SHARE * length * turned) / metres));
    if (!trailer) return;

    if (isNew || !this.trailerNames[i]) this.trailerNames[i] = trailerName(vehicles.names[i]!);
    const share = (trailer.hitch - OVERHANG * length) / Math.max(apart, 0.72 * chord);
    front.x += (rear.x - front.x) * share;
    front.y += (rear.y - front.y) * share;
    front.z += (rear.z - front.z) * share;
    this.locateBehindFront(i, trailer.front + (1 - OVERHANG) * trailer.length, rear);
    const centre =
      (trailer.front + trailer.length / 2 - trailer.hitch) / Math.hypot(rear.x - front.x, rear.y - front.y);
    const slot = i + vehicles.capacity;
    this.setPoseBetween(slot, centre);
    poses.steering[slot] = 0;
  }

  /** Sets a pose that points from `rear` to `front`, and lies a share of the way back between them. */
  private setPoseBetween(slot: number, share: number): void {
    const { poses, front, rear } = this;
    const dx = front.x - rear.x;
    const dy = front.y - rear.y;
    const dz = front.z - rear.z;
    poses.x[slot] = front.x - dx * share;
    poses.y[slot] = front.y - dy * share;
    poses.z[slot] = front.z - dz * share;
    poses.heading[slot] = Math.atan2(dy, dx);
    poses.pitch[slot] = dz === 0 ? 0 : -Math.atan2(dz, Math.sqrt(dx * dx + dy * dy));
  }

  /** The point of its planned path that lies some metres ahead of its box's middle. */
  pathAhead(i: number, metres: number, spot: MutablePoint): void {
    this.locateBehindFront(i, this.state.vehicles.types[i]!.box.length / 2 - metres, spot);
  }

  /** The point of the vehicle's path that lies some metres behind its front. */
  private locateBehindFront(i: number, metres: number, spot: MutablePoint): void {
    const { vehicles, map } = this.state;
    const { ways } = map;
    let way = vehicles.way[i]!;
    let position = vehicles.position[i]! - metres;
    const oldest = Math.max(0, vehicles.step[i]! - (PLAN_SIZE - MAX_PLAN - 1));
    for (let step = vehicles.step[i]!; position < 0 && step > oldest; position += ways.length[way]!)
      way = vehicles.wayAt(i, --step);
    for (let step = vehicles.step[i]!; metres < 0 && position > ways.length[way]! && step < vehicles.lastStep[i]!; ) {
      position -= ways.length[way]!;
      way = vehicles.wayAt(i, ++step);
    }
    ways.locate(way, position, spot);
    const oldLane = vehicles.changesFrom[i]!;
    if (oldLane === NONE) return;
    const { onOldLane } = this;
    const done = Math.max(
      0,
      Math.min(1, (vehicles.odometer[i]! - metres - vehicles.changeStart[i]!) / vehicles.changeLength[i]!),
    );
    const back = 1 - done * done * (3 - 2 * done);
    ways.locate(
      oldLane,
      (vehicles.position[i]! * ways.length[oldLane]!) / ways.length[metres < 0 ? vehicles.way[i]! : way]! - metres,
      onOldLane,
    );
    spot.x += (onOldLane.x - spot.x) * back;
    spot.y += (onOldLane.y - spot.y) * back;
    spot.z += (onOldLane.z - spot.z) * back;
  }

  /** Adds every vehicle to the frame, each trailer right after what tows it. */
  write(frame: Frame): void {
    const { vehicles } = this.state;
    const { way, names, types, speed, acceleration, turnIndicator, laneIndicator, capacity, slotCount } = vehicles;
    reserveSlots(frame, 2 * vehicles.count);
    const { x, y, z, heading, pitch, steering } = this.poses;
    const { x: toX, y: toY, z: toZ, heading: toHeading, pitch: toPitch, steering: toSteering, flags } = frame;
    const { speed: toSpeed, acceleration: toAcceleration, names: toNames, descriptions } = frame;
    let slot = frame.count;
    for (let i = 0; i < slotCount; i++) {
      if (way[i] === NONE) continue;
      const vehicleType = types[i]!;
      const isBraking = acceleration[i]! < BRAKE_LIGHT_ACCELERATION || speed[i]! < 0.05;
      const lights =
        (laneIndicator[i]! || turnIndicator[i]!) |
        (isBraking ? FLAG.brake : 0) |
        (vehicleType.hasSiren ? FLAG.beacon : 0);
      for (let pose = i; pose === i || (vehicleType.trailer && pose === i + capacity); pose += capacity, slot++) {
        toNames[slot] = pose === i ? names[i]! : this.trailerNames[i]!;
        descriptions[slot] = pose === i ? vehicleType.description : vehicleType.trailer!.description;
        toX[slot] = x[pose]!;
        toY[slot] = y[pose]!;
        toZ[slot] = z[pose]!;
        toHeading[slot] = heading[pose]!;
        toPitch[slot] = pitch[pose]!;
        toSteering[slot] = steering[pose]!;
        toSpeed[slot] = speed[i]!;
        toAcceleration[slot] = acceleration[i]!;
        flags[slot] = lights;
      }
    }
    frame.roll.fill(0, frame.count, slot);
    frame.count = slot;
  }
}
