import { type Signal, signal } from "@preact/signals";
import type { FlowStatus } from "../../../src/protocol/index.js";
import type { Session } from "../../session/session.js";
import { selectedInternal, tellSimulator } from "../simulator/actions.js";

export const showsDirections = signal(false);
export const showsCells = signal(false);
/** The one height that the overlays show, if not all. */
export const cutZ = signal<number | undefined>(undefined);
/** Whether the next click places the block, and not the target. */
export const placesBlock = signal(false);

export const flowOf = ({ state }: Session): FlowStatus | undefined => state.value?.internal.running?.status.flow;

/** It does nothing while there is no flow field. */
const action = (label: string, key: string, run: (session: Session, flow: FlowStatus) => void) => ({
  label: `Flow field: ${label}`,
  key,
  run(session: Session) {
    const flow = flowOf(session);
    if (flow) run(session, flow);
  },
});

const toggle = (setting: Signal<boolean>) => () => {
  setting.value = !setting.value;
};

function traceSound(session: Session, { soundOf }: FlowStatus): void {
  const name = selectedInternal(session);
  if (!name && !soundOf) session.notify("info", "Select the vehicle whose sound to trace first.");
  else tellSimulator(session, { command: "flow-sound", name: name === soundOf ? undefined : name });
}

export const FLOW_ACTIONS = {
  randomTarget: action("pick a random target", "R", (session) =>
    tellSimulator(session, { command: "flow-random-target" }),
  ),
  spawnAgents: action("add agents", "ArrowUp", (session) => tellSimulator(session, { command: "flow-spawn" })),
  removeAgents: action("remove all agents", "ArrowDown", (session) =>
    tellSimulator(session, { command: "flow-remove" }),
  ),
  showDirections: action("show the directions", "V", toggle(showsDirections)),
  showCells: action("show rough and impassable cells", "B", toggle(showsCells)),
  placeBlock: action("place the block where you click next", "Shift+B", toggle(placesBlock)),
  traceSound: action("trace the selected vehicle's sound", "Shift+V", traceSound),
};
