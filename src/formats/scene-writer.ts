import type { EpisodeStart, ReadItem, Scene } from "../frame/index.js";
import type { Roads } from "../scene/index.js";
import type { RecordingWriter } from "./writer.js";

/** Takes a recording, and gives its scene at any time. */
export interface SceneSource {
  readonly roads: Roads;
  take(item: ReadItem): void;
  sceneAt(time: number): Scene;
  close(): Promise<void>;
}

/**
 * For a format that holds the whole world at each time, with every box known. Once all frames are taken, `write` gets
 * the time steps in order, on the scene's clock. A scene is in the coordinates of the road that would be drawn.
 */
export function sceneWriter(
  source: SceneSource,
  write: (times: Float64Array) => string[] | Promise<string[]>,
): RecordingWriter {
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
      const warnings = await write(Float64Array.from(timesByMicrosecond.values()).sort());
      await source.close();
      return warnings;
    },
  };
}
