import { element } from "../../../../src/analysis/index.js";
import type { Layer } from "../../../../src/api/index.js";
import { type MeshTile, RANK, type RoadMesh, type TileKind } from "../../../../src/road/index.js";
import {
  BARE_GROUND,
  FIRST_COVER,
  farShareAt,
  layerColors,
  leastRoadPx,
  type MapColors,
  materialLayer,
} from "../../../scene/index.js";
import type { Dot, Plan } from "./plan.js";

/** Paint and single trees show up to so many metres to a pixel. */
const DETAIL_TO_M = 0.6;

/** From further off, lanes are thinner than their far lines, which stand for them. */
const LANES_TO_M = 2.5;
/** An outline that is smaller than so many pixels would not show. */
const LEAST_PX = 0.8;

function isSpeck(ring: readonly Dot[]): boolean {
  const [x, y] = ring[0]!;
  return ring.every((dot) => Math.hypot(dot[0] - x, dot[1] - y) < LEAST_PX);
}

type Outlines = Map<number, string>;

/**
 * Adds the outlines of a tile's upward triangles, by layer. An edge that two of them share is inside, and is left out.
 * All outlines run one way, so that those of one colour join in one path with no seam.
 */
function addOutlines(plan: Plan, tile: MeshTile, outlines: Outlines): void {
  const { positions, indices, origin, layers, colors, kind } = tile;
  const dotOf = (vertex: number) => plan.dot(origin.x + positions[3 * vertex]!, origin.y + positions[3 * vertex + 1]!);
  const edges = new Map<number, number[]>();
  for (let at = 0; at < indices.length; at += 3) {
    if (kind === "road" && plan.pixelM > LANES_TO_M && layers[indices[at]!]! < FIRST_COVER) continue;
    const corners = [...indices.subarray(at, at + 3)];
    const dots = corners.map(dotOf) as [Dot, Dot, Dot];
    const [a, b, c] = dots;
    if ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) > -1e-9 || !plan.shows(dots)) continue;
    for (const [index, from] of corners.entries()) {
      const to = corners[(index + 1) % 3]!;
      const back = edges.get(to)?.indexOf(from) ?? -1;
      if (back >= 0) edges.get(to)!.splice(back, 1);
      else if (!edges.get(from)?.push(to)) edges.set(from, [to]);
    }
  }
  for (const [start, leaving] of edges) {
    while (leaving.length > 0) {
      const ring: Dot[] = [];
      for (let at = leaving.pop(); at !== undefined; at = at === start ? undefined : edges.get(at)?.pop())
        ring.push(dotOf(at));
      const layer = materialLayer(kind, layers[start]!, colors[3 * start + 1]! / 65535);
      if (!isSpeck(ring)) outlines.set(layer, (outlines.get(layer) ?? "") + plan.path(ring, true));
    }
  }
}

/** A far line's two sides, as a stroke along its middle. Lines of one rank and width share a path. */
function farLines(plan: Plan, tiles: readonly MeshTile[], colors: readonly string[]): string {
  const strokes = new Map<string, { rank: number; width: number; data: string }>();
  for (const { positions, indices, origin, layers, uvs } of tiles) {
    const middle = (left: number) => {
      const [x, y] = [0, 1].map((axis) => (positions[3 * left + axis]! + positions[3 * left + 3 + axis]!) / 2);
      return plan.dot(origin.x + x!, origin.y + y!);
    };
    const joined = new Set<number>();
    for (let at = 0; at < indices.length; at += 3) joined.add(Math.min(...indices.subarray(at, at + 3)) & ~1);
    for (let first = 0, left = 0; left < layers.length; left += 2) {
      if (joined.has(left)) continue;
      const rank = layers[left]!;
      const width = Number(Math.max((2 * uvs[2 * left]!) / plan.pixelM, leastRoadPx(rank, plan.pixelM)).toFixed(1));
      const stroke = strokes.get(`${rank} ${width}`) ?? { rank, width, data: "" };
      stroke.data += plan.path(
        Array.from({ length: (left - first) / 2 + 1 }, (_, at) => middle(first + 2 * at)),
        false,
      );
      strokes.set(`${rank} ${width}`, stroke);
      first = left + 2;
    }
  }
  const lines = [...strokes.values()].filter(({ data }) => data).sort((a, b) => b.rank - a.rank);
  const paths = lines.map(({ rank, width, data }) =>
    element("path", { d: data, stroke: colors[rank], "stroke-width": width }),
  );
  return element(
    "g",
    { class: "ranks", fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" },
    paths.join(""),
  );
}

/** The ground's covers, the roads and what stands beside them, from the bottom up, in a group each. A `background` goes under the roads, and over all else. */
export function sceneryOf(
  plan: Plan,
  mesh: RoadMesh,
  map: MapColors,
  hidden: readonly Layer[],
  background: string,
): string[] {
  const isFar = farShareAt(plan.pixelM) > 0.5;
  const colorsOf = (kind: TileKind) => layerColors(kind, map, mesh.isUrban, isFar);
  const tilesOf = (kind: TileKind) => mesh.tiles.filter((tile) => tile.kind === kind);
  const areas = (name: string, kinds: TileKind[], rim?: string, keeps = (_layer: number) => true) => {
    const paths = kinds.flatMap((kind) => {
      const outlines: Outlines = new Map();
      for (const tile of tilesOf(kind)) addOutlines(plan, tile, outlines);
      return [...outlines].map(([layer, d]) => ({ layer, d, fill: colorsOf(kind)[layer] }));
    });
    const drawn = paths
      .filter(({ layer, d }) => d && layer !== BARE_GROUND && keeps(layer))
      .sort((a, b) => b.layer - a.layer);
    // The rim is drawn first, so that the fill covers it where a roof is made of several faces.
    const rims = rim
      ? drawn.map(({ d }) => element("path", { d, fill: "none", stroke: rim, "stroke-linejoin": "round" }))
      : [];
    return element(
      "g",
      { class: name },
      [...rims, ...drawn.map(({ d, fill }) => element("path", { d, fill }))].join(""),
    );
  };
  const isNear = plan.pixelM < DETAIL_TO_M;
  const lines = [
    isFar ? farLines(plan, tilesOf("far"), colorsOf("far")) : "",
    isNear ? areas("markings", ["paint"]) : "",
  ];
  const standing = [
    hidden.includes("buildings") ? "" : areas("buildings", ["building"], isNear ? map.roads[RANK.street] : undefined),
    hidden.includes("trees") || !isNear ? "" : areas("trees", ["tree"]),
  ];
  if (!background) return [areas("ground", ["ground", "road"]), ...lines, ...standing];
  const covers = areas("ground", ["ground", "road"], undefined, (layer) => layer >= FIRST_COVER);
  const roads = areas("roads", ["road"], undefined, (layer) => layer < FIRST_COVER);
  return [covers, ...standing, background, roads, ...lines];
}
