import type { Point, Polyline } from "../network.js";
import { areaOf, between, distance, lifted, offset, pointsOf, polylineOf, ringOf, subdivided } from "../polyline.js";
import { building, CONCRETE, chance, facade, pick, type Style } from "./palette.js";
import { isCarriageway, type Site } from "./site.js";

const WALLS = [0xf0e6d2, 0xe8d3b0, 0xe3bfa3, 0xf2efe8, 0xd5dade, 0xdcb4a0, 0xdfe0cc, 0xecd9a4];
const TILES = [0xad6c57, 0x9c6252, 0xb87f64, 0x676c75];
const FLAT_ROOFS = [0x9b9c9c, 0xa9a7a1, 0x8c9094];
const CANOPY = 0xdfe9ee;
const CANOPY_FRAME = building(0xe4e6e6);
// All in metres.
const POST_SPACING = 8;
const STOREY_HEIGHT = 3;
const BAY_WIDTH = 3;
const EAVES = 0.4;
const WIDEST_GABLE = 16;
const HIGHEST_EAVES = 16;
const WIDEST_SHADE = 4;

/** The walls' foot, and the floor: on a slope the walls reach down to the lowest corner. */
function levels({ terrain }: Site, ring: readonly Point[]): { foot: number; floor: number } {
  const ground = ring.map(({ x, y }) => terrain.heightAt(x, y));
  const floor = Number.isNaN(ring[0]!.z) ? ground.reduce((a, b) => Math.max(a, b)) : ring[0]!.z;
  return { foot: ground.reduce((a, b) => Math.min(a, b), floor) - 0.3, floor };
}

const atHeight = (ring: readonly Point[], z: number) => ring.map(({ x, y }) => ({ x, y, z }));

/** A plain solid, from its outline's own height up. */
export function drawBlock({ builder }: Site, outline: Polyline, height: number): void {
  const ring = ringOf(outline);
  for (const [i, corner] of ring.entries()) builder.wall(CONCRETE, corner, ring[(i + 1) % ring.length]!, 0, height);
  builder.polygon(
    CONCRETE,
    ring.map((corner) => lifted(corner, height)),
  );
}

/** A building with a colour of its own has it on the roof too, so that it shows from above. */
export function drawBuilding(site: Site, outline: Polyline, height: number, own?: number): void {
  const { builder } = site;
  const corners = ringOf(outline);
  if (corners.length < 3) return;
  const { foot, floor } = levels(site, corners);
  const ring = atHeight(corners, floor);
  const roll = (salt: number) => chance(ring[0]!.x, ring[0]!.y, salt);
  const color = own ?? pick(WALLS, roll(1));
  const storeys = Math.max(1, Math.round(height / STOREY_HEIGHT));
  ring.forEach((a, i) => {
    const b = ring[(i + 1) % ring.length]!;
    const bays = Math.floor(distance(a, b) / BAY_WIDTH);
    const uvs = [0, 0, bays, 0, bays, storeys, 0, storeys];
    builder.face(facade(color), [a, b, lifted(b, height), lifted(a, height)], undefined, uvs);
    if (floor - foot > 0.31) builder.wall(building(0xa39f96), a, b, foot - floor, 0);
  });
  drawContactShadow(site, ring, height);
  const top = atHeight(ring, floor + height);
  if (suitsGable(top) && height <= HIGHEST_EAVES) drawGable(site, top, color, own ?? pick(TILES, roll(2)));
  else {
    builder.polygon(building(own ?? pick(FLAT_ROOFS, roll(2))), top);
    const rim = polylineOf([...top, top[0]!]);
    if (top.length <= 8) builder.beam(building(color), offset(rim, 0.35), rim, 0, 0.5);
  }
}

function drawContactShadow({ builder, terrain }: Site, ring: readonly Point[], height: number): void {
  // Once more round, so that every corner gets its mitre.
  const round = polylineOf([ring.at(-1)!, ...ring, ring[0]!]);
  const outside = pointsOf(offset(round, -Math.min(WIDEST_SHADE, 1 + height / 5))).slice(1, -1);
  const onGround = ({ x, y }: Point) => ({ x, y, z: terrain.heightAt(x, y) + 0.06 });
  const shade = (color: number): Style => ({ kind: "shade", color, layer: 0 });
  builder.band(shade(0xffffff), shade(0), ring.map(onGround), outside.map(onGround));
}

/** Whether it is near enough to a narrow rectangle. */
function suitsGable(ring: readonly Point[]): boolean {
  if (ring.length !== 4) return false;
  const [length, width] = [distance(ring[0]!, ring[1]!), distance(ring[1]!, ring[2]!)];
  return Math.min(length, width) <= WIDEST_GABLE && Math.abs(areaOf(ring) / (length * width) - 1) < 0.1;
}

function drawGable({ builder }: Site, ring: readonly Point[], wall: number, tiles: number): void {
  // Starts on a long side, and goes round once more so that every corner gets its mitre.
  const first = distance(ring[0]!, ring[1]!) >= distance(ring[1]!, ring[2]!) ? 0 : 1;
  const round = [3, 0, 1, 2, 3, 0].map((i) => ring[(first + i) % 4]!);
  type Corners = [Point, Point, Point, Point];
  const [a, b, c, d] = round.slice(1, 5) as Corners;
  const eaves = pointsOf(offset(polylineOf(round), -EAVES)).map((corner) => lifted(corner, -0.2));
  const [e, f, g, h] = eaves.slice(1, 5) as Corners;
  const rise = 0.33 * distance(b, c);
  const ridge = (from: Point, to: Point) => ({ ...between(from, to, 0.5), z: a.z + rise });
  builder.face(building(wall), [b, c, ridge(b, c)]);
  builder.face(building(wall), [d, a, ridge(d, a)]);
  for (const slope of [
    [e, f, ridge(f, g), ridge(h, e)],
    [g, h, ridge(h, e), ridge(f, g)],
  ]) {
    builder.face(building(tiles), slope);
    builder.face(building(wall), slope.toReversed());
  }
}

/** A glass roof on posts, so that what stands under it shows. No post stands where vehicles drive. */
export function drawCanopy(site: Site, outline: Polyline, height: number, color = CANOPY): void {
  const { builder } = site;
  const corners = ringOf(outline);
  if (corners.length < 3) return;
  const { foot, floor } = levels(site, corners);
  const top = atHeight(corners, floor + height);
  builder.polygon({ kind: "glass", color, layer: 0 }, top);
  const rim = polylineOf([...top, top[0]!]);
  builder.beam(CANOPY_FRAME, offset(rim, 0.25), rim, -0.25, 0.05);
  let last: Point | undefined;
  for (const post of subdivided(offset(rim, 0.12), POST_SPACING)) {
    if (isCarriageway(site, { ...post, z: floor }) || (last && distance(last, post) < POST_SPACING / 3)) continue;
    builder.column(CANOPY_FRAME, { ...post, z: foot }, 0.1, post.z - foot);
    last = post;
  }
}
