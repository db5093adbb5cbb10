import type { BackgroundPicture } from "../../api/index.js";

/** A wider gap than this share of a tile is meant. */
const WIDEST_GAP = 0.15;

/**
 * `tileGet.py` writes its tiles upright, though a UTM grid is turned against them by a degree or two. That leaves bare
 * stripes between them. Each tile gets a backdrop that reaches to its neighbours in the east and the south.
 */
export function withBackdrops(pictures: readonly BackgroundPicture[]): BackgroundPicture[] {
  const byName = new Map(pictures.map((picture) => [picture.name, picture]));
  return pictures.map((picture) => {
    const [, prefix, column, row, ending] = /^(.*?)(\d+)_(\d+)(\.\w+)$/.exec(picture.name) ?? [];
    const [[left, top], [right, level], [, bottom]] = [picture.grid[0]!, picture.grid[1]!, picture.grid[2]!];
    if (!ending || picture.grid.length > 4 || level !== top) return picture;
    const cornerOf = (east: number, south: number) =>
      byName.get(`${prefix}${Number(column) + east}_${Number(row) + south}${ending}`)?.grid[0];
    const gaps = [(cornerOf(1, 0)?.[0] ?? right) - right, bottom - (cornerOf(0, 1)?.[1] ?? bottom)];
    const [east = 0, south = 0] = gaps.map((gap) => (gap > 0 && gap < WIDEST_GAP * (right - left) ? gap : 0));
    if (east + south === 0) return picture;
    const backdrop = [top, bottom - south].flatMap((y) => [left, right + east].map((x): [number, number] => [x, y]));
    return { ...picture, backdrop };
  });
}
