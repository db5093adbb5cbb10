import { useLayoutEffect, useRef } from "preact/hooks";
import { PLOT_KINDS, type PlotKind } from "../../../src/api/index.js";
import { Button, useSession } from "../controls.js";
import { Choice } from "../fields.js";
import { asSentence } from "../format.js";
import { ChartView } from "./chart-view.js";
import { RouteControls } from "./route-controls.js";
import { SaveControls } from "./save-controls.js";
import { VehicleControls } from "./vehicle-controls.js";
import "./plots.css";

const NAMES: Record<PlotKind, string> = { "time-space": "Time–space", vehicle: "Vehicles", fundamental: "Fundamental" };
const INVITATIONS: Record<PlotKind, string> = {
  "time-space": "Pick two points on the road, or select a vehicle and take its route, to see every vehicle along it.",
  vehicle: "Select a vehicle and add it, to see its speed, its gap to the leader or any attribute.",
  fundamental:
    "Pick two points on the road, or select a vehicle and take its route, to see flow and speed over density.",
};

/** What stands in the chart's place, if anything does. */
function Message() {
  const { choices, feed, picker } = useSession().plots;
  const [points, answer] = [picker.points.value, feed.answer.value];
  const fault = picker.fault.value ?? answer?.fault;
  if (points)
    return <p role="status">Click the route's {points.length > 0 ? "end" : "start"} on the road. Escape cancels.</p>;
  if (fault)
    return (
      <p class="fault" role="alert">
        {asSentence(fault).replace(/^no /, "No ")}
      </p>
    );
  return choices.subject.value ? null : <p class="quiet">{INVITATIONS[choices.kind.value]}</p>;
}

function Progress() {
  const { choices, feed } = useSession().plots;
  const { progress = 0 } = feed.answer.value ?? {};
  if (!choices.subject.value || progress === 1) return null;
  const isCancelled = feed.isCancelled.value;
  return (
    <div class="panel bar reading" role="status">
      <span class="quiet">{isCancelled ? "Stopped" : "Reading the run"}</span>
      <progress value={progress} />
      <Button class="link" onClick={() => (feed.isCancelled.value = !isCancelled)}>
        {isCancelled ? "Go on" : "Cancel"}
      </Button>
    </div>
  );
}

function Figure() {
  const { chart, choices, feed, picker } = useSession().plots;
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      const { clientWidth: width = 0, clientHeight: height = 0 } = area.current ?? {};
      feed.size.value = width > 0 && height > 0 ? { width, height } : undefined;
    });
    observer.observe(area.current!);
    return () => {
      observer.disconnect();
      picker.stop();
      feed.size.value = undefined;
    };
  }, []);
  const isHidden = picker.points.value || picker.fault.value;
  return (
    <div ref={area} class="figure">
      {chart.value && feed.size.value && !isHidden && <ChartView chart={chart.value} size={feed.size.value} />}
      {choices.zoom.value && !isHidden && (
        <Button class="link whole" onClick={() => choices.setZoom(undefined)}>
          Undo the zoom
        </Button>
      )}
      <Message />
      <Progress />
    </div>
  );
}

export function PlotsPanel() {
  const { plots, selected } = useSession();
  const { choices, feed } = plots;
  const { notes = [], runs = [] } = feed.answer.value ?? {};
  const choose = (kind: PlotKind) => {
    if (kind === "vehicle" && choices.vehicles.value.length === 0 && selected.value)
      choices.setVehicles([choices.nameOf(selected.value)]);
    choices.kind.value = kind;
  };
  const offered = [...new Set([...runs, ...(choices.run.value === undefined ? [] : [choices.run.value])])];
  return (
    <div class="tab plots">
      <aside>
        <div class="kinds">
          {PLOT_KINDS.map((kind) => (
            <Button key={kind} aria-pressed={choices.kind.value === kind} onClick={() => choose(kind)}>
              {NAMES[kind]}
            </Button>
          ))}
        </div>
        {choices.kind.value === "vehicle" ? <VehicleControls /> : <RouteControls />}
        {(offered.length > 1 || choices.run.value !== undefined) && (
          <Choice
            label="Run"
            value={choices.run.value}
            choices={[[undefined, "all"], ...offered.map((label) => [label, label] as const)]}
            onChoose={(label) => (choices.run.value = label)}
          />
        )}
        <SaveControls />
        {plots.chart.value && notes.length === 0 && <p class="quiet">Drag or scroll to zoom. A click goes there.</p>}
        {notes.map((note) => (
          <p key={note} class="note">
            {note.replace(/^(no|the) /, (word) => word[0]!.toUpperCase() + word.slice(1))}.
          </p>
        ))}
      </aside>
      <Figure />
    </div>
  );
}
