import { CAMERA_MODES, type CameraMode } from "../../src/api/index.js";
import { rides } from "../scene/index.js";
import { chooseFiles, closeRun, runAgain, saveRun } from "../session/files.js";
import { vehicleKeys, vehicleNear } from "../session/find-vehicle.js";
import { hasHost } from "../session/host-link.js";
import type { PageState, Panel } from "../session/page-state.js";
import { SPEEDS } from "../session/playback.js";
import { type Action, action, needingHost, nextOf, toggleOf } from "./action.js";
import { DISPLAY_ACTIONS } from "./display/actions.js";
import { DRIVING_ACTIONS } from "./driving/actions.js";
import { EVENT_ACTIONS } from "./events/actions.js";
import { FLOW_ACTIONS } from "./flow/actions.js";
import { SIMULATOR_ACTIONS } from "./simulator/actions.js";
import { uncovered } from "./uncovered.js";

const SKIP_S = 10;

function setCamera(session: PageState, mode: CameraMode): void {
  const { stage, scene, selected, camera } = session;
  if (!rides(mode)) {
    session.setCamera(mode, rides(camera.value) ? undefined : stage.following());
    return;
  }
  const key = selected.value ?? vehicleNear(scene, stage.getView().target);
  if (key === undefined) {
    session.notify("info", "This camera rides with a vehicle, and there is none now.");
    return;
  }
  session.select(key);
  session.setCamera(mode, key);
}

function letGo(session: PageState): void {
  session.setCamera(session.camera.value === "top" ? "top" : "overview");
}

function toggleFollow(session: PageState): void {
  if (session.following.value) letGo(session);
  else if (session.selected.value) session.setCamera(session.camera.value, session.selected.value);
}

function selectNext(session: PageState, by: number): void {
  const keys = vehicleKeys(session.drawn);
  const at = keys.indexOf(session.selected.value ?? "");
  session.select(keys.at(at < 0 ? Math.min(by, 0) : (at + by) % keys.length));
}

function changeSpeed({ playback }: PageState, by: number): void {
  const now = playback.speed.value === "max" ? Number.POSITIVE_INFINITY : playback.speed.value;
  const speed = by > 0 ? SPEEDS.find((known) => known > now) : SPEEDS.findLast((known) => known < now);
  if (speed ?? by > 0) playback.setSpeed(speed ?? "max");
}

/** Everything that the user can do, each with its key. Buttons, menus and the list of keys all come from here. */
export const ACTIONS = {
  ...needingHost({
    open: action("Open files", "Ctrl+O", (session) => chooseFiles(session)),
    add: action("Add files to this scene", "Ctrl+Shift+O", (session) => chooseFiles(session, true)),
    saveRun: action("Save the run as MCAP", "Ctrl+S", saveRun),
    closeRun: action(
      "Close this run",
      "Shift+C",
      (session) => session.state.value?.opened.canClose && closeRun(session),
    ),
    runAgain: action(
      "Run again, with the files as they are now",
      "Shift+R",
      (session) => session.state.value?.opened.canRunAgain && runAgain(session),
    ),
  }),
  play: action("Play or pause", "Space", ({ playback }) => playback.togglePlay()),
  stepBack: action("One step back", ",", ({ playback }) => playback.step(-1)),
  stepForward: action("One step forward", ".", ({ playback }) => playback.step(1)),
  skipBack: action(`${SKIP_S} seconds back`, "J", ({ playback }) => playback.seek(playback.time.value - SKIP_S)),
  skipForward: action(`${SKIP_S} seconds forward`, "K", ({ playback }) => playback.seek(playback.time.value + SKIP_S)),
  start: action("Go to the start", "Home", ({ playback, state }) => playback.seek(state.value?.range?.start ?? 0)),
  live: action("Return to live, or go to the end", "End", ({ playback, state }) =>
    state.value?.recordings && !state.value.live ? playback.seek(state.value.range?.end ?? 0) : playback.goLive(),
  ),
  goToTime: action("Go to a time, or run until one", "Shift+G", ({ isTypingTime }) => (isTypingTime.value = true)),
  slower: action("Slower", "[", (session) => changeSpeed(session, -1)),
  faster: action("Faster", "]", (session) => changeSpeed(session, 1)),
  fullSpeed: action("Full speed", "}", ({ playback }) => playback.setSpeed("max")),
  overview: action("Orbit camera", "1", (session) => setCamera(session, "overview")),
  top: action("From above", "2", (session) => setCamera(session, "top")),
  chase: action("Chase camera", "3", (session) => setCamera(session, "chase")),
  driver: action("Driver's seat", "4", (session) => setCamera(session, "driver")),
  nextCamera: action("Next camera", "C", (session) => setCamera(session, nextOf(CAMERA_MODES, session.camera.value))),
  frameAll: action("Show the traffic; again, the whole road", "0", (session) => {
    letGo(session);
    void session.framing.frame(uncovered([session.canvas, session.split.canvas]));
  }),
  follow: action("Follow the selected vehicle, or let it go", "F", toggleFollow),
  nextVehicle: action("Select the next vehicle", "N", (session) => selectNext(session, 1)),
  previousVehicle: action("Select the previous vehicle", "Shift+N", (session) => selectNext(session, -1)),
  deselect: action("Select nothing", "Escape", (session) => {
    if (session.following.value) letGo(session);
    session.select(undefined);
    session.selectPlace(undefined);
  }),
  goToPlace: action("Bring the camera to the selected place", "Shift+F", ({ place }) => place.fly()),
  searchAnywhere: action("Search, also from a field", "Ctrl+K", ({ dialog }) => (dialog.value = "search")),
  ...needingHost({ ...SIMULATOR_ACTIONS, ...FLOW_ACTIONS, ...DRIVING_ACTIONS }),
  ...DISPLAY_ACTIONS,
  ...EVENT_ACTIONS,
} satisfies Record<string, Action>;

/** With those that open the panels, by the panels' ids. */
export const actionsWith = (panels: readonly Panel[]): Record<string, Action> => ({
  ...Object.fromEntries(Object.entries<Action>(ACTIONS).filter(([, { needsHost }]) => hasHost() || !needsHost)),
  ...Object.fromEntries(panels.map((panel) => [panel.id, toggleOf(panel)])),
});
