import type { Frame } from "../../frame/index.js";
import { Edges, LaneMatcher, type LanePlace, type RoadNetwork, type RoadTransform } from "../../road/index.js";

/** What is kept of a vehicle to find its lane the next time. */
export interface Followed extends LanePlace {
  /** As its player last named it. */
  laneName: string | undefined;
  /** Metres from its position to its front. */
  toFront: number;
}

/** Finds the lane of each vehicle's front: the one that SUMO names, which spares the search, or else by its pose. */
export class LaneFollower {
  readonly edges: Edges;
  readonly matcher: LaneMatcher;
  /** The front that was last placed, in the network's coordinates. */
  x = 0;
  y = 0;
  private frame!: Frame;
  /** Of the frame, where its player names its lanes. */
  laneNames: readonly (string | undefined)[] | undefined;
  positions: Float64Array | undefined;

  /** `transform` moves the frames onto this network, where it is not their own. */
  constructor(
    network: RoadNetwork,
    private readonly transform?: RoadTransform,
  ) {
    this.edges = Edges.of(network);
    this.matcher = LaneMatcher.of(network);
  }

  /** The frame whose slots `place` then takes. */
  begin(frame: Frame): void {
    const [lane, pos] = [frame.attributes?.get("lane"), frame.attributes?.get("pos")];
    const isNamed = lane?.kind === "text" && pos?.kind === "number" && this.edges.network.format === "sumo-net";
    this.frame = frame;
    this.laneNames = isNamed ? lane.values : undefined;
    this.positions = isNamed ? pos.values : undefined;
  }

  /** Sets `lane` to -1 inside a junction and off the road. True if the player named the lane, whichever it is. */
  place(vehicle: Followed, slot: number): boolean {
    const { frame, transform, edges } = this;
    const heading = frame.heading[slot]!;
    const toFront = Number.isNaN(heading) ? 0 : vehicle.toFront;
    this.x = toFront ? frame.x[slot]! + toFront * Math.cos(heading) : frame.x[slot]!;
    this.y = toFront ? frame.y[slot]! + toFront * Math.sin(heading) : frame.y[slot]!;
    if (transform) [this.x, this.y] = transform.point(this.x, this.y);
    const name = this.laneNames?.[slot];
    if (name !== undefined && name !== vehicle.laneName) {
      const lane = edges.laneById.get(name);
      vehicle.laneName = lane === undefined ? undefined : name;
      vehicle.lane = lane === undefined || edges.ofLane[lane]! < 0 ? -1 : lane;
      vehicle.segment = 0;
    }
    if (name !== undefined && name === vehicle.laneName && !Number.isNaN(this.positions![slot])) {
      vehicle.position = this.positions![slot]!;
      return true;
    }
    vehicle.laneName = undefined;
    this.matcher.match(
      vehicle,
      this.x,
      this.y,
      frame.z[slot]! + (transform?.rise ?? 0),
      heading + (transform?.turn ?? 0),
    );
    return false;
  }
}
