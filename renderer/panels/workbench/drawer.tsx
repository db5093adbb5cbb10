import { useLayoutEffect } from "preact/hooks";
import { hasHost } from "../../session/host-link.js";
import type { Panel } from "../../session/page-state.js";
import { Button, CloseButton, useFocusWithin, useSession } from "../controls.js";
import { asSentence } from "../format.js";
import { focusGrid } from "./table-grid.js";
import "./workbench.css";

/** The tabs in which the definition table can be changed. */
const TABLE_TABS = ["vehicles", "definitions", "models"];

function SaveBar() {
  const { table, state } = useSession();
  const { path, shipped } = state.value?.table ?? {};
  const unsaved = table.unsaved.value;
  const where = shipped ? `Saving makes your own copy, ${path}` : path;
  return (
    <>
      <span class="quiet path" title={where}>
        {unsaved ? `Unsaved edits. ${where}` : shipped ? "The shipped table" : path}
      </span>
      <Button
        aria-disabled={!unsaved}
        title="Go back to the file. Undo brings the edits back"
        onClick={() => unsaved && table.discard()}
      >
        Discard
      </Button>
      <Button class="primary" aria-disabled={!unsaved} title="Ctrl+S" onClick={() => table.save()}>
        Save table
      </Button>
    </>
  );
}

/** Asks whose change is to stay, where two cannot be merged. */
export function TableConflict() {
  const { table, state } = useSession();
  const { conflict, conflicts = [], unsaved, path } = state.value?.table ?? {};
  const places = table.conflict.value?.places ?? conflicts;
  if (!table.conflict.value && !(conflict && unsaved)) return null;
  const choice = (label: string, act: () => void) => (
    <Button
      class="link"
      onClick={() => {
        act();
        focusGrid();
      }}
    >
      {label}
    </Button>
  );
  return (
    <section class="panel notice warning conflict" role="alert">
      {places.length > 0 ? (
        <>
          <p>{table.conflict.value ? "The table" : path} was changed elsewhere, where you have unsaved edits.</p>
          <ul>
            {places.map((place) => (
              <li key={place}>{place}</li>
            ))}
          </ul>
          {choice("Keep mine", () => table.resolve("mine"))}
          {choice("Take theirs", () => table.resolve("theirs"))}
        </>
      ) : (
        <>
          <p>{path} can no longer be read, and you have unsaved edits. Mend the file, or replace it.</p>
          {choice("Save mine over it", () => table.save(true))}
        </>
      )}
    </section>
  );
}

/** While the table is in sight or has edits to save, Ctrl+S saves it and not the run, wherever the focus is. */
function useSaveKey(tab: Panel): void {
  const { table } = useSession();
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
      if (tab.id !== "definitions" && !table.unsaved.peek()) return;
      event.preventDefault();
      table.save();
    };
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [tab.id]);
}

function OpenDrawer({ tab }: { tab: Panel }) {
  const { table, tableCommands, drawer, panels } = useSession();
  const close = () => (drawer.value = undefined);
  const panel = useFocusWithin<HTMLElement>(tab.id);
  useSaveKey(tab);
  // The scene makes room, so that an edit can be watched.
  useLayoutEffect(() => {
    document.body.classList.add("with-drawer");
    return () => document.body.classList.remove("with-drawer");
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const isSearch = event.target instanceof HTMLInputElement && event.target.type === "search" && event.target.value;
    // In the editor a letter is never a shortcut, whichever of its controls has the focus. A choice from a list
    // comes as an event with no key.
    if (tab.id === "definitions" && !key && /^.$/u.test(event.key)) event.stopPropagation();
    if (event.key === "Escape" && !isSearch) close();
    else if (isSearch || !TABLE_TABS.includes(tab.id) || (key !== "z" && key !== "y")) return;
    else if (key === "y" || event.shiftKey) tableCommands.redo();
    else tableCommands.undo();
    event.preventDefault();
  };
  // After a click on anything in the editor but a field, the keys belong to the grid again.
  const onClick = ({ detail, target }: MouseEvent) => {
    if (detail > 0 && !(target as Element).closest("input, p")) focusGrid();
  };
  const tabs = panels.filter(({ place }) => place === "drawer");
  return (
    <section
      ref={panel}
      class="panel drawer"
      aria-label="Vehicle manager"
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      <header>
        {tabs.map(({ id, title }) => (
          <Button key={id} aria-pressed={id === tab.id} onClick={() => (drawer.value = id)}>
            {title}
          </Button>
        ))}
        {hasHost() && TABLE_TABS.includes(tab.id) ? <SaveBar /> : <span class="path" />}
        <CloseButton label="Close (Escape)" onClick={close} />
      </header>
      <tab.Component />
      {/* Below, so that the rows do not move under the pointer when it comes and goes. */}
      {table.refusal.value && (
        <p class="fault" role="alert">
          {asSentence(table.refusal.value)}
        </p>
      )}
    </section>
  );
}

export function Drawer() {
  const tab = useSession().openPanelIn("drawer");
  return tab ? <OpenDrawer tab={tab} /> : null;
}
