import type { PanelFrame, Rectangle } from "./layout.js";
import { element, FONT_PX, text, widthOf } from "./markup.js";

const HEIGHT = FONT_PX + 4;
/** Pixels from a point to its label. */
const CLEARANCE = 7;
/** A label that covers another counts as covering so many pieces of line. */
const OVER_LABEL = 1000;

const overlap = (a: Rectangle, b: Rectangle) =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

/** How many pieces of the panel's lines pass through a rectangle. */
function linesUnder(frame: PanelFrame, { left, top, width, height }: Rectangle): number {
  const [first, last, low, high] = [
    frame.valueX(left),
    frame.valueX(left + width),
    frame.valueY(top + height),
    frame.valueY(top),
  ];
  let count = 0;
  for (const { x, y } of frame.panel.traces)
    for (let at = 1; at < x.length; at++) {
      if (x[at]! < first || x[at - 1]! > last) continue;
      const slope = (y[at]! - y[at - 1]!) / (x[at]! - x[at - 1]!);
      const ends = [Math.max(first, x[at - 1]!), Math.min(last, x[at]!)].map((end) => y[at]! + slope * (end - x[at]!));
      if (Math.min(...ends) <= high && Math.max(...ends) >= low) count++;
    }
  return count;
}

/** Of the places around a point and inside the panel, the nearest that covers the least. */
function placeOf(frame: PanelFrame, x: number, y: number, width: number, taken: readonly Rectangle[]): Rectangle {
  const tops = [y + CLEARANCE, ...[1, 2, 3].map((rows) => y - CLEARANCE - rows * HEIGHT)];
  const places = tops.flatMap((top) =>
    [x - width / 2, x + 2, x - width - 2].map((left) => ({
      left: Math.max(frame.left + 2, Math.min(frame.left + frame.width - width, left)),
      top,
      width,
      height: HEIGHT,
    })),
  );
  const costs = places.map((place) =>
    place.top < frame.top - HEIGHT / 2 || place.top + HEIGHT >= frame.top + frame.height
      ? Number.POSITIVE_INFINITY
      : linesUnder(frame, place) + OVER_LABEL * taken.filter((other) => overlap(place, other)).length,
  );
  return places[costs.indexOf(Math.min(...costs))]!;
}

/** The points that a panel points out, with their labels. */
export function drawMarks(frame: PanelFrame): string {
  const taken: Rectangle[] = [];
  const drawn = frame.panel.marks.flatMap(({ x, y, label, color }) => {
    const [cx, cy] = [frame.pixelX(x), frame.pixelY(y)];
    // Between a zoom and its new chart, a mark may lie outside.
    if (!frame.contains(Math.round(cx), Math.round(cy))) return [];
    const place = placeOf(frame, cx, cy, widthOf(label) + 4, taken);
    const { left, top, width, height } = place;
    taken.push(place);
    return [
      element("rect", { x: left, y: top, width, height, fill: "#fff", opacity: 0.8 }),
      text(label, left + width / 2, top + FONT_PX, { "text-anchor": "middle", fill: color }),
      element("circle", { cx, cy, r: 3.5, fill: "#fff", stroke: color, "stroke-width": 2 }),
    ];
  });
  return drawn.join("");
}
