import { FLAG } from "../../frame/index.js";
import type { RoadNetwork, SignalProgram } from "../../road/index.js";
import { Access } from "./access.js";
import { Clearances } from "./clearances.js";
import { Conflicts } from "./conflicts.js";
import { curveSpeedsSquared } from "./curve-speeds.js";
import { Footways } from "./footways.js";
import { saysStop, signalPrograms } from "./signal-programs.js";
import { Ways } from "./ways.js";

/** On a roundabout's lane that is shorter than this, nobody stops to wait: a full ring would lock. */
const SHORT_RING_LANE_M = 45;

/** All that traffic needs to know of a road. It does not change while the traffic runs. */
export class TrafficMap {
  readonly ways: Ways;
  readonly clearances: Clearances;
  readonly conflicts: Conflicts;
  readonly footways: Footways;
  readonly programs: ReadonlyMap<string, SignalProgram>;
  readonly curveSpeedsSquared: Float64Array;
  /** By lane: the metres of queue that it can store. */
  readonly storageM: Float64Array;
  /** By connector: 1 at a stop sign. */
  readonly hasStopSign: Uint8Array;
  /** By connector: 1 where there is no signal, stop sign, foe or crossing. */
  readonly isUncontrolled: Uint8Array;
  /** By connector: the `FLAG` of the indicator that announces it. */
  readonly indicator: Uint8Array;
  private readonly accesses = new Map<string, Access>();

  /** `lateralAcceleration` is what drivers accept in a bend, in m/s². */
  constructor(network: RoadNetwork, lateralAcceleration: number) {
    const ways = new Ways(network);
    this.ways = ways;
    this.clearances = new Clearances(ways);
    this.conflicts = new Conflicts(ways, this.clearances);
    this.footways = new Footways(ways, this.clearances, this.conflicts);
    this.conflicts.releaseGeometry();
    this.programs = signalPrograms(ways);
    this.curveSpeedsSquared = curveSpeedsSquared(ways, lateralAcceleration);
    const rings = new Set(network.roundabouts.flat());
    this.storageM = Float64Array.from(ways.lanes, ({ road }, lane) => {
      const clear = this.clearances.stopLine[lane]! - this.clearances.start[lane]!;
      return rings.has(road) && clear < SHORT_RING_LANE_M ? 0 : Math.max(0, clear);
    });
    this.hasStopSign = new Uint8Array(ways.count);
    this.indicator = new Uint8Array(ways.count);
    this.isUncontrolled = new Uint8Array(ways.count);
    for (let way = ways.laneCount; way < ways.count; way++) {
      const { priority, turn, signal = "" } = ways.link(way);
      const side = turn === "u-turn" ? (network.leftHand ? "right" : "left") : turn;
      if (side === "left" || side === "right") this.indicator[way] = FLAG[side];
      const hasSignal = this.programs.has(signal);
      const isCrossed = this.conflicts.foes.has(way) || this.footways.crossings[way]!.length > 0;
      this.hasStopSign[way] = Number(priority.endsWith("stop") && !hasSignal);
      this.isUncontrolled[way] = Number(!hasSignal && !isCrossed && !this.hasStopSign[way]);
    }
  }

  /** For one of SUMO's vehicle classes. */
  accessFor(vehicleClass: string, isLarge: boolean): Access {
    const key = `${vehicleClass} ${isLarge}`;
    const access = this.accesses.get(key) ?? this.accessOn(this.ways.allowedFor(vehicleClass), isLarge);
    this.accesses.set(key, access);
    return access;
  }

  /** Most classes are allowed on the same ways, and so share the search for traps. */
  private accessOn(allowed: Uint8Array, isLarge: boolean): Access {
    for (const known of this.accesses.values())
      if (known.isLarge === isLarge && known.allowed.every((is, way) => is === allowed[way])) return known;
    const isNeverGreen = (way: number) => {
      const link = way < this.ways.laneCount ? undefined : this.ways.link(way);
      const phases = this.programs.get(link?.signal ?? "")?.phases;
      return phases?.every(({ state }) => saysStop(state[link!.linkIndex!] ?? "O")) ?? false;
    };
    return new Access(this.ways, this.clearances, this.storageM, allowed, isLarge, isNeverGreen);
  }
}
