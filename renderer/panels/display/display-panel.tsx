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
import { useSession } from "../controls.js";
import { Check, Choice, RangeFields } from "../fields.js";
import { BackgroundFields } from "./background-fields.js";
import { FilterField } from "./filter-field.js";
import { SavedViews } from "./saved-views.js";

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
  streets: "Street names",
};
const LAYER_NAMES: Record<Layer, string> = {
  buildings: "Buildings",
  trees: "Trees",
  signals: "Signal states",
  vehicles: "Vehicles",
  people: "People",
  shapes: "Shapes",
  background: "Background",
};
const LABELS = [
  ["name", "Name"],
  ["speed", "Speed"],
  ["type", "Type"],
  ["class", "Class"],
] as const;
const THEME_NAMES = [
  ["day", "Day"],
  ["paper", "Paper, for print"],
  ["dark", "Dark, for slides"],
] as const;
const VEHICLE_SCALES = [1, 1.5, 2, 3, 5].map(
  (factor) => [factor, factor === 1 ? "True size" : `${factor} times`] as const,
);
const QUALITIES = [
  ["auto", "Auto"],
  ["low", "Low"],
  ["medium", "Medium"],
  ["high", "High"],
] as const;

export function DisplayPanel() {
  const session = useSession();
  const { display, stage } = session;
  const { showsFrameRate, quality } = session;
  const { overlays, speedScale = 60, theme = "day", title = "", vehicleScale = 1 } = display.options.value;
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
        label="Theme"
        value={theme}
        choices={THEME_NAMES}
        onChoose={(chosen) => display.change({ theme: chosen })}
      />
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
      <Choice
        label="Vehicles at"
        value={vehicleScale}
        choices={VEHICLE_SCALES}
        onChoose={(factor) => display.change({ vehicleScale: factor })}
      />
      <label class="field">
        <span>Title</span>
        <input
          value={title}
          maxLength={300}
          onInput={(event) => display.change({ title: event.currentTarget.value })}
        />
      </label>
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
      <BackgroundFields />
      <h3>Drawing</h3>
      <Choice label="Quality" value={quality.value} choices={QUALITIES} onChoose={setQuality} />
      <Check label="Frame rate" checked={showsFrameRate.value} onToggle={() => flip(showsFrameRate)} />
    </>
  );
}
