import { InputError } from "../../frame/index.js";
import { lengthOf, type Polyline, type RoadFile } from "../../road/index.js";
import type { FoldContext } from "../fold.js";
import { ownRoadOf, type Placed } from "./placer.js";
import { Route, type RouteLane, type StopLine } from "./route.js";
import { Strips } from "./strips.js";

/** Along a path, traffic counts within so many metres, which takes in the next lane, and within 30° of its direction. */
const ALONG_PATH = { reach: 5.5, alignment: Math.cos(Math.PI / 6) };
/** The cosine of 70°: a long vehicle's front turns before it faces that way. */
const IN_JUNCTION_ALIGNMENT = 0.34;

/** Edges, or where there are none a vehicle's own path in the coordinates of `road`. */
export type Course =
  | { edges: readonly string[] }
  | {
      path: Polyline;
      road: RoadFile | undefined;
      name: string;
      /** Set for the path of someone on foot, along which people count too. */
      takesAll: boolean;
    };

/** Where a vehicle is along a corridor. It is changed in place. */
export interface Station {
  /** Metres. NaN off the corridor. */
  distance: number;
  /** False inside a junction, where a pose does not tell a vehicle that goes on from one that turns off or crosses. */
  isSure: boolean;
}

/** What a time–space diagram is drawn along. */
export interface Corridor {
  readonly road: RoadFile | undefined;
  readonly name: string;
  readonly length: number;
  readonly stopLines: readonly StopLine[];
  readonly landmarks: { y: number; label: string }[];
  /** [x, y, z, distance] for each of its corners. */
  readonly line: number[][];
  /** False only if a vehicle whose position is here cannot be on it. */
  isNear(x: number, y: number): boolean;
  /** Moves the station to where the vehicle now is. */
  locate(vehicle: Placed, station: Station): void;
}

function alongPath(points: Polyline, road: RoadFile | undefined, name: string): Corridor {
  const length = lengthOf(points);
  const strips = new Strips([{ points, from: 0, to: length, reach: ALONG_PATH.reach }], ALONG_PATH.alignment);
  const line: number[][] = [];
  for (let at = 0; at < points.length; at += 3) {
    const [x = 0, y = 0, z = 0] = points.subarray(at, at + 3);
    const [lastX = x, lastY = y, , before = 0] = line.at(-1) ?? [];
    line.push([x, y, z, before + Math.hypot(x - lastX, y - lastY)]);
  }
  return {
    ...{ road, length, line, name: `the path of ${name}`, stopLines: [], landmarks: [] },
    isNear: (x, y) => strips.isNear(x, y),
    locate(vehicle, station) {
      station.distance = strips.placeOf(vehicle, station.distance || 0)?.distance ?? Number.NaN;
      station.isSure = true;
    },
  };
}

function alongRoute(route: Route): Corridor {
  const { road, name, length, stopLines, landmarks, line } = route;
  const strips = new Strips(route.lanes, IN_JUNCTION_ALIGNMENT);
  const byLane = new Map<number, RouteLane[]>();
  for (const one of route.lanes) byLane.set(one.lane, [...(byLane.get(one.lane) ?? []), one]);
  return {
    ...{ road, name, length, stopLines, landmarks, line },
    isNear: (x, y) => strips.isNear(x, y),
    locate(vehicle, station) {
      const [lane, last] = [Math.max(vehicle.lane, vehicle.namedLane), station.distance];
      station.isSure = lane >= 0;
      station.distance = Number.NaN;
      if (lane >= 0) {
        // A route may take one lane twice.
        const passes = byLane.get(lane);
        const pass = passes && (passes.length > 1 ? (passes.find(({ to }) => to >= last) ?? passes[0]) : passes[0]);
        if (pass)
          station.distance =
            pass.from + (vehicle.position * (pass.to - pass.from)) / (road.network.lanes[lane]!.length || 1);
      } else if (last >= 0) station.distance = strips.placeOf(vehicle, last)?.distance ?? Number.NaN;
    },
  };
}

/** On the episode's own road, or else on another of the run that has these edges. */
export function routeOf(context: FoldContext, edges: readonly string[]): Route {
  const own = ownRoadOf(context);
  if (!own) throw new InputError("a route of edges needs a road; give it with --net");
  let fault: unknown;
  for (const road of new Set([own, ...context.stretch.roads])) {
    try {
      return new Route(road, edges);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= error;
    }
  }
  throw fault;
}

export const corridorOf = (context: FoldContext, course: Course): Corridor =>
  "edges" in course ? alongRoute(routeOf(context, course.edges)) : alongPath(course.path, course.road, course.name);
