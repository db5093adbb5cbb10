import { useLayoutEffect } from "preact/hooks";
import type { Panel } from "../../session/page-state.js";
import { Button, CloseButton, useFocusWithin, useSession } from "../controls.js";
import { asSentence } from "../format.js";
import "./workbench.css";

/** The tabs in which the definition table can be changed. */
const TABLE_TABS = ["vehicles", "definitions", "models"];

function SaveBar() {
  const { table, state } = useSession();
  const { path, shipped, unsaved } = state.value?.table ?? {};
  const where = shipped ? `Saving makes your own copy, ${path}` : path;
  return (
    <>
      <span class="quiet path" title={where}>
        {unsaved ? `Unsaved edits. ${where}` : shipped ? "The shipped table" : path}
      </span>
      {unsaved && <Button onClick={() => table.discard()}>Discard</Button>}
      <Button class="primary" disabled={!unsaved} title="Ctrl+S, in this panel" onClick={() => table.save()}>
        Save table
      </Button>
    </>
  );
}

/** Asks which version of the table is to stay. */
export function TableConflict() {
  const { table, state } = useSession();
  const { conflict, unsaved, path } = state.value?.table ?? {};
  if (!conflict || !unsaved) return null;
  return (
    <section class="panel notice warning conflict" role="alert">
      <p>{path} was changed by another program, and you have unsaved edits.</p>
      <Button class="link" onClick={() => table.discard()}>
        Load the file
      </Button>
      <Button class="link" onClick={() => table.save(true)}>
        Save mine over it
      </Button>
    </section>
  );
}

function OpenDrawer({ tab }: { tab: Panel }) {
  const session = useSession();
  const { table } = session;
  const { drawer } = session;
  const close = () => (drawer.value = undefined);
  const panel = useFocusWithin<HTMLElement>(tab.id);
  // The scene makes room, so that an edit can be watched.
  useLayoutEffect(() => {
    document.body.classList.add("with-drawer");
    return () => document.body.classList.remove("with-drawer");
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const isSearch = event.target instanceof HTMLInputElement && event.target.type === "search" && event.target.value;
    if (event.key === "Escape" && !isSearch) close();
    else if (key === "s") {
      // With no table in sight and nothing to save in it, the key saves the run.
      if (tab.id !== "definitions" && !session.state.value?.table.unsaved) return;
      // The cell that is being typed in goes in first.
      event.target?.dispatchEvent(new Event("change"));
      table.save();
    } else if (isSearch || !TABLE_TABS.includes(tab.id) || (key !== "z" && key !== "y")) return;
    else if (key === "y" || event.shiftKey) table.redo();
    else table.undo();
    event.preventDefault();
  };
  const tabs = session.panels.filter(({ place }) => place === "drawer");
  return (
    <section ref={panel} class="panel drawer" aria-label="Vehicle manager" tabIndex={-1} onKeyDown={onKeyDown}>
      <header>
        {tabs.map(({ id, title }) => (
          <Button key={id} aria-pressed={id === tab.id} onClick={() => (drawer.value = id)}>
            {title}
          </Button>
        ))}
        {TABLE_TABS.includes(tab.id) ? <SaveBar /> : <span class="path" />}
        <CloseButton label="Close (Escape)" onClick={close} />
      </header>
      {table.refusal.value && (
        <p class="fault" role="alert">
          {asSentence(table.refusal.value)}
        </p>
      )}
      <tab.Component />
    </section>
  );
}

export function Drawer() {
  const tab = useSession().openPanelIn("drawer");
  return tab ? <OpenDrawer tab={tab} /> : null;
}
