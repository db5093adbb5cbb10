import type { PerspectiveCamera, WebGLRenderer } from "three";

/** Drawn this many times larger along each side, and shrunk, for smooth edges. */
export const SUPERSAMPLING = 2;
/** Of the finished picture. With its margins, a tile is drawn within the 4096 px that any WebGL 2 offers in practice. */
const TILE_PX = 1920;
/** A point whose centre is outside the viewport is dropped whole, so tiles overlap. */
const MARGIN_PX = 32;

/** Makes a picture of any size from tiles. `draw` draws the scene, `samples` times as large, into the renderer's canvas, which is left resized. */
export function captureTiles(
  renderer: WebGLRenderer,
  camera: PerspectiveCamera,
  width: number,
  height: number,
  samples: number,
  draw: () => void,
): HTMLCanvasElement {
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  const context = picture.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`Cannot make a picture of ${width}x${height} pixels.`);
  const tileWidth = Math.ceil(width / Math.ceil(width / TILE_PX));
  const tileHeight = Math.ceil(height / Math.ceil(height / TILE_PX));
  const [drawnWidth, drawnHeight] = [tileWidth + 2 * MARGIN_PX, tileHeight + 2 * MARGIN_PX];
  renderer.setSize(drawnWidth * samples, drawnHeight * samples, false);
  const source = [MARGIN_PX * samples, MARGIN_PX * samples, tileWidth * samples, tileHeight * samples] as const;
  for (let top = 0; top < height; top += tileHeight) {
    for (let left = 0; left < width; left += tileWidth) {
      camera.setViewOffset(width, height, left - MARGIN_PX, top - MARGIN_PX, drawnWidth, drawnHeight);
      draw();
      context.drawImage(renderer.domElement, ...source, left, top, tileWidth, tileHeight);
    }
  }
  camera.clearViewOffset();
  return picture;
}
