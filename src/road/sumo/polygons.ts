import type { Shape } from "../../frame/index.js";
import type { XmlElement } from "../../text/index.js";
import type { Cover, Point, RoadObject } from "../network.js";
import { polylineOf, subdivided } from "../polyline.js";
import { readSumoAlpha, readSumoColor } from "./color.js";

/** A part of the mesh, or something flat that is painted over it. */
export type Drawn = RoadObject | { readonly kind: "shape"; readonly shape: Shape };

const STOREY_HEIGHT = 3;
/** High enough for a lorry or a tram, in metres. */
const CANOPY_HEIGHT = 5;
const TREE_ROW_SPACING = 10;
/** sumo-gui's, in metres. */
const POI_SIZE = 2.6;
const DEFAULT_COLOR = 0xff0000;
const CANOPY = /^(building\.(roof|canopy|carport)|amenity\.shelter|man_made\.canopy|roof|canopy)$/;
const BUILDING = /^(building|house|shop\b|amenity\.(school|hospital|place_of_worship)$)/;
/** By the keywords of polyconvert's type maps, which are OpenStreetMap's. The first match counts. */
const COVERS: readonly (readonly [RegExp, Cover])[] = [
  [/parking/, "parking"],
  [/water(?!_)|river|lake|pond|basin|reservoir|canal/, "water"],
  [/forest|wood/, "wood"],
  [/farm|field|orchard|vineyard|allotments/, "field"],
  [/grass|green|park|garden|meadow|leisure|sport|cemetery|scrub|heath|recreation|^natural$/, "grass"],
  [/square|plaza|paved|pedestrian|commercial|industrial|retail/, "paved"],
];

/** polyconvert gives these by type. They are legend colours, such as pink for houses, not the author's choice. */
const MAP_COLORS = new Set([
  0xffe6e6, 0xedc7c7, 0xedc7ff, 0xb8b8b3, 0xd1d1cc, 0xc2c282, 0x8cc46b, 0xcff5c9, 0xb5d1d1, 0x4fe67d, 0xebebe3,
  0x99995c, 0xf2f2cc, 0xfade75, 0x80ff80, 0x808080, 0x1a1a4d, 0x1a1a1a, 0xff5454,
]);
/** In their place, for lines. They are faint, so that they step back in every theme. */
const QUIET_LINES = { water: "#5d9cbd66", other: "#7d8a7030" };

const parameterText = (element: XmlElement, key: string) =>
  element.all("param").find((param) => param.attributes.key === key)?.attributes.value;

/** The first number of a parameter, which OpenStreetMap may give as "12 m". */
function parameter(element: XmlElement, key: string): number | undefined {
  const value = Number.parseFloat(parameterText(element, key)?.replace(",", ".") ?? "");
  return value > 0 ? value : undefined;
}

function tree(element: XmlElement, at: Point): RoadObject {
  const height = parameter(element, "height") ?? 8;
  return { kind: "tree", at, height, radius: height * 0.36 };
}

const hex = (rgb: number, alpha: number) => `#${(256 * rgb + alpha).toString(16).padStart(8, "0")}`;
const pairsOf = (points: readonly Point[]) => points.map(({ x, y, z }) => (Number.isNaN(z) ? [x, y] : [x, y, z]));

/** `color` is the one that its author chose. polyconvert gives a type with each of its own. */
function paintOf(element: XmlElement, type: string) {
  const given = readSumoColor(element.attributes.color);
  const isByType = given !== undefined && type !== "" && MAP_COLORS.has(given);
  return { isByType, color: isByType ? undefined : given, alpha: readSumoAlpha(element.attributes.color) };
}

/**
 * `points` are in road coordinates. An opaque zone up to `groundLayer` becomes part of the ground, and a higher one
 * is painted over it.
 */
export function readPolygon(element: XmlElement, points: readonly Point[], groundLayer: number): Drawn[] {
  const type = element.text("type", "").toLowerCase();
  const outline = polylineOf(points);
  if (/tree_row/.test(type)) return subdivided(outline, TREE_ROW_SPACING).map((at) => tree(element, at));
  const { isByType, color, alpha } = paintOf(element, type);
  const layer = element.number("layer", 0);
  const isFilled = points.length > 2 && element.flag("fill");
  const isClosed = points.length > 2 && points[0]!.x === points.at(-1)!.x && points[0]!.y === points.at(-1)!.y;
  const cover = COVERS.find(([pattern]) => pattern.test(type))?.[1];
  if (isFilled || isClosed) {
    const levels = parameter(element, "building:levels");
    const ownHeight = element.number("height", 0);
    const height = ownHeight > 0 ? ownHeight : (parameter(element, "height") ?? (levels && levels * STOREY_HEIGHT));
    if (CANOPY.test(type) || parameterText(element, "building") === "roof")
      return [
        {
          kind: "canopy",
          outline,
          color,
          height: Math.max(height ?? 0, /shelter|carport/.test(type) ? STOREY_HEIGHT : CANOPY_HEIGHT),
        },
      ];
    if (BUILDING.test(type) || (height && !cover))
      return [
        { kind: "building", outline, color, height: height ?? (/garage|shed/.test(type) ? 1 : 3) * STOREY_HEIGHT },
      ];
    if (color === undefined && alpha === 255 && (cover || (isByType && isFilled)))
      return [{ kind: "area", outline, cover: cover ?? "land", color }];
    if (isFilled && alpha === 255 && layer <= (cover ? 0 : groundLayer))
      return [{ kind: "area", outline, cover: cover ?? "zone", color: color ?? DEFAULT_COLOR }];
  }
  const lineColor = isByType && !isFilled ? QUIET_LINES[cover === "water" ? "water" : "other"] : undefined;
  const shape: Shape = {
    kind: isFilled || isClosed ? "polygon" : "line",
    points: pairsOf(points),
    color: lineColor ?? hex(readSumoColor(element.attributes.color) ?? DEFAULT_COLOR, alpha),
    fill: isFilled,
    width: Math.max(0, element.number("lineWidth", 1)) || 1,
    // SUMO's roads cover its layer 0, and ours cover what is negative.
    layer: layer > 0 ? layer : layer - 1,
  };
  return [{ kind: "shape", shape }];
}

/** polyconvert's thousands of shops are small pins. A point that someone placed is a disc, which shows from afar. */
export function readPoi(element: XmlElement, at: Point): Drawn[] {
  const type = element.text("type", "");
  if (/(^|[._])tree$/i.test(type)) return [tree(element, { ...at, z: Number.NaN })];
  const { isByType, color = DEFAULT_COLOR, alpha } = paintOf(element, type);
  if (isByType) return [{ kind: "pin", at, color: readSumoColor(element.attributes.color)! }];
  const radius = (Math.max(0, element.number("width", 0), element.number("height", 0)) || POI_SIZE) / 2;
  const common = { points: pairsOf([at]), layer: Math.max(0, element.number("layer", 1000)) };
  const text = element.text("name", "");
  const shapes: Shape[] = [
    { ...common, kind: "circle", radius: radius + 0.2, color: hex(0xffffff, alpha < 255 ? 0 : alpha) },
    { ...common, kind: "circle", radius, color: hex(color, alpha) },
    ...(text ? [{ ...common, kind: "label", text } as const] : []),
  ];
  return shapes.map((shape) => ({ kind: "shape", shape }));
}
