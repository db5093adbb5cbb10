import { useComputed } from "@preact/signals";
import { CAMERA_MODES } from "../../src/api/index.js";
import icon from "../icon.svg";
import { labelsAt } from "../session/clock.js";
import { ACTIONS } from "./actions.js";
import { ActionButton, PanelButton, useSession } from "./controls.js";
import { formatBytes } from "./format.js";

const CAMERA_NAMES = { overview: "Orbit", top: "Top", chase: "Chase", driver: "Driver" };

export function FileBar() {
  const { title, opened, recordings, following, live, internal, players = [] } = useSession().state.value ?? {};
  const name = title || (opened?.canClose && players.map(({ controller }) => controller).join(", ")) || "Roadstage";
  const space =
    live && `This live run takes ${formatBytes(live.bytes)} of at most ${formatBytes(live.capBytes)} on disk`;
  return (
    <nav class="panel bar" aria-label="Files">
      <img src={icon} alt="" class="logo" />
      <h1 title={name}>{name}</h1>
      <PanelButton id="home" icon="home" />
      <ActionButton action={ACTIONS.open} icon="open" />
      {(Boolean(recordings) || (live && !internal?.running)) && <ActionButton action={ACTIONS.add} icon="add" />}
      {opened?.hasTable && <PanelButton id="import" icon="columns" />}
      <ActionButton action={ACTIONS.saveRun} icon="save" />
      {opened?.canClose && <ActionButton action={ACTIONS.closeRun} icon="close" />}
      <PanelButton id="connection" icon="broker" />
      <PanelButton id="notices" icon="notices" />
      {following && (
        <span class="quiet" role="status" title={`Still being written: ${following.join(", ")}`}>
          following
        </span>
      )}
      {opened?.hasUnsavedNotes && !live?.unsaved && (
        <span class="quiet" title="Its notes are kept when you save the run">
          unsaved
        </span>
      )}
      {live?.unsaved && (
        <span class="quiet" title={space}>
          {live.bytes >= 1e6 && <span class="unsaved-size">{formatBytes(live.bytes)} </span>}
          unsaved
        </span>
      )}
    </nav>
  );
}

/** Which variant of a scenario is on screen. */
export function RunLabels() {
  const { playback, state } = useSession();
  const text = useComputed(() => labelsAt(playback.time.value, state.value?.runs).join("\n"));
  return text.value ? (
    <section class="panel run-labels" aria-label="Run">
      {text}
    </section>
  ) : null;
}

export function CameraBar() {
  const { camera } = useSession();
  return (
    <nav class="panel bar" aria-label="Cameras">
      {CAMERA_MODES.map((mode) => (
        <ActionButton key={mode} action={ACTIONS[mode]} pressed={camera.value === mode}>
          {CAMERA_NAMES[mode]}
        </ActionButton>
      ))}
      <ActionButton action={ACTIONS.frameAll} icon="frame" />
      <PanelButton id="keys" icon="help" />
    </nav>
  );
}

export function WorkbenchBar() {
  const session = useSession();
  const isUnsaved = session.state.value?.table.unsaved;
  return (
    <nav class="panel bar" aria-label="Tools">
      <PanelButton id="search" icon="search" />
      <PanelButton id="vehicles">Vehicles</PanelButton>
      <PanelButton id="events">Events</PanelButton>
      <PanelButton id="roads">Roads</PanelButton>
      <PanelButton id="plots">Plots</PanelButton>
      <PanelButton id="compare">Compare</PanelButton>
      <PanelButton id="definitions">Table{isUnsaved && <i class="dot" title="It has unsaved edits" />}</PanelButton>
      {session.state.value?.live && <ActionButton action={ACTIONS.drive}>Drive</ActionButton>}
      <PanelButton id="display">Display</PanelButton>
      <PanelButton id="export">Export</PanelButton>
      <PanelButton id="share">Share</PanelButton>
    </nav>
  );
}

/** The legend is drawn on a canvas. These are its words. */
export function Legend() {
  const text = useSession().display.legendText.value;
  return text ? (
    <section class="unseen" aria-label="Colours">
      {text}
    </section>
  ) : null;
}
