import { useSignal } from "@preact/signals";
import Papa from "papaparse";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BUILT_IN_ASSETS, VEHICLE_CLASSES } from "../../../src/frame/index.js";
import { parseNumber } from "../../../src/text/index.js";
import { columnOf } from "../../../src/vehicle-manager/index.js";
import { shownHeader, withCell, withPasted } from "../../session/table/edits.js";
import { useSession } from "../controls.js";
import { useRowWindow } from "./row-window.js";

const WIDTHS: Record<string, number> = {
  name: 156,
  asset: 100,
  aliases: 150,
  physics: 104,
  color: 88,
  class: 84,
  powerkw: 76,
};
const ROW_KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Enter: 1, PageUp: -10, PageDown: 10 };
const compare = (a = "", b = "") => parseNumber(a) - parseNumber(b) || a.localeCompare(b, "en", { numeric: true });

interface CellProps {
  text: string;
  label: string;
  fault: string | undefined;
  list: string | undefined;
  onCommit(text: string): void;
}

/** What is typed stays here until the cell is left, so that one edit is one step of Undo. */
function Cell({ text, label, fault, list, onCommit }: CellProps) {
  // A signal, since leaving by a key fires both change and blur before the next render.
  const typed = useSignal<string>();
  const commit = () => {
    const { value = text } = typed;
    typed.value = undefined;
    if (value !== text) onCommit(value);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const isUndo = event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey);
    if (typed.value === undefined || (event.key !== "Escape" && !isUndo)) return;
    event.preventDefault();
    event.stopPropagation();
    typed.value = undefined;
  };
  return (
    <input
      aria-label={label}
      aria-invalid={fault !== undefined}
      title={fault}
      list={list}
      spellcheck={false}
      autocomplete="off"
      value={typed.value ?? text}
      style={/^#[0-9a-f]{6}$/i.test(text) ? { boxShadow: `inset -14px 0 ${text}` } : undefined}
      onInput={(event) => (typed.value = event.currentTarget.value)}
      onChange={commit}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  );
}

/** Sorting and filtering change what is shown, and never the order in the file, which decides ties. */
export function TableGrid({ filter }: { filter: string }) {
  const { table, state } = useSession();
  const [sort, setSort] = useState<{ column: number; sign: 1 | -1 }>();
  const [sheet, current] = [table.sheet.value, table.current.value];
  const { rows } = sheet;
  const header = shownHeader(sheet);
  const wanted = filter.trim().toLowerCase();
  const shown = rows.flatMap(({ cells }, row) => (cells.join("\n").toLowerCase().includes(wanted) ? row : []));
  if (sort) shown.sort((a, b) => sort.sign * compare(rows[a]!.cells[sort.column], rows[b]!.cells[sort.column]));
  const { first, end, scrollerProps, style, reveal } = useRowWindow(shown.length);
  const cellAt = (row: number, column: number) =>
    scrollerProps.ref.current?.querySelector<HTMLInputElement>(`[data-row="${row}"] [data-column="${column}"] input`);
  const focusNext = useRef<[row: number, column: number]>(undefined);
  useLayoutEffect(() => reveal(shown.indexOf(current)), [current, rows.length]);
  useLayoutEffect(() => {
    const input = focusNext.current && cellAt(...focusNext.current);
    if (!input) return;
    focusNext.current = undefined;
    input.focus();
    input.select();
  });

  const onKeyDown = (event: KeyboardEvent, index: number, column: number) => {
    const by = ROW_KEYS[event.key];
    if (!by || event.altKey || event.isComposing) return;
    event.preventDefault();
    const row = shown[Math.max(0, Math.min(shown.length - 1, index + by))]!;
    (event.target as HTMLElement).blur();
    if (row === current) cellAt(row, column)?.focus();
    else [focusNext.current, table.current.value] = [[row, column], row];
  };
  const onPaste = (event: ClipboardEvent, index: number, column: number) => {
    const text = event.clipboardData?.getData("text/plain").replace(/\r?\n$/, "") ?? "";
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const block = Papa.parse<string[]>(text, { delimiter: "\t" }).data;
    table.edit((now) => withPasted(now, block, shown.slice(index), column));
  };
  const sortBy = (column: number) =>
    setSort(sort?.column !== column ? { column, sign: 1 } : sort.sign > 0 ? { column, sign: -1 } : undefined);
  const faultAt = (line: number, column: number) =>
    table.table.value.faults.find((fault) => fault.line === line && (fault.column ?? 0) === column)?.message;
  const lists = {
    asset: [...BUILT_IN_ASSETS, ...Object.keys(state.value?.table.models ?? {})],
    class: VEHICLE_CLASSES,
  };
  return (
    <div {...scrollerProps}>
      <table class="grid" style={style} aria-label="Definition table" aria-rowcount={shown.length + 1}>
        <thead>
          <tr>
            <th style={{ width: "38px" }} title="Its line in the file" />
            {header.map((title, column) => (
              <th key={column} style={{ width: `${WIDTHS[columnOf(title)] ?? 66}px` }}>
                <button type="button" title={`Sort by ${title}`} onClick={() => sortBy(column)}>
                  {title}
                  {sort?.column === column && (sort.sign > 0 ? " ↑" : " ↓")}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.slice(first, end).map((row, at) => (
            <tr key={row} data-row={row} aria-current={row === current} onFocusIn={() => (table.current.value = row)}>
              <td class="quiet">{rows[row]!.line}</td>
              {header.map((title, column) => (
                <td
                  key={column}
                  data-column={column}
                  onKeyDown={(event) => onKeyDown(event, first + at, column)}
                  onPaste={(event) => onPaste(event, first + at, column)}
                >
                  <Cell
                    text={column < sheet.header.length ? (rows[row]!.cells[column] ?? "") : ""}
                    label={`${title}, line ${rows[row]!.line}`}
                    fault={faultAt(rows[row]!.line, column)}
                    list={Object.hasOwn(lists, columnOf(title)) ? `${columnOf(title)}-choices` : undefined}
                    onCommit={(text) => table.edit((now) => withCell(now, row, column, text))}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length === 0 && (
        <p class="quiet">{rows.length > 0 ? "No row holds this text." : "The table has no rows."}</p>
      )}
      {Object.entries(lists).map(([name, choices]) => (
        <datalist key={name} id={`${name}-choices`}>
          {choices.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      ))}
    </div>
  );
}
