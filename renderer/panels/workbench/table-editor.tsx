import { useState } from "preact/hooks";
import { messageOf } from "../../../src/frame/index.js";
import type { Sheet } from "../../../src/vehicle-manager/index.js";
import { hostControl } from "../../session/host-link.js";
import { cellOf, freeName, withCopy, withRows, withShippedRows, withValues } from "../../session/table/edits.js";
import { Button, useSession } from "../controls.js";
import { SearchField } from "../fields.js";
import { formatCount } from "../format.js";
import { RowPreview } from "./row-preview.js";
import { TableGrid } from "./table-grid.js";

export function TableEditor() {
  const session = useSession();
  const { table } = session;
  const [filter, setFilter] = useState("");
  const [{ rows }, current, { faults }] = [table.sheet.value, table.current.value, table.table.value];
  const addAt = (row: number, change: (sheet: Sheet) => Sheet) => {
    setFilter("");
    table.edit(change);
    table.current.value = row;
  };
  const add = () =>
    addAt(rows.length, (now) => withValues(now, rows.length, { name: freeName(now, "New_Vehicle"), asset: "saloon" }));
  const duplicate = () =>
    addAt(current + 1, (now) => withCopy(now, current, current + 1, cellOf(now, current, "name")));
  const bringBack = async () => {
    try {
      const shipped = await hostControl("GET table/shipped");
      table.edit((now) => withShippedRows(now, shipped));
      const added = table.sheet.value.rows.length - rows.length;
      if (added > 0) table.current.value = rows.length;
      const none = "No shipped row is missing. To bring back one that you changed, delete yours first.";
      session.notify("info", added > 0 ? `Brought back ${formatCount(added, "row")}.` : none);
    } catch (error) {
      table.refusal.value = messageOf(error);
    }
  };
  const showFault = () => {
    const faulty = rows.flatMap(({ line }, row) => (faults.some((fault) => fault.line === line) ? row : []));
    setFilter("");
    table.current.value = faulty.find((row) => row > current) ?? faulty[0]!;
  };
  return (
    <div class="tab">
      <div class="main">
        <div class="tools">
          <SearchField label="Filter rows" text={filter} onInput={setFilter} />
          <Button onClick={add}>Add</Button>
          <Button onClick={duplicate} disabled={!rows[current]}>
            Duplicate
          </Button>
          <Button
            onClick={() => table.edit((now) => withRows(now, rows.toSpliced(current, 1)))}
            disabled={!rows[current]}
          >
            Delete
          </Button>
          <Button onClick={() => table.undo()} disabled={table.past.value.length === 0} title="Ctrl+Z">
            Undo
          </Button>
          <Button onClick={() => table.redo()} disabled={table.future.value.length === 0} title="Ctrl+Shift+Z">
            Redo
          </Button>
          <Button onClick={bringBack} title="Adds the shipped rows that this table lacks">
            Bring back shipped rows
          </Button>
          {faults.length > 0 && (
            <Button class="fault" onClick={showFault} title="Go to the next fault">
              {formatCount(faults.length, "fault")}
            </Button>
          )}
        </div>
        <TableGrid filter={filter} />
      </div>
      <RowPreview />
    </div>
  );
}
