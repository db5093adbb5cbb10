import { type VehicleDescription, wrapAngle } from "../../frame/index.js";
import type { Body } from "./body.js";

/** A sample's numbers. The position is the player's own, and the heading runs on past ±π. */
export enum Field {
  time,
  x,
  y,
  z,
  heading,
  pitch,
  /** Metres along its path. */
  distance,
  /** As given, so NaN or negative too. */
  speed,
  /** SUMO's `pos`: metres along its lane, in the lane's own measure. NaN if not given. */
  lanePosition,
  /** 1 while SUMO has it parked. */
  parked,
  STRIDE,
}

/** A jump or a hop to another lane begins a new leg of the path, this far on, so that one search serves all legs. */
const LEG_GAP_M = 1e6;
/** Seconds to either side, over which a speed is worked out from positions. */
const SPEED_SPAN_S = 0.1;
/** The last metres of a path, whose curvature is kept past its end. */
const CURVE_SPAN_M = 3;
const SAME_TIME_S = 1e-6;

export class Pose {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  heading = 0.5;
  pitch = 0.5;
  distance = 0.5;
  /** The sample at or before it. */
  index = 0;
  /** Metres by which it lies past the end of the known path. */
  beyond = 0.5;
}

/** What a frame says of a vehicle. */
export class Sample extends Pose {
  speed = 0.5;
  /** Metres from the sample before, or NaN after a jump. */
  driven = 0.5;
  lane: string | undefined;
  lanePosition = 0.5;
  isParked = false;
}

const [earlier, later] = [new Pose(), new Pose()];

/** One vehicle's recent samples, which can be asked by time and by distance along its path. */
export class Track {
  count = 0;
  /** SUMO's or esmini's lane at each sample, where the player names it. */
  readonly lanes: (string | undefined)[] = [];
  hasMoved = false;
  /** Of a trailer: what it was last seen coupled to. */
  tractor: Track | undefined;
  /** It is known to have left after its last sample. */
  isGone = false;
  /** The track after it in the last frame. Players keep their order, so it spares most look-ups. */
  follower: Track | undefined;
  private values = new Float64Array(8 * Field.STRIDE);

  constructor(
    readonly id: number,
    readonly name: string,
    readonly firstTime: number,
    public description: VehicleDescription,
    public body: Body,
  ) {}

  get(index: number, field: Field): number {
    return this.values[index * Field.STRIDE + field]!;
  }

  last(field: Field): number {
    return this.get(this.count - 1, field);
  }

  /** Whether the vehicle drove from this sample to the next. */
  leadsOn(index: number): boolean {
    return (
      index >= 0 &&
      index + 1 < this.count &&
      this.get(index + 1, Field.distance) - this.get(index, Field.distance) < LEG_GAP_M / 2
    );
  }

  /** Whether no jump lies between two of its poses. */
  isOneLeg(from: Pose, to: Pose): boolean {
    return Math.abs(to.distance - from.distance) < LEG_GAP_M / 2;
  }

  /** The vehicle that leads its combination: itself, unless it is towed. */
  get head(): Track {
    return this.tractor?.head ?? this;
  }

  /** Samples before `keepFrom` may go. */
  add(time: number, sample: Sample, keepFrom: number): void {
    const { speed, driven, isParked } = sample;
    if ((this.count + 1) * Field.STRIDE > this.values.length) this.makeRoom(keepFrom);
    const { values } = this;
    const [at, isFirst] = [this.count * Field.STRIDE, this.count === 0];
    const heading = isFirst ? 0 : this.last(Field.heading);
    values[at + Field.time] = time;
    values[at + Field.x] = sample.x;
    values[at + Field.y] = sample.y;
    values[at + Field.z] = sample.z;
    values[at + Field.heading] = heading + wrapAngle(sample.heading - heading);
    values[at + Field.pitch] = sample.pitch;
    values[at + Field.distance] = isFirst ? 0 : this.last(Field.distance) + (Number.isNaN(driven) ? LEG_GAP_M : driven);
    values[at + Field.speed] = speed;
    values[at + Field.parked] = Number(isParked);
    values[at + Field.lanePosition] = sample.lanePosition;
    this.lanes[this.count++] = sample.lane;
  }

  private makeRoom(keepFrom: number): void {
    const recent = Math.max(0, this.search(Field.time, keepFrom));
    // Of older samples, those stay that tell where the vehicle's rear is. A standstill needs only its last.
    const rear = this.get(recent, Field.distance) - this.body.length - CURVE_SPAN_M;
    let kept = 0;
    for (let index = 0; index < this.count; index++) {
      if (index < recent) {
        const next = this.get(index + 1, Field.distance);
        if (next <= rear || next === this.get(index, Field.distance)) continue;
      }
      if (kept < index) {
        for (let field = 0; field < Field.STRIDE; field++)
          this.values[kept * Field.STRIDE + field] = this.values[index * Field.STRIDE + field]!;
        this.lanes[kept] = this.lanes[index];
      }
      kept++;
    }
    this.count = kept;
    if (1.1 * (kept + 2) * Field.STRIDE <= this.values.length) return;
    const larger = new Float64Array(Math.ceil(1.25 * (kept + 4)) * Field.STRIDE);
    larger.set(this.values);
    this.values = larger;
  }

  /** The last sample whose time or distance is at most this, or -1. */
  search(field: Field.time | Field.distance, value: number): number {
    let [low, high] = [-1, this.count - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.get(middle, field) <= value) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private mix(index: number, share: number, field: Field): number {
    const from = this.get(index, field);
    return share > 0 ? from + share * (this.get(index + 1, field) - from) : from;
  }

  private place(index: number, share: number, pose: Pose): Pose {
    pose.x = this.mix(index, share, Field.x);
    pose.y = this.mix(index, share, Field.y);
    pose.z = this.mix(index, share, Field.z);
    pose.heading = this.mix(index, share, Field.heading);
    pose.pitch = this.get(index, Field.pitch);
    pose.distance = this.mix(index, share, Field.distance);
    pose.index = index;
    pose.beyond = 0;
    return pose;
  }

  private shareAt(index: number, field: Field, value: number): number {
    const from = this.get(index, field);
    return this.leadsOn(index) ? (value - from) / (this.get(index + 1, field) - from) : 0;
  }

  /** Before its first sample, after its last and up to a jump, it stands. */
  poseAt(time: number, pose: Pose): Pose {
    const index = Math.max(0, this.search(Field.time, time + SAME_TIME_S));
    return this.place(index, this.shareAt(index, Field.time, time), pose);
  }

  /** Before its known path it lies straight, and past it it keeps to its curve. */
  poseAlong(distance: number, pose: Pose): Pose {
    let index = this.search(Field.distance, distance);
    if (this.leadsOn(index)) return this.place(index, this.shareAt(index, Field.distance, distance), pose);
    if (index < 0 || distance - this.get(index, Field.distance) > LEG_GAP_M / 2) index++;
    this.place(Math.min(index, this.count - 1), 0, pose);
    const metres = distance - pose.distance;
    let [turn, way] = [0, 1];
    if (metres > 0) {
      let back = index;
      while (this.leadsOn(back - 1) && pose.distance - this.get(back, Field.distance) < CURVE_SPAN_M) back--;
      const span = pose.distance - this.get(back, Field.distance);
      if (span > 1) turn = (metres * (pose.heading - this.get(back, Field.heading))) / span;
      const [dx, dy] = [pose.x - this.get(back, Field.x), pose.y - this.get(back, Field.y)];
      if (dx * Math.cos(pose.heading) + dy * Math.sin(pose.heading) < -0.2) way = -1;
      pose.beyond = metres;
    }
    const chord = way * metres * (turn === 0 ? 1 : Math.sin(turn / 2) / (turn / 2));
    pose.x += chord * Math.cos(pose.heading + turn / 2);
    pose.y += chord * Math.sin(pose.heading + turn / 2);
    pose.z -= chord * Math.sin(pose.pitch);
    pose.heading += turn;
    pose.distance = distance;
    return pose;
  }

  /** When it passed this distance. NaN outside its known path. */
  timeAlong(distance: number): number {
    const index = this.search(Field.distance, distance);
    return this.leadsOn(index)
      ? this.mix(index, this.shareAt(index, Field.distance, distance), Field.time)
      : Number.NaN;
  }

  /** m/s along its heading, so negative in reverse. `index` is the sample at or before that time. */
  speedAt(time: number, index: number): number {
    const given = this.mix(index, this.shareAt(index, Field.time, time), Field.speed);
    if (!Number.isNaN(given)) return given;
    let [first, last] = [index, index];
    while (this.leadsOn(first - 1) && this.get(first, Field.time) > time - SPEED_SPAN_S) first--;
    while (this.leadsOn(last) && this.get(last, Field.time) < time + SPEED_SPAN_S) last++;
    const from = Math.max(time - SPEED_SPAN_S, this.get(first, Field.time));
    const to = Math.min(time + SPEED_SPAN_S, this.get(last, Field.time));
    if (to - from < SAME_TIME_S) return 0;
    this.poseAt(from, earlier);
    this.poseAt(to, later);
    const [dx, dy] = [later.x - earlier.x, later.y - earlier.y];
    const isReversing = dx * Math.cos(later.heading) + dy * Math.sin(later.heading) < 0;
    return ((isReversing ? -1 : 1) * Math.hypot(dx, dy)) / (to - from);
  }

  /** The middle of its underside, for an event of its own. */
  centreAt(time: number): number[] {
    const { x, y, z, heading } = this.poseAt(time, earlier);
    const ahead = this.body.toFront - (this.body.parts[0]?.to ?? this.body.length) / 2;
    return [x + ahead * Math.cos(heading), y + ahead * Math.sin(heading), z];
  }
}

/** The same for both orders. */
export const pairKey = (a: Track, b: Track): number => Math.min(a.id, b.id) * 2 ** 26 + Math.max(a.id, b.id);
