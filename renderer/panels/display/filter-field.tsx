import { useState } from "preact/hooks";
import { tryFilter } from "../../../src/analysis/index.js";
import { vehicleKeys } from "../../session/find-vehicle.js";
import { CloseButton, useSession } from "../controls.js";
import { asSentence } from "../format.js";

const HELP = 'Such as: class = bus, speed < 10 km/h, or waitingTime > 30 and lane ~ "e1_*". Enter applies it.';

/** A filter counts once it is entered, so that the scene does not flicker while it is typed. */
export function FilterField() {
  const { display, state } = useSession();
  const applied = display.options.value.filter ?? "";
  const [draft, setDraft] = useState<{ text: string; over: string; fault?: string }>();
  const { text = applied, fault = display.filter.value.fault } = draft?.over === applied ? draft : {};
  const apply = (typed: string) => {
    const { fault: found } = typed.trim() ? tryFilter(typed, state.value?.attributes) : {};
    setDraft(found ? { text: typed, over: applied, fault: found } : undefined);
    if (!found) display.change({ filter: typed.trim() || undefined });
  };
  return (
    <div class="filter">
      <input
        type="search"
        aria-label="Filter"
        aria-invalid={Boolean(fault)}
        placeholder="Filter: class = bus"
        title={HELP}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget: { value } }) => (value ? setDraft({ text: value, over: applied }) : apply(""))}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && apply(currentTarget.value)}
        onBlur={({ currentTarget }) => apply(currentTarget.value)}
      />
      {fault && (
        <p class="fault" role="alert">
          {asSentence(fault)}
        </p>
      )}
    </div>
  );
}

/** Says that vehicles are hidden, wherever the filter was set. */
export function FilterBanner() {
  const session = useSession();
  const { display } = session;
  const { filter } = display.options.value;
  if (!filter) return null;
  const all = vehicleKeys(session.toldScene.value.scene).length;
  const shown = vehicleKeys(display.filtered(session.toldScene.value.scene, session.following.value)).length;
  const { fault } = display.filter.value;
  return (
    <section class="panel bar filter-banner" aria-label="Active filter">
      <b title={filter}>{filter}</b>
      <span class="quiet" title={fault}>
        {fault ? "does not fit this run" : `${shown.toLocaleString("en")} of ${all.toLocaleString("en")} shown`}
      </span>
      <CloseButton label="Show all vehicles" onClick={() => display.change({ filter: undefined })} />
    </section>
  );
}
