import { trailerName } from "../../api/index.js";
import { type Columns, createColumns, FLAG, type Frame, reserveSlots, wrapAngle } from "../../frame/index.js";
import { Spot } from "../map/paths.js";
import { OVERHANG } from "../map/sweep.js";
import type { Trailer } from "./kinds.js";
import type { TrafficState } from "./traffic-state.js";
import { LONGEST_PLAN, NONE, PLAN_SIZE } from "./vehicles.js";

/** m/s²: from here on, the brake lights show. */
const BRAKES_SHOW = -0.6;
const WHEELBASE_SHARE = 0.6;
/** A shorter one would snap round each corner of the map. */
const SHORTEST_CHORD_M = 2.5;
/** Radians a metre. Some maps turn a lane back on the spot, and a body must swing round there all the same. */
const SHARPEST_TURN = 1.25;

/** Turns lane positions into poses, and writes them into a frame with the lights. */
export class Poses {
  /** By slot; a trailer's is `capacity` further on. */
  readonly poses: Columns<unknown>;
  /** The odometer at which each pose was worked out, so that a standing vehicle costs nothing. */
  private readonly posedAt: Float64Array;
  private readonly trailerNames: (string | undefined)[] = [];
  private readonly front = new Spot();
  private readonly rear = new Spot();
  private readonly beside = new Spot();

  constructor(private readonly state: TrafficState) {
    this.poses = createColumns(2 * state.vehicles.capacity);
    this.posedAt = new Float64Array(state.vehicles.capacity).fill(-1);
  }

  interpolate(): void {
    const { vehicles, map } = this.state;
    const { way, segment, position, odometer, changesFrom, length, kinds, span } = vehicles;
    const { ways } = map;
    const { x, y, z, heading, pitch, steering } = this.poses;
    const { posedAt, front } = this;
    for (let i = 0; i < span; i++) {
      if (way[i] === NONE || posedAt[i] === odometer[i]) continue;
      const at = segment[i]!;
      const { trailer } = kinds[i]!;
      if (
        position[i]! - length[i]! - SHORTEST_CHORD_M >= ways.along[at]! &&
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
      } else this.poseOnABend(i, trailer);
      posedAt[i] = odometer[i]!;
    }
  }

  private poseOnABend(i: number, trailer: Trailer | undefined): void {
    const { vehicles } = this.state;
    const { poses, front, rear } = this;
    const { length } = vehicles.kinds[i]!.box;
    const metres = vehicles.odometer[i]! - this.posedAt[i]!;
    const isNew = this.posedAt[i]! < 0 || metres > 1e3;
    const before = poses.heading[i]!;
    this.behindTheFront(i, OVERHANG * length, front);
    const chord = Math.max(SHORTEST_CHORD_M, (1 - 2 * OVERHANG) * length);
    this.behindTheFront(i, OVERHANG * length + chord, rear);
    // In a hairpin the two points come close, and the nose must not be pushed past the front one.
    const apart = Math.sqrt((front.x - rear.x) ** 2 + (front.y - rear.y) ** 2);
    this.aim(i, ((0.5 - OVERHANG) * length) / Math.max(apart, 0.72 * chord));
    let turned = wrapAngle(poses.heading[i]! - before);
    const straight = this.state.map.ways.heading[vehicles.segment[i]!]!;
    if (!isNew && Math.abs(turned) > SHARPEST_TURN * metres) {
      turned = Math.sign(turned) * SHARPEST_TURN * metres;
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
    this.behindTheFront(i, trailer.front + (1 - OVERHANG) * trailer.length, rear);
    const centre =
      (trailer.front + trailer.length / 2 - trailer.hitch) / Math.hypot(rear.x - front.x, rear.y - front.y);
    const slot = i + vehicles.capacity;
    this.aim(slot, centre);
    poses.steering[slot] = 0;
  }

  /** Sets a pose that points from `rear` to `front`, and lies a share of the way back between them. */
  private aim(slot: number, share: number): void {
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
  pathAhead(i: number, metres: number, spot: Spot): void {
    this.behindTheFront(i, this.state.vehicles.kinds[i]!.box.length / 2 - metres, spot);
  }

  /** The point of the path that its front took, some metres back. */
  private behindTheFront(i: number, metres: number, spot: Spot): void {
    const { vehicles, map } = this.state;
    const { ways } = map;
    let way = vehicles.way[i]!;
    let position = vehicles.position[i]! - metres;
    const oldest = Math.max(0, vehicles.step[i]! - (PLAN_SIZE - LONGEST_PLAN - 1));
    for (let step = vehicles.step[i]!; position < 0 && step > oldest; position += ways.length[way]!)
      way = vehicles.wayAt(i, --step);
    for (let step = vehicles.step[i]!; metres < 0 && position > ways.length[way]! && step < vehicles.lastStep[i]!; ) {
      position -= ways.length[way]!;
      way = vehicles.wayAt(i, ++step);
    }
    ways.locate(way, position, spot);
    const oldLane = vehicles.changesFrom[i]!;
    if (oldLane === NONE) return;
    const { beside } = this;
    const done = Math.max(
      0,
      Math.min(1, (vehicles.odometer[i]! - metres - vehicles.changeStart[i]!) / vehicles.changeLength[i]!),
    );
    const back = 1 - done * done * (3 - 2 * done);
    ways.locate(
      oldLane,
      (vehicles.position[i]! * ways.length[oldLane]!) / ways.length[metres < 0 ? vehicles.way[i]! : way]! - metres,
      beside,
    );
    spot.x += (beside.x - spot.x) * back;
    spot.y += (beside.y - spot.y) * back;
    spot.z += (beside.z - spot.z) * back;
  }

  /** Adds every vehicle to the frame, each trailer right after what tows it. */
  write(frame: Frame): void {
    const { vehicles } = this.state;
    const { way, names, kinds, speed, acceleration, turnIndicator, laneIndicator, capacity, span } = vehicles;
    reserveSlots(frame, 2 * vehicles.count);
    const { x, y, z, heading, pitch, steering } = this.poses;
    const { x: toX, y: toY, z: toZ, heading: toHeading, pitch: toPitch, steering: toSteering, flags } = frame;
    const { speed: toSpeed, acceleration: toAcceleration, names: toNames, descriptions } = frame;
    let slot = frame.count;
    for (let i = 0; i < span; i++) {
      if (way[i] === NONE) continue;
      const kind = kinds[i]!;
      const isBraking = acceleration[i]! < BRAKES_SHOW || speed[i]! < 0.05;
      const lights =
        (laneIndicator[i]! || turnIndicator[i]!) | (isBraking ? FLAG.brake : 0) | (kind.hasSiren ? FLAG.beacon : 0);
      for (let pose = i; pose === i || (kind.trailer && pose === i + capacity); pose += capacity, slot++) {
        toNames[slot] = pose === i ? names[i]! : this.trailerNames[i]!;
        descriptions[slot] = pose === i ? kind.description : kind.trailer!.description;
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
