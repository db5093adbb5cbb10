import type { Point, Polyline } from "../network.js";
import { areaOf, boundsOf, contains, distance, lifted, ringOf, subdivided } from "../polyline.js";
import { BoxIndex, unit } from "../triangles.js";
import { chance, foliage, pick } from "./palette.js";
import type { Site } from "./site.js";

const TRUNK = foliage(0x6b5540);
const LEAVES = [0x5c8c46, 0x6c9a4c, 0x4f7f45, 0x7fa34e, 0x8aa54a].map(foliage);
const CROWN_SIDES = 6;
/** A crown's rings from the bottom up, as shares of its height and of its radius. */
const CROWN = [
  [0, 0],
  [0.22, 0.9],
  [0.68, 0.88],
  [1, 0],
] as const;
/** Over all of a scene's woods, since triangles are expensive without a GPU. */
const MAX_WOOD_TREES = 1500;
const MAX_CANDIDATES = 30_000;
// In metres.
const CLOSEST_SPACING = 9;
const ROADSIDE = 100;

export function drawTree({ builder, terrain }: Site, at: Point, fullHeight: number, fullRadius: number): void {
  const isGuess = Number.isNaN(at.z);
  const ground = terrain.heightAt(at.x, at.y);
  const roll = (salt: number) => chance(at.x, at.y, salt);
  const scale = isGuess ? 0.85 + 0.3 * roll(1) : 1;
  const [height, radius] = [fullHeight * scale, fullRadius * scale];
  const foot = { x: at.x, y: at.y, z: isGuess ? ground : at.z };
  const root = Math.max(0, foot.z - ground) + 0.2;
  builder.column(TRUNK, lifted(foot, -root), height * 0.028, height * 0.4 + root, height * 0.02, 4);
  const corner = (ring: number, side: number): Point => {
    const [up, out] = CROWN[ring]!;
    const angle = 2 * Math.PI * (roll(2) + (side + ring / 2) / CROWN_SIDES);
    const wobble = out && roll(10 + ring * CROWN_SIDES + (side % CROWN_SIDES)) - 0.5;
    const reach = radius * out * (1 + 0.3 * wobble);
    const z = foot.z + height * (0.26 + 0.74 * (up + 0.1 * wobble));
    return { x: foot.x + reach * Math.cos(angle), y: foot.y + reach * Math.sin(angle), z };
  };
  const leaves = pick(LEAVES, roll(3));
  const facet = (...corners: [Point, Point, Point]) => {
    const mean = (axis: keyof Point) => (corners[0][axis] + corners[1][axis] + corners[2][axis]) / 3 - foot[axis];
    // Leaning the normals up keeps the underside from going black.
    const normal = unit(mean("x"), mean("y"), mean("z") - 0.5 * height);
    builder.face(leaves, corners, [normal, normal, normal]);
  };
  for (let ring = 0; ring < CROWN.length - 1; ring++) {
    for (let side = 0; side < CROWN_SIDES; side++) {
      if (ring > 0) facet(corner(ring, side), corner(ring, side + 1), corner(ring + 1, side));
      if (ring < CROWN.length - 2) facet(corner(ring, side + 1), corner(ring + 1, side + 1), corner(ring + 1, side));
    }
  }
}

/** Scatters trees over woods. Where there would be too many, those near the roads are kept, as the camera is there. */
export function drawWoods(site: Site, woods: readonly Polyline[]): void {
  if (woods.length === 0) return;
  const area = woods.reduce((sum, outline) => sum + areaOf(ringOf(outline)), 0);
  const spacing = Math.max(CLOSEST_SPACING, Math.sqrt(area / MAX_CANDIDATES));
  const lanes = site.network.lanes.filter((lane) => lane.junction === undefined && lane.left === undefined);
  const roadside = new BoxIndex(
    lanes.flatMap((lane) => subdivided(lane.points, 30)),
    ({ x, y }) => [x, y, x, y],
  );
  const candidates: { at: Point; rank: number }[] = [];
  for (const outline of woods) {
    const { minX, minY, maxX, maxY } = boundsOf([outline]);
    for (let row = minY; row < maxY; row += spacing) {
      for (let column = minX; column < maxX; column += spacing) {
        const [x, y] = [column + spacing * chance(column, row, 1), row + spacing * chance(column, row, 2)];
        if (!contains(outline, x, y)) continue;
        const at = { x, y, z: Number.NaN };
        const gap = roadside
          .near(x, y, ROADSIDE)
          .reduce((least, road) => Math.min(least, distance(road, at)), 10 * ROADSIDE);
        candidates.push({ at, rank: gap * (0.1 + chance(x, y, 4)) });
      }
    }
  }
  for (const { at } of candidates.sort((a, b) => a.rank - b.rank).slice(0, MAX_WOOD_TREES)) {
    const isClear = [-3, 3].every((dx) => [-3, 3].every((dy) => !site.surface.sample(at.x + dx, at.y + dy)));
    if (isClear && !site.surface.sample(at.x, at.y)) drawTree(site, at, 11, 4.2);
  }
}
