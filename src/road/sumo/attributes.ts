import type { XmlElement } from "../../text/index.js";
import type { Material, Point, Polyline } from "../network.js";
import { V_CLASSES } from "../permissions.js";
import { polylineOf } from "../polyline.js";

export const words = (text: string | undefined): string[] => text?.split(/\s+/).filter(Boolean) ?? [];

/** Past this, a number in the file is an error, and drawing it would never finish. */
const WIDEST_SHAPE_M = 250_000;

/** Reads a list of `x,y` and `x,y,z`, which SUMO mixes freely. */
export function readPoints(element: XmlElement, key: string): Point[] {
  const points = words(element.attributes[key] ?? element.text(key)).map((word) => {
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

export const readShape = (element: XmlElement): Polyline => polylineOf(readPoints(element, "shape"));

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
