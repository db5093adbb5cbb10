import type { Borders, Lane, Link, Material, Point, Polyline } from "../network.js";
import { V_CLASSES } from "../permissions.js";
import { distance, lengthOf, polylineOf, walker } from "../polyline.js";

/** What a lane is for. */
export interface LaneUse {
  readonly type: string;
  readonly material: Material;
  readonly allows: ReadonlySet<string>;
}

/** A lane as Lanelet2, Argoverse 2 and highD give it: by its two borders, each in the driving direction. */
export interface Strip extends LaneUse, Pick<Lane, "id" | "speedLimit" | "street"> {
  readonly left: readonly Point[];
  readonly right: readonly Point[];
  /** Whether the file says that it lies in a junction. If it says nothing, those that cross others do. */
  readonly isInJunction?: boolean;
  /** The ids of the strips that it leads to. If the file names none, they are those that begin where it ends. */
  readonly successors?: readonly string[];
  /** The rule at its end. */
  readonly control?: Partial<Pick<Link, "signal" | "priority">>;
}

const use = (type: string, material: Material, ...classes: string[]): LaneUse => ({
  type,
  material,
  allows: new Set(classes),
});

export const LANE_USES = {
  street: use("driving", "asphalt", ...V_CLASSES.motor, "bicycle"),
  motorway: use("driving", "asphalt", ...V_CLASSES.motor),
  shared: use("shared", "asphalt", ...V_CLASSES.motor, "bicycle", "pedestrian"),
  bus: use("bus", "asphalt", "bus", "coach", "taxi", "emergency"),
  shoulder: use("shoulder", "asphalt", "emergency"),
  cycle: use("biking", "cycleway", "bicycle"),
  path: use("sidewalk", "pavement", "pedestrian", "bicycle"),
  footway: use("sidewalk", "pavement", "pedestrian"),
  crossing: use("crossing", "asphalt", "pedestrian"),
  tram: use("tram", "concrete", "tram"),
} as const;

/** Metres: cross sections closer than this are one. */
const SHORTEST_STEP = 0.02;

/** The same for two points within about a centimetre, as the ends of lines that meet are. */
export const keyOf = ({ x, y }: Point): string => `${Math.round(x * 100)},${Math.round(y * 100)}`;

/** The two lines with as many points: each gets one wherever the other has a corner, at the same share of its length. */
export function pairedBorders(left: readonly Point[], right: readonly Point[]): Borders {
  const sides = [left, right].map((points) => {
    const line = polylineOf(points);
    const length = lengthOf(line);
    let along = 0;
    const shares = points.map((point, i) => {
      along += distance(points[i - 1] ?? point, point);
      return along / (length || 1);
    });
    return { walk: walker(line), length, shares };
  });
  const least = SHORTEST_STEP / Math.max(...sides.map(({ length }) => length));
  const shares = [0];
  for (const share of sides.flatMap((side) => side.shares).sort((a, b) => a - b))
    if (share - shares.at(-1)! > least && 1 - share > least) shares.push(share);
  const [a, b] = sides.map(({ walk, length }) => polylineOf([...shares, 1].map((share) => walk(share * length))));
  return { left: a!, right: b! };
}

export const middleOf = ({ left, right }: Borders): Polyline => left.map((value, i) => (value + right[i]!) / 2);
