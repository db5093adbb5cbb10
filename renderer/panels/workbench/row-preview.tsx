import { useState } from "preact/hooks";
import { isModelFile, naturalFormOf } from "../../../src/vehicle-manager/index.js";
import { cellOf, withValues } from "../../session/table/edits.js";
import { useSession } from "../controls.js";
import { Thumbnail } from "./thumbnail.js";

/** The current row as it is drawn, or what is wrong with it. */
export function RowPreview() {
  const session = useSession();
  const { table } = session;
  const { drawer, models, tableView } = session;
  const [azimuth, setAzimuth] = useState(-2.25);
  const [sheet, current] = [table.sheet.value, tableView.current.value];
  // It keeps its room, so that the grid does not change its width.
  if (!sheet.rows[current]) return <aside class="preview quiet">Type or paste in the last row to add one.</aside>;
  const { definition, marks: ofRow } = tableView.checkedRow(current);
  const { asset = "box", turn, color, boundingBox: own } = definition ?? {};
  const problem = models.problems.value[asset];
  const marks = [...ofRow, ...(problem ? [{ level: "fault", message: problem }] : [])];
  const natural = naturalFormOf(asset).boundingBox;
  const box = {
    length: own?.length || natural.length,
    width: own?.width || natural.width,
    height: own?.height || natural.height,
  };
  const turnOn = () => table.edit((now) => withValues(now, current, { turn: String(((turn ?? 0) + 90) % 360) }));
  return (
    <aside class="preview" aria-label="Preview of the row">
      <h3>{cellOf(sheet, current, "name")}</h3>
      {marks.map(({ level, message }) => (
        <p key={message} class={level} role="alert">
          {message}
        </p>
      ))}
      {definition && (
        <>
          <Thumbnail {...{ asset, box, color, turn, azimuth }} sizePx={160} />
          <input
            type="range"
            aria-label="Look from another side"
            title="Look from another side"
            min={-5.4}
            max={0.9}
            step={0.15}
            value={azimuth}
            onInput={(event) => setAzimuth(event.currentTarget.valueAsNumber)}
          />
        </>
      )}
      <div>
        <button type="button" class="link" onClick={() => (drawer.value = "models")}>
          Choose a model
        </button>
        {isModelFile(asset) && (
          <button type="button" class="link" title="Turn the model until it faces left here" onClick={turnOn}>
            Turn 90°
          </button>
        )}
      </div>
    </aside>
  );
}
