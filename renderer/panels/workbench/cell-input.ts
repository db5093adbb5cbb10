import { batch } from "@preact/signals";
import type { PageState } from "../../session/page-state.js";
import { blockOfClipboard } from "../../session/table/clipboard.js";
import type { Place } from "../../session/table/table-view.js";
import { shownText, storedText } from "./grid-adapter.js";

const CARET_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];
const MOVING_KEYS = [...CARET_KEYS, "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Tab"];

/**
 * The one text field of the grid. At rest it is unseen and holds the cursor's text, all selected, so that whatever is
 * typed replaces it, by any keyboard or input method. Keys that it does not use go on to the grid.
 */
export class CellInput {
  readonly element = document.createElement("input");
  /** After F2 or a double click the arrows move the caret. After typing over a cell they leave it. */
  private isAmending = false;
  /** Where a run of Tabs began. Enter goes back to that column, for the next row. */
  private tabbedFrom: Place | undefined;

  constructor(private readonly session: PageState) {
    const { element } = this;
    const { table, tableCommands } = session;
    Object.assign(element, { className: "cell-input", spellcheck: false, autocomplete: "off" });
    element.addEventListener("input", () => this.type(storedText(element.value)));
    element.addEventListener("keydown", (event) => this.onKeyDown(event));
    element.addEventListener("paste", (event) => this.onPaste(event));
    element.addEventListener("mousedown", () => (this.isAmending = true));
    element.addEventListener("focus", () => this.show());
    // A look at another window does not end the typing.
    element.addEventListener("blur", () => document.activeElement === element || table.commit());
    for (const kind of ["copy", "cut"] as const) {
      element.addEventListener(kind, (event) => {
        if (table.typing.peek()) return;
        event.preventDefault();
        event.clipboardData?.setData("text/plain", tableCommands.copy());
        if (kind === "cut") tableCommands.fill("");
      });
    }
  }

  private type(text: string): void {
    const { table, tableView } = this.session;
    const { cursor } = tableView.selection.peek();
    // As one change: in between, the field would get its old text back, and an input method would lose its place.
    batch(() => {
      if (!table.typing.peek()) tableView.select(cursor);
      table.typing.value = { ...tableView.cellAt(cursor), text };
    });
  }

  forgetTabs(): void {
    this.tabbedFrom = undefined;
  }

  amend(): void {
    const { table, tableView } = this.session;
    if (!table.typing.peek()) this.type(tableView.textAt(tableView.selection.peek().cursor));
    this.isAmending = true;
    this.element.setSelectionRange(this.element.value.length, this.element.value.length);
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { table, tableView, tableCommands } = this.session;
    const { key, altKey, shiftKey } = event;
    const [isTyping, hasControl] = [table.typing.peek() !== undefined, event.ctrlKey || event.metaKey];
    const { row, column } = tableView.selection.peek().cursor;
    const take = (act: () => void) => {
      event.preventDefault();
      event.stopPropagation();
      act();
    };
    const isForText = (this.isAmending || shiftKey || hasControl) && CARET_KEYS.includes(key);
    if (event.isComposing || (isTyping && (isForText || (hasControl && key === "a")))) event.stopPropagation();
    else if (key === "Enter" && !hasControl) {
      const start = this.tabbedFrom?.row === row ? this.tabbedFrom.column : column;
      take(() => tableView.select({ row: Math.max(0, row + (shiftKey ? -1 : 1)), column: start }));
      this.forgetTabs();
    } else if (key === "F2") take(() => this.amend());
    else if (key === "Escape" && isTyping) take(() => (table.typing.value = undefined));
    else if (key === "ArrowDown" && altKey) {
      // The browser lists only the choices that hold the field's text.
      if (!isTyping) this.element.value = "";
      take(() => this.element.showPicker());
    } else if (MOVING_KEYS.includes(key)) {
      table.commit();
      // At the table's edge, the key must not move the caret or the focus. Shift+Tab leads out, to the tools.
      if (key !== "Tab" || !shiftKey) event.preventDefault();
      if (key !== "Tab") this.forgetTabs();
      else if (this.tabbedFrom?.row !== row) this.tabbedFrom = { row, column };
    } else if (isTyping) return;
    else if (key === "Delete" && hasControl) take(() => tableCommands.deleteRows());
    else if (key === "Delete" || key === "Backspace") take(() => tableCommands.fill(""));
    else if (key === "a" && hasControl) {
      const corner = { row: tableView.rows.peek().length - 1, column: tableView.columns.peek().length - 1 };
      take(() => tableView.select({ row: 0, column: 0 }, corner));
    }
  }

  private onPaste(event: ClipboardEvent): void {
    const { table, tableCommands } = this.session;
    const copied = event.clipboardData?.getData("text/plain") ?? "";
    const cells = blockOfClipboard(copied).flat();
    event.preventDefault();
    if (copied === "") return;
    if (table.typing.peek() && cells.length === 1) {
      const { element } = this;
      element.setRangeText(shownText(cells[0]!), element.selectionStart ?? 0, element.selectionEnd ?? 0, "end");
      this.type(storedText(element.value));
    } else tableCommands.paste(copied, "selection");
  }

  /** Reads the signals that the field depends on, for an effect to follow. */
  show(): void {
    const { element } = this;
    const { table, tableView } = this.session;
    const [typing, { cursor }] = [table.typing.value, tableView.selection.value];
    const { key, title } = tableView.columns.value[cursor.column]!;
    const line = table.sheet.value.rows[tableView.current.value]?.line;
    const { marks } = tableView.checkedRow(tableView.current.value);
    const text = shownText(typing?.text ?? tableView.textAt(cursor));
    if (element.value !== text) element.value = text;
    element.ariaLabel = `${title}, ${line ? `line ${line}` : "new row"}`;
    element.ariaInvalid = String(marks.some(({ column, level }) => column === key && level === "fault"));
    element.setAttribute("list", `choices-of-${key}`);
    element.classList.toggle("typing", typing !== undefined);
    if (typing) return;
    this.isAmending = false;
    element.setSelectionRange(0, text.length);
  }
}
