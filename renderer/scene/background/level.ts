import { CanvasTexture, type Texture } from "three";
import { type Area, type Patch, paintPatches, touches } from "./patch.js";

/** A level moves in steps of this share of its side, so that it is seldom painted anew. */
const STEP = 1 / 16;

/** One texture that holds a square of the background. */
export class Level {
  texture: Texture | null = null;
  private readonly pen = document.createElement("canvas").getContext("2d")!;
  private painted = "";

  constructor(private readonly anisotropy: number) {}

  /** Lays it around a point of the road. Gives where it lies, and whether it was painted anew. */
  update(x: number, y: number, sideM: number, sidePx: number, all: readonly Patch[]): { area: Area; isNew: boolean } {
    const snapped = (value: number) => Math.round(value / (STEP * sideM)) * STEP * sideM;
    const area = { left: snapped(x) - sideM / 2, top: snapped(y) + sideM / 2, widthM: sideM, heightM: sideM };
    const patches = all.filter((patch) => touches(patch, area));
    const content = [area.left, area.top, sideM, sidePx, ...patches.map(({ key }) => key)].join();
    if (content === this.painted) return { area, isNew: false };
    const { canvas } = this.pen;
    const px = patches.length > 0 ? sidePx : 1;
    if (!this.texture || canvas.width !== px) {
      this.texture?.dispose();
      canvas.width = canvas.height = px;
      const { anisotropy } = this;
      this.texture = Object.assign(new CanvasTexture(canvas), { flipY: false, premultiplyAlpha: true, anisotropy });
    }
    paintPatches(this.pen, area, patches);
    this.texture.needsUpdate = true;
    this.painted = content;
    return { area, isNew: true };
  }

  release(): void {
    this.texture?.dispose();
    [this.texture, this.painted] = [null, ""];
    this.pen.canvas.width = this.pen.canvas.height = 1;
  }
}
