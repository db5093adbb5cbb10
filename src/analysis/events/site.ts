import {
  Edges,
  type Lane,
  LaneMatcher,
  type LanePlace,
  type RoadNetwork,
  RoadSurface,
  stopsOf,
} from "../../road/index.js";
import type { FoldContext } from "../fold.js";
import type { Body } from "./body.js";
import { LaneChains } from "./lane-chains.js";
import { Field, type Pose, type Track } from "./track.js";

/** Metres beyond its lane's border at which a standing vehicle is parked. SUMO still names that lane. */
const PARKED_ASIDE_M = 0.6;
/** Nearer than this to a lane's end, a place may belong to the junction. */
const MID_BLOCK_M = 3;
const MID_LANE_M = 0.1;

/** What an episode's road tells about its vehicles. With no road, the answers rest on the lanes that the player names. */
export class Site {
  /** The player gives SUMO's `pos`, with its `lane` or `edge`. */
  namesLanes = false;
  private readonly network: RoadNetwork | undefined;
  private readonly place: LanePlace = { lane: -1, position: 0, aside: 0, segment: 0 };
  private laneIndexes: Map<string, number> | undefined;
  private stops: Map<Lane, { from: number; to: number }[]> | undefined;
  private chains: LaneChains | undefined;
  private surface: RoadSurface | undefined;

  constructor(private readonly context: FoldContext) {
    const { stretch, clock } = context;
    this.network = (stretch.roadOf(clock.controller) ?? stretch.drawn)?.network;
  }

  /** Whether SUMO's model moves it, in which boxes may clip. */
  isSumo({ isFrontAnchored }: Body): boolean {
    return isFrontAnchored && (this.namesLanes || this.network?.format === "sumo-net");
  }

  /** The lane outside junctions that runs this way here. It leaves the position along it in `place`. */
  private laneAt(x: number, y: number, z: number, heading: number): Lane | undefined {
    if (!this.network) return undefined;
    this.place.lane = -1;
    LaneMatcher.of(this.network).match(this.place, x, y, z, heading);
    return this.network.lanes[this.place.lane];
  }

  private laneUnder({ x, y, z, heading }: Pose): Lane | undefined {
    return this.laneAt(x, y, z, heading);
  }

  /**
   * Metres from `a`'s front on to `b`'s, as SUMO counts them, if both are on one lane. A lane may be longer or shorter
   * than it is drawn, so boxes may overlap where SUMO has a gap.
   */
  spacingOnLane(a: Track, poseA: Pose, b: Track, poseB: Pose): number | undefined {
    const name = a.lanes[poseA.index];
    if (name !== b.lanes[poseB.index]) return undefined;
    const [from, to] = [a.get(poseA.index, Field.lanePosition), b.get(poseB.index, Field.lanePosition)];
    if (name !== undefined && !Number.isNaN(to - from)) return to - from;
    const [lane, { position }] = [this.laneUnder(poseA), this.place];
    return lane && lane === this.laneUnder(poseB) ? this.place.position - position : undefined;
  }

  /** The same, where `b` is within `reach` metres on a later lane of `a`'s way. */
  spacingAhead(a: Track, poseA: Pose, b: Track, poseB: Pose, reach: number): number | undefined {
    if (this.network?.format !== "sumo-net" || !this.namesLanes) return undefined;
    this.chains ??= new LaneChains(this.network);
    return this.chains.spacing(a, poseA, b, poseB, reach);
  }

  /** Whether its front is in the middle of the lane that SUMO names, as it always is without sublanes. */
  isMidLane(track: Track, { index, x, y }: Pose): boolean {
    const { network } = this;
    const lane = network && Edges.of(network).laneById.get(track.lanes[index] ?? "");
    return lane !== undefined && LaneMatcher.of(network!).distanceTo(lane, x, y) < MID_LANE_M;
  }

  /** Whether a vehicle gets from one pose to the other with no junction between. Undefined with no road. */
  staysOnRoad(from: Pose, to: Pose): boolean | undefined {
    if (!this.network) return undefined;
    const road = this.laneUnder(from)?.road;
    return road !== undefined && road === this.laneUnder(to)?.road;
  }

  /** Undefined where the road cannot tell. */
  isBesideLane(name: string | undefined, pose: Pose): boolean | undefined {
    const { network } = this;
    if (network?.format !== "sumo-net") return undefined;
    if (name === undefined) return this.laneUnder(pose)?.allows.has("passenger") ? false : undefined;
    this.laneIndexes ??= new Map(network.lanes.map(({ id }, index) => [id, index]));
    const lane = this.laneIndexes.get(name);
    if (lane === undefined) return undefined;
    return LaneMatcher.of(network).distanceTo(lane, pose.x, pose.y) > network.lanes[lane]!.width / 2 + PARKED_ASIDE_M;
  }

  /** 0 in a junction, and with no road. */
  metresToJunction(front: Pose): number {
    const lane = this.laneUnder(front);
    return lane ? lane.length - this.place.position : 0;
  }

  /** Whether a vehicle that stands with its front here is at a stop, on a parking lane, or off the road. */
  isPlaceToStand(front: Pose): boolean {
    const { network, place } = this;
    if (!network) return false;
    const lane = this.laneUnder(front);
    if (!lane) {
      this.surface ??= new RoadSurface(network);
      return !this.surface.sample(front.x, front.y);
    }
    this.stops ??= stopsOf(network, this.context.stretch.scenery);
    const isAtStop = this.stops.get(lane)?.some(({ from, to }) => place.position >= from && place.position <= to + 0.5);
    return lane.type === "parking" || isAtStop === true;
  }

  /** Whether two vehicles with these headings pass here on roads that do not meet, as at a bridge of a net with no heights. */
  areOnSeparateRoads([x = 0, y = 0, z = 0]: readonly number[], a: Body, headingA: number, b: Body, headingB: number) {
    if (this.network?.format !== "sumo-net") return false;
    const [one, other] = [this.roadAt(x, y, z, a, headingA), this.roadAt(x, y, z, b, headingB)];
    if (one && other) return one.road !== other.road;
    // SUMO's road users cross a lane only in a junction, so the other one is in a junction above or below.
    return this.isSumo(a) && (one ?? other)?.isMidBlock === true && Math.abs(Math.sin(headingA - headingB)) > 0.5;
  }

  private roadAt(x: number, y: number, z: number, body: Body, heading: number) {
    const lane =
      this.laneAt(x, y, z, heading) ??
      (body.class === "pedestrian" ? this.laneAt(x, y, z, heading + Math.PI) : undefined);
    const { position } = this.place;
    return lane && { road: lane.road, isMidBlock: position > MID_BLOCK_M && position < lane.length - MID_BLOCK_M };
  }
}
