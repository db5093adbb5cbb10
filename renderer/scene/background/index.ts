import { Color, LinearSRGBColorSpace, MathUtils, type WebGLRenderer } from "three";
import type { View } from "../../cameras/index.js";
import { THEME, type Theme } from "../themes.js";
import { Level } from "./level.js";
import { type Area, type Patch, paintPatches, touches } from "./patch.js";
import { BACKGROUND_UNIFORMS, LEVELS } from "./shader.js";
import type { Sight } from "./tile-grid.js";
import type { TileLayer } from "./tile-layer.js";

export interface BackgroundContent {
  readonly pictures: readonly Patch[];
  readonly tiles?: TileLayer;
  readonly credit?: string;
}

/** Each level is so many times as wide as the one before. */
const WIDENING = 3;
/** The finest level is at least so much wider than the view, to allow for its steps and its rim. */
const SPARE = 1.14;
/** Metres to a texel. From closer up the finest level gets no finer, unless a picture is. */
const FINEST_M = 0.1;
/** The most pixels a side of each level. The outer ones are seen from far off, at a slant. */
const MOST_PX = [8192, 2048, 1024, 1024];
/** Map tiles are fetched for so many metres around the target, plus so many times the camera's distance. Haze hides the rest. */
const TILE_REACH = { metres: 1000, distances: 3.5 };

/** Aerial pictures and maps, painted into textures around the view's target, which the ground's materials show. */
export class BackgroundView {
  isHidden = false;
  theme: Theme = THEME.day;
  /** From 0 close up to 1 where the view is a map. */
  farShare = 0;
  private content: BackgroundContent = { pictures: [] };
  private finestM = FINEST_M;
  private readonly levels: Level[];
  private readonly mostPx: number;

  constructor({ capabilities }: WebGLRenderer, software: boolean) {
    this.mostPx = capabilities.maxTextureSize;
    this.levels = Array.from({ length: LEVELS }, () => new Level(software ? 2 : 8));
  }

  set(content: BackgroundContent): void {
    if (content.tiles !== this.content.tiles) this.content.tiles?.stop();
    this.content = content;
    const pixelsM = content.pictures.map(({ grid, image }) => {
      const [[x0, y0], [x1, y1]] = [grid[0]!, grid[Math.sqrt(grid.length) - 1]!];
      return Math.hypot(x1 - x0, y1 - y0) / image.width;
    });
    this.finestM = Math.min(FINEST_M, ...pixelsM.map((pixelM) => pixelM / 2));
    for (const level of this.levels) level.release();
  }

  get isShown(): boolean {
    return !this.isHidden && (this.content.pictures.length > 0 || this.content.tiles !== undefined);
  }

  get credit(): string | undefined {
    return this.isShown ? this.content.credit : undefined;
  }

  private get tones() {
    const { background } = this.theme;
    return { ...background, veilShare: MathUtils.lerp(...background.veilShare, this.farShare) };
  }

  private get patches(): Patch[] {
    return [...(this.content.tiles?.patches ?? []), ...this.content.pictures];
  }

  /** Asks for the map tiles of a view. Settles when they have come. */
  async fetchTiles(sight: Sight, view: View): Promise<void> {
    this.wantTiles(sight, view);
    if (this.isShown) await this.content.tiles?.loaded();
  }

  private wantTiles(sight: Sight, { distance }: View): void {
    const { tiles } = this.content;
    if (this.isHidden) tiles?.stop();
    else tiles?.want(sight, TILE_REACH.metres + TILE_REACH.distances * distance);
  }

  /** `pixelRatio` is the drawn pixels to each of the sight's. Returns whether what it shows has changed. */
  update(sight: Sight, view: View, pixelRatio: number): boolean {
    this.wantTiles(sight, view);
    if (!this.isShown) return false;
    const { camera, origin, target, heightPx } = sight;
    const { backgroundMaps, backgroundAreas, backgroundVeil, backgroundSaturation } = BACKGROUND_UNIFORMS;
    const { veil, veilShare, saturation } = this.tones;
    const { r, g, b } = new Color().setStyle(veil, LinearSRGBColorSpace);
    backgroundVeil.value.set(r, g, b, veilShare);
    backgroundSaturation.value = saturation;

    const longer = Math.max(1, camera.aspect);
    const viewM = 2 * view.distance * Math.tan((camera.fov * Math.PI) / 360) * longer;
    const finestPx = Math.min(this.mostPx, MOST_PX[0]!, 256 * Math.ceil((1.5 * heightPx * pixelRatio * longer) / 256));
    const finestSideM = Math.SQRT2 ** Math.ceil(2 * Math.log2(Math.max(SPARE * viewM, this.finestM * finestPx)));
    const { patches } = this;
    let hasChanged = false;
    for (const [index, level] of this.levels.entries()) {
      backgroundAreas.value[index]!.z = 0;
      // With no perspective, the finest holds all that is seen.
      if (index > 0 && camera.parallelDistance) continue;
      const [sideM, sidePx] = [finestSideM * WIDENING ** index, Math.min(finestPx, MOST_PX[index]!)];
      const { area, isNew } = level.update(target.x, target.y, sideM, sidePx, patches);
      backgroundAreas.value[index]!.set(area.left - origin.x, area.top - origin.y, 1 / sideM);
      hasChanged ||= isNew;
    }
    backgroundMaps.value = this.levels.map(({ texture }) => texture);
    return hasChanged;
  }

  /** An area from above in the theme's tones, clear where there is none. Undefined if nothing lies there. */
  plan(area: Area, width: number, height: number): HTMLCanvasElement | undefined {
    const patches = this.isShown ? this.patches.filter((patch) => touches(patch, area)) : [];
    if (patches.length === 0) return undefined;
    const [plain, toned] = [0, 1].map(
      () => Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!,
    ) as [CanvasRenderingContext2D, CanvasRenderingContext2D];
    const { veil, veilShare, saturation } = this.tones;
    paintPatches(plain, area, patches);
    toned.filter = `saturate(${saturation})`;
    toned.drawImage(plain.canvas, 0, 0);
    Object.assign(toned, { filter: "none", globalCompositeOperation: "source-atop", fillStyle: veil });
    toned.globalAlpha = veilShare;
    toned.fillRect(0, 0, width, height);
    return toned.canvas;
  }
}
