import { isDrag } from "../scene/index.js";
import type { PageState } from "./page-state.js";

/** A click selects a vehicle or else a place, and a double click follows the vehicle. */
export function listenForClicks(session: PageState): void {
  listenOn(session.split.canvas, session, 0);
  listenOn(session.canvas, session, 1);
}

/** `side` is the run that the canvas shows while the screen is split. */
function listenOn(canvas: HTMLCanvasElement, session: PageState, side: number): void {
  const { stage, split, display } = session;
  let pressed = { x: 0, y: 0, key: undefined as string | undefined };
  canvas.addEventListener("pointerdown", ({ offsetX: x, offsetY: y }) => {
    // A fast vehicle has moved on by the time that the button comes up.
    pressed = {
      x,
      y,
      key: stage.pick(x, y, split.isOn.value ? display.comparison.pair.value[side]?.controllers : undefined),
    };
  });
  canvas.addEventListener("click", ({ offsetX: x, offsetY: y, detail }) => {
    if (isDrag(pressed, x, y)) return;
    if (detail === 2 && session.selected.value) session.setCamera(session.camera.value, session.selected.value);
    else {
      if (pressed.key || !session.following.value) session.select(pressed.key);
      if (!pressed.key) void session.place.selectAt(x, y);
    }
  });
}
