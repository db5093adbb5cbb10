import type { Carriageway } from "./carriageways.js";
import type { Street } from "./road-mesh.js";

const decimetres = (metres: number) => Math.round(metres * 10) / 10;

/** The named carriageways, joined where one name goes on, with the greatest roads first. */
export function streetsOf(ways: readonly Carriageway[]): Street[] {
  const named = ways.filter(({ street }) => street);
  const goesOn = (way: Carriageway) => way.next.filter(({ street }) => street === way.street);
  const continued = new Set(named.flatMap(goesOn));
  const taken = new Set<Carriageway>();
  const streets: Street[] = [];
  // Those that begin a street come first. What is left then are rings and branches.
  for (const first of [...named.filter((way) => !continued.has(way)), ...continued]) {
    const points: number[] = [];
    for (let way: Carriageway | undefined = first; way && !taken.has(way); ) {
      taken.add(way);
      for (const metres of way.points) points.push(decimetres(metres));
      way = goesOn(way).find((after) => !taken.has(after));
    }
    if (points.length > 0) streets.push({ name: first.street!, rank: first.rank, points });
  }
  return streets.sort((a, b) => a.rank - b.rank || b.points.length - a.points.length);
}
