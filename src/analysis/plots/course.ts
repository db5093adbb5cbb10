import type { PlotAnswer, PlotRequest } from "../../api/index.js";
import { InputError, isJump } from "../../frame/index.js";
import { type Point, polylineOf, type RoadFile } from "../../road/index.js";
import type { FoldContext } from "../fold.js";
import type { Course } from "./corridor.js";
import { namedTracks, namesIn } from "./named-tracks.js";
import { transformBetween } from "./placer.js";
import { episodesOf, type PlotInput } from "./plot.js";
import { type Track, VehicleFold } from "./vehicle-fold.js";

/** A path has a corner at most every so many metres, so that noise in a standing vehicle's position adds no length. */
const PATH_STEP_M = 2;
/** A vehicle that is on a lane for a smaller share of its samples is not driving on this road. */
const LEAST_ON_LANES = 0.3;

/** Up to its first jump. */
function pathOf({ samples, name }: Track, notes: string[]): Point[] {
  const points: Point[] = [];
  for (const [at, sample] of samples.entries()) {
    const [before, last] = [samples[at - 1] ?? sample, points.at(-1)];
    if (
      isJump(
        Math.hypot(sample.x - before.x, sample.y - before.y),
        before.speed,
        sample.speed,
        sample.time - before.time,
      )
    ) {
      notes.push(`the path of ${name} ends where it jumps, at ${sample.time} s`);
      break;
    }
    const step = last ? Math.hypot(sample.x - last.x, sample.y - last.y) : PATH_STEP_M;
    if (step >= (at + 1 === samples.length ? 0.1 : PATH_STEP_M)) points.push(sample);
  }
  if (points.length < 2) throw new InputError(`${name} does not move, and so has no path`);
  return points;
}

/** One lap of a route that only goes round a ring, so that each lap of each vehicle is a line on the same axis. */
function firstLapOf(edges: string[]): string[] {
  const lap = edges.indexOf(edges[0]!, 1);
  return lap > 0 && edges.every((edge, at) => edge === edges[at % lap]) ? edges.slice(0, lap) : edges;
}

function courseAlong(track: Track, notes: string[]): Course {
  const { way, samples, name, fold } = track;
  if (way && samples.filter(({ lane }) => lane >= 0).length >= LEAST_ON_LANES * samples.length) {
    const ids = way.edges.map((edge) => way.graph.edges.all[edge]!.id);
    const { firstBreak: at } = way;
    if (at) notes.push(`the route of ${name} ends where it breaks, between "${ids[at - 1]}" and "${ids[at]}"`);
    return { edges: firstLapOf(ids.slice(0, at)) };
  }
  if (way) notes.push(`${name} is mostly on no lane of ${fold.road!.name}, so its own path is taken`);
  return { path: polylineOf(pathOf(track, notes)), road: fold.road, name, takesAll: !samples[0]!.isTraffic };
}

/** The request's route, or else that of the vehicle that it follows, which takes a pass over the run. */
export async function courseOf(request: PlotRequest, input: PlotInput, notes: string[]) {
  const { route, follow = [] } = request;
  if (follow.length === 0) {
    if (!route) throw new InputError("give the edges with --route, or a vehicle with --follow");
    return { course: { edges: route }, id: JSON.stringify(route) };
  }
  const needs = { names: namesIn(follow), attributes: [], leaders: false };
  const folds = await input.read(JSON.stringify(needs), (context) => new VehicleFold(context, needs));
  const tracks = follow.flatMap((text) => namedTracks(text, episodesOf(folds, request, input), input));
  const track = tracks[0]!;
  if (tracks.some(({ key }) => key !== track.key)) throw new InputError("--follow takes one vehicle here");
  if (tracks.length > 1 && !route)
    notes.push(
      `${track.name} is in ${tracks.length} episodes; this is its route in ${input.labelOf(track.fold.context.clock)}`,
    );
  const course = route ? { edges: route } : courseAlong(track, notes);
  const id = JSON.stringify(
    "edges" in course ? course.edges : [track.key, track.fold.context.clock.number, course.path.length],
  );
  return { course, id, track };
}

/** For the marks on the road. `line` has [x, y, z, distance] in the coordinates of `road`. */
export function routeOnRoad(
  course: Course,
  { line, road }: { line: number[][]; road: RoadFile | undefined },
  { stretch }: FoldContext,
  [from, to] = [0, Number.POSITIVE_INFINITY],
): PlotAnswer["route"] {
  const transform = transformBetween(road, stretch.drawn);
  const cut = line.flatMap((point, at) => {
    const [before, distance] = [line[at - 1] ?? point, point[3]!];
    const ends = [from, to]
      .filter((end) => before[3]! < end && end < distance)
      .map((end) =>
        before.map((value, axis) => value + ((point[axis]! - value) * (end - before[3]!)) / (distance - before[3]!)),
      );
    return distance >= from && distance <= to ? [...ends, point] : ends;
  });
  return {
    edges: "edges" in course ? [...course.edges] : [],
    line: cut.map(([x = 0, y = 0, z = 0]) => (transform ? [...transform.point(x, y), z + transform.rise] : [x, y, z])),
  };
}
