import { Byte, type ScannedTag, TextCache, type XmlTag } from "../../text/index.js";
import type { Material, Point, Polyline } from "../network.js";
import { V_CLASSES } from "../permissions.js";
import { polylineOf } from "../polyline.js";
import type { Slab } from "../slab.js";

export const words = (text: string | undefined): string[] => text?.split(/\s+/).filter(Boolean) ?? [];

const recentIds = new TextCache(64);

/** An id that is only looked up. In the scanner's large cache each would live long enough to take up room for good. */
export function idIn(tag: ScannedTag, key: string): string | undefined {
  const index = tag.indexOf(key);
  return index < 0 ? undefined : tag.scanner.text(index, recentIds);
}

/** Past this, a number in the file is an error, and drawing it would never finish. */
const WIDEST_SHAPE_M = 250_000;

/** Reads a list of `x,y` and `x,y,z`, which SUMO mixes freely. */
export function readPoints(element: XmlTag, key: string): Point[] {
  const points = words(element.text(key)).map((word) => {
    const numbers = word.split(",").map((part) => (part ? Number(part) : Number.NaN));
    if (numbers.length < 2 || numbers.length > 3 || !numbers.every(Number.isFinite)) {
      throw element.fault(`has "${word}" in its ${key}, which is not x,y or x,y,z`);
    }
    return { x: numbers[0]!, y: numbers[1]!, z: numbers[2] ?? 0 };
  });
  const isOutlier = ({ x, y, z }: Point) => Math.hypot(x - points[0]!.x, y - points[0]!.y, z) > WIDEST_SHAPE_M;
  if (points.some(isOutlier)) throw element.fault(`has a ${key} that spans over ${WIDEST_SHAPE_M / 1000} km`);
  return points;
}

/** Reused for every shape. */
let coordinates = new Float64Array(3 * 256);

/** The same for a net's `shape`, straight from its bytes. With `leastStep`, a point that near the last is left out. */
export function readShape(tag: ScannedTag, slab: Slab, leastStep = -1): Polyline {
  const { scanner } = tag;
  const { bytes } = scanner;
  const index = tag.indexOf("shape");
  const start = scanner.starts[index] ?? 0;
  const end = scanner.ends[index] ?? 0;
  if (coordinates.length < end - start + 3) coordinates = new Float64Array(2 * (end - start));
  const line = coordinates;
  let count = 0;
  let isPlain = index >= 0;
  for (let at = start, from = start, axis = 0; at <= end && isPlain; at++) {
    const byte = at < end ? bytes[at]! : Byte.SPACE;
    if (byte !== Byte.COMMA && byte > Byte.SPACE) continue;
    line[count + axis++] = scanner.plainNumber(from, at);
    from = at + 1;
    isPlain = axis <= 3 && (byte === Byte.COMMA || axis > 1);
    if (byte === Byte.COMMA) continue;
    if (axis === 2) line[count + 2] = 0;
    const fromFirst = (line[count]! - line[0]!) ** 2 + (line[count + 1]! - line[1]!) ** 2 + line[count + 2]! ** 2;
    isPlain &&= fromFirst <= WIDEST_SHAPE_M ** 2;
    count += 3;
    axis = 0;
  }
  // Any other form, and any fault, takes the slow way.
  const all = isPlain ? line : polylineOf(readPoints(tag, "shape"));
  return slab.keep(all, dropRepeats(all, isPlain ? count : all.length, leastStep));
}

/** Works on the first `length` numbers of the line, in place, and gives how many are left. */
function dropRepeats(line: Polyline, length: number, leastStep: number): number {
  let kept = Math.min(3, length);
  for (let at = 3; at < length; at += 3) {
    if (Math.sqrt((line[at]! - line[at - 3]!) ** 2 + (line[at + 1]! - line[at - 2]!) ** 2) <= leastStep) continue;
    if (kept < at) line.copyWithin(kept, at, at + 3);
    kept += 3;
  }
  return kept;
}

export interface LaneUse {
  readonly allows: ReadonlySet<string>;
  readonly type: string;
  readonly material: Material;
}

/** SUMO's lanes have no type, so it follows from who may use them. */
export function laneUse(allow: string | undefined, disallow: string | undefined): LaneUse {
  const expand = (text: string | undefined) => (words(text).includes("all") ? V_CLASSES.all : words(text));
  const banned = expand(disallow);
  const allows = new Set(allow ? expand(allow) : V_CLASSES.all.filter((name) => !banned.includes(name)));
  const use = (type: string, material: Material) => ({ allows, type, material });
  if (allows.has("passenger")) return use("driving", "asphalt");
  if (allows.has("bus") && !allows.has("delivery")) return use("bus", "asphalt");
  if (V_CLASSES.motor.some((name) => name !== "moped" && allows.has(name))) return use("driving", "asphalt");
  if (V_CLASSES.rail.some((name) => allows.has(name))) return use("rail", "ballast");
  if (allows.has("tram")) return use("tram", "concrete");
  if (allows.has("pedestrian")) return use("sidewalk", "pavement");
  if (allows.has("bicycle") || allows.has("moped")) return use("biking", "cycleway");
  return allows.has("ship") ? use("waterway", "water") : use("none", "concrete");
}
