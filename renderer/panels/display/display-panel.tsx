import { useState } from "preact/hooks";
import { isAttributeName } from "../../../src/analysis/index.js";
import {
  COLORINGS,
  type Coloring,
  isColoring,
  LAYERS,
  type Layer,
  OVERLAYS,
  type Overlay,
} from "../../../src/api/index.js";
import type { Quality } from "../../scene/index.js";
import { titleOf } from "../../session/display/attribute-text.js";
import { speedScalesWith } from "../../session/display/coloring.js";
import { flip } from "../action.js";
import { Button, CloseButton, useSession } from "../controls.js";
import { Check, Choice, RangeFields } from "../fields.js";
import { FilterField } from "./filter-field.js";

const COLORING_NAMES: Record<Coloring, string> = {
  player: "Player's colour",
  definition: "Definition",
  speed: "Speed",
  acceleration: "Acceleration",
  controller: "Controller",
  type: "Type",
  class: "Class",
  run: "Run",
};
const OVERLAY_NAMES: Record<Overlay, string> = {
  labels: "Labels",
  trails: "Trails",
  boxes: "Bounding boxes",
  legend: "Legend",
  scale: "Scale and north",
  clock: "Clock",
  events: "Events",
};
const LAYER_NAMES: Record<Layer, string> = {
  buildings: "Buildings",
  trees: "Trees",
  signals: "Signal states",
  vehicles: "Vehicles",
  people: "People",
  shapes: "Shapes",
};
const LABELS = [
  ["name", "Name"],
  ["speed", "Speed"],
  ["type", "Type"],
  ["class", "Class"],
] as const;
const QUALITIES = [
  ["auto", "Auto"],
  ["low", "Low"],
  ["medium", "Medium"],
  ["high", "High"],
] as const;

export function SavedViews() {
  const { settings } = useSession();
  const [name, setName] = useState("");
  const views = settings.views.value;
  let number = views.length + 1;
  while (views.some((view) => view.name === `View ${number}`)) number++;
  const onSubmit = (event: Event) => {
    event.preventDefault();
    void settings.saveView(name.trim() || `View ${number}`);
    setName("");
  };
  return (
    <>
      <h3>Saved views</h3>
      <ul class="views">
        {views.map((view) => (
          <li key={view.name}>
            <Button title={`Go to ${view.name}`} onClick={() => settings.goTo(view)}>
              {view.name}
            </Button>
            <CloseButton label={`Forget ${view.name}`} onClick={() => settings.forgetView(view.name)} />
          </li>
        ))}
      </ul>
      <form class="row" onSubmit={onSubmit}>
        <input
          aria-label="Name of the view"
          placeholder={`View ${number}`}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="link">
          Save this view
        </button>
      </form>
    </>
  );
}

export function DisplayPanel() {
  const session = useSession();
  const { display, stage } = session;
  const { showsFrameRate, quality } = session;
  const { overlays, speedScale = 60 } = display.options.value;
  const hide = display.hidden.value;
  const { scale } = display.scheme.value;
  const attributes = (session.state.value?.attributes ?? [])
    .filter(({ name }) => isAttributeName(name) && !isColoring(name))
    .map(({ name }) => [name, titleOf(name)] as const);
  const setQuality = (chosen: Quality) => {
    quality.value = chosen;
    stage.setQuality(chosen);
    session.redraw();
  };
  return (
    <>
      <Choice
        label="Colour by"
        value={display.colorBy.value}
        choices={[...COLORINGS.map((one) => [one, COLORING_NAMES[one]] as const), ...attributes]}
        onChoose={(colorBy) => display.change({ colorBy, colorRange: undefined })}
      />
      {scale && (
        <RangeFields
          key={display.colorBy.value}
          range={[scale.from, scale.to]}
          onRange={(colorRange) => display.change({ colorRange })}
        />
      )}
      {display.colorBy.value === "speed" && (
        <Choice
          label="Up to"
          value={speedScale}
          choices={speedScalesWith(speedScale).map((kmh) => [kmh, `${kmh} km/h`] as const)}
          onChoose={(kmh) => display.change({ speedScale: kmh })}
        />
      )}
      <Choice
        label="Label by"
        value={overlays.includes("labels") ? display.labelBy.value : undefined}
        choices={[[undefined, "No labels"], ...LABELS, ...attributes]}
        onChoose={(labelBy) =>
          display.change({
            labelBy,
            overlays: [...overlays.filter((one) => one !== "labels"), ...(labelBy ? ["labels" as const] : [])],
          })
        }
      />
      <div class="field">
        <span>Filter</span>
        <FilterField />
      </div>
      <div class="checks">
        {OVERLAYS.map((overlay) => (
          <Check
            key={overlay}
            label={OVERLAY_NAMES[overlay]}
            title={overlay === "scale" ? "Shown from above" : undefined}
            checked={overlays.includes(overlay)}
            onToggle={() => display.toggle(overlay)}
          />
        ))}
        {LAYERS.map((layer) => (
          <Check
            key={layer}
            label={LAYER_NAMES[layer]}
            checked={!hide.includes(layer)}
            onToggle={() =>
              display.change({ hide: hide.includes(layer) ? hide.filter((one) => one !== layer) : [...hide, layer] })
            }
          />
        ))}
      </div>
      <SavedViews />
      <h3>Drawing</h3>
      <Choice label="Quality" value={quality.value} choices={QUALITIES} onChoose={setQuality} />
      <Check label="Frame rate" checked={showsFrameRate.value} onToggle={() => flip(showsFrameRate)} />
    </>
  );
}
