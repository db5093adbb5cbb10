import { ATTRIBUTE_KINDS, type Attributes, type AttributeValue } from "../../frame/index.js";
import { type DecimalMark, unguardText } from "../../text/index.js";
import { type AttributeCells, type CellAttribute, kindOfCells } from "../attribute-cells.js";
import { type ColumnMap, STATED_KIND } from "./columns.js";

/** The columns of a table that are no field of an update. Each is an attribute, named as its header is written. */
export class AttributeColumns {
  readonly columns: (CellAttribute & { index: number })[] = [];
  private readonly keepsSpaces: boolean;

  constructor(
    header: readonly string[],
    fields: ColumnMap,
    private readonly reader: AttributeCells,
  ) {
    this.keepsSpaces = Boolean(fields.complete);
    // A velocity says more than the speed that is made of it.
    const taken = new Set(Object.values({ ...fields, vx: undefined, vy: undefined }).map((field) => field?.index));
    for (const [index, cell] of header.entries()) {
      // pandas writes its row numbers under no name, and reads them back as `Unnamed: 0`.
      if (taken.has(index) || /^(Unnamed: \d+)?$/.test(cell)) continue;
      const [, written = cell, stated] = STATED_KIND.exec(cell) ?? [];
      let name = written;
      for (let number = 2; this.columns.some((other) => other.name === name); number++) name = `${written} ${number}`;
      if (reader.admits(name))
        this.columns.push({ name, index, kind: ATTRIBUTE_KINDS.find((kind) => kind === stated) });
    }
  }

  private textOf(cell = ""): string {
    return unguardText(this.keepsSpaces ? cell : cell.trim());
  }

  /** Takes each column's kind from the first rows in which it says something. */
  learnFrom(rows: readonly { cells: string[] }[], mark: DecimalMark | undefined): void {
    for (const column of this.columns)
      column.kind ??= kindOfCells(
        rows.map(({ cells }) => this.textOf(cells[column.index])),
        mark,
      );
  }

  valueOf(
    column: CellAttribute,
    cell: string | undefined,
    vehicle: string,
    mark: DecimalMark | undefined,
  ): AttributeValue | undefined {
    return this.reader.valueOf(column, this.textOf(cell), vehicle, mark);
  }

  read(cells: readonly string[], vehicle: string, mark: DecimalMark | undefined): Attributes | undefined {
    const entries: [string, AttributeValue][] = [];
    for (const column of this.columns) {
      const value = this.valueOf(column, cells[column.index], vehicle, mark);
      if (value !== undefined) entries.push([column.name, value]);
    }
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
}
