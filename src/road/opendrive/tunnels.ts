import type { XmlElement } from "../../text/index.js";
import type { Point, RoadObject } from "../network.js";
import { moved, polylineOf } from "../polyline.js";
import type { Road } from "./road.js";

// In metres.
const STEP = 3;
const CLEARANCE = 0.3;

/** Beside the outermost paved lane on one side, +1 for the left. With none there, beside the centre lane. */
function wallAt(road: Road, s: number, side: number): Point {
  const index = road.sectionAt(s);
  const section = road.sections[index]!;
  const isPaved = ({ id }: { id: number }) =>
    Math.sign(id) === side && road.pieces[index]!.get(id)!.lane.material !== "verge";
  const spans = section.spansAt(s);
  const edge = spans[section.lanes.findLastIndex(isPaved)]?.outer ?? spans[0]!.inner;
  return moved({ ...edge, heading: road.line.stationAt(s).heading }, 0, side * CLEARANCE);
}

export function readTunnel(road: Road, tunnel: XmlElement): RoadObject {
  const from = Math.max(0, tunnel.number("s"));
  const to = Math.min(road.line.length, tunnel.number("s") + tunnel.number("length"));
  if (!(to > from)) throw tunnel.fault("has no length within its road");
  const steps = Math.ceil((to - from) / STEP);
  const wall = (side: number) =>
    polylineOf(Array.from({ length: steps + 1 }, (_, i) => wallAt(road, from + ((to - from) * i) / steps, side)));
  return { kind: "tunnel", borders: { left: wall(1), right: wall(-1) } };
}
