import {
  type AttributeKind,
  type AttributeValue,
  kindChangeText,
  LIMITS,
  type ReadItem,
  tooManyAttributes,
} from "../frame/index.js";
import { type DecimalMark, parseNumber } from "../text/index.js";

/** How tables say "nothing here". */
export const NO_VALUE = /^(-?nan|n\/?a|#n\/a|null|none|-|-?inf(inity)?)?$/i;
const BOOLEAN = /^(true|false)$/i;
/** As a number, `007` would lose its zeros, and a long id its last digits. */
const ID_OF_DIGITS = /^(0\d+|\d{16,})$/;
const MOST_WARNINGS = 10;

/** What one cell looks like. Undefined for one that may be any column's way to say nothing. */
export function kindOfCell(cell: string, mark?: DecimalMark): AttributeKind | undefined {
  if (NO_VALUE.test(cell)) return undefined;
  if (BOOLEAN.test(cell)) return "boolean";
  return ID_OF_DIGITS.test(cell) || !Number.isFinite(parseNumber(cell, mark)) ? "text" : "number";
}

/** Text, unless all that say something agree on another kind. */
export function kindOfCells(cells: Iterable<string>, mark?: DecimalMark): AttributeKind | undefined {
  let kind: AttributeKind | undefined;
  for (const cell of cells) {
    const own = kindOfCell(cell, mark) ?? kind;
    if (own === "text" || (kind && own !== kind)) return "text";
    kind = own;
  }
  return kind;
}

/** An attribute that a file writes as text. Its first values set its kind. */
export interface CellAttribute {
  readonly name: string;
  kind: AttributeKind | undefined;
}

/** Reads one file's attributes from their text, and tells of the first value of each that does not fit. */
export class AttributeCells {
  /** Where the reader is, such as "line 12". */
  place: () => string = () => "";
  private count = 0;
  private readonly messages = new Map<string, string>();

  /** False, with a warning, for one too many. */
  admits(name: string): boolean {
    if (name.length <= LIMITS.nameLength && this.count++ < LIMITS.attributes) return true;
    this.warn("", tooManyAttributes(name.slice(0, 80)));
    return false;
  }

  private warn(subject: string, cause: string): undefined {
    if (this.messages.size < MOST_WARNINGS && !this.messages.has(subject))
      this.messages.set(subject, `${this.place()}: ${cause}`);
  }

  valueOf(attribute: CellAttribute, cell: string, vehicle: string, mark?: DecimalMark): AttributeValue | undefined {
    if (cell === "") return undefined;
    attribute.kind ??= kindOfCell(cell, mark);
    const { name, kind } = attribute;
    if (kind === "text") {
      if (cell.length <= LIMITS.nameLength) return cell;
      return this.warn(
        name,
        `the attribute "${name}" of "${vehicle}" is over ${LIMITS.nameLength} characters; such values are left out`,
      );
    }
    const number = kind === "number" ? parseNumber(cell, mark) : Number.NaN;
    if (Number.isFinite(number)) return number;
    if (kind === "boolean" && BOOLEAN.test(cell)) return cell.length === 4;
    const found = kindOfCell(cell, mark);
    if (!kind || !found) return undefined;
    const change = kindChangeText(name, `"${vehicle}"`, found, kind);
    return this.warn(name, `${change}; "${cell.slice(0, 80)}" and such values are left out`);
  }

  warnings(): ReadItem[] {
    return [...this.messages.values()].map((message) => ({ kind: "warning", message }));
  }
}
