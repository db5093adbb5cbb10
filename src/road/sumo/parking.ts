import { RADIANS_PER_DEGREE } from "../../frame/index.js";
import type { XmlElement } from "../../text/index.js";
import { lineOf } from "../lane-span.js";
import type { Bay, LaneSpan } from "../network.js";
import { distance, headingOf, lengthOf, moved, offset, walker } from "../polyline.js";

const DEFAULT_WIDTH_M = 3.2;
/** A capacity can stand for a garage, with far more places than its stretch of road has room for. */
const NARROWEST_BAY_M = 1;

/**
 * A parking area's places, where SUMO 1.27 sets its vehicles down. Its `angle` runs clockwise from the lane, and that
 * of a `space` anticlockwise from south.
 */
export function readBays(element: XmlElement, span: LaneSpan, side: number): Bay[] {
  const capacity = Math.max(0, Math.floor(element.number("roadsideCapacity", 0)));
  const positive = (of: XmlElement, key: string, fallback: number) => Math.max(0, of.number(key, 0)) || fallback;
  const width = positive(element, "width", DEFAULT_WIDTH_M);
  const degrees = element.number("angle", 0);
  const isOnRoad = element.flag("onRoad");
  const line = offset(lineOf(span), isOnRoad ? 0 : (side * span.lane.width) / 2);
  const [total, walk] = [lengthOf(line), walker(line)];
  const length = positive(element, "length", total / Math.max(1, capacity));
  const count = Math.min(capacity, Math.ceil(total / NARROWEST_BAY_M));
  const roadside = Array.from({ length: count }, (_, i): Bay => {
    const [start, end] = [walk((total * i) / count), walk((total * (i + 1)) / count)];
    const middle = { ...walk((total * (i + 0.5)) / count), heading: headingOf(start, end) };
    const pitch = distance(start, end);
    if (isOnRoad) return { centre: middle, length: pitch, width: span.lane.width - 0.6, isRoadside: false };
    if (degrees === 0) return { centre: moved(middle, 0, (side * width) / 2), length: pitch, width, isRoadside: true };
    const turn = (element.flag("lefthand") ? 1 : -1) * degrees * RADIANS_PER_DEGREE;
    const [sin, cos] = [Math.abs(Math.sin(turn)), Math.abs(Math.cos(turn))];
    const centre = { ...moved(middle, 0, (side * (length * sin + width * cos)) / 2), heading: middle.heading + turn };
    // SUMO lets neighbours overlap, or leaves a sliver between them. In paint they share a line.
    const sharesLines = sin > 0.3 && pitch * sin < 1.4 * width;
    return { centre, length, width: sharesLines ? pitch * sin : width, isRoadside: true };
  });
  const spaces = element.all("space").map((space): Bay => {
    const heading = (space.number("angle", degrees) - 90) * RADIANS_PER_DEGREE;
    const front = { x: space.number("x"), y: space.number("y"), z: space.number("z", Number.NaN), heading };
    const own = positive(space, "length", length);
    return {
      centre: moved(front, -own / 2, 0),
      length: own,
      width: positive(space, "width", width),
      isRoadside: false,
    };
  });
  return [...roadside, ...spaces];
}
