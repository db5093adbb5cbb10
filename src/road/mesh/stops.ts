import type { Placement, Polyline } from "../network.js";
import { lengthOf, lifted, moved, polylineOf, walker } from "../polyline.js";
import { drawMarking } from "./paint.js";
import { furniture, LANE_STYLES, STEEL } from "./palette.js";
import { drawPole } from "./signals.js";
import { drawSign } from "./signs.js";
import { footOf, isCarriageway, type Site } from "./site.js";

const YELLOW = 0xe8c53a;
const GLASS = furniture(0xa9c6cf);
const ROOF = furniture(0x3d444b);
const BENCH = furniture(0x9a7048);
const ZIGZAG_PITCH = 1.5;

/** `points` is a stretch of a lane's centre line; `side` is +1 on its left and -1 on its right. */
export function drawZigzag(site: Site, points: Polyline, laneWidth: number, side: number, color: number): void {
  const [length, walk] = [lengthOf(points), walker(points)];
  const turns = 2 * Math.max(1, Math.round(length / ZIGZAG_PITCH / 2));
  const zigzag = Array.from({ length: turns + 1 }, (_, i) =>
    moved(walk((length * i) / turns), 0, side * (laneWidth / 2 - 0.25 - (i % 2))),
  );
  drawMarking(site, { points: polylineOf(zigzag), width: 0.12, color });
}

/** The metres from a lane's middle to the first place on this side where nothing drives. */
export function kerbOf(site: Site, middle: Placement, laneWidth: number, side: number): number {
  let kerb = laneWidth / 2 + 0.25;
  while (kerb < 10 && isCarriageway(site, moved(middle, 0, side * kerb))) kerb += 0.25;
  return kerb;
}

/** A zigzag on the lane, and a sign and a shelter at the back of the pavement. */
export function drawStop(site: Site, points: Polyline, laneWidth: number, side: number): void {
  const { builder, surface } = site;
  const [length, walk] = [lengthOf(points), walker(points)];
  const middle = walk(length / 2);
  if (surface.at(middle)?.material === "asphalt") drawZigzag(site, points, laneWidth, side, YELLOW);
  const kerb = kerbOf(site, middle, laneWidth, side);
  let back = kerb;
  while (back < kerb + 4 && surface.at(moved(middle, 0, side * back))?.material === "pavement") back += 0.25;
  const post = moved(walk(length), 0, side * (kerb + 0.3));
  drawPole(site, lifted(post, 2.8), post.z, 0.04);
  drawSign(site, { ...lifted(post, 2.6), heading: post.heading + Math.PI }, "information", 0.6, "H");
  const shelter = moved(middle, 0, side * (back + 0.8));
  if (isCarriageway(site, shelter) || isCarriageway(site, moved(shelter, 0, side))) return;
  const depth = Math.max(0, shelter.z - footOf(site, shelter).z) + 0.1;
  builder.box(furniture(LANE_STYLES.pavement.color), moved(shelter, 0, 0, -depth), 5, 2, depth + 0.01);
  builder.box(ROOF, moved(shelter, 0, 0, 2.35), 4.4, 1.7, 0.1);
  builder.box(GLASS, moved(shelter, 0, side * 0.7, 0.25), 4, 0.04, 2);
  builder.box(BENCH, moved(shelter, 0, side * 0.4, 0.42), 2.6, 0.4, 0.07);
  for (const end of [-2, 2]) {
    builder.box(GLASS, moved(shelter, end, side * 0.25, 0.25), 0.04, 0.9, 2);
    for (const across of [-0.2, 0.7]) builder.box(STEEL, moved(shelter, end, side * across), 0.08, 0.08, 2.35);
  }
}
