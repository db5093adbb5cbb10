import { isDrag } from "../../scene/index.js";
import type { PageState } from "../../session/page-state.js";
import { selectedInternal, stopPointing, tellSimulator } from "./actions.js";

/** Takes the next click on the scene, and Escape, before anything else sees them. Returns what ends that. */
export function awaitPoint(session: PageState): () => void {
  const { canvas, stage, pointing } = session;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let pressed = { x: 0, y: 0 };
  const onClick = (event: MouseEvent) => {
    if (event.target !== canvas || isDrag(pressed, event.offsetX, event.offsetY)) return;
    event.stopPropagation();
    const [point, name] = [stage.groundAt(event.offsetX, event.offsetY), selectedInternal(session)];
    if (!point) return;
    const [x, y] = point;
    if (pointing.value === "obstacle") tellSimulator(session, { command: "obstacle", x, y });
    else if (name) tellSimulator(session, { command: "send", name, x, y });
    stopPointing(session);
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    stopPointing(session);
  };
  const onPress = ({ offsetX: x, offsetY: y }: PointerEvent) => {
    pressed = { x, y };
  };
  addEventListener("pointerdown", onPress, options);
  addEventListener("click", onClick, options);
  addEventListener("keydown", onKey, options);
  canvas.classList.add("pointing");
  return () => {
    listening.abort();
    canvas.classList.remove("pointing");
  };
}
