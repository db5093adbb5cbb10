import type { CameraRig } from "./rig.js";
import { type Point, rides } from "./view.js";

/** A press that moves less than this is a click, and leaves the camera alone. */
const DRAG_THRESHOLD_PX = 4;
const ARROWS: Record<string, [right: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 0.8, "=": 0.8, "-": 1.25, _: 1.25 };

/** From where a button went down to where the pointer is, in CSS pixels. */
export const isDrag = (from: { x: number; y: number }, x: number, y: number): boolean =>
  Math.hypot(x - from.x, y - from.y) >= DRAG_THRESHOLD_PX;

/** Drag orbits; right-drag or Shift-drag pans; the wheel or a pinch zooms. Arrows pan, and with Shift orbit. */
export function attachCameraInput(
  canvas: HTMLCanvasElement,
  rig: CameraRig,
  groundAt: (cssX: number, cssY: number) => Point | undefined,
  onChange: () => void,
): void {
  const pointers = new Map<number, { x: number; y: number; dragging: boolean }>();
  if (canvas.tabIndex < 0) canvas.tabIndex = 0;
  canvas.style.touchAction = "none";
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY, dragging: false });
  });
  canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointerup", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const { clientX: x, clientY: y } = event;
    if (!last.dragging && !isDrag(last, x, y)) return;
    const right = (x - last.x) / canvas.clientHeight;
    const down = (y - last.y) / canvas.clientHeight;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    if (other) {
      const gap = (toX: number, toY: number) => Math.max(1, Math.hypot(toX - other.x, toY - other.y));
      rig.zoom(gap(last.x, last.y) / gap(x, y));
      rig.pan(-right / 2, down / 2);
    } else if (event.buttons !== 1 || event.shiftKey || rig.shown.mode === "top") rig.pan(-right, down);
    else rig.orbit(-right * 3, down * 2);
    pointers.set(event.pointerId, { x, y, dragging: true });
    onChange();
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
      // A touchpad's pinch arrives as small wheel steps with Ctrl held.
      const amount = Math.max(-1, Math.min(1, pixels * (event.ctrlKey ? 0.01 : 0.002)));
      rig.zoom(Math.exp(amount), groundAt(event.offsetX, event.offsetY));
      onChange();
    },
    { passive: false },
  );
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const zoom = ZOOM_KEYS[event.key];
    if (zoom) rig.zoom(zoom);
    else if (!arrow) return;
    else if (event.shiftKey || rides(rig.shown.mode)) rig.orbit(-arrow[0] * 0.12, arrow[1] * 0.08);
    else rig.pan(arrow[0] * 0.1, arrow[1] * 0.1);
    event.preventDefault();
    onChange();
  });
}
