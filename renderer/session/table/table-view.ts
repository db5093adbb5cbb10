import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { HostState } from "../../../src/api/index.js";
import { parseNumber } from "../../../src/text/index.js";
import { markOfSheet, newRowId, type Sheet } from "../../../src/vehicle-manager/index.js";
import { columnsOf } from "./columns.js";
import { type CheckedRow, checkRows } from "./marks.js";
import type { CellRef, TableDraft } from "./table-draft.js";

export interface Sort {
  column: string;
  isAscending: boolean;
}

/** A cell by its place on screen. */
export interface Place {
  row: number;
  column: number;
}

/** Checking a larger table would hold up the next key, so it waits for a pause in the typing. */
const MOST_CHECKED_AT_ONCE = 500;
const PAUSE_MS = 400;

const collator = new Intl.Collator("en", { numeric: true });

/** Each row's place by its id. Empty cells come last either way, as in a spreadsheet. */
function ranksOf(sheet: Sheet, { column, isAscending }: Sort): Map<string | undefined, number> {
  const at = columnsOf(sheet).find(({ key }) => key === column)?.at ?? -1;
  const [mark, sign] = [markOfSheet(sheet), isAscending ? 1 : -1];
  const cells = sheet.rows.map(({ id, cells }) => {
    const text = cells[at]?.trim() ?? "";
    return { id, text, number: parseNumber(text, mark) };
  });
  cells.sort(
    (a, b) => Number(!a.text) - Number(!b.text) || sign * (a.number - b.number || collator.compare(a.text, b.text)),
  );
  return new Map(cells.map(({ id }, rank) => [id, rank]));
}

/**
 * Which rows the editor shows, in which order, and which cells are selected. It never changes the file, whose order
 * decides ties. A filter or a sort is applied when it is chosen, so an edit never moves or hides the row under it.
 */
export class TableView {
  readonly filter = signal("");
  readonly sort = signal<Sort | undefined>(undefined);
  private readonly hidden = signal(new Set<string | undefined>());
  private readonly ranks = signal<Map<string | undefined, number> | undefined>(undefined);
  /** The selection's corners. The cursor is the one that takes what is typed. */
  private readonly chosen = signal<{ cursor: CellRef; corner: CellRef; place: Place } | undefined>(undefined);
  private readonly rested = signal<Sheet | undefined>(undefined);
  private columnOrder: string[] = [];
  private spareId = newRowId();

  constructor(
    private readonly draft: TableDraft,
    private readonly state: ReadonlySignal<HostState | undefined>,
  ) {
    effect(() => {
      const [sheet, isTyping] = [draft.sheet.value, draft.typing.value !== undefined];
      const timer = isTyping ? undefined : setTimeout(() => (this.rested.value = sheet), PAUSE_MS);
      return () => clearTimeout(timer);
    });
  }

  /** A column keeps its place on screen when it joins the file. */
  readonly columns = computed(() => {
    const columns = columnsOf(this.draft.sheet.value);
    const keys = columns.map(({ key }) => key);
    if (keys.some((key) => !this.columnOrder.includes(key))) this.columnOrder = keys;
    return columns.sort((a, b) => this.columnOrder.indexOf(a.key) - this.columnOrder.indexOf(b.key));
  });

  /** The rows on screen, by their place in the file. */
  readonly rows = computed(() => {
    const [{ rows }, hidden, ranks] = [this.draft.sheet.value, this.hidden.value, this.ranks.value];
    const shown = rows.flatMap(({ id }, row) => (hidden.has(id) ? [] : row));
    if (!ranks) return shown;
    // A row that came since follows the one before it in the file, or stays at the end.
    const lastRanked = rows.findLastIndex(({ id }) => ranks.has(id));
    let rank = -1;
    const rankOf = rows.map(({ id }, row) => (rank = ranks.get(id) ?? (row > lastRanked ? ranks.size : rank)));
    return shown.sort((a, b) => rankOf[a]! - rankOf[b]!);
  });

  /** Their ids, and last that of the empty row in which a new one can be typed. */
  private readonly ids = computed(() => {
    const { rows } = this.draft.sheet.value;
    if (rows.some(({ id }) => id === this.spareId)) this.spareId = newRowId();
    return [...this.rows.value.map((row) => rows[row]!.id!), this.spareId];
  });

  private readonly builds = computed(() => this.state.value?.table.builds.join("\n") ?? "");
  private readonly toCheck = computed(() => {
    const sheet = this.draft.sheet.value;
    return sheet.rows.length > MOST_CHECKED_AT_ONCE ? (this.rested.value ?? sheet) : sheet;
  });
  readonly checked = computed(() => checkRows(this.toCheck.value, this.builds.value.split("\n")));

  /** Of a row by its place in the file. */
  checkedRow(row: number | undefined): CheckedRow {
    return this.checked.value.get(this.draft.sheet.value.rows[row ?? -1]?.id) ?? { marks: [] };
  }

  /** If the cursor's row is gone, the one that took its place has it. */
  readonly selection = computed((): { cursor: Place; corner: Place } => {
    const [chosen, ids, columns] = [this.chosen.value, this.ids.value, this.columns.value];
    const placeOf = (cell: CellRef | undefined, otherwise: Place): Place => {
      const [row, column] = [ids.indexOf(cell?.row ?? ""), columns.findIndex(({ key }) => key === cell?.column)];
      return { row: row < 0 ? otherwise.row : row, column: column < 0 ? otherwise.column : column };
    };
    const { row = 0, column = 0 } = chosen?.place ?? {};
    const cursor = placeOf(chosen?.cursor, {
      row: Math.max(0, Math.min(row, ids.length - 2)),
      column: Math.min(column, columns.length - 1),
    });
    return { cursor, corner: placeOf(chosen?.corner, cursor) };
  });

  /** The cursor's row by its place in the file. It is past the last in the empty row. */
  readonly current = computed(
    () => this.rows.value[this.selection.value.cursor.row] ?? this.draft.sheet.value.rows.length,
  );

  /** Whether the cursor was ever put anywhere. */
  get hasChosen(): boolean {
    return this.chosen.value !== undefined;
  }

  /** The selection's top left cell, its rows by their place in the file, and its columns. */
  get selected() {
    const { cursor, corner } = this.selection.value;
    const [top, left] = [Math.min(cursor.row, corner.row), Math.min(cursor.column, corner.column)];
    const rows = this.rows.value.slice(top, Math.max(cursor.row, corner.row) + 1);
    return { top, left, rows, columns: this.columns.value.slice(left, Math.max(cursor.column, corner.column) + 1) };
  }

  cellAt({ row, column }: Place): CellRef {
    const [ids, columns] = [this.ids.peek(), this.columns.peek()];
    return { row: ids[row] ?? ids.at(-1)!, column: (columns[column] ?? columns.at(-1)!).key };
  }

  textAt({ row, column }: Place): string {
    const cells = this.draft.sheet.value.rows[this.rows.value[row] ?? -1]?.cells;
    return cells?.[this.columns.value[column]?.at ?? -1] ?? "";
  }

  select(cursor: Place, corner = cursor): void {
    batch(() => {
      this.draft.commit();
      const place = { row: Math.min(cursor.row, corner.row), column: cursor.column };
      this.chosen.value = { cursor: this.cellAt(cursor), corner: this.cellAt(corner), place };
    });
  }

  /** Puts the cursor in a row of the file, and drops a filter that hides it. Past the last is the empty row. */
  goTo(row: number, column?: string): void {
    batch(() => {
      this.draft.commit();
      const exists = this.draft.sheet.peek().rows[row] !== undefined;
      if (exists && !this.rows.peek().includes(row)) this.setFilter("");
      const at = this.columns.peek().findIndex(({ key }) => key === column);
      this.select({
        row: exists ? this.rows.peek().indexOf(row) : this.rows.peek().length,
        column: at < 0 ? this.selection.peek().cursor.column : at,
      });
    });
  }

  /** A range means other rows once they are filtered or sorted, so only the cursor stays. */
  private rearrange(change: () => void, isAtTop: (cursorRow: number) => boolean): void {
    batch(() => {
      this.draft.commit();
      const [current, { column }] = [this.current.peek(), this.selection.peek().cursor];
      change();
      const row = this.rows.peek().indexOf(current);
      this.select({ row: isAtTop(row) ? 0 : row, column });
    });
  }

  setFilter(text: string): void {
    const wanted = text.trim().toLowerCase();
    const hide = () => {
      const others = this.draft.sheet
        .peek()
        .rows.filter(({ cells }) => !cells.join("\n").toLowerCase().includes(wanted));
      this.filter.value = text;
      this.hidden.value = new Set(others.map(({ id }) => id));
    };
    this.rearrange(hide, (row) => row < 0);
  }

  setSort(sort: Sort | undefined): void {
    const order = () => {
      this.sort.value = sort;
      this.ranks.value = sort && ranksOf(this.draft.sheet.peek(), sort);
    };
    this.rearrange(order, () => true);
  }
}
