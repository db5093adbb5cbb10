import { batch } from "@preact/signals";
import { messageOf } from "../../../src/frame/index.js";
import type { Sheet } from "../../../src/vehicle-manager/index.js";
import { blockOfClipboard, clipboardOfBlock } from "./clipboard.js";
import { columnsOf } from "./columns.js";
import { cellOf, freeName, withCells, withCopy, withNewRow, withoutRows, withValues } from "./edits.js";
import { withPasted } from "./paste.js";
import type { TableDraft } from "./table-draft.js";
import type { TableView } from "./table-view.js";

/** What the editor's keys and buttons do. Each acts on the selection as it is shown. */
export class TableCommands {
  constructor(
    private readonly draft: TableDraft,
    private readonly view: TableView,
  ) {}

  private newRowAt(placeOf: (sheet: Sheet) => number, make: (sheet: Sheet, at: number) => Sheet): void {
    batch(() => {
      this.draft.commit();
      const at = placeOf(this.draft.sheet.peek());
      this.draft.edit((sheet) => make(sheet, at));
      this.view.goTo(at, "name");
    });
  }

  private readonly withFreshRow = (sheet: Sheet, at: number) =>
    withValues(withNewRow(sheet, at), at, { name: freeName(sheet, "New_Vehicle"), asset: "saloon" });

  add(): void {
    this.newRowAt(({ rows }) => rows.length, this.withFreshRow);
  }

  /** Above the cursor's row in the file. */
  insert(): void {
    this.newRowAt(() => this.view.current.peek(), this.withFreshRow);
  }

  duplicate(): void {
    this.draft.commit();
    const row = this.view.current.peek();
    if (!this.draft.sheet.peek().rows[row]) return;
    this.newRowAt(
      () => row + 1,
      (sheet, at) => withCopy(sheet, row, at, cellOf(sheet, row, "name")),
    );
  }

  deleteRows(): void {
    batch(() => {
      this.draft.edit((sheet) => withoutRows(sheet, this.view.selected.rows));
      this.view.select(this.view.selection.peek().cursor);
    });
  }

  fill(text: string): void {
    this.draft.edit((sheet) => {
      const { rows, columns } = this.view.selected;
      return withCells(
        sheet,
        rows.flatMap((row) => columns.map(({ key }) => ({ row, column: key, text }))),
      );
    });
  }

  /** With the header if every cell is selected, so that the block can go into any other table. */
  copy(): string {
    const [{ rows, columns }, sheet] = [this.view.selected, this.draft.sheet.peek()];
    const block = rows.map((row) => columns.map(({ at }) => sheet.rows[row]!.cells[at] ?? ""));
    const isAll = rows.length === this.view.rows.peek().length && columns.length === this.view.columns.peek().length;
    return clipboardOfBlock(isAll ? [columns.map(({ title }) => title), ...block] : block);
  }

  /** At the selection, which one value fills, or else as new rows. The cursor goes to the first change. */
  paste(copied: string, where: "selection" | "end"): void {
    const block = blockOfClipboard(copied);
    const { top, left, rows } = this.view.selected;
    const keys = this.view.columns.peek().map(({ key }) => key);
    const target =
      where === "end"
        ? { rows: [], columns: keys }
        : { rows: this.view.rows.peek().slice(top), columns: keys.slice(left) };
    const isOneValue = block.length === 1 && block[0]!.length === 1;
    try {
      if (where === "selection" && isOneValue && rows.length > 0 && this.view.selected.columns.length * rows.length > 1)
        this.fill(block[0]![0]!);
      else this.showingChange(() => this.draft.edit((sheet) => withPasted(sheet, block, target)));
    } catch (error) {
      this.draft.refusal.value = `nothing was pasted: ${messageOf(error)}`;
    }
  }

  undo(): void {
    this.showingChange(() => this.draft.undo());
  }

  redo(): void {
    this.showingChange(() => this.draft.redo());
  }

  /** Nothing should change out of sight: unless the cursor's row is among the changed, it goes to the first that is. */
  showingChange(act: () => void): void {
    batch(() => {
      this.draft.commit();
      const before = this.draft.sheet.peek();
      act();
      const after = this.draft.sheet.peek();
      if (after === before) return;
      const [old, columns] = [new Map(before.rows.map(({ id, cells }) => [id, cells])), columnsOf(after)];
      const oldPlaces = new Map(columnsOf(before).map(({ key, at }) => [key, at]));
      const changeIn = (row: number) => {
        const { id, cells } = after.rows[row] ?? {};
        if (!cells || cells === old.get(id)) return undefined;
        return columns.find(({ key, at }) => (cells[at] ?? "") !== (old.get(id)?.[oldPlaces.get(key) ?? -1] ?? ""));
      };
      const row = [this.view.current.peek(), ...this.view.rows.peek(), ...after.rows.keys()].find(changeIn);
      if (row !== undefined) this.view.goTo(row, changeIn(row)?.key);
    });
  }

  /** To the next cell with a mark of this level, in the file's order and round again. */
  goToNext(level: "fault" | "warning"): void {
    this.draft.commit();
    const marked = this.draft.sheet.peek().rows.flatMap((_, row) => {
      const mark = this.view.checkedRow(row).marks.find((one) => one.level === level);
      return mark ? { row, column: mark.column } : [];
    });
    const next = marked.find(({ row }) => row > this.view.current.peek()) ?? marked[0];
    if (next) this.view.goTo(next.row, next.column);
  }
}
