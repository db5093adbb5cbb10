import type { BackgroundPicture } from "../../../src/api/index.js";

/** A decoded picture or map tile, and where it lies. */
export interface Patch extends Pick<BackgroundPicture, "grid"> {
  /** No other patch has it. */
  readonly key: string;
  readonly image: ImageBitmap;
}

/** A rectangle of the ground with north up, in road coordinates. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly widthM: number;
  readonly heightM: number;
}

/** Neighbours overlap by so many pixels each, or their smoothed edges would let the ground show through. */
const BLEED_PX = 0.4;

export function touches({ grid }: Pick<Patch, "grid">, { left, top, widthM, heightM }: Area): boolean {
  const reaches = (axis: 0 | 1, from: number, to: number) =>
    grid.some((point) => point[axis] > from) && grid.some((point) => point[axis] < to);
  return reaches(0, left, left + widthM) && reaches(1, top - heightM, top);
}

/** Fills the canvas with this area of the patches, the first at the bottom. */
export function paintPatches(pen: CanvasRenderingContext2D, area: Area, patches: readonly Patch[]): void {
  const { width, height } = pen.canvas;
  const [perX, perY] = [width / area.widthM, height / area.heightM];
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  // With mipmaps, which a picture that is much reduced needs.
  pen.imageSmoothingQuality = "medium";
  for (const { grid, image } of patches) {
    const cells = Math.sqrt(grid.length) - 1;
    const bleedPx = patches.length > 1 || cells > 1 ? BLEED_PX : 0;
    const [cellWidth, cellHeight] = [image.width / cells, image.height / cells];
    for (let cell = 0; cell < cells * cells; cell++) {
      const [column, row] = [cell % cells, Math.floor(cell / cells)];
      const [a, b, c] = [0, 1, cells + 1].map((step) => {
        const [x, y] = grid[row * (cells + 1) + column + step]!;
        return { x: (x - area.left) * perX, y: (area.top - y) * perY };
      }) as [DOMPoint, DOMPoint, DOMPoint];
      const [across, down] = [b, c].map(({ x, y }) => bleedPx / Math.hypot(x - a.x, y - a.y)) as [number, number];
      pen.setTransform(b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y, a.x, a.y);
      const source = [column * cellWidth, row * cellHeight, cellWidth, cellHeight] as const;
      pen.drawImage(image, ...source, -across, -down, 1 + 2 * across, 1 + 2 * down);
    }
  }
  pen.resetTransform();
}
