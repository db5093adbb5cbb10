import type { Trace } from "../../api/index.js";
import type { PanelFrame } from "./layout.js";

/** A place on a trace, in the units of the axes. */
export interface TracePoint {
  trace: Trace;
  x: number;
  y: number;
  /** The point at which its piece of the line ends. */
  index: number;
}

/** The place on any of a panel's traces that is nearest to a pixel, within `reach` pixels. */
export function nearestOnTraces(frame: PanelFrame, x: number, y: number, reach: number): TracePoint | undefined {
  const [first, last] = [frame.valueX(x - reach), frame.valueX(x + reach)];
  let [least, found] = [reach, undefined as TracePoint | undefined];
  for (const trace of frame.panel.traces) {
    for (let index = 0; index < trace.x.length; index++) {
      const before = trace.times ? index : Math.max(0, index - 1);
      if (trace.x[index]! < first || trace.x[before]! > last) continue;
      const [ax, ay] = [frame.pixelX(trace.x[before]!), frame.pixelY(trace.y[before]!)];
      const [dx, dy] = [frame.pixelX(trace.x[index]!) - ax, frame.pixelY(trace.y[index]!) - ay];
      const share = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy) || 0));
      const away = Math.hypot(ax + share * dx - x, ay + share * dy - y);
      if (away >= least) continue;
      least = away;
      found = { trace, index, x: frame.valueX(ax + share * dx), y: frame.valueY(ay + share * dy) };
    }
  }
  return found;
}
