import { element, escaped } from "../../../../src/analysis/index.js";
import { hexColor, nameOfKey, type Scene, type Shape } from "../../../../src/frame/index.js";
import { RIBBON_FLOATS, type Ribbons, type RoadMesh } from "../../../../src/road/index.js";
import {
  colorOfShape,
  DEFAULT_WIDTH_M,
  leastRibbonPx,
  MOVEMENT_COLORS,
  markOf,
  type Theme,
  type Trails,
} from "../../../scene/index.js";
import { type Dot, Plan } from "./plan.js";

const colorAt = (rgb: Uint8Array, at: number) => hexColor(rgb[at]!, rgb[at + 1]!, rgb[at + 2]!);
const group = (name: string, parts: readonly string[], style = {}) =>
  element("g", { class: name, ...style }, parts.join(""));
/** From further off, in metres to a pixel, a junction's stop lines would be one blot. */
const SIGNALS_TO_M = 1.6;

/** Roads coloured by a measure, widened toward the kerb as on screen. `rgba` has each lane's colour. */
export function ribbonsOf(plan: Plan, { origin, vertices }: Ribbons, rgba: Uint8Array): string {
  const sides = new Map<number, [Dot[], Dot[]]>();
  for (let at = 0; at < vertices.length; at += RIBBON_FLOATS) {
    const [x = 0, y = 0, , acrossX = 0, acrossY = 0, insideM = 0, widthM = 1, lane = 0] = vertices.subarray(
      at,
      at + RIBBON_FLOATS,
    );
    if (!rgba[4 * lane + 3]) continue;
    const scale = Math.max(1, (leastRibbonPx(plan.pixelM) * plan.pixelM) / widthM);
    const asideM = insideM * (scale - 1) + (scale > 1 ? 0.4 * plan.pixelM : 0);
    if (!sides.has(lane)) sides.set(lane, [[], []]);
    sides
      .get(lane)!
      [(at / RIBBON_FLOATS) % 2]!.push(plan.dot(origin.x + x + acrossX * asideM, origin.y + y + acrossY * asideM));
  }
  const byColor = new Map<string, string>();
  for (const [lane, [inner, outer]] of sides) {
    const color = colorAt(rgba, 4 * lane);
    byColor.set(color, (byColor.get(color) ?? "") + plan.path([...inner, ...outer.toReversed()], true));
  }
  return group(
    "measure",
    [...byColor].flatMap(([fill, d]) => (d ? element("path", { d, fill }) : [])),
  );
}

/** Labels are the pen's. */
export function shapesOf(plan: Plan, shapes: readonly Shape[], scene: Scene): string {
  const drawn = shapes
    .toSorted((a, b) => (a.layer ?? 0) - (b.layer ?? 0))
    .flatMap((shape) => {
      const { kind, points, follow, radius = 0, width = DEFAULT_WIDTH_M } = shape;
      const slot = follow === undefined ? -1 : scene.names.lastIndexOf(follow, scene.count - 1);
      if (kind === "label" || (follow !== undefined && slot < 0)) return [];
      const { pixelM } = plan;
      const dots = points.map(([x = 0, y = 0]) =>
        slot < 0
          ? plan.dot(x, y)
          : Plan.beside(plan.dot(scene.x[slot]!, scene.y[slot]!), scene.heading[slot]!, x / pixelM, y / pixelM),
      );
      const color = colorOfShape(shape);
      const paint =
        kind === "line" || shape.fill === false
          ? { fill: "none", stroke: color.slice(0, 7), "stroke-width": Math.max(2, width / pixelM).toFixed(2) }
          : { fill: color.slice(0, 7) };
      const style = {
        ...paint,
        opacity: !color.endsWith("ff") ? (Number.parseInt(color.slice(7), 16) / 255).toFixed(2) : undefined,
      };
      const [cx, cy] = dots[0]!;
      if (kind === "circle") return element("circle", { cx, cy, r: Math.max(2.5, radius / pixelM), ...style });
      const d = plan.path(dots, kind === "polygon");
      return d ? element("path", { d, ...style }) : [];
    });
  return group("shapes", drawn, { "stroke-linejoin": "round" });
}

export function trailsOf(plan: Plan, { points, offsets, colors }: Trails): string {
  const paths = Array.from({ length: offsets.length - 1 }, (_, trail) => {
    const dots: Dot[] = [];
    for (let at = offsets[trail]!; at < offsets[trail + 1]!; at++)
      dots.push(plan.dot(points[3 * at]!, points[3 * at + 1]!));
    const d = plan.path(dots, false);
    return d && element("path", { d, stroke: colorAt(colors, 3 * trail) });
  });
  const width = Math.max(1.8, 0.4 / plan.pixelM).toFixed(2);
  return group("trails", paths.filter(Boolean), { fill: "none", "stroke-width": width, "stroke-opacity": "0.55" });
}

/** Each movement's share of its stop line, in its state's colour. */
export function signalsOf(plan: Plan, { signalJunctions }: RoadMesh, states: Scene["signals"]): string {
  const movements = plan.pixelM > SIGNALS_TO_M ? [] : signalJunctions.flatMap((junction) => junction.movements);
  const bars = movements.flatMap(({ x, y, heading, width, signal, linkIndex }) => {
    const [color] = MOVEMENT_COLORS[states[signal]?.[linkIndex] ?? ""] ?? [];
    const ends = [-0.5, 0.5].map((side) => Plan.beside(plan.dot(x, y), heading, 0, (side * width) / plan.pixelM));
    const d = color === undefined ? "" : plan.path(ends, false);
    return d ? element("path", { d, stroke: `#${color!.toString(16).padStart(6, "0")}` }) : [];
  });
  return group("signals", bars, { "stroke-width": Math.max(2.5, 0.7 / plan.pixelM).toFixed(2) });
}

export interface VehicleStyle {
  /** Red, green and blue for each slot, in place of the vehicles' own colours. */
  rgb: Uint8Array | undefined;
  scale: number;
  theme: Theme;
  hides(slot: number): boolean;
}

/** A mark for each vehicle, titled with its name. Close up it fills the vehicle's box. */
export function vehiclesOf(plan: Plan, scene: Scene, { rgb, scale, theme, hides }: VehicleStyle): string {
  const [marks, casings] = [[] as string[], [] as string[]];
  for (let slot = 0; slot < scene.count; slot++) {
    if (hides(slot)) continue;
    const appearance = scene.descriptions[slot]!;
    const [centre, heading] = [plan.dot(scene.x[slot]!, scene.y[slot]!), scene.heading[slot]!];
    const d = plan.path(
      markOf(appearance, plan.pixelM, scale).map(([ahead, left]) => Plan.beside(centre, heading, ahead, left)),
      true,
    );
    if (!d) continue;
    casings.push(d);
    const fill = rgb ? colorAt(rgb, 3 * slot) : appearance.color;
    const name = element("title", {}, escaped(nameOfKey(scene.names[slot]!)));
    marks.push(element("path", { d, fill, opacity: appearance.ghost ? 0.4 : undefined }, name));
  }
  const casing = theme.isDark ? theme.ink : theme.casing;
  const style = { fill: "none", stroke: casing, "stroke-width": theme.isDark ? 0.8 : 1.4, "stroke-linejoin": "round" };
  const rim = { stroke: casing, "stroke-width": 0.4, "stroke-opacity": 0.5 };
  return element("path", { class: "casings", d: casings.join(""), ...style }) + group("vehicles", marks, rim);
}
