import type { Marking, Placement, Point, Polyline, Turn } from "../network.js";
import { lengthOf, moved, offset, polylineOf, rectangle, stretch, subdivided, walker } from "../polyline.js";
import { triangulate } from "../triangles.js";
import { UP } from "./builder.js";
import { paint } from "./palette.js";
import type { Site } from "./site.js";

/** Metres above the road. Paint is cut into other triangles than the road is, and would dip under it on a bend. */
export const PAINT_LIFT = 0.008;
const STRIPE_PITCH = 1;

/** A lane map's lanes overlap at heights that differ by centimetres, so its paint is set on the topmost at this step, in metres. */
const UNEVEN = { step: 1, lift: 0.02 };

const isUneven = ({ network, terrain }: Site) => network.pavedAreas !== undefined && !terrain.isLevel;

export function drawMarking(site: Site, { points, width, color, dash }: Marking): void {
  const { builder, surface } = site;
  const style = paint(color);
  const stroke = (line: Polyline) => {
    const raised = isUneven(site)
      ? polylineOf(
          subdivided(line, UNEVEN.step).map((at) => ({ ...at, z: Math.max(at.z, surface.topAt(at)) + UNEVEN.lift })),
        )
      : line.map((value, i) => (i % 3 === 2 ? value + PAINT_LIFT : value));
    builder.ribbon(style, offset(raised, width / 2), offset(raised, -width / 2), true);
  };
  if (!dash) {
    stroke(points);
    return;
  }
  const [length, walk] = [lengthOf(points), walker(points)];
  for (let along = 0; along < length; along += dash.length + dash.space) {
    stroke(stretch(points, along, along + dash.length, walk));
  }
}

/** Paints a polygon, with each corner set on the road. */
export function drawPatch(site: Site, ring: readonly Point[], triangles = triangulate(ring)): void {
  const { builder, surface, terrain } = site;
  const corners = ring.map((at) => ({
    x: at.x,
    y: at.y,
    z: (terrain.isLevel ? at.z : surface.topAt(at)) + (isUneven(site) ? UNEVEN.lift : PAINT_LIFT),
  }));
  builder.sheet(paint(), corners, triangles, () => UP);
}

/** Zebra stripes along the line that people walk. */
export function drawCrosswalk(site: Site, points: Polyline, width: number): void {
  const [length, walk] = [lengthOf(points), walker(points)];
  const stripes = Math.floor(length / STRIPE_PITCH);
  for (let i = 0; i < stripes; i++) {
    const along = length / 2 + (i - (stripes - 1) / 2) * STRIPE_PITCH;
    drawPatch(site, rectangle(walk(along), STRIPE_PITCH / 2, Math.max(1, width - 0.6)));
  }
}

/** From pairs of metres forward and to the left of the arrow's tail. A city has thousands, so each is triangulated once. */
function arrowPart(outline: readonly number[]) {
  const corners = outline.flatMap((x, i) => (i % 2 === 0 ? { x, y: outline[i + 1]!, z: 0 } : []));
  return { corners, triangles: triangulate(corners) };
}

const STEM = arrowPart([0, -0.08, 2.3, -0.08, 2.3, 0.08, 0, 0.08]);
const STRAIGHT_ON = arrowPart([2.3, -0.08, 3.6, -0.08, 3.6, -0.28, 5, 0, 3.6, 0.28, 3.6, 0.08, 2.3, 0.08]);
const TO_THE_LEFT = arrowPart([1.8, 0.08, 2.35, 0.5, 1.95, 0.62, 3.3, 0.98, 3.05, 0.28, 2.72, 0.39, 2.3, -0.08]);

/** `tail` looks the way that traffic drives. */
export function drawArrow(site: Site, tail: Placement, turns: readonly Turn[]): void {
  const draw = ({ corners, triangles }: typeof STEM, side = 1) =>
    drawPatch(
      site,
      corners.map(({ x, y }) => moved(tail, x, side * y)),
      triangles,
    );
  draw(STEM);
  if (turns.includes("straight")) draw(STRAIGHT_ON);
  if (turns.some((turn) => turn.endsWith("left"))) draw(TO_THE_LEFT);
  if (turns.some((turn) => turn.endsWith("right"))) draw(TO_THE_LEFT, -1);
}
