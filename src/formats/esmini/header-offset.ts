import { type Frame, InputError, wrapAngle } from "../../frame/index.js";
import type { RoadFile } from "../../road/index.js";
import { NO_PROJECTION, RoadSurface, roadToRoad } from "../../road/index.js";
import { decodeHead } from "../../text/index.js";

/**
 * Newer releases of esmini add an OpenDRIVE header's `offset` to their positions, older ones and other writers of OSI
 * do not, and no output says which. The first frame that fits the road better one way than the other decides.
 * Gives a function that moves each frame of an episode into the road file's own coordinates, if the road has an offset.
 */
export function headerOffsetRemover(road: RoadFile | undefined): ((frame: Frame) => void) | undefined {
  if (road?.format !== "opendrive" || !/<offset\s/.test(decodeHead(road.bytes.subarray(0, 65_536)))) return undefined;
  let network: RoadFile["network"];
  try {
    network = road.network;
  } catch (error) {
    // The road's fault is reported where the road is drawn.
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const { bounds, projection } = network;
  if (!projection.offset.x && !projection.offset.y && !projection.heading) return undefined;
  const { point, turn, rise } = roadToRoad({ projection: NO_PROJECTION, bounds }, network);
  const surface = new RoadSurface(network);
  const fitAt = (x: number, y: number) =>
    Number(x >= bounds.minX && x <= bounds.maxX && y >= bounds.minY && y <= bounds.maxY) +
    (surface.sample(x, y) ? 4 : 0);
  let gain = 0;
  return (frame) => {
    for (let slot = 0, decides = gain === 0; decides && slot < frame.count; slot++)
      gain += fitAt(...point(frame.x[slot]!, frame.y[slot]!)) - fitAt(frame.x[slot]!, frame.y[slot]!);
    for (let slot = 0; gain > 0 && slot < frame.count; slot++) {
      [frame.x[slot], frame.y[slot]] = point(frame.x[slot]!, frame.y[slot]!);
      frame.z[slot]! += rise;
      frame.heading[slot] = wrapAngle(frame.heading[slot]! + turn);
    }
  };
}
