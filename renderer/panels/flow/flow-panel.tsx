import { useEffect } from "preact/hooks";
import type { FlowStatus } from "../../../src/api/index.js";
import { SOUND_COLORS } from "../../scene/index.js";
import { ActionButton, Button, useSession } from "../controls.js";
import { formatCount } from "../format.js";
import { tellSimulator } from "../simulator/actions.js";
import { FLOW_ACTIONS, flowOf } from "./actions.js";
import { listenForFlow, reportView } from "./input.js";
import "./flow.css";

/** The slider's top end shows all heights. */
function HeightSlider({ flow: { minZ, maxZ, cellM } }: { flow: FlowStatus }) {
  const session = useSession();
  const layers = Math.round((maxZ - minZ) / cellM);
  const onInput = ({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }) => {
    session.flowView.cutZ.value = valueAsNumber < layers ? minZ + (valueAsNumber + 0.5) * cellM : undefined;
  };
  const layer =
    session.flowView.cutZ.value === undefined ? layers : Math.floor((session.flowView.cutZ.value - minZ) / cellM);
  return (
    <label class="density" title="The height that the overlays show, and that a click sets the target at">
      Height
      <input type="range" min={0} max={layers} value={layer} onInput={onInput} />
      <span>{session.flowView.cutZ.value === undefined ? "all" : `${Math.round(session.flowView.cutZ.value)} m`}</span>
    </label>
  );
}

function SoundLegend({ name, longestM }: { name: string; longestM: number | undefined }) {
  return (
    <div class="sound">
      <p>Path length from {name}, round the buildings. This is not a noise study.</p>
      <span>0 m</span>
      <span class="ramp" style={{ background: `linear-gradient(to right, ${SOUND_COLORS.join()})` }} />
      <span>{longestM ? `${longestM} m` : "…"}</span>
    </div>
  );
}

function Controls({ flow }: { flow: FlowStatus }) {
  const session = useSession();
  const isLoading = session.loadingRoad.value;
  useEffect(() => listenForFlow(session), []);
  useEffect(() => reportView(session), [flow.kind, flow.maxZ]);
  useEffect(() => session.stage.setFlow(flow), [flow, isLoading]);
  useEffect(
    () => () => {
      session.stage.setFlow(undefined);
      session.flowView.cutZ.value = undefined;
    },
    [],
  );
  const hint = session.flowView.placesBlock.value
    ? "Click where the block goes. Escape cancels."
    : "Click to set the target, with Shift to add one.";
  return (
    <section class="panel simulator flow" aria-label="Flow field">
      <header>
        <strong>Flow field</strong>
        <span class="quiet">
          {formatCount(flow.agents, flow.kind === "drones" ? "drone" : "walker")}, {flow.arrived.toLocaleString("en")}{" "}
          arrived
        </span>
      </header>
      <p class="quiet">{flow.isComputing ? "Working out the new field…" : hint}</p>
      {flow.stranded > 0 && <p class="stranded">No way to the target for {flow.stranded}, marked in red.</p>}
      <div class="buttons">
        <ActionButton action={FLOW_ACTIONS.randomTarget}>New target</ActionButton>
        <ActionButton action={FLOW_ACTIONS.spawnAgents}>Add agents</ActionButton>
        <ActionButton action={FLOW_ACTIONS.removeAgents}>Remove all</ActionButton>
        <ActionButton action={FLOW_ACTIONS.showDirections} pressed={session.flowView.showsDirections.value}>
          Directions
        </ActionButton>
        <ActionButton action={FLOW_ACTIONS.showCells} pressed={session.flowView.showsCells.value}>
          Cells
        </ActionButton>
        <ActionButton action={FLOW_ACTIONS.traceSound} pressed={flow.soundOf !== undefined}>
          Sound
        </ActionButton>
        <ActionButton action={FLOW_ACTIONS.placeBlock} pressed={session.flowView.placesBlock.value}>
          Block
        </ActionButton>
        {flow.hasOwnBlock && (
          <Button onClick={() => tellSimulator(session, { command: "flow-block" })}>Remove block</Button>
        )}
      </div>
      {flow.kind === "drones" && <HeightSlider flow={flow} />}
      {session.flowView.showsCells.value && <p class="quiet">Yellow cells are rough, and red ones impassable.</p>}
      {flow.soundOf !== undefined && <SoundLegend name={flow.soundOf} longestM={flow.overlay?.longestM} />}
    </section>
  );
}

/** The controls of the internal simulator's flow field, while it has one. */
export function FlowPanel() {
  const flow = flowOf(useSession());
  return flow ? <Controls flow={flow} /> : null;
}
