import { Pace, Publisher, type PublisherOptions, type Speed } from "../mqtt/index.js";
import type { Frame } from "../protocol/index.js";
import { untilStopped, whenStopped } from "./stopping.js";

export type Attach = (kind: "road" | "scenery", bytes: Uint8Array) => void;

/**
 * Publishes a player that waits for us, in time with the wall clock, until it ends or `stop` is aborted. It obeys
 * pause, step and speed; `options.onControl` is told of every command as well.
 */
export async function publishAtPace(
  options: PublisherOptions & { speed: Speed },
  stop: AbortSignal,
  play: (attach: Attach) => AsyncIterable<Frame>,
): Promise<void> {
  const pace = new Pace(options.speed, (state) => publisher.setStatus(state));
  const publisher = await Publisher.connect({
    ...options,
    onControl(control) {
      pace.obey(control);
      options.onControl?.(control);
    },
  });
  whenStopped(stop, () => pace.stop());
  try {
    for await (const frame of play((kind, bytes) => publisher.attach(kind, bytes))) {
      if (!(await pace.until(frame.time))) break;
      // With the broker gone, publishing waits. Ctrl-C must not.
      await untilStopped(publisher.publish(frame), stop);
    }
  } catch (error) {
    await publisher.close("lost");
    throw error;
  }
  await publisher.close();
}
