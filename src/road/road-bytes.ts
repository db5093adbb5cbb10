/** Bytes that never change, and are kept out of memory. */
export interface StoredBytes {
  readonly length: number;
  /** Fills `target` with those from `offset` on. */
  copyTo(target: Uint8Array, offset: number): void;
}

export type RoadBytes = Uint8Array | StoredBytes;

const PIECE_BYTES = 2 ** 18;

/** The first so many, or all. */
export function startOf(bytes: RoadBytes, length = bytes.length): Uint8Array {
  if (!("copyTo" in bytes)) return length < bytes.length ? bytes.subarray(0, length) : bytes;
  const start = new Uint8Array(Math.min(length, bytes.length));
  bytes.copyTo(start, 0);
  return start;
}

/** Each piece holds only until the next is taken. */
export function* piecesOf(bytes: RoadBytes): Generator<Uint8Array> {
  const buffer = new Uint8Array(PIECE_BYTES);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    if ("copyTo" in bytes) {
      const piece = buffer.subarray(0, bytes.length - at);
      bytes.copyTo(piece, at);
      yield piece;
    } else yield bytes.subarray(at, at + PIECE_BYTES);
  }
}

export function areEqual(a: RoadBytes, b: RoadBytes): boolean {
  if (a === b || a.length !== b.length) return a === b;
  const others = piecesOf(b);
  for (const piece of piecesOf(a)) {
    const other: Uint8Array = others.next().value;
    for (let at = 0; at < piece.length; at++) if (piece[at] !== other[at]) return false;
  }
  return true;
}
