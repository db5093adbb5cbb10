import type { Sink } from "../../files/index.js";
import { type SceneSource, sceneWriter } from "../scene-writer.js";
import type { RecordingWriter } from "../writer.js";
import { GroundTruthEncoder } from "./encoder.js";

/** A `GroundTruth` for each time step. */
export async function osiWriter(sink: Sink, createSource: () => Promise<SceneSource>): Promise<RecordingWriter> {
  const source = await createSource();
  return sceneWriter(source, (times) => {
    const encoder = new GroundTruthEncoder();
    for (const time of times) sink.write(encoder.encode(source.sceneAt(time)));
    return encoder.leftOutSignals ? ["the states of SUMO's signals are left out: OSI has no links to hold them"] : [];
  });
}
