import { MathUtils } from "three";
import { wrapAngle } from "../../../src/frame/index.js";
import { type Point, type Sector, type SignalJunction, turnAngle } from "../../../src/road/index.js";
import type { MovementStyle } from "./movement-batch.js";
import { movementMaterial } from "./movement-material.js";

export const MAX_RADIUS_PX = 48;
const MIN_RADIUS_PX = 8;

/** `at` is in CSS pixels from the ring's centre, with x through the sector's middle. */
const VARYINGS = /* glsl */ `
  varying vec2 at;
  // The inner and the outer radius in CSS pixels, half the angle, and the arrow's heading.
  flat varying vec4 band;
  // Half the arrow's length in CSS pixels, or 0 for none.
  flat varying float arrowPx;`;

/** `place` sets `at`. */
const vertex = (place: string) => /* glsl */ `
  ${VARYINGS}
  // The bearing, the angle, 1 on the inner ring, and the heading by which its traffic leaves, from the bearing.
  attribute vec4 sector;
  // The junction's radius in metres, the angle of its narrowest sector, 1 if this one has an arrow, and 1 for its first.
  attribute vec4 ring;
  // The metres to the nearest and the second nearest junction, and the heading away from the nearest.
  attribute vec3 neighbours;
  const float MIN_RADIUS_PX = ${MIN_RADIUS_PX}.0;

  vec4 project() {
    float pixelM = metresPerCssPixel(position);
    // A sector has room for an arrow at first. Over a whole district it is just wide enough to tell its colour.
    float sectorPx = clamp(6.5 / pow(max(pixelM, 0.01), 0.75), 3.0, 11.0);
    float legible = min(sectorPx * (0.5 + 1.0 / ring.y), ${MAX_RADIUS_PX}.0);
    // A ring steps aside from its nearest neighbour, and stays within half the way to any other: none overlap.
    float room = (neighbours.x + neighbours.y) / 4.0 / pixelM - 1.0;
    float radius = max(min(max(ring.x / pixelM, legible), room), MIN_RADIUS_PX);
    float aside = clamp(radius + 1.0 - neighbours.x / 2.0 / pixelM, 0.0, radius);
    float thickness = clamp(sectorPx + 1.0, 3.0, 0.48 * radius);
    float outer = radius - sector.z * (thickness + 1.4);
    band = vec4(outer - (sector.z > 0.0 ? max(1.8, 0.3 * thickness) : thickness), outer, sector.y / 2.0, sector.w);
    float cellPx = min(thickness, sector.y * (outer - thickness / 2.0));
    arrowPx = cellPx > 6.5 ? ring.z * 0.38 * cellPx : 0.0;
    ${place}
    vec2 offset = rotated(at, sector.x) + rotated(vec2(aside, 0.0), neighbours.z);
    return projectionMatrix * viewMatrix * vec4(position + vec3(offset * pixelM, 0.0), 1.0);
  }`;

const SECTOR_PLACE = /* glsl */ `
  float reach = corner.x > 0.0 ? outer + 1.5 : max(0.0, band.x - 1.5) * cos(band.z);
  at = vec2(reach, corner.y * (reach * tan(band.z) + 1.5));`;

/** A shaded disc holds a ring's sectors together. The first sector's quad draws it, and the others shrink to nothing. */
const DISC_PLACE = "band.y = radius; at = ring.w * corner * (radius + 1.5);";
const DISC = /* glsl */ `
  ${VARYINGS}
  void main() {
    gl_FragColor = vec4(CASING, 0.5 * clamp(band.y + 1.4 - length(at), 0.0, 1.0));
  }`;

/** Distances are signed, and in CSS pixels. */
const SECTOR = /* glsl */ `
  ${VARYINGS}
  float outsideArrow() {
    vec2 seen = vec2(at.x - (band.x + band.y) / 2.0, at.y) / arrowPx;
    vec2 way = vec2(cos(band.w), sin(band.w));
    vec2 point = vec2(dot(seen, way), abs(seen.x * way.y - seen.y * way.x));
    float shaft = max(abs(point.x + 0.4) - 0.6, point.y - 0.2);
    return min(shaft, max(-point.x, (point.x - 1.05) * 0.6 + point.y * 0.8)) * arrowPx;
  }

  void main() {
    float radius = length(at);
    float across = max(band.x - radius, radius - band.y);
    float along = (abs(atan(at.y, at.x)) - band.z) * radius;
    float fragmentPx = 0.7071 * length(vec2(length(dFdx(at)), length(dFdy(at))));
    // A dark line parts two sectors. It thins out as they get narrow.
    float parting = clamp(0.25 * (band.z * band.y - 0.8), 0.0, 0.5);
    float outside = max(across, along + parting);
    if (arrowPx > 0.0) outside = max(outside, -outsideArrow());
    vec3 color = radius < mix(band.x, band.y, 0.5) ? tipColor : lineColor;
    float covered = clamp(0.5 - max(across - 0.9, along - parting) / fragmentPx, 0.0, 1.0);
    gl_FragColor = vec4(mix(CASING, color, clamp(0.5 - outside / fragmentPx, 0.0, 1.0)), covered);
  }`;

/**
 * Each junction as a ring with a sector for each movement, on the side from which its traffic comes. Crossings make a
 * thinner ring inside. Like any symbol on a map, it keeps a size that can be read, and nothing covers it.
 */
export function ringStyle(origin: Point, leftHand: boolean): MovementStyle {
  return {
    passes: [
      // Far vehicles are drawn between the two.
      { material: movementMaterial(vertex(DISC_PLACE), DISC, false), renderOrder: 12 },
      { material: movementMaterial(vertex(SECTOR_PLACE), SECTOR, false), renderOrder: 14 },
    ],
    attributes: (
      { bearing, angle, isInner, heading, turn },
      index,
      { x, y, z, radius, movements, neighbours, away },
    ) => ({
      position: [x - origin.x, y - origin.y, z - origin.z],
      sector: [bearing, angle, Number(isInner), heading + turnAngle(turn ?? "straight", leftHand) - bearing],
      ring: [radius, Math.min(...movements.map((other) => other.angle)), turn ? 1 : 0, index === 0 ? 1 : 0],
      neighbours: [neighbours[0], neighbours[1], away],
    }),
  };
}

/** The signal whose sector is drawn at a point, in road coordinates. The ring is placed as in the vertex shader. */
export function signalOnRing(
  { x, y, radius: radiusM, movements, neighbours, away }: SignalJunction,
  at: Point,
  pixelM: number,
): string | undefined {
  const sectorPx = MathUtils.clamp(6.5 / pixelM ** 0.75, 3, 11);
  const legible = Math.min(sectorPx * (0.5 + 1 / Math.min(...movements.map(({ angle }) => angle))), MAX_RADIUS_PX);
  const room = (neighbours[0] + neighbours[1]) / 4 / pixelM - 1;
  const radius = Math.max(Math.min(Math.max(radiusM / pixelM, legible), room), MIN_RADIUS_PX);
  const aside = MathUtils.clamp(radius + 1 - neighbours[0] / 2 / pixelM, 0, radius);
  const [east, north] = [(at.x - x) / pixelM - aside * Math.cos(away), (at.y - y) / pixelM - aside * Math.sin(away)];
  const inward = radius - Math.hypot(east, north);
  if (inward < -2 || inward > sectorPx + 6) return undefined;
  const turnTo = ({ bearing }: Sector) => Math.abs(wrapAngle(bearing - Math.atan2(north, east)));
  return movements.reduce((nearest, one) => (turnTo(one) < turnTo(nearest) ? one : nearest)).signal;
}
