import { Edges, type Lane, type RoadNetwork } from "../../road/index.js";
import { Field, type Pose, type Track } from "./track.js";

/** Lanes of no length may form a ring. */
const MOST_LANES = 16;

/** Distances over a SUMO net's lanes and through its junctions, by the lanes' own lengths, which are not those drawn. */
export class LaneChains {
  private readonly lanes: readonly Lane[];
  private readonly byId: ReadonlyMap<string, number>;
  /** For each lane, those that begin where it ends. */
  private readonly next: number[][];
  /** The lanes that `search` found, the last first. */
  private readonly chain: number[] = [];

  constructor(network: RoadNetwork) {
    this.lanes = network.lanes;
    this.byId = Edges.of(network).laneById;
    this.next = network.lanes.map(() => []);
    for (const { from, via, to } of network.links) {
      const all = [from, ...via, to];
      for (const [at, lane] of all.slice(1).entries())
        if (!this.next[all[at]!]!.includes(lane)) this.next[all[at]!]!.push(lane);
    }
  }

  /** Metres from the follower's front to the leader's, if that is within `reach` on a later lane of the follower's way. */
  spacing(follower: Track, pose: Pose, leader: Track, leaderPose: Pose, reach: number): number | undefined {
    const from = this.byId.get(follower.lanes[pose.index] ?? "");
    const position = follower.get(pose.index, Field.lanePosition);
    if (from === undefined || !(this.lanes[from]!.length - position < reach)) return undefined;
    const to = this.byId.get(leader.lanes[leaderPose.index] ?? "");
    const ahead = leader.get(leaderPose.index, Field.lanePosition);
    if (to === undefined || to === from || Number.isNaN(ahead)) return undefined;
    this.chain.length = 0;
    const metres = this.search(from, to, reach + position - ahead, MOST_LANES);
    return metres !== undefined && this.isTaken(follower, pose.index) ? metres + ahead - position : undefined;
  }

  /** From the start of one lane to the start of another. */
  private search(lane: number, goal: number, reach: number, depth: number): number | undefined {
    const { length } = this.lanes[lane]!;
    let metres = lane === goal ? 0 : undefined;
    if (metres === undefined && length < reach && depth > 0) {
      for (const next of this.next[lane]!) {
        const rest = this.search(next, goal, reach - length, depth - 1);
        if (rest === undefined) continue;
        metres = length + rest;
        break;
      }
    }
    if (metres !== undefined) this.chain.push(lane);
    return metres;
  }

  /** Whether the vehicle is later seen past the chain's last fork. A change of lanes does not count as leaving it. */
  private isTaken(track: Track, index: number): boolean {
    const { chain, lanes } = this;
    const fork = chain.findIndex((lane, at) => at > 0 && this.next[lane]!.length > 1);
    if (fork < 0) return true;
    const beyond = chain.slice(0, fork);
    const roads = beyond.map((lane) => lanes[lane]!.road);
    // Where one lane widens into two of the same edge, the edge does not tell.
    const widens = this.next[chain[fork]!]!.filter((lane) => lanes[lane]!.road === roads.at(-1)).length > 1;
    for (let at = index + 1; track.leadsOn(at - 1); at++) {
      const lane = this.byId.get(track.lanes[at] ?? "");
      if (lane !== undefined && roads.includes(lanes[lane]!.road)) return !widens || beyond.includes(lane);
    }
    return false;
  }
}
