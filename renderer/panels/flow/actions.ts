import type { FlowStatus } from "../../../src/api/index.js";
import type { PageState } from "../../session/page-state.js";
import { action, flip } from "../action.js";
import { selectedInternal, tellSimulator } from "../simulator/actions.js";

export const flowOf = ({ state }: PageState): FlowStatus | undefined => state.value?.internal.running?.status.flow;

/** It does nothing while there is no flow field. */
const flowAction = (label: string, key: string, run: (session: PageState, flow: FlowStatus) => void) =>
  action(`Flow field: ${label}`, key, (session) => {
    const flow = flowOf(session);
    if (flow) run(session, flow);
  });

function traceSound(session: PageState, { soundOf }: FlowStatus): void {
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
  showDirections: flowAction("show the directions", "V", ({ flowView }) => flip(flowView.showsDirections)),
  showCells: flowAction("show rough and impassable cells", "B", ({ flowView }) => flip(flowView.showsCells)),
  placeBlock: flowAction("place the block where you click next", "Shift+B", ({ flowView }) =>
    flip(flowView.placesBlock),
  ),
  traceSound: flowAction("trace the selected vehicle's sound", "Shift+V", traceSound),
};
