import { INTERNAL, type SimulatorCommand } from "../../../src/api/index.js";
import { nameOfKey, vehicleKey } from "../../../src/frame/index.js";
import type { PageState } from "../../session/page-state.js";
import { action } from "../action.js";

export function stopPointing({ pointing }: PageState): void {
  pointing.value = undefined;
}

export const tellSimulator = (session: PageState, command: SimulatorCommand): void =>
  session.link.send({ kind: "simulator", command });

/** The selected vehicle's name, if it is the internal simulator's. */
export function selectedInternal({ selected }: PageState): string | undefined {
  const name = selected.value && nameOfKey(selected.value);
  return name && selected.value === vehicleKey(INTERNAL, name) ? name : undefined;
}

function point(session: PageState, at: "obstacle" | "send"): void {
  if (!session.state.value?.internal.running)
    session.notify("info", "This needs the internal simulator, which is not running.");
  else if (at === "send" && !selectedInternal(session)) session.notify("info", "Select the vehicle to send first.");
  else session.pointing.value = session.pointing.value === at ? undefined : at;
}

export const SIMULATOR_ACTIONS = {
  dropObstacle: action("Drop an obstacle where you click next", "X", (session) => point(session, "obstacle")),
  clearObstacles: action("Clear the obstacles", "Shift+X", (session) =>
    tellSimulator(session, { command: "clear-obstacles" }),
  ),
  sendVehicle: action("Send the selected vehicle to where you click next", "Y", (session) => point(session, "send")),
  handOver: action(
    "Hand the vehicles to the internal simulator, or go back to the player's run",
    "Shift+Y",
    ({ link, state }) => {
      const { running, offer } = state.value?.internal ?? {};
      if (offer || running?.role === "adopted") link.send({ kind: "fallback", goOn: Boolean(offer) });
    },
  ),
};
