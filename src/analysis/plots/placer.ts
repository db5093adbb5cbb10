import { type Frame, type VehicleDescription, vehicleKey } from "../../frame/index.js";
import { type RoadFile, type RoadTransform, roadToRoad } from "../../road/index.js";
import { CENTRE_FROM_ANCHOR } from "../../vehicle-manager/index.js";
import type { FoldContext } from "../fold.js";
import { type Followed, LaneFollower } from "../measures/lane-follower.js";
import { isTraffic } from "../measures/traffic.js";
import type { Front } from "./strips.js";

/** Metres beyond its lane's border at which a standing vehicle is parked. SUMO still names that lane. */
const PARKED_ASIDE_M = 0.6;

/** A vehicle at one time. Its pose is that of its front. */
export interface Placed extends Front, Followed {
  name: string;
  key: string;
  description: VehicleDescription;
  length: number;
  width: number;
  isTraffic: boolean;
  time: number;
  /** m/s, from its last two positions if its player gives none. NaN until then. */
  speed: number;
  /** The lane that its player names, also one inside a junction. Else -1. */
  namedLane: number;
}

/** The road that an episode's positions are on. */
export const ownRoadOf = ({ stretch, clock }: FoldContext): RoadFile | undefined =>
  stretch.roadOf(clock.controller) ?? stretch.drawn;

export const transformBetween = (from: RoadFile | undefined, to: RoadFile | undefined): RoadTransform | undefined =>
  from && to && from !== to ? roadToRoad(from.network, to.network) : undefined;

/** Follows some of an episode's vehicles from frame to frame, in the coordinates of one road and on its lanes. */
export class Placer {
  readonly transform: RoadTransform | undefined;
  private readonly follower: LaneFollower | undefined;
  private frame!: Frame;

  constructor(
    private readonly context: FoldContext,
    readonly road: RoadFile | undefined,
  ) {
    this.transform = transformBetween(ownRoadOf(context), road);
    this.follower = road && new LaneFollower(road.network, this.transform);
  }

  /** The frame whose slots are then taken. */
  begin(frame: Frame): void {
    this.frame = frame;
    this.follower?.begin(frame);
  }

  /** It is nowhere until it is moved. */
  create(slot: number): Placed {
    const [name, description] = [this.frame.names[slot]!, this.frame.descriptions[slot]!];
    const vehicle: Placed = {
      name,
      key: vehicleKey(this.context.clock.controller, name),
      description,
      length: 0,
      width: 0,
      toFront: 0,
      isTraffic: false,
      time: Number.NaN,
      x: Number.NaN,
      y: Number.NaN,
      z: Number.NaN,
      heading: Number.NaN,
      speed: Number.NaN,
      lane: -1,
      namedLane: -1,
      position: 0,
      aside: 0,
      segment: 0,
      laneName: undefined,
    };
    this.describe(vehicle, description);
    return vehicle;
  }

  private describe(vehicle: Placed, description: VehicleDescription): void {
    const appearance = this.context.appearanceOf(vehicle.name, description);
    const { length, width } = appearance.boundingBox;
    vehicle.description = description;
    vehicle.length = length;
    vehicle.width = width;
    vehicle.toFront = (CENTRE_FROM_ANCHOR[description.anchor ?? "center"] + 0.5) * length;
    vehicle.isTraffic = isTraffic(vehicle.name, appearance);
  }

  /** Gives the metres that its front has moved, or NaN the first time. */
  move(vehicle: Placed, slot: number): number {
    const { frame, follower, transform } = this;
    if (vehicle.description !== frame.descriptions[slot]) this.describe(vehicle, frame.descriptions[slot]!);
    const heading = frame.heading[slot]!;
    const isNamed = follower?.place(vehicle, slot);
    const x = follower ? follower.x : frame.x[slot]! + vehicle.toFront * (Math.cos(heading) || 0);
    const y = follower ? follower.y : frame.y[slot]! + vehicle.toFront * (Math.sin(heading) || 0);
    const chord = Math.sqrt((x - vehicle.x) ** 2 + (y - vehicle.y) ** 2);
    const given = Math.abs(frame.speed[slot]!);
    if (!Number.isNaN(given)) vehicle.speed = given;
    else if (frame.time > vehicle.time) vehicle.speed = chord / (frame.time - vehicle.time);
    if (!Number.isNaN(heading)) vehicle.heading = heading + (transform?.turn ?? 0);
    else if (chord > 0.1) vehicle.heading = Math.atan2(y - vehicle.y, x - vehicle.x);
    vehicle.namedLane = !isNamed
      ? -1
      : vehicle.lane >= 0
        ? vehicle.lane
        : follower!.edges.laneById.get(vehicle.laneName!)!;
    vehicle.x = x;
    vehicle.y = y;
    vehicle.z = frame.z[slot]! && frame.z[slot]! + (transform?.rise ?? 0);
    vehicle.time = frame.time;
    return chord;
  }

  isParked({ speed, namedLane, lane, x, y }: Placed): boolean {
    if (speed !== 0 || namedLane < 0 || lane < 0) return false;
    const { matcher, edges } = this.follower!;
    return matcher.distanceTo(lane, x, y) > edges.network.lanes[lane]!.width / 2 + PARKED_ASIDE_M;
  }
}
