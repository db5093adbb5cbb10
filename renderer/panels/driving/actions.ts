import { signal } from "@preact/signals";
import type { Dashboard, PhysicsStatus } from "../../../src/protocol/index.js";
import type { Session } from "../../session/session.js";
import { selectedInternal, tellSimulator } from "../simulator/actions.js";

export const isMuted = signal(false);

export function physicsOf({ state }: Session): PhysicsStatus | undefined {
  const { running, driver } = state.value?.internal ?? {};
  return (running?.status ?? driver)?.physics;
}

export const dashboardOf = (session: Session): Dashboard | undefined => physicsOf(session)?.driven;

function takeWheel(session: Session): void {
  const [x, y] = session.stage.getView().target;
  tellSimulator(session, { command: "take-wheel", name: selectedInternal(session), x, y });
}

export const DRIVING_ACTIONS = {
  drive: {
    label: "Drive the selected vehicle, or one of your own: W, A, S, D and Space. Escape gets out",
    key: "Shift+D",
    run: (session: Session) =>
      dashboardOf(session) ? tellSimulator(session, { command: "leave-wheel" }) : takeWheel(session),
  },
  mute: {
    label: "Mute the driven vehicle, or let it sound",
    key: "M",
    run: () => {
      isMuted.value = !isMuted.value;
    },
  },
  levels: {
    label: "Colour by the physics' level of detail",
    key: "Shift+M",
    run: ({ looks }: Session) => {
      looks.showsLevels.value = !looks.showsLevels.value;
    },
  },
};
