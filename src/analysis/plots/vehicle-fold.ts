import { type AttributeKind, type AttributeValue, type Frame, meansNone, valueAt } from "../../frame/index.js";
import type { RoadFile } from "../../road/index.js";
import type { FoldContext } from "../fold.js";
import { rankOf } from "../vehicle-index.js";
import { EdgeGraph } from "./edge-graph.js";
import { asLeader, type Follower, type Leader } from "./following.js";
import { LanesAhead, LOOK_AHEAD_M } from "./lanes-ahead.js";
import { ownRoadOf, type Placed, Placer } from "./placer.js";
import { PlotFold } from "./plot-fold.js";
import { Way } from "./way.js";

/** So many other names are kept, to tell someone who has mistyped what there is. */
const MOST_OTHERS = 6;
/** Metres from a vehicle's position to its back, at most. */
const LONGEST_M = 100;
const LEADER_ATTRIBUTES = ["leaderID", "leaderGap", "leaderSpeed"];

export interface Sample extends Follower {
  /** m/s². NaN if its player gives none. */
  acceleration: number;
  /** The values of those that the fold was asked for. */
  attributes: (AttributeValue | undefined)[];
  /** The nearest on each branch ahead, with the nearest of all first. */
  leaders: Leader[];
  /** It was away, or has been teleported, since the sample before. */
  followsGap: boolean;
}

/** One vehicle through one episode. */
export interface Track {
  fold: VehicleFold;
  name: string;
  key: string;
  samples: Sample[];
  way: Way | undefined;
}

export interface VehicleNeeds {
  names: readonly string[];
  attributes: readonly string[];
  leaders: boolean;
}

/** Keeps every sample of a few vehicles. Which branch each takes is known only later, so a leader is kept for each. */
export class VehicleFold extends PlotFold {
  readonly road: RoadFile | undefined;
  readonly tracks = new Map<string, Track>();
  readonly attributeKinds = new Map<string, AttributeKind>();
  /** Names that were not asked for: some that are like those that were, and the first few. */
  readonly others = { alike: new Set<string>(), first: new Set<string>() };
  private readonly placer: Placer;
  private readonly lanesAhead = new Map<number, LanesAhead>();
  private readonly slots: number[];
  private neighbours = new Map<string, Placed>();
  private lastNames: readonly string[] = [];
  private lastCompleteTime = Number.NEGATIVE_INFINITY;

  constructor(
    context: FoldContext,
    readonly needs: VehicleNeeds,
  ) {
    super(context);
    this.road = ownRoadOf(context);
    this.placer = new Placer(context, this.road);
    this.slots = needs.names.map(() => 0);
  }

  protected take(frame: Frame): void {
    const { names, count, time } = frame;
    this.placer.begin(frame);
    for (const [name, { kind }] of frame.attributes ?? []) this.attributeKinds.set(name, kind);
    const neighbours = new Map<string, Placed>();
    for (const [index, name] of this.needs.names.entries()) {
      const slot = names[this.slots[index]!] === name ? this.slots[index]! : names.indexOf(name);
      if (slot < 0 || slot >= count) continue;
      this.slots[index] = slot;
      const sample = this.sample(frame, slot);
      if (sample && this.needs.leaders) sample.leaders = this.leadersOf(sample, frame, slot, neighbours);
    }
    if (neighbours.size > 0) this.neighbours = neighbours;
    if (frame.complete) this.lastCompleteTime = time;
    if (this.tracks.size === 0 || this.others.first.size < MOST_OTHERS) this.noteOthers(frame);
  }

  private noteOthers({ names, count }: Frame): void {
    const { alike, first } = this.others;
    for (let slot = 0; slot < count && alike.size < MOST_OTHERS; slot++) {
      const name = names[slot]!;
      if (name === this.lastNames[slot]) continue;
      if (first.size < MOST_OTHERS) first.add(name);
      if (this.needs.names.some((wanted) => rankOf(name, wanted) > 0)) alike.add(name);
    }
    this.lastNames = names;
  }

  private sample(frame: Frame, slot: number): Sample | undefined {
    const { placer, road } = this;
    const name = frame.names[slot]!;
    const last = this.tracks.get(name)?.samples.at(-1);
    if (last?.time === frame.time) return undefined;
    const sample: Sample = {
      ...(last ?? { ...placer.create(slot), station: 0, edgeAt: 0 }),
      acceleration: frame.acceleration[slot]!,
      attributes: this.needs.attributes.map((attribute) => {
        const value = valueAt(frame.attributes?.get(attribute), slot);
        return meansNone(attribute, value) ? undefined : value;
      }),
      leaders: [],
      followsGap: last !== undefined && last.time < this.lastCompleteTime,
    };
    if (!last) {
      const way = road && sample.isTraffic ? new Way(EdgeGraph.of(road.network)) : undefined;
      this.tracks.set(name, { fold: this, name, key: sample.key, samples: [], way });
    }
    const { samples, way } = this.tracks.get(name)!;
    const metres = placer.move(sample, slot);
    way?.add(sample.lane, metres);
    if (way) this.lookAhead(sample, way);
    samples.push(sample);
    return sample;
  }

  /** Inside a junction, it keeps the lanes ahead of the one that it came from. */
  private lookAhead(sample: Sample, { graph, edges }: Way): void {
    const { lane } = sample;
    if (lane >= 0) {
      if (!this.lanesAhead.has(lane)) this.lanesAhead.set(lane, new LanesAhead(graph, lane));
      sample.ahead = this.lanesAhead.get(lane);
      sample.edgeAt = edges.length - 1;
    }
    const place = sample.ahead?.placeOf(sample);
    if (place) sample.station = place.distance;
    else sample.ahead = undefined;
  }

  /** SUMO's own leader, where the frame names one. */
  private leadersOf(sample: Sample, frame: Frame, own: number, placed: Map<string, Placed>): Leader[] {
    const found = this.search(sample, frame, own, placed);
    const [name, gap, speed] = LEADER_ATTRIBUTES.map((key) => valueAt(frame.attributes?.get(key), own));
    if (name === undefined || typeof gap !== "number" || typeof speed !== "number") return found;
    const other = placed.get(String(name));
    // SUMO also names one that crosses or merges in a junction ahead, with a gap below zero while the two are abreast.
    const crosses = other !== undefined && gap <= LOOK_AHEAD_M && !asLeader(sample, other);
    return crosses && gap < 0 ? found : [{ name: String(name), gap, speed, crosses }];
  }

  /** `placed` takes those that are near, which are then not placed again in this frame. */
  private search(sample: Sample, frame: Frame, own: number, placed: Map<string, Placed>): Leader[] {
    const { placer } = this;
    const { x, y, names, count } = frame;
    if (placer.isParked(sample)) return [];
    const nearest = new Map<Leader["branch"], Leader>();
    for (let slot = 0; slot < count; slot++) {
      if ((x[slot]! - x[own]!) ** 2 + (y[slot]! - y[own]!) ** 2 > (LOOK_AHEAD_M + LONGEST_M) ** 2 || slot === own)
        continue;
      const other = placed.get(names[slot]!) ?? this.neighbours.get(names[slot]!) ?? placer.create(slot);
      if (!placed.has(other.name)) placer.move(other, slot);
      placed.set(other.name, other);
      const { class: otherClass, ghost } = this.context.appearanceOf(other.name, other.description);
      // The back of a lorry is that of its trailer.
      const counts = other.isTraffic || (!ghost && (otherClass === "trailer" || !sample.isTraffic));
      const leader = counts && !placer.isParked(other) ? asLeader(sample, other) : undefined;
      if (leader && leader.gap <= Math.min(LOOK_AHEAD_M, nearest.get(leader.branch)?.gap ?? LOOK_AHEAD_M))
        nearest.set(leader.branch, leader);
    }
    return [...nearest.values()].sort((a, b) => a.gap - b.gap);
  }
}
