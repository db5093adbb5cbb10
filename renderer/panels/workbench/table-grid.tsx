import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BUILT_IN_ASSETS, VEHICLE_CLASSES } from "../../../src/frame/index.js";
import { useSession } from "../controls.js";
import { CellInput } from "./cell-input.js";
import { GridAdapter } from "./grid-adapter.js";
import "./table-grid.css";

/** Does nothing if the grid is not open. */
export const focusGrid = (): void => document.querySelector<HTMLElement>(".cell-input")?.focus({ preventScroll: true });

export function TableGrid() {
  const session = useSession();
  const { table, tableView, state } = session;
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = host.current!;
    const input = new CellInput(session);
    const grid = new GridAdapter(element, input.element, table, tableView);
    element.ondblclick = ({ target }) => (target as Element).matches(".slick-cell:not(.line)") && input.amend();
    element.onclick = () => input.forgetTabs();
    element.onmouseover = (event) => (element.title = grid.hintAt(event));
    input.element.addEventListener("beforeinput", () => grid.revealCursor());
    let shown: unknown[] = [];
    const stops = [
      effect(() => {
        // In one effect, since the grid must know of a row before the cursor can go there.
        const cells = [table.sheet.value, tableView.rows.value, tableView.checked.value];
        if (cells.some((part, at) => part !== shown[at])) grid.showCells();
        shown = cells;
        grid.showSelection();
      }),
      effect(() => input.show()),
    ];
    return () => {
      for (const stop of stops) stop();
      table.commit();
      grid.destroy();
    };
  }, []);
  const { models = {}, builds = [] } = state.value?.table ?? {};
  const choices = { asset: [...BUILT_IN_ASSETS, ...Object.keys(models)], class: VEHICLE_CLASSES, physics: builds };
  return (
    <div class="table-grid">
      <div ref={host} />
      {tableView.rows.value.length === 0 && (
        <p class="quiet">{table.sheet.value.rows.length > 0 ? "No row holds this text." : "The table has no rows."}</p>
      )}
      {Object.entries(choices).map(([column, names]) => (
        <datalist key={column} id={`choices-of-${column}`}>
          {names.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      ))}
    </div>
  );
}
