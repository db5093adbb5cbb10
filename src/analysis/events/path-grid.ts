import type { Pose, Track } from "./track.js";

const CELL_M = 16;
/** Samples that are further apart than so many cells do not tell the path between them. */
const MOST_CELLS = 16;

/** A straight piece of a path in one cell. `from` and `to` are metres along the path. */
enum Piece {
  x,
  y,
  dx,
  dy,
  from,
  to,
  expires,
  cell,
  /** The number of the piece before it in its bucket. */
  previous,
  STRIDE,
}

/** Gets the two vehicles, each with the metres along its path at which they cross. */
type OnCrossing = (earlier: Track, alongEarlier: number, later: Track, alongLater: number) => void;

/** The paths of the last seconds, by place. Pieces are numbered in turn, and kept in a ring. */
export class PathGrid {
  private tracks = new Array<Track | undefined>(64).fill(undefined);
  private pieces = new Float64Array(64 * Piece.STRIDE);
  /** Each one's newest piece. */
  private buckets = new Float64Array(64).fill(-1);
  private oldest = 0;
  private next = 0;

  constructor(private readonly onCrossing: OnCrossing) {}

  /** Adds a piece of a path, and tells of the earlier ones that it crosses. */
  lay(track: Track, start: Pose, end: Pose, time: number, expires: number): void {
    const { x, y } = start;
    const [dx, dy, from, to] = [end.x - x, end.y - y, start.distance, end.distance];
    const [left, right] = [Math.floor(Math.min(x, end.x) / CELL_M), Math.floor(Math.max(x, end.x) / CELL_M)];
    const [low, high] = [Math.floor(Math.min(y, end.y) / CELL_M), Math.floor(Math.max(y, end.y) / CELL_M)];
    if (right - left + high - low > MOST_CELLS) return;
    for (let column = left; column <= right; column++) {
      for (let row = low; row <= high; row++) {
        this.makeRoom(time);
        const { pieces, tracks, buckets } = this;
        const mask = tracks.length - 1;
        const cell = Math.imul(column, 73_856_093) ^ Math.imul(row, 19_349_663);
        for (let number = buckets[cell & mask]!; number >= this.oldest; ) {
          const [at, other] = [(number & mask) * Piece.STRIDE, tracks[number & mask]!];
          number = pieces[at + Piece.previous]!;
          const cross = dx * pieces[at + Piece.dy]! - dy * pieces[at + Piece.dx]!;
          if (cross === 0 || other === track || pieces[at + Piece.cell] !== cell) continue;
          const [toX, toY] = [pieces[at + Piece.x]! - x, pieces[at + Piece.y]! - y];
          const share = (toX * pieces[at + Piece.dy]! - toY * pieces[at + Piece.dx]!) / cross;
          const otherShare = (toX * dy - toY * dx) / cross;
          if (share < 0 || share >= 1 || otherShare < 0 || otherShare >= 1) continue;
          const isHere =
            Math.floor((x + share * dx) / CELL_M) === column && Math.floor((y + share * dy) / CELL_M) === row;
          if (!isHere || pieces[at + Piece.expires]! <= time) continue;
          const along = pieces[at + Piece.from]! + otherShare * (pieces[at + Piece.to]! - pieces[at + Piece.from]!);
          this.onCrossing(other, along, track, from + share * (to - from));
        }
        const at = (this.next & mask) * Piece.STRIDE;
        tracks[this.next & mask] = track;
        pieces[at + Piece.x] = x;
        pieces[at + Piece.y] = y;
        pieces[at + Piece.dx] = dx;
        pieces[at + Piece.dy] = dy;
        pieces[at + Piece.from] = from;
        pieces[at + Piece.to] = to;
        pieces[at + Piece.expires] = expires;
        pieces[at + Piece.cell] = cell;
        pieces[at + Piece.previous] = buckets[cell & mask]!;
        buckets[cell & mask] = this.next++;
      }
    }
  }

  private makeRoom(time: number): void {
    const { pieces, tracks } = this;
    const mask = tracks.length - 1;
    while (this.oldest < this.next && pieces[(this.oldest & mask) * Piece.STRIDE + Piece.expires]! <= time)
      tracks[this.oldest++ & mask] = undefined;
    if (this.next - this.oldest < tracks.length) return;
    const size = 2 * tracks.length;
    this.tracks = new Array<Track | undefined>(size).fill(undefined);
    this.pieces = new Float64Array(size * Piece.STRIDE);
    this.buckets = new Float64Array(size).fill(-1);
    for (let number = this.oldest; number < this.next; number++) {
      const [from, to] = [(number & mask) * Piece.STRIDE, (number & (size - 1)) * Piece.STRIDE];
      const bucket = pieces[from + Piece.cell]! & (size - 1);
      this.tracks[number & (size - 1)] = tracks[number & mask];
      for (let field = 0; field < Piece.STRIDE; field++) this.pieces[to + field] = pieces[from + field]!;
      this.pieces[to + Piece.previous] = this.buckets[bucket]!;
      this.buckets[bucket] = number;
    }
  }
}
