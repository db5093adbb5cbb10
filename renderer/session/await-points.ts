import { isDrag, type Point } from "../scene/index.js";
import type { Session } from "./session.js";

/** Takes clicks on the ground, and Escape, before anything else sees them. Returns what ends that. */
export function awaitPoints({ canvas, stage }: Session, onPoint: (point: Point) => void, onEscape: () => void) {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let pressed = { x: 0, y: 0 };
  const onClick = (event: MouseEvent) => {
    if (event.target !== canvas || isDrag(pressed, event.offsetX, event.offsetY)) return;
    event.stopPropagation();
    const point = stage.groundAt(event.offsetX, event.offsetY);
    if (point) onPoint(point);
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    onEscape();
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
