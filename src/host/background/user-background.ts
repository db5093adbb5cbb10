import { TileSource } from "./tile-source.js";
import { isAddress, TileTemplate } from "./tile-template.js";

export interface BackgroundOptions {
  /** View settings, pictures and a tile template. */
  background?: readonly string[];
  backgroundCredit?: string;
}

/** The map tiles and the credit that the user has asked for. They outlast a run, and are never taken from a file. */
export class UserBackground {
  tiles: TileSource | undefined;
  credit: string | undefined;
  /** Counts up with each change. */
  revision = 0;

  constructor(
    { background = [], backgroundCredit }: BackgroundOptions,
    private readonly warn: (text: string) => void,
  ) {
    this.change({ template: background.findLast(isAddress), credit: backgroundCredit });
  }

  /** What is not given stays, and an empty text takes it away. A new template drops the credit of the one before. */
  change({ template, credit }: { template?: string; credit?: string }): void {
    if (template !== undefined) {
      const tiles = template.trim() ? new TileSource(new TileTemplate(template), this.warn) : undefined;
      if (this.tiles && this.tiles.template.host !== tiles?.template.host) this.credit = undefined;
      this.tiles = tiles;
    }
    if (credit !== undefined) this.credit = credit.trim() || undefined;
    this.revision++;
  }
}
