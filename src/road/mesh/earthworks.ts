import type { Point, Polyline } from "../network.js";
import {
  between,
  bordersOf,
  distance,
  headingOf,
  lifted,
  moved,
  offset,
  pointCount,
  pointOf,
  pointsOf,
  polylineOf,
  reversed,
  ringOf,
  subdivided,
} from "../polyline.js";
import { outlineOf, surfacesOf } from "../surface.js";
import { trianglesOf, unit } from "../triangles.js";
import { CONCRETE, structure } from "./palette.js";
import type { Site } from "./site.js";

// All in metres.
const DECK_THICKNESS = 0.9;
const PARAPET_WIDTH = 0.35;
const PARAPET_HEIGHT = 0.95;
const PIER_SPACING = 16;
/** An embankment's run for each metre of its height. */
const BANK_RUN = 2;
/** How far a bank's end reaches on under its bridge, at most. */
const CONE_REACH = 6;
const CONE_FACES = 4;
const SOFFIT = structure(0x9d9b95);

/** Joins the roads to the ground: with banks, with walls where a bank would bury another road, and with bridges. */
export function drawEarthworks(site: Site): void {
  const { scope, terrain } = site;
  if (terrain.isLevel) return;
  for (const owner of surfacesOf(scope)) {
    const outline = outlineOf(owner);
    if (outline) {
      const ring = ringOf(outline);
      if (ring.length < 3) continue;
      drawRim(site, polylineOf([...ring, ring[0]!]));
      for (const triangle of trianglesOf(ring)) if (terrain.isBridge(triangle[0])) drawSoffit(site, triangle);
    } else if ("points" in owner && (owner.junction === undefined || owner.borders)) {
      const { left, right } = bordersOf(owner);
      const last = pointCount(left) - 1;
      if (owner.right === undefined) drawRim(site, right);
      if (owner.left === undefined) drawRim(site, reversed(left));
      drawRim(site, polylineOf([pointOf(left, 0), pointOf(right, 0)]), false);
      drawRim(site, polylineOf([pointOf(right, last), pointOf(left, last)]), false);
      drawUnderside(site, left, right);
    }
  }
}

function drawSoffit({ builder }: Site, anticlockwise: readonly Point[]): void {
  builder.face(SOFFIT, anticlockwise.map((corner) => lifted(corner, -DECK_THICKNESS)).reverse());
}

/** The underside of a lane's bridges, with an abutment at each end. */
function drawUnderside(site: Site, left: Polyline, right: Polyline): void {
  const { terrain, builder } = site;
  let wasBridge: boolean | undefined;
  for (let i = 1; i < pointCount(left); i++) {
    const pieces = Math.ceil(distance(pointOf(left, i - 1), pointOf(left, i)) / terrain.step);
    const along = (line: Polyline, k: number) => between(pointOf(line, i - 1), pointOf(line, i), k / pieces);
    for (let k = 0; k < pieces; k++) {
      const [a, b, c, d] = [along(right, k), along(right, k + 1), along(left, k + 1), along(left, k)];
      const isBridge = terrain.isBridge(between(a, c, 0.5));
      if (isBridge) drawSoffit(site, [a, b, c, d]);
      if (wasBridge === !isBridge) {
        const bottom = Math.min(terrain.heightAt(a.x, a.y), terrain.heightAt(d.x, d.y)) - a.z - 1;
        builder.wall(CONCRETE, isBridge ? a : d, isBridge ? d : a, bottom, -0.1);
      }
      wasBridge = isBridge;
    }
  }
}

/** `rim` has the road on its left. Stretches of it with more road on the right need nothing. */
function drawRim(site: Site, rim: Polyline, mayHaveParapet = true): void {
  const { surface, terrain, builder } = site;
  const points = subdivided(rim, terrain.step);
  const outside = pointsOf(offset(polylineOf(points), -1));
  const out = (i: number, metres: number) => between(points[i]!, outside[i]!, metres);
  let sincePier = PIER_SPACING / 2;
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1]!, points[i]!];
    const middle = { ...between(a, b, 0.5), heading: headingOf(a, b) };
    if (surface.at(moved(middle, 0, -0.3))) continue;
    if (!terrain.isBridge(middle)) {
      drawBank(site, [a, b], [outside[i - 1]!, outside[i]!]);
      continue;
    }
    if (!mayHaveParapet) continue;
    const edge = polylineOf([out(i - 1, PARAPET_WIDTH), out(i, PARAPET_WIDTH)]);
    builder.beam(CONCRETE, polylineOf([a, b]), edge, -DECK_THICKNESS, PARAPET_HEIGHT);
    drawSoffit(site, [b, a, pointOf(edge, 0), pointOf(edge, 1)]);
    sincePier += distance(a, b);
    if (sincePier >= PIER_SPACING && drawPier(site, moved(middle, 0, 1.2))) sincePier = 0;
  }
}

function hasRoadBelow({ surface, network }: Site, { x, y, z }: Point): boolean {
  return (surface.sample(x, y, network.bounds.minZ - 100)?.z ?? z) < z - 0.5;
}

function drawPier(site: Site, top: Point & { heading: number }): boolean {
  if ([-1.5, 0, 1.5].some((forward) => hasRoadBelow(site, moved(top, forward, 0)))) return false;
  const z = site.terrain.heightAt(top.x, top.y) - 1;
  site.builder.box(CONCRETE, { ...top, z }, 1.1, 1.8, Math.max(0, top.z - DECK_THICKNESS - z));
  return true;
}

/** `outside` is a metre out from each of `ends`. */
function drawBank(site: Site, ends: readonly [Point, Point], outside: readonly [Point, Point]): void {
  const { terrain, builder } = site;
  const toes = ends.map((top, i) => {
    let toe = top;
    // The ground may fall away too, so the toe is found in a few iterations.
    for (let round = 0; round < 3; round++) {
      const height = Math.min(20, Math.max(0, top.z - terrain.heightAt(toe.x, toe.y))) + 0.15;
      toe = lifted(between(top, outside[i]!, 0.5 + BANK_RUN * height), -height);
    }
    return toe;
  }) as [Point, Point];
  const [a, b] = ends;
  if ([0.5, 1].some((share) => hasRoadBelow(site, { ...between(a, toes[0], share), z: a.z }))) {
    builder.wall(CONCRETE, a, b, Math.min(toes[0].z - a.z, toes[1].z - b.z), 0);
    return;
  }
  const style = site.survey.groundStyleAt(between(a, toes[1], 0.5));
  // A low bank is shaded almost as level ground, or it would outline every road.
  const lean = (i: 0 | 1) =>
    unit(outside[i].x - ends[i].x, outside[i].y - ends[i].y, BANK_RUN + 2 / Math.max(0.1, ends[i].z - toes[i].z));
  builder.face(
    style,
    [a, toes[0], toes[1], b],
    [lean(0), terrain.normalAt(toes[0]), terrain.normalAt(toes[1]), lean(1)],
  );
  const next = (from: Point, to: Point) => terrain.isBridge(between(from, to, 1.5));
  if (next(b, a)) drawBankEnd(site, a, toes[0], lean(0), 1);
  if (next(a, b)) drawBankEnd(site, b, toes[1], lean(1), -1);
}

/** Where a bridge takes over, the bank runs round as a quarter of a cone. `turn` is 1 for clockwise. */
function drawBankEnd(site: Site, top: Point, toe: Point, topNormal: Point, turn: 1 | -1): void {
  const { terrain, builder } = site;
  const out = { x: toe.x - top.x, y: toe.y - top.y };
  const ahead = turn * Math.min(1, CONE_REACH / Math.hypot(out.x, out.y));
  const footAt = (step: number): Point => {
    const angle = (step * Math.PI) / 2 / CONE_FACES;
    const [along, across] = [Math.cos(angle), ahead * Math.sin(angle)];
    const [x, y] = [top.x + out.x * along + out.y * across, top.y + out.y * along - out.x * across];
    return step === 0 ? toe : { x, y, z: Math.min(toe.z, terrain.heightAt(x, y) - 0.15) };
  };
  for (let step = 0; step < CONE_FACES; step++) {
    const feet = turn > 0 ? [footAt(step + 1), footAt(step)] : [footAt(step), footAt(step + 1)];
    builder.face(
      site.survey.groundStyleAt(toe),
      [top, ...feet],
      [topNormal, ...feet.map((foot) => terrain.normalAt(foot))],
    );
  }
}
