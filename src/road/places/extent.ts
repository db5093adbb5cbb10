import { groupBy } from "../group-by.js";
import { atLeast, bordersOfSpan, wholeLane } from "../lane-span.js";
import { LOOP_LENGTH_M } from "../mesh/facilities.js";
import type { Facility, Junction, Lane, LaneSpan, Point, RoadNetwork } from "../network.js";
import { between, headingOf, pointsOf, rectangle } from "../polyline.js";
import type { PlaceArea, PlaceDetails } from "./place.js";

/** The ground that a place takes up. */
export type Extent = Pick<PlaceDetails, "areas" | "outlines">;

/** Past so many lanes, an entry-exit detector's entries are taken to lead nowhere near its exits. */
const MOST_ENCLOSED_LANES = 2000;
/** A detector at one point senses so long a stretch, in metres. */
const POINT_LENGTH_M = 0.01;

const triples = (ring: readonly Point[]) => ring.map(({ x, y, z }) => [x, y, z]);

export const joinExtents = (all: readonly Extent[]): Extent => ({
  areas: all.flatMap(({ areas = [] }) => areas),
  outlines: all.flatMap(({ outlines }) => outlines),
});

function extentOfRing(ring: readonly Point[]): Extent {
  return ring.length < 2 ? { outlines: [] } : { areas: [{ outline: triples(ring).flat() }], outlines: [triples(ring)] };
}

function extentOfSpan(span: LaneSpan): Extent {
  if (span.lane.type === "walkingarea") return extentOfRing(pointsOf(span.lane.points));
  const borders = bordersOfSpan(span);
  const [left, right] = [pointsOf(borders.left), pointsOf(borders.right)];
  const middle = (i: number) => between(left[i]!, right[i]!, 0.5);
  const areas = left.slice(1).map(
    (next, i): PlaceArea => ({
      outline: triples([left[i]!, right[i]!, right[i + 1]!, next]).flat(),
      heading: headingOf(middle(i), middle(i + 1)),
    }),
  );
  return { areas, outlines: [triples([...left, ...right.toReversed()])] };
}

export const extentOfLanes = (lanes: readonly Lane[]): Extent =>
  joinExtents(lanes.map((lane) => extentOfSpan(wholeLane(lane))));

/** With no outline of its own, as in OpenDRIVE, a junction is its lanes. */
export const extentOfJunction = ({ outline }: Junction, lanes: readonly Lane[] = []): Extent =>
  outline.length > 6 || lanes.length === 0 ? extentOfRing(pointsOf(outline)) : extentOfLanes(lanes);

/** What lies between an entry-exit detector's entries and its exits. Undefined if they enclose nothing. */
function enclosedBy({ spans: entries, exits = [] }: Facility, { lanes, links }: RoadNetwork): LaneSpan[] | undefined {
  const positionsOf = (gates: readonly LaneSpan[]) => new Map(gates.map(({ lane, from }) => [lane.road, from]));
  const [starts, ends] = [positionsOf(entries), positionsOf(exits)];
  const reached = new Set(entries.map(({ lane }) => lane));
  const steps: { from: Lane; to: Lane }[] = [];
  for (const from of reached) {
    if (reached.size > MOST_ENCLOSED_LANES) return undefined;
    const onward = ends.has(from.road) ? [] : from.links.map((index) => links[index]!.via[0] ?? links[index]!.to);
    for (const index of [...onward, from.left, from.right]) {
      const to = lanes[index ?? -1];
      if (!to || to.material === "pavement") continue;
      reached.add(to);
      steps.push({ from, to });
    }
  }
  const before = groupBy(steps, ({ to }) => to);
  const inside = new Set(exits.map(({ lane }) => lane).filter((lane) => reached.has(lane)));
  for (const lane of inside) for (const { from } of before.get(lane) ?? []) inside.add(from);
  const spans = [...inside].map((lane) => ({
    lane,
    from: starts.get(lane.road) ?? 0,
    to: ends.get(lane.road) ?? lane.length,
  }));
  return spans.length > 0 ? spans.filter(({ from, to }) => to > from) : undefined;
}

/** As it is painted on the road, and so can be clicked. */
export function paintedExtentOf({ spans, exits = [], bays }: Facility): Extent {
  if (!bays?.length)
    return joinExtents(
      [...spans, ...exits].map((span) =>
        extentOfSpan(atLeast(span, spans.length > 1 && span.to > span.from ? 0 : LOOP_LENGTH_M)),
      ),
    );
  const roadZ = spans[0]!.lane.points[2]!;
  return joinExtents(
    bays.map(({ centre, length, width }) =>
      extentOfRing(rectangle({ ...centre, z: Number.isNaN(centre.z) ? roadZ : centre.z }, length, width)),
    ),
  );
}

export function extentOfFacility(facility: Facility, network: RoadNetwork): Extent {
  const painted = paintedExtentOf(facility);
  if (facility.bays?.length) return painted;
  const sensed = facility.exits ? enclosedBy(facility, network) : facility.spans;
  const inside = sensed && joinExtents(sensed.map((span) => extentOfSpan(atLeast(span, POINT_LENGTH_M))));
  return { areas: inside?.areas, outlines: (facility.exits && inside ? inside : painted).outlines };
}
