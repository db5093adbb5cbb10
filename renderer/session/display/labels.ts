import { fieldOf } from "../../../src/analysis/index.js";
import { type Scene, wholeKey } from "../../../src/frame/index.js";
import type { Stage } from "../../scene/index.js";
import { formatWithUnit } from "./attribute-text.js";
import { type Pen, plate, write } from "./pen.js";

const MOST_LABELS = 150;
const HEIGHT_PX = 17;
const LONGEST_NAME = 28;

/** Each vehicle's name above it, or its value of `labelBy`. Where two would overlap, the nearer vehicle's is drawn. */
export function drawLabels(
  pen: Pen,
  stage: Stage,
  scene: Scene,
  labelBy: string | undefined,
  width: number,
  height: number,
): void {
  const read = fieldOf(scene, labelBy ?? "name");
  const inView: { slot: number; key: string; x: number; y: number; distance: number }[] = [];
  for (let slot = 0; slot < scene.count; slot++) {
    if (stage.hides(slot)) continue;
    const top = scene.z[slot]! + scene.descriptions[slot]!.boundingBox.height;
    const at = stage.project(scene.x[slot]!, scene.y[slot]!, top);
    const key = scene.names[slot]!;
    if (at && at.x > 0 && at.x < width && at.y > 0 && at.y < height && wholeKey(key) === key)
      inView.push({ slot, key, ...at });
  }
  inView.sort((a, b) => a.distance - b.distance);
  const driven = stage.getView().mode === "driver" ? stage.following() : undefined;
  const placed: { x: number; y: number; half: number }[] = [];
  const isFree = (x: number, y: number, half: number) =>
    placed.every((other) => Math.abs(other.y - y) > HEIGHT_PX + 1 || Math.abs(other.x - x) > other.half + half + 2);
  pen.font = `500 11px ${pen.family}`;
  for (const { slot, key, x, y } of inView) {
    if (key === driven || !isFree(x, y, 8)) continue;
    const value = read(slot);
    if (value === undefined) continue;
    const name = formatWithUnit(labelBy ?? "name", value);
    const text = name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name;
    const half = pen.measureText(text).width / 2 + 5;
    if (!isFree(x, y, half)) continue;
    plate(pen, x - half, y - HEIGHT_PX - 9, 2 * half, HEIGHT_PX, 4);
    pen.fillStyle = pen.theme.isAlwaysMap ? pen.theme.ink : pen.theme.plate;
    pen.fillRect(x - 0.5, y - 9, 1, 7);
    write(pen, text, x, y - 9 - HEIGHT_PX / 2, "center");
    if (placed.push({ x, y, half }) === MOST_LABELS) return;
  }
}
