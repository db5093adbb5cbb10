import { isDrag } from "../../scene/index.js";
import type { PageState } from "../../session/page-state.js";
import { dashboardOf } from "../driving/actions.js";
import { tellSimulator } from "../simulator/actions.js";
import { FLOW_ACTIONS } from "./actions.js";

const VIEW_INTERVAL_MS = 250;

/** Handles clicks on the ground, and captures Up and Down before the camera. Returns a function that stops it. */
export function listenForFlow(session: PageState): () => void {
  const { canvas, stage } = session;
  const listening = new AbortController();
  const { signal } = listening;
  let pressed = { x: 0, y: 0, isOnVehicle: false };
  const onPress = ({ offsetX: x, offsetY: y }: PointerEvent) => {
    pressed = { x, y, isOnVehicle: stage.pick(x, y) !== undefined };
  };
  const onClick = ({ offsetX, offsetY, shiftKey }: MouseEvent) => {
    const point = stage.groundAt(offsetX, offsetY);
    if (!point || isDrag(pressed, offsetX, offsetY)) return;
    const [x, y] = point;
    if (session.flowView.placesBlock.value) tellSimulator(session, { command: "flow-block", at: { x, y } });
    else if (!pressed.isOnVehicle)
      tellSimulator(session, { command: "flow-target", x, y, z: session.flowView.cutZ.value, adds: shiftKey });
    session.flowView.placesBlock.value = false;
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Escape") session.flowView.placesBlock.value = false;
    const action = [FLOW_ACTIONS.spawnAgents, FLOW_ACTIONS.removeAgents].find(({ key }) => key === event.key);
    // At the wheel, these keys are the pedals.
    if (!action || event.target !== canvas || event.shiftKey || dashboardOf(session)) return;
    event.preventDefault();
    event.stopPropagation();
    action.run(session);
  };
  canvas.addEventListener("pointerdown", onPress, { signal });
  canvas.addEventListener("click", onClick, { signal });
  addEventListener("keydown", onKey, { capture: true, signal });
  return () => listening.abort();
}

/** Sends the simulator the area that the overlays must cover. It is rounded, so that most camera moves send nothing. */
export function reportView(session: PageState): () => void {
  let sent = "";
  const timer = setInterval(() => {
    const { target, distance } = session.stage.getView();
    const reach = 2 ** (Math.ceil(2 * Math.log2(Math.max(16, distance))) / 2);
    const [x, y] = target.map((metres) => (Math.round((4 * metres) / reach) * reach) / 4) as [number, number, number];
    const view = {
      directions: session.flowView.showsDirections.value,
      cells: session.flowView.showsCells.value,
      cutZ: session.flowView.cutZ.value,
      x,
      y,
      reach,
    };
    if (JSON.stringify(view) !== sent) tellSimulator(session, { command: "flow-view", view });
    sent = JSON.stringify(view);
  }, VIEW_INTERVAL_MS);
  return () => clearInterval(timer);
}
