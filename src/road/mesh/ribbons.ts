import { Edges } from "../edges.js";
import type { Point, RoadNetwork } from "../network.js";
import { bordersOf, pointCount, pointOf } from "../polyline.js";

/**
 * The floats of each vertex: x, y and z from `origin`; the way across the lane toward the kerb, as long as a metre of
 * its width; metres from the edge's inner border; the edge's width; and the lane's index.
 */
export const RIBBON_FLOATS = 8;

/** Every edge's lanes as strips, to be coloured by a measure. From afar they widen toward the kerb, so the two directions stay apart. */
export interface Ribbons {
  origin: Point;
  laneCount: number;
  vertices: Float32Array;
  indices: Uint32Array;
}

const HEAD_DOUBLES = 5;

export function encodeRibbons(network: RoadNetwork): Uint8Array {
  const { lanes, bounds, leftHand } = network;
  const { ofLane } = Edges.of(network);
  const origin = { x: (bounds.minX + bounds.maxX) / 2, y: (bounds.minY + bounds.maxY) / 2, z: bounds.minZ };
  const widthBeside = (index: number, side: "left" | "right") => {
    let metres = 0;
    for (
      let other = lanes[index]![side];
      other !== undefined && ofLane[other] === ofLane[index];
      other = lanes[other]![side]
    )
      metres += lanes[other]!.width;
    return metres;
  };
  const [vertices, indices] = [[] as number[], [] as number[]];
  for (const [index, lane] of lanes.entries()) {
    if (ofLane[index]! < 0) continue;
    const [inward, outward] = leftHand ? (["right", "left"] as const) : (["left", "right"] as const);
    const [borders, inside] = [bordersOf(lane), widthBeside(index, inward)];
    const width = inside + lane.width + widthBeside(index, outward);
    for (let at = 0; at < pointCount(borders.left); at++) {
      const [inner, outer, first] = [
        pointOf(borders[inward], at),
        pointOf(borders[outward], at),
        vertices.length / RIBBON_FLOATS,
      ];
      const across = [(outer.x - inner.x) / lane.width, (outer.y - inner.y) / lane.width];
      vertices.push(inner.x - origin.x, inner.y - origin.y, inner.z - origin.z, ...across, inside, width, index);
      vertices.push(
        outer.x - origin.x,
        outer.y - origin.y,
        outer.z - origin.z,
        ...across,
        inside + lane.width,
        width,
        index,
      );
      if (at > 0) indices.push(first - 2, first - 1, first, first - 1, first + 1, first);
    }
  }
  const bytes = new Uint8Array(8 * HEAD_DOUBLES + 4 * (vertices.length + indices.length));
  new Float64Array(bytes.buffer, 0, HEAD_DOUBLES).set([origin.x, origin.y, origin.z, lanes.length, vertices.length]);
  new Float32Array(bytes.buffer, 8 * HEAD_DOUBLES, vertices.length).set(vertices);
  new Uint32Array(bytes.buffer, 8 * HEAD_DOUBLES + 4 * vertices.length).set(indices);
  return bytes;
}

/** The bytes must begin their buffer. */
export function decodeRibbons({ buffer }: Uint8Array): Ribbons {
  const [x = 0, y = 0, z = 0, laneCount = 0, floats = 0] = new Float64Array(buffer, 0, HEAD_DOUBLES);
  return {
    origin: { x, y, z },
    laneCount,
    vertices: new Float32Array(buffer, 8 * HEAD_DOUBLES, floats),
    indices: new Uint32Array(buffer, 8 * HEAD_DOUBLES + 4 * floats),
  };
}
