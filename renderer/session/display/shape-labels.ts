import { type Stage, THEME } from "../../scene/index.js";
import type { Pen } from "./pen.js";

const MOST_LABELS = 300;
const LINE_PX = 15;
const LONGEST_TEXT = 80;

/** Whether text of a colour, `#rrggbb…`, needs a dark halo. */
function isLight(color: string): boolean {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return 0.3 * red! + 0.59 * green! + 0.11 * blue! > 150;
}

/** The shapes that are text, each centred on its point. Where two would overlap, the higher layer's is drawn. */
export function drawShapeLabels(pen: Pen, stage: Stage, width: number, height: number): void {
  const placed: { x: number; y: number; half: number }[] = [];
  const isFree = (x: number, y: number, half: number) =>
    placed.every((other) => Math.abs(other.y - y) > LINE_PX || Math.abs(other.x - x) > other.half + half);
  pen.save();
  Object.assign(pen, { font: `600 12px ${pen.family}`, textAlign: "center", lineJoin: "round", lineWidth: 3 });
  for (const { at, text: whole, color = pen.theme.ink, standsAbove } of stage.shapeLabels()) {
    const seen = stage.project(at.x, at.y, at.z);
    if (seen && standsAbove) seen.y -= LINE_PX;
    if (!seen || seen.x < 0 || seen.x > width || seen.y < 0 || seen.y > height || !isFree(seen.x, seen.y, 4)) continue;
    const text = whole.length > LONGEST_TEXT ? `${whole.slice(0, LONGEST_TEXT - 1)}…` : whole;
    const half = pen.measureText(text).width / 2 + 3;
    if (!isFree(seen.x, seen.y, half)) continue;
    pen.globalAlpha = Number.parseInt(color.slice(7) || "ff", 16) / 255;
    pen.strokeStyle = isLight(color) ? THEME.day.ink : "#ffffff";
    pen.fillStyle = color.slice(0, 7);
    pen.strokeText(text, seen.x, seen.y);
    pen.fillText(text, seen.x, seen.y);
    if (placed.push({ ...seen, half }) === MOST_LABELS) break;
  }
  pen.restore();
}
