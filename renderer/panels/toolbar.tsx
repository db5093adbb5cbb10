import { CAMERA_MODES } from "../../src/protocol/index.js";
import { categoryColor } from "../session/coloring.js";
import { ACTIONS } from "./actions.js";
import { ActionButton, useSession } from "./controls.js";
import { formatBytes } from "./format.js";

const CAMERA_NAMES = { overview: "Orbit", top: "Top", chase: "Chase", driver: "Driver" };

export function FileBar() {
  const { title, range, recordings, live } = useSession().state.value ?? {};
  const space =
    live && `This live run takes ${formatBytes(live.bytes)} of at most ${formatBytes(live.capBytes)} on disk`;
  return (
    <nav class="panel bar" aria-label="Files">
      <img src="icon.svg" alt="" class="logo" />
      <h1 title={title}>{title || "Roadstage"}</h1>
      <ActionButton action={ACTIONS.open} icon="open" />
      {Boolean(recordings) && <ActionButton action={ACTIONS.add} icon="add" />}
      <ActionButton action={ACTIONS.saveRun} icon="save" disabled={!range} />
      {live?.unsaved && (
        <span class="quiet" title={space}>
          {live.bytes < 1e6 ? "unsaved" : `${formatBytes(live.bytes)} of ${formatBytes(live.capBytes)} unsaved`}
        </span>
      )}
    </nav>
  );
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

export function Legend() {
  const { colorsByController, controllers } = useSession();
  if (!colorsByController.value) return null;
  return (
    <ul class="panel legend" aria-label="Colours">
      {controllers.value.map((controller, index) => (
        <li key={controller}>
          <i style={{ background: categoryColor(index) }} />
          {controller}
        </li>
      ))}
    </ul>
  );
}
