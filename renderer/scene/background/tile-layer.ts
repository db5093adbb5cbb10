import { MIN_TILE_ZOOM } from "../../../src/api/index.js";
import { decodePicture } from "./decode.js";
import type { Patch } from "./patch.js";
import { parentOf, type Sight, type Tile, type TileGrid } from "./tile-grid.js";

/** A browser has six connections to the host, and the others stay free for the run. */
const AT_ONCE = 4;
/** About 150 MB once decoded. */
const MOST_KEPT = 600;
/** Tiles that arrive within so long are drawn together. */
const GATHER_MS = 250;

/** Fetches the map tiles of a view, and keeps them. */
export class TileLayer {
  /** By `z/x/y`, the least recently used first. Null for one that cannot be had. */
  private readonly known = new Map<string, Patch | null>();
  private readonly loading = new Map<string, Promise<void>>();
  private wanted: Tile[] = [];
  private gathering: ReturnType<typeof setTimeout> | undefined;
  /** From the coarsest up. */
  patches: Patch[] = [];

  constructor(
    private readonly grid: TileGrid,
    /** Empty for one that cannot be had. */
    private readonly fetch: (tile: Tile) => Promise<Uint8Array>,
    private readonly onChange: () => void,
    private readonly onBroken: () => void,
  ) {}

  want(sight: Sight, reachM: number): void {
    this.wanted = this.grid.tilesIn(sight, reachM);
    this.loadMore();
    if (!this.gathering) this.gather();
  }

  /** Settles when every tile that is wanted has come, or has failed. */
  async loaded(): Promise<void> {
    while (this.loading.size > 0) await Promise.all(this.loading.values());
    this.gather();
  }

  stop(): void {
    this.wanted = [];
  }

  /** In place of a tile that the server lacks, its parent is asked for. */
  private loadMore(): void {
    for (let tile of this.wanted) {
      if (this.loading.size >= AT_ONCE) return;
      while (tile[0] > MIN_TILE_ZOOM && this.known.get(tile.join("/")) === null) tile = parentOf(tile);
      const key = tile.join("/");
      if (!this.known.has(key) && !this.loading.has(key)) this.loading.set(key, this.load(tile, key));
    }
  }

  private async load(tile: Tile, key: string): Promise<void> {
    // A host that has stopped is told of elsewhere.
    const bytes = await this.fetch(tile).catch(() => undefined);
    const image = bytes?.length ? await decodePicture(bytes).catch(this.onBroken) : undefined;
    this.known.set(key, image ? { key, image, grid: this.grid.gridOf(tile) } : null);
    this.loading.delete(key);
    this.loadMore();
    this.gathering ??= setTimeout(() => {
      this.gathering = undefined;
      this.onChange();
    }, GATHER_MS);
  }

  /** Until a tile has come, the nearest ancestor that is known stands in for it. */
  private gather(): void {
    const shown = new Map<Patch, number>();
    for (let tile of this.wanted) {
      while (tile[0] > MIN_TILE_ZOOM && !this.known.get(tile.join("/"))) tile = parentOf(tile);
      const patch = this.known.get(tile.join("/"));
      if (!patch) continue;
      shown.set(patch, tile[0]);
      this.known.delete(patch.key);
      this.known.set(patch.key, patch);
    }
    // In an order that does not depend on the view, since neighbours overlap a little.
    this.patches = [...shown].sort(([a, za], [b, zb]) => za - zb || (a.key < b.key ? -1 : 1)).map(([patch]) => patch);
    const kept = [...this.known.values()].filter((patch) => patch !== null);
    for (const { key, image } of kept.slice(0, -MOST_KEPT)) {
      image.close();
      this.known.delete(key);
    }
  }
}
