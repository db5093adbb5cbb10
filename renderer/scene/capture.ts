import type { PerspectiveCamera, WebGLRenderer } from "three";

/** Drawn this many times larger along each side, and shrunk, for smooth edges. */
export const SUPERSAMPLING = 2;
/** Of the finished picture, with its margins. So a tile is drawn within the 4096 px that any WebGL 2 offers in practice. */
const TILE_PX = 2048;
/** A point whose centre is outside the viewport is dropped whole, so tiles overlap by so many CSS pixels. */
const MARGIN_PX = 24;

/** Makes a picture of any size from tiles. `draw` draws the scene, `samples` times as large, into the renderer's canvas, which is left resized. */
export function captureTiles(
  renderer: WebGLRenderer,
  camera: PerspectiveCamera,
  { width, height, samples, magnified }: { width: number; height: number; samples: number; magnified: number },
  draw: () => void,
): HTMLCanvasElement {
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  const context = picture.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`Cannot make a picture of ${width}x${height} pixels.`);
  // One tile needs none: a mark that is cut off at the picture's edge is as on screen.
  const margin = samples === 1 && Math.max(width, height) <= TILE_PX ? 0 : Math.ceil(MARGIN_PX * magnified);
  const tileWidth = Math.ceil(width / Math.ceil(width / (TILE_PX - 2 * margin)));
  const tileHeight = Math.ceil(height / Math.ceil(height / (TILE_PX - 2 * margin)));
  const [drawnWidth, drawnHeight] = [tileWidth + 2 * margin, tileHeight + 2 * margin];
  // Setting even the same size makes the canvas anew.
  const { domElement: canvas } = renderer;
  if (canvas.width !== drawnWidth * samples || canvas.height !== drawnHeight * samples)
    renderer.setSize(drawnWidth * samples, drawnHeight * samples, false);
  const source = [margin * samples, margin * samples, tileWidth * samples, tileHeight * samples] as const;
  for (let top = 0; top < height; top += tileHeight) {
    for (let left = 0; left < width; left += tileWidth) {
      camera.setViewOffset(width, height, left - margin, top - margin, drawnWidth, drawnHeight);
      draw();
      context.drawImage(renderer.domElement, ...source, left, top, tileWidth, tileHeight);
    }
  }
  camera.clearViewOffset();
  return picture;
}
