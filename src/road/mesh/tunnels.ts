import type { Borders } from "../network.js";
import { between, distance, headingOf, lengthOf, lifted, offset, pointsOf, walker } from "../polyline.js";
import { CONCRETE } from "./palette.js";
import type { Site } from "./site.js";

// All in metres.
const CLEARANCE = 5;
const WALL_THICKNESS = 0.5;
const WALL_HEIGHT = 1.1;
const RIB = { spacing: 10, thickness: 0.4 };
const PORTAL = { depth: 1.2, height: 1.1 };
const GLASS = { kind: "glass", color: 0x8f9aa3, layer: 0 } as const;

/** A concrete frame with a portal at each end. Its roof and the upper part of its walls are glass, so traffic shows. */
export function drawTunnel({ builder }: Site, { left, right }: Borders): void {
  const [outerLeft, outerRight] = [offset(left, WALL_THICKNESS), offset(right, -WALL_THICKNESS)];
  builder.beam(CONCRETE, outerLeft, left, -0.5, WALL_HEIGHT);
  builder.beam(CONCRETE, right, outerRight, -0.5, WALL_HEIGHT);
  builder.beam(CONCRETE, outerLeft, left, CLEARANCE, CLEARANCE + RIB.thickness);
  builder.beam(CONCRETE, right, outerRight, CLEARANCE, CLEARANCE + RIB.thickness);
  const [lefts, rights] = [pointsOf(left), pointsOf(right)];
  for (let i = 1; i < lefts.length; i++) {
    const corners = [rights[i - 1]!, rights[i]!, lefts[i]!, lefts[i - 1]!] as const;
    builder.face(
      GLASS,
      corners.map((corner) => lifted(corner, CLEARANCE + RIB.thickness / 2)),
    );
    builder.wall(GLASS, corners[0], corners[1], WALL_HEIGHT, CLEARANCE);
    builder.wall(GLASS, corners[2], corners[3], WALL_HEIGHT, CLEARANCE);
  }
  const sides = [offset(left, WALL_THICKNESS / 2), offset(right, -WALL_THICKNESS / 2)].map((line) => ({
    walk: walker(line),
    length: lengthOf(line),
  }));
  const bays = Math.max(1, Math.round(lengthOf(left) / RIB.spacing));
  for (let rib = 0; rib <= bays; rib++) {
    const feet = sides.map(({ walk, length }) => walk((length * rib) / bays));
    const [a, b] = [feet[0]!, feet[1]!];
    const { depth, height } = rib % bays === 0 ? PORTAL : { depth: RIB.thickness, height: RIB.thickness + 0.05 };
    const [thickness, top] = [WALL_THICKNESS + 0.1, Math.min(a.z, b.z) + CLEARANCE];
    for (const foot of feet) builder.box(CONCRETE, { ...foot, z: foot.z - 0.5 }, depth, thickness, top - foot.z + 0.5);
    const middle = { ...between(a, b, 0.5), z: top, heading: headingOf(a, b) };
    builder.box(CONCRETE, middle, distance(a, b) + thickness, depth, height + Math.abs(a.z - b.z));
  }
}
