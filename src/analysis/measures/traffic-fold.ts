import { FLAG, type Frame, isJump, type VehicleDescription } from "../../frame/index.js";
import {
  type Edges,
  type Lane,
  type RoadNetwork,
  type RoadSurface,
  type RoadTransform,
  stopsOf,
} from "../../road/index.js";
import { CENTRE_FROM_ANCHOR } from "../../vehicle-manager/index.js";
import type { Fold, FoldContext } from "../fold.js";
import { Cruising } from "./cruising.js";
import { type Followed, LaneFollower } from "./lane-follower.js";
import { type Interval, LaneSums, Sum } from "./sums.js";
import { HALTING, isTraffic, waitsIn } from "./traffic.js";
import { wayBetween } from "./way-between.js";

const CALLS_AT_STOPS = ["bus", "tram", "train"];
/** Metres beyond its lane's border at which a standing vehicle is parked. SUMO still names that lane. */
const PARKED_ASIDE_M = 0.6;
/** Samples that are further apart are not SUMO's steps, over each of which the speed is constant. */
const LONGEST_STEP_S = 1.001;

/** An edge that a vehicle is on with some part of it, and how many metres into it its front is. */
interface Stay {
  lane: number;
  front: number;
}

interface Step {
  driven: number;
  begin: number;
  stepS: number;
  isWaiting: boolean;
  laneName: string | undefined;
}

/** More than any junction takes. A vehicle that is off the road for good keeps only so many. */
const MOST_UNPLACED_STEPS = 200;

interface Vehicle extends Followed {
  name: string;
  description: VehicleDescription;
  /** Zero for one that is not counted. */
  length: number;
  time: number;
  x: number;
  y: number;
  speed: number;
  stepS: number;
  /** The edge that it was last on comes last, and stays though the vehicle has left it. */
  stays: Stay[];
  /** Its steps since its front was last seen on an edge. Only the next edge tells which short ones they passed. */
  unplaced: Step[];
  isParked: boolean;
  callsAtStops: boolean;
  /** Its place in `Cruising`, while it only drives along one lane. Its own numbers are then out of date. Otherwise -1. */
  cruise: number;
  /** The vehicle after it in the last frame. Players keep their order, so it spares most look-ups. */
  follower: Vehicle | undefined;
}

export interface TrafficOptions {
  network: RoadNetwork;
  transform?: RoadTransform;
  surface(): RoadSurface;
  /** Seconds. By default one interval covers all. */
  periodS?: number;
  from?: number;
  to?: number;
  onInterval(interval: Interval): void;
}

/** Adds up the traffic on each lane as SUMO's edgeData does: a vehicle counts from when its front enters until its back leaves. */
export class TrafficFold implements Fold {
  readonly edges: Edges;
  /** Of the vehicles that count: their samples, those that lay on no road, and the first few of these by name. */
  readonly tally = { samples: 0, offRoad: 0, strays: new Set<string>() };
  private readonly follower: LaneFollower;
  private readonly vehicles = new Map<string, Vehicle>();
  /** The interval that is open, and the next, into which a step may reach. */
  private sums: [LaneSums, LaneSums];
  private readonly cruising: Cruising;
  private begin = Number.NaN;
  private lastTime = Number.NaN;
  /** The end of the latest step. */
  private reached = Number.NaN;
  private first: Vehicle | undefined;
  private stops: Map<Lane, { from: number; to: number }[]> | undefined;
  private waits: Float64Array | undefined;

  constructor(
    private readonly context: FoldContext,
    private readonly options: TrafficOptions,
  ) {
    this.follower = new LaneFollower(options.network, options.transform);
    this.edges = this.follower.edges;
    this.cruising = new Cruising(this.edges);
    this.sums = [new LaneSums(options.network.lanes.length), new LaneSums(options.network.lanes.length)];
  }

  private get intervalEnd(): number {
    return Math.min(
      this.begin + (this.options.periodS ?? Number.POSITIVE_INFINITY),
      this.options.to ?? Number.POSITIVE_INFINITY,
    );
  }

  /** The interval that is not over yet, as far as it has got. */
  get open(): Interval | undefined {
    const end = Math.min(this.reached, this.intervalEnd);
    return end > this.begin ? this.sums[0].toInterval(this.begin, end) : undefined;
  }

  private closeInterval(): void {
    const { open } = this;
    if (open) this.options.onInterval(open);
    this.sums[0].clear();
    this.sums.reverse();
    this.begin += this.options.periodS ?? Number.POSITIVE_INFINITY;
  }

  add(frame: Frame): void {
    const { time, count, names, descriptions } = frame;
    if (Number.isNaN(this.begin)) this.begin = this.options.from ?? time;
    // What happened before the last frame is settled, but for vehicles that are sampled more seldom than others.
    while (this.lastTime >= this.intervalEnd - 1e-6 && this.begin < this.intervalEnd) this.closeInterval();
    this.follower.begin(frame);
    this.waits = waitsIn(frame);
    const { cruising } = this;
    const lanes = this.follower.laneNames;
    const mayCruise = lanes !== undefined && !this.options.transform && time >= this.begin;
    if (mayCruise) cruising.begin(frame, this.follower.positions!, this.waits, this.sums[0], this.intervalEnd);
    let before: Vehicle | undefined;
    let seen = 0;
    for (let slot = 0; slot < count; slot++) {
      let vehicle = before ? before.follower : this.first;
      if (!vehicle || vehicle.name !== names[slot] || (vehicle.cruise < 0 && Number.isNaN(vehicle.time)))
        vehicle = this.vehicles.get(names[slot]!);
      const isNew = !vehicle;
      vehicle ??= this.create(names[slot]!, descriptions[slot]!);
      const isSame =
        mayCruise &&
        vehicle.cruise >= 0 &&
        vehicle.laneName === lanes[slot] &&
        vehicle.description === descriptions[slot];
      if (isSame && cruising.drive(vehicle.cruise, slot, vehicle.callsAtStops)) this.tally.samples++;
      else {
        this.stopCruising(vehicle);
        if (vehicle.description !== descriptions[slot]) this.describe(vehicle, descriptions[slot]!);
        if (vehicle.length > 0) this.sample(vehicle, frame, slot, isNew);
        vehicle.time = time;
        if (mayCruise) this.startCruising(vehicle);
      }
      if (before) before.follower = vehicle;
      else this.first = vehicle;
      before = vehicle;
      seen++;
    }
    if (frame.complete && seen < this.vehicles.size)
      for (const vehicle of this.vehicles.values())
        if ((vehicle.cruise < 0 ? vehicle.time : cruising.timeOf(vehicle.cruise)) !== time) this.remove(vehicle);
    for (const name of frame.removed) this.remove(this.vehicles.get(name));
    this.reached = Math.max(this.reached || time, time, cruising.reached);
    this.lastTime = time;
  }

  end(): void {
    while (this.reached > this.begin + 1e-6 && this.begin < this.intervalEnd) this.closeInterval();
  }

  private startCruising(vehicle: Vehicle): void {
    const { lane, stays, laneName, description, unplaced } = vehicle;
    const isOnOneLane = stays.length === 1 && stays[0]!.lane === lane && stays[0]!.front >= 0 && unplaced.length === 0;
    if (isOnOneLane && laneName !== undefined && description.anchor === "front" && vehicle.length > 0)
      vehicle.cruise = this.cruising.add(vehicle, stays[0]!.front);
  }

  private stopCruising(vehicle: Vehicle): void {
    if (vehicle.cruise >= 0) vehicle.stays[0]!.front = this.cruising.remove(vehicle.cruise, vehicle);
    vehicle.cruise = -1;
  }

  private create(name: string, description: VehicleDescription): Vehicle {
    const vehicle: Vehicle = {
      name,
      description,
      length: 0,
      toFront: 0,
      time: 0,
      x: 0,
      y: 0,
      speed: 0,
      stepS: 0,
      stays: [],
      unplaced: [],
      isParked: false,
      callsAtStops: false,
      cruise: -1,
      follower: undefined,
      lane: -1,
      position: 0,
      aside: 0,
      segment: 0,
      laneName: undefined,
    };
    this.describe(vehicle, description);
    this.vehicles.set(name, vehicle);
    return vehicle;
  }

  private describe(vehicle: Vehicle, description: VehicleDescription): void {
    const appearance = this.context.appearanceOf(vehicle.name, description);
    const { boundingBox } = appearance;
    vehicle.description = description;
    vehicle.callsAtStops = CALLS_AT_STOPS.includes(appearance.class);
    vehicle.length = isTraffic(vehicle.name, appearance) ? boundingBox.length : 0;
    vehicle.toFront = (CENTRE_FROM_ANCHOR[description.anchor ?? "center"] + 0.5) * boundingBox.length;
  }

  private count(lane: number, sum: Sum, time: number): void {
    const { from = Number.NEGATIVE_INFINITY, to = Number.POSITIVE_INFINITY } = this.options;
    if (time < from - 1e-6 || time >= to - 1e-6) return;
    const sums = this.sums[time < this.intervalEnd - 1e-6 ? 0 : 1];
    sums.values[sums.at(lane) + sum]!++;
  }

  private sample(vehicle: Vehicle, frame: Frame, slot: number, isNew: boolean): void {
    const { follower, tally } = this;
    const isNamed = follower.place(vehicle, slot);
    const { x, y } = follower;
    const [stepS, given] = [frame.time - vehicle.time, Math.abs(frame.speed[slot]!)];
    const chord = isNew ? 0 : Math.sqrt((x - vehicle.x) ** 2 + (y - vehicle.y) ** 2);
    const jumps = !isNew && (frame.flags[slot]! & FLAG.teleported || isJump(chord, vehicle.speed, given, stepS));
    const wasParked = vehicle.isParked;
    // SUMO moves a vehicle aside as it parks, so only one that has just moved needs to be looked at.
    if (isNamed && (chord > 0 || isNew))
      vehicle.isParked = given === 0 && vehicle.lane >= 0 && this.isBeside(vehicle.lane, x, y);
    else if (!isNamed) vehicle.isParked = false;
    tally.samples++;
    if (!isNamed && vehicle.lane < 0 && (chord > 0 || isNew) && !this.options.surface().sample(x, y)) {
      tally.offRoad++;
      if (tally.strays.size < 1000) tally.strays.add(vehicle.name);
    }
    if (vehicle.isParked) vehicle.stays.length = 0;
    else if (isNew || jumps || wasParked) this.appear(vehicle, isNew ? Sum.departed : Sum.entered, frame.time);
    else if (stepS > 0) {
      const speed = Number.isNaN(given) ? chord / stepS : given;
      // In a junction SUMO's lanes may be far shorter than they are drawn, and a chord cuts the corner.
      const metres = isNamed && vehicle.lane < 0 && stepS <= LONGEST_STEP_S ? speed * stepS : chord;
      this.move(vehicle, metres, stepS, speed < HALTING && !this.isAtStop(vehicle, slot), frame.time);
    }
    vehicle.x = x;
    vehicle.y = y;
    vehicle.speed = given;
    if (!isNew && stepS > 0) vehicle.stepS = stepS;
  }

  /** SUMO does not count a planned stop as waiting. Its own wait is then zero; without that, a bus at a stop is taken to call there. */
  private isAtStop({ callsAtStops, lane, position }: Vehicle, slot: number): boolean {
    if (this.waits) return this.waits[slot] === 0;
    if (lane < 0 || !callsAtStops) return false;
    const { network } = this.options;
    this.stops ??= stopsOf(network, this.context.stretch.scenery);
    return (
      this.stops.get(network.lanes[lane]!)?.some(({ from, to }) => position >= from && position <= to + 0.5) === true
    );
  }

  private isBeside(lane: number, x: number, y: number): boolean {
    return this.follower.matcher.distanceTo(lane, x, y) > this.options.network.lanes[lane]!.width / 2 + PARKED_ASIDE_M;
  }

  private appear(vehicle: Vehicle, how: Sum, time: number): void {
    const { lane, position } = vehicle;
    vehicle.stays = lane < 0 ? [] : [{ lane, front: this.edges.startOfLane[lane]! + position }];
    vehicle.unplaced.length = 0;
    if (lane >= 0) this.count(lane, how, time);
  }

  /** Takes the vehicle onto its present edge, and gives the metres that it drove, which is `chord` unless the road tells better. */
  private follow(vehicle: Vehicle, chord: number, time: number): number {
    const { lane, position, stays } = vehicle;
    const { ofLane, startOfLane, all, network } = this.edges;
    const last = stays.at(-1);
    if (lane < 0) return chord;
    const [edge, front] = [ofLane[lane]!, startOfLane[lane]! + position];
    // On an edge that is a ring, a vehicle that has gone round begins it again.
    if (last && ofLane[last.lane] === edge && front > last.front - chord - vehicle.length) {
      last.lane = lane;
      return Math.max(0, front - last.front);
    }
    const links = last
      ? wayBetween(network, network.lanes[last.lane]!, network.lanes[lane]!.road, vehicle.unplaced)
      : [];
    const passed: Stay[] = [];
    // From the new front back to the end of the last edge.
    let metres = front;
    for (const [index, { from, via }] of [...links.entries()].reverse()) {
      metres += via.reduce((sum, inside) => sum + network.lanes[inside]!.length, 0);
      const between = ofLane[from]!;
      if (index === 0 || between < 0 || between === ofLane[last!.lane] || between === ofLane[passed[0]?.lane ?? lane])
        continue;
      metres += all[between]!.length;
      passed.unshift({ lane: from, front: metres });
    }
    const byRoad = last ? metres + all[ofLane[last.lane]!]!.length - last.front : Number.NaN;
    // A way that is far longer than the move was not the one taken.
    const isByRoad = links.length > 0 && byRoad <= 1.6 * chord + 20;
    const driven = isByRoad && byRoad > 0 ? byRoad : chord;
    for (const stay of [...(isByRoad ? passed : []), { lane, front }]) {
      stay.front -= driven;
      if (stay.front > 0 && stay.lane !== lane) this.catchUp(vehicle, stay);
      stays.push(stay);
      this.count(stay.lane, Sum.entered, time);
    }
    return driven;
  }

  /** Adds the steps in junctions during which the vehicle was already on an edge that no sample shows it on. */
  private catchUp({ unplaced, length }: Vehicle, { lane, front }: Stay): void {
    const stays = [{ lane, front: unplaced.reduce((before, { driven }) => before - driven, front) }];
    for (const { driven, begin, stepS, isWaiting } of unplaced)
      this.drive({ stays, length }, driven, begin, stepS, isWaiting);
  }

  private move(vehicle: Vehicle, chord: number, stepS: number, isWaiting: boolean, time: number): void {
    const { stays, length, description } = vehicle;
    const driven = this.follow(vehicle, chord, time);
    // SUMO stamps a state with the time at which the step that led to it began.
    const begin = description.anchor === "front" ? time : time - stepS;
    this.drive(vehicle, driven, begin, stepS, isWaiting);
    const { unplaced, laneName } = vehicle;
    if (vehicle.lane < 0 && unplaced.push({ driven, begin, stepS, isWaiting, laneName }) > MOST_UNPLACED_STEPS)
      unplaced.shift();
    else if (vehicle.lane >= 0 && unplaced.length > 0) unplaced.length = 0;
    while (stays.length > 1 && stays[0]!.front >= this.edges.all[this.edges.ofLane[stays[0]!.lane]!]!.length + length)
      stays.shift();
  }

  /** Adds one step at a constant speed to each edge that the vehicle is on for a part of it. */
  private drive(
    { stays, length }: Pick<Vehicle, "stays" | "length">,
    driven: number,
    begin: number,
    stepS: number,
    isWaiting: boolean,
  ): void {
    const { intervalEnd, edges } = this;
    const { from = Number.NEGATIVE_INFINITY, to = Number.POSITIVE_INFINITY } = this.options;
    const [first, last] = [Math.max(begin, from), Math.min(begin + stepS, to)];
    if (!(this.reached >= begin + stepS)) this.reached = begin + stepS;
    for (const stay of stays) {
      const { lane, front } = stay;
      const edgeLength = edges.all[edges.ofLane[lane]!]!.length;
      stay.front += driven;
      const metres = Math.min(front + driven, edgeLength + length) - Math.max(front, 0);
      if (metres < 0 || (metres === 0 && driven > 0)) continue;
      const frontMetres = Math.max(0, Math.min(front + driven, edgeLength) - Math.max(front, 0));
      const seconds = driven > 0 ? (stepS * metres) / driven : stepS;
      const limit = edges.network.lanes[lane]!.speedLimit;
      for (let next = 0; next < 2; next++) {
        const share = (next ? last - Math.max(first, intervalEnd) : Math.min(last, intervalEnd) - first) / stepS;
        if (share < 1e-6) continue;
        const sums = this.sums[next]!;
        const [{ values }, at] = [sums, sums.at(lane)];
        values[at + Sum.seconds]! += share * seconds;
        values[at + Sum.metres]! += share * metres;
        values[at + Sum.frontMetres]! += share * frontMetres;
        if (isWaiting) values[at + Sum.waiting]! += share * seconds;
        if (limit) values[at + Sum.lostSeconds]! += share * Math.max(0, seconds - metres / limit);
      }
    }
  }

  private remove(vehicle: Vehicle | undefined): void {
    if (!vehicle) return;
    this.stopCruising(vehicle);
    const { speed, stepS, time, description } = vehicle;
    // SUMO counts the step in which a vehicle arrives, and logs it no more.
    if (description.anchor === "front" && speed >= HALTING && stepS > 0)
      this.drive(vehicle, speed * stepS, time + stepS, stepS, false);
    this.vehicles.delete(vehicle.name);
    vehicle.time = Number.NaN;
    vehicle.follower = undefined;
  }
}
