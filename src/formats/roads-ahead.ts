import { InputError } from "../frame/index.js";
import type { RoadFile } from "../road/index.js";
import type { Inputs } from "./inputs.js";
import { mcapRoads } from "./mcap/reader.js";
import { type ReadOptions, readRecording } from "./read-recording.js";
import { roadFileOf } from "./road-files.js";

async function* roadsOf(inputs: Inputs, options: ReadOptions): AsyncGenerator<Uint8Array> {
  for (const recording of inputs.recordings) {
    if (recording.reader.format === "mcap") yield* mcapRoads(recording.source);
    else if (inputs.recordings.length > 1) {
      for await (const item of readRecording(recording, inputs, options, true)) {
        if (item.kind === "frame") break;
        if (item.kind === "road") yield item.bytes;
      }
    }
  }
}

/**
 * The recordings' roads, if they have several kinds. A caller that emits poses while reading must know beforehand which
 * is drawn, or the coordinates would change when a later player brings a better road.
 */
export async function roadsAhead(inputs: Inputs, options: ReadOptions): Promise<RoadFile[]> {
  const roads: RoadFile[] = [];
  try {
    for await (const bytes of roadsOf(inputs, options)) roads.push(roadFileOf("a recording's road", bytes));
  } catch (error) {
    // The main pass meets the same fault, and reports it.
    if (!(error instanceof InputError)) throw error;
  }
  return roads.some(({ format }) => format !== roads[0]!.format) ? roads : [];
}
