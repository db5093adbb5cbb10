import { useComputed } from "@preact/signals";
import { CAMERA_MODES } from "../../src/api/index.js";
import { labelsAt } from "../session/clock.js";
import { ACTIONS } from "./actions.js";
import { ActionButton, useSession } from "./controls.js";
import { formatBytes } from "./format.js";
import { workbenchOf } from "./workbench/workbench.js";

const CAMERA_NAMES = { overview: "Orbit", top: "Top", chase: "Chase", driver: "Driver" };

export function FileBar() {
  const { title, range, recordings, live } = useSession().state.value ?? {};
  const space =
    live && `This live run takes ${formatBytes(live.bytes)} of at most ${formatBytes(live.capBytes)} on disk`;
  return (
    <nav class="panel bar" aria-label="Files">
      <img src="icon.svg" alt="" class="logo" />
      <h1 title={title}>{title || "Roadstage"}</h1>
      <ActionButton action={ACTIONS.home} icon="home" />
      <ActionButton action={ACTIONS.open} icon="open" />
      {Boolean(recordings) && <ActionButton action={ACTIONS.add} icon="add" />}
      <ActionButton action={ACTIONS.saveRun} icon="save" disabled={!range} />
      <ActionButton action={ACTIONS.connection} icon="broker" />
      {live?.unsaved && (
        <span class="quiet" title={space}>
          {live.bytes < 1e6 ? "unsaved" : `${formatBytes(live.bytes)} of ${formatBytes(live.capBytes)} unsaved`}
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
      <ActionButton action={ACTIONS.keys} icon="help" />
    </nav>
  );
}

export function WorkbenchBar() {
  const session = useSession();
  const { drawer, side } = workbenchOf(session);
  const isUnsaved = session.state.value?.table.unsaved;
  return (
    <nav class="panel bar" aria-label="Tools">
      <ActionButton action={ACTIONS.vehicles} pressed={drawer.value === "vehicles"}>
        Vehicles
      </ActionButton>
      <ActionButton action={ACTIONS.definitions} pressed={drawer.value === "definitions"}>
        Table{isUnsaved && <i class="dot" title="It has unsaved edits" />}
      </ActionButton>
      {session.state.value?.live && <ActionButton action={ACTIONS.drive}>Drive</ActionButton>}
      <ActionButton action={ACTIONS.look} pressed={side.value === "look"}>
        Display
      </ActionButton>
      <ActionButton action={ACTIONS.export} pressed={side.value === "export"}>
        Export
      </ActionButton>
    </nav>
  );
}

/** The legend is drawn on a canvas. These are its words. */
export function Legend() {
  const text = useSession().looks.legendText.value;
  return text ? (
    <section class="unseen" aria-label="Colours">
      {text}
    </section>
  ) : null;
}
