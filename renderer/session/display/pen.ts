export type Pen = CanvasRenderingContext2D & { family: string };

export const INK = "#1b2330";

/** A pen that draws in CSS pixels on a canvas with `scale` pixels to each. */
export function penOn(canvas: HTMLCanvasElement, scale: number): Pen {
  const pen = Object.assign(canvas.getContext("2d")!, { family: "Inter, system-ui, sans-serif" });
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.textBaseline = "middle";
  return pen;
}

export function plate(pen: Pen, x: number, y: number, width: number, height: number, radius = 8): void {
  pen.fillStyle = "#fffffff0";
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function write(pen: Pen, text: string, x: number, y: number, align: CanvasTextAlign = "left", most?: number) {
  pen.fillStyle = INK;
  pen.textAlign = align;
  pen.fillText(text, x, y, most);
}
