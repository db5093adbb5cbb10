import type { Sink } from "../../files/index.js";
import type { ReadItem, Scene } from "../../frame/index.js";
import type { RecordingWriter } from "../writer.js";
import { GroundTruthEncoder } from "./encoder.js";

/** Takes a recording, and gives its scene at any time. */
export interface SceneSource {
  take(item: ReadItem): void;
  sceneAt(time: number): Scene;
  close(): void;
}

/**
 * A `GroundTruth` is the whole world at one time, with every box known. So this writes scenes, not frames: one for
 * each time at which a player spoke, on the scene's clock and in the coordinates of the road that would be drawn.
 */
export async function osiWriter(sink: Sink, createWorld: () => Promise<SceneSource>): Promise<RecordingWriter> {
  const world = await createWorld();
  const offsets = new Map<string, number>();
  const timesByMicrosecond = new Map<number, number>();
  return {
    frame(frame, offset) {
      const { controller, time } = frame;
      if (offsets.get(controller) !== offset) world.take({ kind: "offset", controller, seconds: offset });
      offsets.set(controller, offset);
      world.take({ kind: "frame", frame });
      timesByMicrosecond.set(Math.round((time + offset) * 1e6), time + offset);
    },
    attach: (kind, controller, bytes) => world.take({ kind, controller, bytes }),
    end() {
      const encoder = new GroundTruthEncoder();
      for (const time of Float64Array.from(timesByMicrosecond.values()).sort())
        sink.write(encoder.encode(world.sceneAt(time)));
      world.close();
      return encoder.leftOutSignals ? ["the states of SUMO's signals are left out: OSI has no links to hold them"] : [];
    },
  };
}
