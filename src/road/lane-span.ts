import type { Borders, Lane, LaneSpan, Polyline } from "./network.js";
import { bordersOf, lengthOf, offset, stretch } from "./polyline.js";

export const wholeLane = (lane: Lane): LaneSpan => ({ lane, from: 0, to: lane.length });

/** Its stretch of the lane's centre line. */
export function lineOf({ lane, from, to }: LaneSpan): Polyline {
  const scale = lengthOf(lane.points) / (lane.length || 1);
  return stretch(lane.points, from * scale, to * scale);
}

/** A span that is shorter than this is widened about its middle, and kept within its lane. */
export function atLeast(span: LaneSpan, metres: number): LaneSpan {
  const { lane, from, to } = span;
  if (to - from >= metres) return span;
  const start = Math.max(0, Math.min((from + to - metres) / 2, lane.length - metres));
  return { lane, from: start, to: Math.min(lane.length, start + metres) };
}

export function bordersOfSpan(span: LaneSpan): Borders {
  const { lane, from, to } = span;
  if (from <= 0 && to >= lane.length) return bordersOf(lane);
  const line = lineOf(span);
  return { left: offset(line, lane.width / 2), right: offset(line, -lane.width / 2) };
}
