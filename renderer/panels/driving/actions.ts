import type { Dashboard } from "../../../src/api/index.js";
import { physicsOf } from "../../session/display/levels.js";
import type { PageState } from "../../session/page-state.js";
import { action, flip } from "../action.js";
import { selectedInternal, tellSimulator } from "../simulator/actions.js";

export const dashboardOf = ({ state }: PageState): Dashboard | undefined => physicsOf(state.value)?.driven;

/** With a manual gearbox, Shift+D is the clutch and a right turn, and so cannot get out. */
export const isManual = (dashboard: Dashboard | undefined): boolean => dashboard?.settings.gearbox === "manual";

function takeWheel(session: PageState): void {
  const [x, y] = session.stage.getView().target;
  tellSimulator(session, { command: "take-wheel", name: selectedInternal(session), x, y });
}

export const DRIVING_ACTIONS = {
  drive: action(
    "Drive the selected vehicle, or one of your own: W, A, S, D and Space. Press again to get out",
    "Shift+D",
    (session) => (dashboardOf(session) ? tellSimulator(session, { command: "leave-wheel" }) : takeWheel(session)),
  ),
  mute: action("Mute the driven vehicle, or let it sound", "M", ({ isMuted }) => flip(isMuted)),
  levels: action("Colour by the physics' level of detail", "Shift+M", ({ display }) => flip(display.showsLevels)),
};
