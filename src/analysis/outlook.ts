import type { Outlook } from "../api/index.js";
import {
  createColumns,
  FLAG,
  type Frame,
  isJump,
  Motion,
  nameOfKey,
  valueAt,
  vehicleKey,
  wrapAngle,
} from "../frame/index.js";
import type { Lane, RoadNetwork } from "../road/index.js";
import type { Roads, Stretch } from "../scene/index.js";
import { ownTime, type Timeline } from "../timeline/index.js";
import { VehicleTrack } from "./vehicle-track.js";
import { lineOf, nextSignalOn, remainingOn, type Way } from "./way-ahead.js";

/** A drawn path has a point for each such turn, in radians, and at least every so many metres. */
const PATH = { turn: 0.15, nearestM: 0.5 };

/** After so many samples without a lane, a vehicle is taken to be off the road. */
const MOST_OFF_LANE = 2000;

/** The curve on which the vehicle is drawn between its samples, from `time` on. */
function pathOf({ samples, times }: VehicleTrack, first: number, time: number): number[][][] {
  const [motion, pose] = [new Motion(), createColumns<unknown>()];
  const lines: number[][][] = [[]];
  const add = ({ x, y, z }: Pick<Frame, "x" | "y" | "z">, slot: number) => {
    const [lastX = Number.NaN, lastY = 0] = lines.at(-1)!.at(-1) ?? [];
    if (!(Math.hypot(x[slot]! - lastX, y[slot]! - lastY) < PATH.nearestM))
      lines.at(-1)!.push([x[slot]!, y[slot]!, z[slot]!]);
  };
  for (let at = first; at + 1 < times.length; at++) {
    const [from, to] = [Math.max(time, times[at]!), times[at + 1]!];
    const metres = Math.hypot(samples.x[at + 1]! - samples.x[at]!, samples.y[at + 1]! - samples.y[at]!);
    if (
      samples.flags[at + 1]! & FLAG.teleported ||
      isJump(metres, samples.speed[at]!, samples.speed[at + 1]!, to - times[at]!)
    )
      lines.push([]);
    else if (Number.isNaN(samples.heading[at]! + samples.heading[at + 1]!)) add(samples, at);
    else {
      const pieces = 1 + Math.floor(Math.abs(wrapAngle(samples.heading[at + 1]! - samples.heading[at]!)) / PATH.turn);
      motion.clear();
      motion.move(samples, at, times[at]!, samples, at + 1, to);
      for (let piece = 0; piece < pieces; piece++) {
        motion.evaluate(from + ((to - from) * piece) / pieces, pose);
        add(pose, 0);
      }
    }
    add(samples, at + 1);
  }
  return lines.filter((line) => line.length > 1);
}

const indexes = new WeakMap<RoadNetwork, Record<"byId" | "byEdge", Map<string, Lane>>>();

function lanesOf(network: RoadNetwork) {
  if (!indexes.has(network)) {
    const by = (key: "id" | "road") => new Map(network.lanes.map((lane) => [lane[key], lane]));
    indexes.set(network, { byId: by("id"), byEdge: by("road") });
  }
  return indexes.get(network)!;
}

/** Finds the lanes of one track on the drawn road: by the names that its player gives, or else by its poses. */
class TrackOnRoad {
  constructor(
    private readonly samples: Frame,
    private readonly stretch: Stretch,
    readonly network: RoadNetwork,
  ) {}

  pointAt(slot: number): [x: number, y: number] {
    const { x, y, controller } = this.samples;
    return this.stretch.transformOf(controller)?.point(x[slot]!, y[slot]!) ?? [x[slot]!, y[slot]!];
  }

  laneAt(slot: number): Lane | undefined {
    const { samples, stretch } = this;
    const named = (name: string) => String(valueAt(samples.attributes?.get(name), slot));
    const { byId, byEdge } = lanesOf(this.network);
    const { rise = 0, turn = 0 } = stretch.transformOf(samples.controller) ?? {};
    const byPose = () => {
      const { lane } =
        stretch.surface?.sample(...this.pointAt(slot), samples.z[slot]! + rise, samples.heading[slot]! + turn) ?? {};
      // Inside a junction lanes overlap, and a pose does not tell which is meant.
      return lane?.junction === undefined ? lane : undefined;
    };
    return this.network.format === "sumo-net"
      ? (byId.get(named("lane")) ?? byEdge.get(named("edge")) ?? byPose())
      : byPose();
  }

  /** The nearest sample that has a lane, from this one on (`by` 1) or back (-1). */
  nearestOnLane(first: number, by: 1 | -1): { slot: number; lane: Lane } | undefined {
    for (
      let slot = first;
      slot >= 0 && slot < this.samples.count && Math.abs(slot - first) < MOST_OFF_LANE;
      slot += by
    ) {
      const lane = this.laneAt(slot);
      if (lane) return { slot, lane };
    }
    return undefined;
  }

  *lanesAfter(first: number): Way["ahead"] {
    for (let slot = first + 1; slot < this.samples.count; slot++) {
      const lane = this.laneAt(slot);
      if (lane) yield { edge: lane.road, lane };
    }
  }
}

/** Answers where the selected vehicle goes. It keeps that one's track, as the page asks again while time goes by. */
export class Outlooks {
  private track: VehicleTrack | undefined;

  constructor(
    private readonly timeline: Timeline,
    private readonly roads: Roads,
    private readonly breathe: () => Promise<void>,
  ) {}

  private async trackOf(key: string, sceneTime: number): Promise<VehicleTrack | undefined> {
    const name = nameOfKey(key);
    const episode = this.timeline.episodes.findLast(
      (one) => vehicleKey(one.clock.controller, name) === key && ownTime(one, sceneTime) >= one.start,
    );
    if (!episode) return undefined;
    const [time, known] = [ownTime(episode, sceneTime), this.track];
    const isKnown =
      known?.episode === episode &&
      known.name === name &&
      known.times[0]! <= time &&
      (!known.isAbsent || time <= known.times.at(-1)!);
    const track = isKnown ? known : new VehicleTrack(episode, name, time);
    this.track = track;
    await track.readOn(this.breathe);
    return track.times.length > 0 ? track : undefined;
  }

  /** `route` is a live player's word on the edges ahead, which the run does not have yet. */
  async of(key: string, sceneTime: number, route?: readonly string[]): Promise<Outlook> {
    const track = await this.trackOf(key, sceneTime);
    if (!track) return { lines: [] };
    const { samples, times, episode, isAbsent } = track;
    const [time, stretch] = [ownTime(episode, sceneTime), this.roads.at(sceneTime)];
    const now = times.findLastIndex((one) => one <= time);
    const transform = stretch.transformOf(samples.controller);
    const placed = ([x, y, z]: number[]) =>
      transform ? [...transform.point(x!, y!), z! + transform.rise] : [x!, y!, z!];
    const outlook: Outlook = {
      lines: pathOf(track, now, time).map((line) => line.map(placed)),
      destination: isAbsent ? { time: times.at(-1)! + episode.clock.offset } : { isRunEnd: true },
    };
    const road = stretch.drawn && new TrackOnRoad(samples, stretch, stretch.drawn.network);
    const { slot = now, lane } = road?.nearestOnLane(now, 1) ?? {};
    if (!road || !lane) return outlook;

    const { byEdge } = lanesOf(road.network);
    const edges = route?.length && route.every((edge) => byEdge.has(edge)) ? route : undefined;
    const { anchor, boundingBox, class: vehicleClass } = samples.descriptions[now]!;
    const [x, y] = road.pointAt(now);
    const onLane = remainingOn(lane, x, y);
    const toLane = onLane < lane.length ? 0 : Math.hypot(lane.points[0]! - x, lane.points[1]! - y);
    const remaining = toLane + onLane - (anchor === "front" ? 0 : (boundingBox?.length ?? 0) / 2);
    // Inside a junction, SUMO's route still begins with the edge before it.
    const ahead = edges?.slice(edges[0] === lane.road || lane.junction !== undefined ? 1 : 0).map((edge) => ({ edge }));
    const way: Way = {
      lane,
      remaining: Math.max(0, remaining),
      ahead: ahead ?? road.lanesAfter(slot),
      isWhole: Boolean(edges) || isAbsent,
    };
    const last = edges ? byEdge.get(edges.at(-1)!) : road.nearestOnLane(samples.count - 1, -1)?.lane;
    return {
      lines: edges && vehicleClass !== "pedestrian" ? [lineOf(road.network, way)] : outlook.lines,
      ...(slot === now && { lane: lane.id, street: lane.street }),
      destination: { ...(edges ? {} : outlook.destination), edge: last?.road, street: last?.street },
      signal: vehicleClass === "pedestrian" ? undefined : nextSignalOn(road.network, way),
    };
  }
}
