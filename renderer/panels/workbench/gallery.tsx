import { BUILT_IN_ASSETS, messageOf, nameOfKey } from "../../../src/frame/index.js";
import { isModelFile, naturalFormOf } from "../../../src/vehicle-manager/index.js";
import { askForFiles, chooseFolder } from "../../session/files.js";
import { isGuessed, rowNameFor } from "../../session/spawned.js";
import { cellOf, freeName, withRowFor, withValues } from "../../session/table/edits.js";
import { Button, useSession } from "../controls.js";
import { Thumbnail } from "./thumbnail.js";

/** A longer list is slow to make, and the editor is the better place to find a row. */
const MOST_ROWS_AROUND = 300;

/** The available assets. A click gives one to the current row. */
export function Gallery() {
  const session = useSession();
  const { table, state } = session;
  const { models, drawer, tableView } = session;
  const sheet = table.sheet.value;
  const current = tableView.hasChosen ? tableView.current.value : sheet.rows.length;
  // A vehicle whose row is only a guess gets its own, and the others of that row keep their model.
  const selected = session.selectedAppearance();
  const guessed = selected && isGuessed(selected) ? selected : undefined;
  const newName = guessed && rowNameFor(nameOfKey(session.selected.value!), guessed);
  const { path = "", models: files = {} } = state.value?.table ?? {};
  const offered = [...sheet.rows.keys()].filter((row) => Math.abs(row - current) <= MOST_ROWS_AROUND);
  const use = (asset: string) => {
    table.edit((now) => {
      const added = guessed && newName && !now.rows[current] ? withRowFor(now, newName, guessed) : now;
      const name = cellOf(added, current, "name") || freeName(added, asset.replace(/^.*\/|\.\w+$/g, ""));
      return withValues(added, current, { name, asset });
    });
    tableView.goTo(current, "asset");
    drawer.value = "definitions";
  };
  return (
    <div class="tab">
      <div class="main">
        <div class="tools">
          <label>
            Click a model to give it to{" "}
            <select value={current} onChange={(event) => tableView.goTo(Number(event.currentTarget.value))}>
              {offered.map((row) => (
                <option key={row} value={row}>
                  {cellOf(sheet, row, "name")}
                </option>
              ))}
              <option value={sheet.rows.length}>a new row{newName && ` for ${newName}`}</option>
            </select>
          </label>
          <Button onClick={() => askForFiles((chosen) => models.add(chosen))}>Add a .glb, .gltf or .zip…</Button>
          <Button onClick={() => chooseFolder(session)}>Add a folder…</Button>
          <Button onClick={() => models.refresh().catch((error) => session.notify("error", messageOf(error)))}>
            Refresh
          </Button>
          <span class="quiet path">Or drop one here, or put it in {path.replace(/[^\\/]*$/, "")}</span>
        </div>
        <ul class="gallery" aria-label="Available assets">
          {[...Object.keys(files), ...BUILT_IN_ASSETS].map((asset) => (
            <li key={asset}>
              <button
                type="button"
                title={models.problems.value[asset] ?? asset}
                aria-pressed={asset === cellOf(sheet, current, "asset")}
                onClick={() => use(asset)}
              >
                <Thumbnail
                  asset={asset}
                  sizePx={100}
                  box={isModelFile(asset) ? {} : naturalFormOf(asset).boundingBox}
                />
                <span class={models.problems.value[asset] ? "fault" : undefined}>{asset}</span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
