import type { Sink } from "../../files/index.js";
import type { EpisodeStart, ReadItem, Scene } from "../../frame/index.js";
import type { RecordingWriter } from "../writer.js";
import { GroundTruthEncoder } from "./encoder.js";

/** Takes a recording, and gives its scene at any time. */
export interface SceneSource {
  take(item: ReadItem): void;
  sceneAt(time: number): Scene;
  close(): Promise<void>;
}

/**
 * A `GroundTruth` is the whole world at one time, with every box known. So this writes scenes, not frames: one for
 * each time step, on the scene's clock and in the coordinates of the road that would be drawn.
 */
export async function osiWriter(sink: Sink, createSource: () => Promise<SceneSource>): Promise<RecordingWriter> {
  const source = await createSource();
  const episodes = new Map<string, EpisodeStart>();
  const timesByMicrosecond = new Map<number, number>();
  return {
    frame(frame, episode) {
      const { controller, time } = frame;
      const { offset, held } = episode;
      if (episodes.get(controller) !== episode) source.take({ kind: "offset", controller, seconds: offset, held });
      episodes.set(controller, episode);
      source.take({ kind: "frame", frame });
      timesByMicrosecond.set(Math.round((time + offset) * 1e6), time + offset);
    },
    attach: (kind, controller, bytes) => source.take({ kind, controller, bytes }),
    async end() {
      const encoder = new GroundTruthEncoder();
      for (const time of Float64Array.from(timesByMicrosecond.values()).sort())
        sink.write(encoder.encode(source.sceneAt(time)));
      await source.close();
      return encoder.leftOutSignals ? ["the states of SUMO's signals are left out: OSI has no links to hold them"] : [];
    },
  };
}
