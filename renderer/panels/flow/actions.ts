import { signal } from "@preact/signals";
import type { FlowStatus } from "../../../src/api/index.js";
import type { Session } from "../../session/session.js";
import { action, flip } from "../action.js";
import { selectedInternal, tellSimulator } from "../simulator/actions.js";

export const showsDirections = signal(false);
export const showsCells = signal(false);
/** The one height that the overlays show, if not all. */
export const cutZ = signal<number | undefined>(undefined);
/** Whether the next click places the block, and not the target. */
export const placesBlock = signal(false);

export const flowOf = ({ state }: Session): FlowStatus | undefined => state.value?.internal.running?.status.flow;

/** It does nothing while there is no flow field. */
const flowAction = (label: string, key: string, run: (session: Session, flow: FlowStatus) => void) =>
  action(`Flow field: ${label}`, key, (session) => {
    const flow = flowOf(session);
    if (flow) run(session, flow);
  });

function traceSound(session: Session, { soundOf }: FlowStatus): void {
  const name = selectedInternal(session);
  if (!name && !soundOf) session.notify("info", "Select the vehicle whose sound to trace first.");
  else tellSimulator(session, { command: "flow-sound", name: name === soundOf ? undefined : name });
}

export const FLOW_ACTIONS = {
  randomTarget: flowAction("pick a random target", "R", (session) =>
    tellSimulator(session, { command: "flow-random-target" }),
  ),
  spawnAgents: flowAction("add agents", "ArrowUp", (session) => tellSimulator(session, { command: "flow-spawn" })),
  removeAgents: flowAction("remove all agents", "ArrowDown", (session) =>
    tellSimulator(session, { command: "flow-remove" }),
  ),
  showDirections: flowAction("show the directions", "V", () => flip(showsDirections)),
  showCells: flowAction("show rough and impassable cells", "B", () => flip(showsCells)),
  placeBlock: flowAction("place the block where you click next", "Shift+B", () => flip(placesBlock)),
  traceSound: flowAction("trace the selected vehicle's sound", "Shift+V", traceSound),
};
