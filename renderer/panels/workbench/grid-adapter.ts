import {
  type Column as GridColumn,
  SlickCellRangeSelector,
  SlickCellSelectionModel,
  SlickGrid,
  SlickRange,
} from "slickgrid";
import "slickgrid/dist/styles/css/slick.grid.css";
import { isNumberColumn } from "../../../src/vehicle-manager/index.js";
import type { Column } from "../../session/table/columns.js";
import type { TableDraft } from "../../session/table/table-draft.js";
import type { Place, TableView } from "../../session/table/table-view.js";
import { ROW_PX } from "./row-window.js";

const WIDTHS: Record<string, number> = { name: 160, asset: 96, aliases: 150, physics: 104, color: 90, class: 86 };
/** Around a title: its padding, and the arrow of a sort. */
const TITLE_MARGIN_PX = 24;
/** The grid's first column holds the line numbers. */
const FIRST = 1;

/** A field of one line would drop line breaks, so they are shown and typed as a sign. */
export const shownText = (text: string): string => text.replaceAll("\n", "↵");
export const storedText = (text: string): string => text.replaceAll("↵", "\n");

/** SlickGrid would take the focus for itself, and lose it with each cell that it draws anew. */
class Grid extends SlickGrid<object> {
  input: HTMLElement | undefined;

  protected override setFocus(): void {
    this.input?.focus({ preventScroll: true });
  }

  /** The press has chosen the cell already. The grid's own click would undo a range, and take the field's caret. */
  protected override handleClick(): void {}
}

/**
 * Shows a `TableView` in SlickGrid, which draws the rows in sight, and moves and selects by key and mouse. It holds
 * no copy of the cells. `input` lies on the cursor's cell, and has the focus whichever cell that is.
 */
export class GridAdapter {
  private readonly grid: Grid;
  private readonly model: SlickCellSelectionModel;
  private readonly resizing: ResizeObserver;
  private drawn = { titles: "", rowCount: -1 };
  private cursorPlace = "";
  /** Set while the grid is told of the view, which must not be told back. */
  private isShowing = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly input: HTMLInputElement,
    private readonly draft: TableDraft,
    private readonly view: TableView,
  ) {
    const data = { getLength: () => view.rows.peek().length + 1, getItem: () => ({}), getItemMetadata: () => null };
    this.grid = new Grid(host, data, [], {
      rowHeight: ROW_PX,
      enableHtmlRendering: false,
      enableColumnReorder: false,
      enableMouseWheelScrollHandler: false,
      emulatePagingWhenScrolling: false,
      tristateMultiColumnSort: true,
      preventDragFromKeys: ["shiftKey", "ctrlKey", "metaKey"],
    });
    const { grid } = this;
    const cellRangeSelector = new SlickCellRangeSelector({
      selectionCss: { border: "2px solid var(--accent)" } as CSSStyleDeclaration,
    });
    this.model = new SlickCellSelectionModel({ selectActiveCell: true, cellRangeSelector });
    grid.setSelectionModel(this.model);
    Object.assign(host, { role: "grid", ariaLabel: "Definition table" });
    grid.input = input;
    grid.getCanvasNode().append(input);
    for (const sink of host.querySelectorAll<HTMLElement>(":scope > [tabindex]")) sink.tabIndex = -1;

    this.model.onSelectedRangesChanged.subscribe((_, [range]) => range && this.onSelected(range));
    grid.onSort.subscribe((event) => {
      const { columnId, sortAsc } = grid.getSortColumns()[0] ?? {};
      view.setSort(columnId ? { column: String(columnId).slice(1), isAscending: sortAsc === true } : undefined);
      if (event.getNativeEvent() instanceof MouseEvent) this.focus();
    });
    grid.onColumnsResized.subscribe(() => this.placeInput());
    // Before the grid, which keeps the press of a drag to itself.
    host.addEventListener("mousedown", (event) => this.onPress(event), true);
    this.resizing = new ResizeObserver(() => grid.resizeCanvas());
    this.resizing.observe(host);
  }

  private onPress(event: MouseEvent): void {
    if (event.target === this.input) return;
    event.preventDefault();
    this.focus();
    const pressed = this.grid.getCellFromEvent(event);
    if (!pressed) return;
    const { row, cell } = pressed;
    const { cursor } = this.view.selection.peek();
    const last = this.view.columns.peek().length - 1;
    if (cell < FIRST) this.view.select({ row: event.shiftKey ? cursor.row : row, column: 0 }, { row, column: last });
    else if (event.shiftKey) this.view.select(cursor, { row, column: cell - FIRST });
    else this.view.select({ row, column: cell - FIRST });
  }

  private onSelected({ fromRow, toRow, fromCell, toCell }: SlickRange): void {
    const active = this.grid.getActiveCell();
    if (this.isShowing || !active) return;
    const place = (row: number, cell: number): Place => ({ row, column: Math.max(0, cell - FIRST) });
    const [isBelow, isRight] = [active.row === toRow, active.cell === toCell];
    this.view.select(
      place(isBelow ? toRow : fromRow, isRight ? toCell : fromCell),
      place(isBelow ? fromRow : toRow, isRight ? fromCell : toCell),
    );
  }

  private rowAt(row: number) {
    return this.draft.sheet.peek().rows[this.view.rows.peek()[row] ?? -1];
  }

  private marksAt(row: number) {
    return this.view.checkedRow(this.view.rows.peek()[row]).marks;
  }

  private cellContent(row: number, column: number): HTMLElement {
    const content = document.createElement("span");
    const text = this.view.textAt({ row, column });
    const key = this.view.columns.peek()[column]?.key;
    const mark = this.marksAt(row).find((one) => one.column === key);
    content.textContent = shownText(text);
    if (mark) content.dataset.mark = mark.level;
    if (key === "color" && /^#[0-9a-f]{6}$/i.test(text)) content.style.setProperty("--swatch", text);
    return content;
  }

  private lineContent(row: number): HTMLElement {
    const content = document.createElement("span");
    const [mark] = this.marksAt(row);
    content.textContent = String(this.rowAt(row)?.line ?? "+");
    if (mark) content.dataset.mark = mark.level;
    return content;
  }

  private gridColumns(columns: readonly Column[]): GridColumn<object>[] {
    const widths = new Map(this.grid.getColumns().map(({ name, width }) => [name, width]));
    const ruler = new OffscreenCanvas(1, 1).getContext("2d")!;
    ruler.font = `500 13px ${getComputedStyle(this.host).fontFamily}`;
    const common = { field: "" as never, defaultSortAsc: true };
    return [
      {
        ...common,
        id: "line",
        name: "",
        toolTip: "Its line in the file",
        width: 50,
        cssClass: "line",
        focusable: false,
        resizable: false,
        formatter: (row) => this.lineContent(row),
      },
      ...columns.map(({ key, title }, column): GridColumn<object> => {
        const least = Math.ceil(ruler.measureText(title).width) + TITLE_MARGIN_PX;
        const cssClass = isNumberColumn(key) ? "numeric" : undefined;
        return {
          ...common,
          id: `:${key}`,
          name: title,
          toolTip: `Sort by ${title}`,
          sortable: true,
          minWidth: least,
          width: widths.get(title) ?? Math.max(least, Object.hasOwn(WIDTHS, key) ? WIDTHS[key]! : 56),
          cssClass,
          headerCssClass: cssClass,
          formatter: (row) => this.cellContent(row, column),
        };
      }),
    ];
  }

  private showing(work: () => void): void {
    this.isShowing = true;
    try {
      work();
    } finally {
      this.isShowing = false;
    }
  }

  showCells(): void {
    const { grid, view } = this;
    const [columns, rowCount, sort] = [view.columns.value, view.rows.value.length, view.sort.value];
    const titles = JSON.stringify(columns.map(({ key, title }) => [key, title]));
    this.showing(() => {
      if (titles !== this.drawn.titles) grid.setColumns(this.gridColumns(columns));
      grid.setSortColumns(sort ? [{ columnId: `:${sort.column}`, sortAsc: sort.isAscending }] : []);
      if (rowCount !== this.drawn.rowCount) grid.updateRowCount();
      // In place, since a cell that is replaced between a press and its release gets no click.
      for (const row of this.host.querySelectorAll<HTMLElement>(".slick-row")) grid.updateRow(Number(row.dataset.row));
      grid.render();
    });
    this.drawn = { titles, rowCount };
  }

  showSelection(): void {
    const { grid } = this;
    const { cursor, corner } = this.view.selection.value;
    const active = grid.getActiveCell();
    this.showing(() => {
      if (active?.row !== cursor.row || active.cell !== cursor.column + FIRST)
        grid.setActiveCell(cursor.row, cursor.column + FIRST);
      this.model.setSelectedRanges([
        new SlickRange(cursor.row, cursor.column + FIRST, corner.row, corner.column + FIRST),
      ]);
    });
    const place = `${cursor.row} ${cursor.column}`;
    if (place !== this.cursorPlace) this.revealCursor();
    this.cursorPlace = place;
    this.placeInput();
  }

  private placeInput(): void {
    const { row, column } = this.view.selection.peek().cursor;
    const box = this.grid.getCellNodeBox(row, column + FIRST);
    if (box) this.input.style.cssText = `top: ${box.top}px; left: ${box.left}px; min-width: ${box.right - box.left}px`;
  }

  /** What a cell's tooltip says: what is wrong with it, or a text that is cut off. */
  hintAt(event: MouseEvent): string {
    const { row = -1, cell = 0 } = this.grid.getCellFromEvent(event) ?? {};
    const key = this.view.columns.peek()[cell - FIRST]?.key;
    const messages = this.marksAt(row).flatMap(({ column, message }) => (!key || column === key ? message : []));
    const { scrollWidth = 0, clientWidth = 0 } = (event.target as Element).firstElementChild ?? {};
    return messages.join("\n") || (scrollWidth > clientWidth ? this.view.textAt({ row, column: cell - FIRST }) : "");
  }

  revealCursor(): void {
    const { row, column } = this.view.selection.peek().cursor;
    // The line numbers come along with the first column.
    this.grid.scrollCellIntoView(row, column === 0 ? 0 : column + FIRST, false);
  }

  focus(): void {
    this.input.focus({ preventScroll: true });
  }

  destroy(): void {
    this.resizing.disconnect();
    this.grid.destroy();
  }
}
