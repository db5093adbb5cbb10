import { useLayoutEffect } from "preact/hooks";
import { messageOf } from "../../../src/frame/index.js";
import { hostControl } from "../../session/host-link.js";
import { withShippedRows } from "../../session/table/paste.js";
import { Button, useSession } from "../controls.js";
import { SearchField } from "../fields.js";
import { formatCount } from "../format.js";
import { isTextField } from "../keys.js";
import { RowPreview } from "./row-preview.js";
import { focusGrid, TableGrid } from "./table-grid.js";

/** Never truly disabled, since a button that is loses the focus, and the keys with it. */
function Tool({ label, title, can = true, run }: { label: string; title: string; can?: boolean; run(): void }) {
  return (
    <Button title={title} aria-disabled={!can} onClick={() => can && run()}>
      {label}
    </Button>
  );
}

function MarkCounts() {
  const { tableView, tableCommands } = useSession();
  const marks = [...tableView.checked.value.values()].flatMap((row) => row.marks);
  return (["fault", "warning"] as const).map((level) => {
    const count = marks.filter((mark) => mark.level === level).length;
    return (
      count > 0 && (
        <Button
          key={level}
          class={level}
          onClick={() => tableCommands.goToNext(level)}
          title={`Go to the next ${level}`}
        >
          {formatCount(count, level)}
        </Button>
      )
    );
  });
}

/** Cells that are pasted while no cell has the focus become new rows. */
function usePasteAnywhere(): void {
  const { tableCommands } = useSession();
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent) => {
      const copied = event.clipboardData?.getData("text/plain") ?? "";
      const target = event.target as HTMLElement;
      const isElsewhere = isTextField(target) && !target.closest(".drawer");
      if (event.defaultPrevented || isElsewhere || !/[\t\n]/.test(copied.trim())) return;
      event.preventDefault();
      tableCommands.paste(copied, "end");
      focusGrid();
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);
}

export function TableEditor() {
  const session = useSession();
  const { table, tableView: view, tableCommands: commands } = session;
  usePasteAnywhere();
  const bringBack = async () => {
    try {
      const shipped = await hostControl("GET table/shipped");
      const before = table.sheet.value.rows.length;
      commands.showingChange(() => table.edit((now) => withShippedRows(now, shipped)));
      const added = table.sheet.value.rows.length - before;
      const none = "No shipped row is missing. To bring back one that you changed, delete yours first.";
      session.notify("info", added > 0 ? `Brought back ${formatCount(added, "row")}.` : none);
    } catch (error) {
      table.refusal.value = messageOf(error);
    }
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const filter = (event.currentTarget as HTMLElement).querySelector<HTMLInputElement>("[type=search]")!;
    const key = event.ctrlKey || event.metaKey ? `Ctrl+${event.key.toLowerCase()}` : event.key;
    if (key === "Ctrl+f") filter.select();
    else if (event.target === filter && (key === "Enter" || key === "ArrowDown")) focusGrid();
    else if (key === "Ctrl+enter") commands.insert();
    else if (key === "Ctrl+d") commands.duplicate();
    else return;
    event.preventDefault();
  };
  const selected = view.selected.rows.length;
  const [shown, all] = [view.rows.value.length, table.sheet.value.rows.length];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls in it
    <div class="tab" onKeyDown={onKeyDown}>
      <div class="main">
        <div class="tools">
          <SearchField
            label="Filter rows"
            title="Ctrl+F"
            text={view.filter.value}
            onInput={(text) => view.setFilter(text)}
          />
          <Tool label="Add" title="Add a row at the end" run={() => commands.add()} />
          <Tool label="Insert" title="Insert a row above this one (Ctrl+Enter)" run={() => commands.insert()} />
          <Tool
            label="Duplicate"
            title="Duplicate this row (Ctrl+D)"
            can={view.current.value < all}
            run={() => commands.duplicate()}
          />
          <Tool
            label="Delete"
            title="Delete the selected rows (Ctrl+Delete)"
            can={selected > 0}
            run={() => commands.deleteRows()}
          />
          <Tool
            label="Undo"
            title="Ctrl+Z"
            can={table.past.value.length > 0 || table.typing.value !== undefined}
            run={() => commands.undo()}
          />
          <Tool label="Redo" title="Ctrl+Shift+Z" can={table.future.value.length > 0} run={() => commands.redo()} />
          <Tool label="Bring back shipped rows" title="Adds the shipped rows that this table lacks" run={bringBack} />
          <MarkCounts />
          <span class="quiet path">
            {shown < all && `${shown.toLocaleString("en")} of `}
            {formatCount(all, "row")}
          </span>
        </div>
        <TableGrid />
      </div>
      <RowPreview />
    </div>
  );
}
