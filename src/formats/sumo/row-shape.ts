import { Byte, POWERS_OF_TEN, type TagScanner } from "../../text/index.js";

/** The bytes that stand for themselves inside a value. */
const IS_PLAIN = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte >= Byte.SPACE && ![Byte.QUOTE, Byte.AMPERSAND, Byte.OPEN].includes(byte)),
);

/** What an attribute's value is for, beside a place in the row of numbers, which count from zero. */
export enum Role {
  id = -1,
  type = -2,
  unused = -3,
  text = -4,
}
/** A longer row is left to the scanner. With this much room, no read here can pass the end of the bytes. */
const LONGEST_ROW = 4096;
const MOST_VALUES = 64;

/**
 * SUMO writes nearly every row just like the one before: the same bytes between other values. This reads such a row
 * in one pass, four bytes at a time between the values, and refuses any that differs.
 */
export class RowShape {
  id = "";
  type = "";
  /** The values whose role is `text`, in their order. */
  readonly texts: string[] = [];
  /** For each stretch between values: its words, the last of which overlaps the one before. */
  private readonly words: Int32Array;
  private readonly lengths: Int32Array;

  private constructor(
    stretches: readonly Uint8Array[],
    private readonly roles: Int32Array,
  ) {
    this.lengths = Int32Array.from(stretches, ({ length }) => length);
    const wordsOf = (bytes: Uint8Array) => {
      const view = new DataView(bytes.buffer, bytes.byteOffset);
      const starts = Array.from({ length: Math.ceil(bytes.length / 4) }, (_, word) =>
        Math.min(4 * word, bytes.length - 4),
      );
      return starts.map((start) => view.getInt32(start, true));
    };
    this.words = Int32Array.from(stretches.flatMap(wordsOf));
  }

  /** The shape of the scanner's current tag, if it is of the plain kind that SUMO writes. */
  static of(scanner: TagScanner, roles: readonly number[]): RowShape | undefined {
    const stretches = scanner.betweenValues();
    const isUsual = (bytes: Uint8Array, at: number) =>
      bytes.length >= 4 &&
      bytes.length < 64 &&
      !bytes.includes(Byte.LF) &&
      bytes.at(-1) === Byte.QUOTE &&
      (at === 0 || bytes[0] === Byte.QUOTE);
    const closes = String.fromCharCode(...stretches.pop()!.subarray(0, 4)) === '"/>';
    return closes && stretches.length < MOST_VALUES && stretches.every(isUsual)
      ? new RowShape(stretches, Int32Array.from(roles))
      : undefined;
  }

  /** Reads the scanner's next tag into `row`, `id`, `type` and `texts`. If it has another shape, the scanner stays before it. */
  read(scanner: TagScanner, row: Float64Array): boolean {
    const { bytes, view } = scanner;
    const { words, lengths, roles } = this;
    const [isPlain, powersOfTen] = [IS_PLAIN, POWERS_OF_TEN];
    let at = scanner.at;
    const limit = at + LONGEST_ROW / 2;
    if (at + 2 * LONGEST_ROW > bytes.length) return false;
    let lines = 0;
    for (let byte = bytes[at]!; byte <= Byte.SPACE && at < limit; byte = bytes[++at]!) if (byte === Byte.LF) lines++;
    for (let attribute = 0, word = 0, text = 0; attribute < roles.length; attribute++) {
      const start = at + lengths[attribute]!;
      for (; at < start - 4; at += 4) if (view.getInt32(at, true) !== words[word++]) return false;
      if (view.getInt32(start - 4, true) !== words[word++]) return false;
      const role = roles[attribute]!;
      at = start;
      let byte = bytes[at]!;
      if (role >= 0) {
        const negative = byte === Byte.MINUS;
        if (negative) byte = bytes[++at]!;
        const first = at;
        let whole = 0;
        for (; byte >= Byte.ZERO && byte <= Byte.ZERO + 9; byte = bytes[++at]!) whole = whole * 10 + (byte - Byte.ZERO);
        const dot = at;
        if (byte === Byte.DOT)
          for (byte = bytes[++at]!; byte >= Byte.ZERO && byte <= Byte.ZERO + 9; byte = bytes[++at]!)
            whole = whole * 10 + (byte - Byte.ZERO);
        // Up to 15 digits, the division rounds exactly as parsing the text would.
        if (byte !== Byte.QUOTE || dot === first || at - first > 15) return false;
        const size = whole / powersOfTen[at === dot ? 0 : at - dot - 1]!;
        row[role] = negative ? -size : size;
      } else {
        // Past the end of the bytes, `byte` is undefined, and the loop ends.
        while (isPlain[byte] === 1) byte = bytes[++at]!;
        if (byte !== Byte.QUOTE || at > limit) return false;
        if (role === Role.id) this.id = scanner.names.text(bytes, start, at);
        else if (role === Role.type) this.type = scanner.texts.text(bytes, start, at);
        else if (role === Role.text) {
          this.texts[text] = scanner.lastTexts(text).text(scanner.names.index, bytes, start, at);
          text++;
        }
      }
    }
    // The bytes of `"/>`.
    if ((view.getInt32(at, true) & 0xffffff) !== 0x3e2f22) return false;
    scanner.skipTo(at + 3, lines);
    return true;
  }
}
