import { FLAG } from "../../frame/index.js";
import type { RoadNetwork, SignalProgram } from "../../road/index.js";
import { Access } from "./access.js";
import { bendSpeedsSquared } from "./bends.js";
import { Clearances } from "./clearances.js";
import { Conflicts } from "./conflicts.js";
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
  readonly bendSpeedsSquared: Float64Array;
  /** Of lanes: the metres of queue that each holds. */
  readonly room: Float64Array;
  /** Of connectors: 1 at a stop sign. */
  readonly hasStopSign: Uint8Array;
  /** Of connectors: 1 where the lane just goes on, with nothing to wait for. */
  readonly isPlain: Uint8Array;
  /** Of connectors: the `FLAG` of the indicator that announces it. */
  readonly indicator: Uint8Array;
  private readonly accesses = new Map<string, Access>();

  /** `lateralAcceleration` is what drivers accept in a bend, in m/s². */
  constructor(network: RoadNetwork, lateralAcceleration: number) {
    const ways = new Ways(network);
    this.ways = ways;
    this.clearances = new Clearances(ways);
    this.conflicts = new Conflicts(ways, this.clearances);
    this.footways = new Footways(ways, this.clearances, this.conflicts);
    this.conflicts.seal();
    this.programs = signalPrograms(ways);
    this.bendSpeedsSquared = bendSpeedsSquared(ways, lateralAcceleration);
    const rings = new Set(network.roundabouts.flat());
    this.room = Float64Array.from(ways.lanes, ({ road }, lane) => {
      const clear = this.clearances.line[lane]! - this.clearances.start[lane]!;
      return rings.has(road) && clear < SHORT_RING_LANE_M ? 0 : Math.max(0, clear);
    });
    this.hasStopSign = new Uint8Array(ways.count);
    this.indicator = new Uint8Array(ways.count);
    this.isPlain = new Uint8Array(ways.count);
    for (let way = ways.laneCount; way < ways.count; way++) {
      const { priority, turn, signal = "" } = ways.link(way);
      const side = turn === "u-turn" ? (network.leftHand ? "right" : "left") : turn;
      if (side === "left" || side === "right") this.indicator[way] = FLAG[side];
      const hasSignal = this.programs.has(signal);
      const isCrossed = this.conflicts.foes.has(way) || this.footways.crossings[way]!.length > 0;
      this.hasStopSign[way] = Number(priority.endsWith("stop") && !hasSignal);
      this.isPlain[way] = Number(!hasSignal && !isCrossed && !this.hasStopSign[way]);
    }
  }

  /** For one of SUMO's vehicle classes. */
  accessFor(vehicleClass: string, isLarge: boolean): Access {
    const key = `${vehicleClass} ${isLarge}`;
    const isNeverGreen = (way: number) => {
      const link = way < this.ways.laneCount ? undefined : this.ways.link(way);
      const phases = this.programs.get(link?.signal ?? "")?.phases;
      return phases?.every(({ state }) => saysStop(state[link!.linkIndex!] ?? "O")) ?? false;
    };
    const access =
      this.accesses.get(key) ?? new Access(this.ways, this.clearances, this.room, vehicleClass, isLarge, isNeverGreen);
    this.accesses.set(key, access);
    return access;
  }
}
