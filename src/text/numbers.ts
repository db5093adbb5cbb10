const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$/;

export type DecimalMark = "." | ",";

/** Digits in groups of three, by the decimal mark that goes with such grouping. */
const GROUPED: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?[1-9]\d{0,2}([,'\u2019\s]\d{3})+(\.\d+)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([.'\u2019\s]\d{3})+(,\d+)?$/,
};

/** A cell's number, or NaN. Without its file's decimal mark, either mark is taken for one, and grouping is refused. */
export function parseNumber(cell: string, mark?: DecimalMark): number {
  if (mark !== "," && PLAIN_NUMBER.test(cell)) return Number(cell);
  const written = cell.trim().replace("\u2212", "-").replace(/^'/, "");
  const isGrouped = mark && GROUPED[mark].test(written);
  const text = (isGrouped ? written.replace(mark === "." ? /[^\d.+-]/g : /[^\d,+-]/g, "") : written).replace(",", ".");
  return PLAIN_NUMBER.test(text) ? Number(text) : Number.NaN;
}

/**
 * `1,330` is a mass in one file and a height in another. The cells that can be read only one way tell which: this is
 * the mark that all of those use. Undefined if there are none, or they disagree.
 */
export function decimalMarkOf(cells: readonly string[]): DecimalMark | undefined {
  const marks = new Set<DecimalMark>();
  for (const cell of cells) {
    const text = cell.trim();
    const mark = /^[+-]?[\d.,'\u2019\s]*([.,])\d+$/.exec(text)?.[1] as DecimalMark | undefined;
    if (mark && !GROUPED[mark === "." ? "," : "."].test(text)) marks.add(mark);
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** The decimal that a float32 was made from: 4.28, not 4.28000020980835. */
export function decimalOf(float: number): number {
  for (let digits = 6; digits < 9; digits++) {
    const decimal = Number(float.toPrecision(digits));
    if (Math.fround(decimal) === float) return decimal;
  }
  return float;
}
