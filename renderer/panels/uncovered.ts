import type { Viewport } from "../cameras/index.js";

/** However much the panels cover, so much is used on each side of the middle, as a share of half the picture. */
const LEAST = 0.2;

const areaOf = ({ left, right, bottom, top }: Viewport) => (right - left) * (top - bottom);

/** The part of the picture that no bar or panel covers. Side by side, it is free in both halves. */
export function uncovered(canvases: readonly HTMLCanvasElement[]): Viewport {
  const panels = [...document.querySelectorAll("#panels .panel")].map((panel) => panel.getBoundingClientRect());
  let free: Viewport = { left: -1, right: 1, bottom: -1, top: 1 };
  for (const canvas of canvases.filter(({ hidden }) => !hidden)) {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    for (const panel of panels.toSorted((a, b) => b.width * b.height - a.width * a.height)) {
      const [left, right] = [panel.left, panel.right].map((px) => (2 * (px - x)) / width - 1) as [number, number];
      const [top, bottom] = [panel.top, panel.bottom].map((px) => 1 - (2 * (px - y)) / height) as [number, number];
      if (left >= free.right || right <= free.left || bottom >= free.top || top <= free.bottom) continue;
      const choices = [
        { ...free, left: right },
        { ...free, right: left },
        { ...free, bottom: top },
        { ...free, top: bottom },
      ].filter((one) => Math.min(-one.left, one.right, -one.bottom, one.top) >= LEAST);
      free = choices.sort((a, b) => areaOf(b) - areaOf(a))[0] ?? free;
    }
  }
  return free;
}
