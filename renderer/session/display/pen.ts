import type { Theme } from "../../scene/index.js";

export const FONT_FAMILY = "Inter, system-ui, sans-serif";

/** Draws on a canvas, or into an SVG. */
export type Pen = CanvasRenderingContext2D & { family: string; theme: Theme };

/** A pen that draws in CSS pixels on a context with `scale` pixels to each. */
export function penOn(context: CanvasRenderingContext2D, scale: number, theme: Theme): Pen {
  const pen = Object.assign(context, { family: FONT_FAMILY, theme });
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.textBaseline = "middle";
  return pen;
}

/** Through x and y in turn. It begins a new path. */
export function trace(pen: Pen, points: readonly number[]): void {
  pen.beginPath();
  pen.moveTo(points[0]!, points[1]!);
  for (let at = 2; at < points.length; at += 2) pen.lineTo(points[at]!, points[at + 1]!);
}

export function plate(pen: Pen, x: number, y: number, width: number, height: number, radius = 8): void {
  pen.save();
  Object.assign(pen, { fillStyle: pen.theme.plate, globalAlpha: 0.94 });
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
  pen.restore();
}

/** Without its middle if it is wider than `most`, since two files' names often differ only at one end. */
export function shortened(pen: Pen, text: string, most: number): string {
  const letters = [...text];
  let short = text;
  for (let kept = Math.min(letters.length >> 1, 150); kept > 0 && pen.measureText(short).width > most + 0.5; kept--)
    short = `${letters.slice(0, kept).join("")}…${letters.slice(-kept).join("")}`;
  return short;
}

export function write(pen: Pen, text: string, x: number, y: number, align: CanvasTextAlign = "left", most?: number) {
  pen.fillStyle = pen.theme.ink;
  pen.textAlign = align;
  pen.fillText(most === undefined ? text : shortened(pen, text, most), x, y);
}
