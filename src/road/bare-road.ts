import { z } from "zod";
import { roadFromBoundaries } from "./boundaries.js";
import { RoadError, type RoadNetwork } from "./network.js";

const FORMAT = "roadstage-boundaries";
const START = `{"format":"${FORMAT}"`;
const metres = z.number().min(-1e9).max(1e9);

const bareRoadSchema = z.object({
  boundaries: z.array(
    z.object({
      points: z.array(metres),
      kind: z.enum(["solid", "broken", "edge"]),
      width: metres.optional(),
      color: z.number().optional(),
    }),
  ),
  heads: z.array(
    z.object({
      ...{ x: metres, y: metres, z: metres, heading: z.number() },
      ...{ signal: z.string(), linkIndex: z.number(), lamps: z.literal([2, 3]) },
    }),
  ),
});

/** A road that is known only by its lines and signal heads, as an OSI trace's is. */
export type BareRoad = z.infer<typeof bareRoadSchema>;

/** As a road file, so that it travels and is recorded like any other. */
export function packBareRoad(road: BareRoad): Uint8Array {
  return new TextEncoder().encode(JSON.stringify({ format: FORMAT, ...road }));
}

export function isBareRoad(head: Uint8Array): boolean {
  return new TextDecoder().decode(head.subarray(0, START.length)) === START;
}

export function readBareRoad(bytes: Uint8Array): RoadNetwork {
  let road: BareRoad;
  try {
    road = bareRoadSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new RoadError("its lane boundaries are cut off or damaged");
  }
  const network = roadFromBoundaries(road.boundaries);
  if (network.lanes.length === 0) throw new RoadError("none of its lane boundaries has a length");
  return { ...network, objects: road.heads.map((head) => ({ kind: "signal-head", head })) };
}
