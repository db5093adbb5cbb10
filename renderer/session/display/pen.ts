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

/** Without its middle if it is wider than `most`, since two files' names often differ only at one end. */
export function shortened(pen: Pen, text: string, most: number): string {
  const letters = [...text];
  let short = text;
  for (let kept = Math.min(letters.length >> 1, 150); kept > 0 && pen.measureText(short).width > most + 0.5; kept--)
    short = `${letters.slice(0, kept).join("")}…${letters.slice(-kept).join("")}`;
  return short;
}

export function write(pen: Pen, text: string, x: number, y: number, align: CanvasTextAlign = "left", most?: number) {
  pen.fillStyle = INK;
  pen.textAlign = align;
  pen.fillText(most === undefined ? text : shortened(pen, text, most), x, y);
}
