import type { Frame } from "../frame/index.js";
import { Pace, Publisher, type PublisherOptions, type Speed } from "../mqtt/index.js";
import { untilStopped, whenStopped } from "./stopping.js";

export type Attach = (kind: "road" | "scenery", bytes: Uint8Array) => void;

export interface PacedOptions extends PublisherOptions {
  speed: Speed;
  /** Awaited before the second frame. */
  afterFirstFrame?(): Promise<void>;
  /** True while the player runs by the clock, and must not be held. */
  keepsOwnPace?(): boolean;
}

/**
 * Publishes a player that waits for us, in time with the wall clock, until it ends or `stop` is aborted. It obeys
 * pause, step and speed; `options.onControl` is told of every command as well.
 */
export async function publishAtPace(
  options: PacedOptions,
  stop: AbortSignal,
  play: (attach: Attach) => AsyncIterable<Frame>,
): Promise<void> {
  const pace = new Pace(options.speed, (state) => publisher.setStatus(state));
  const publisher = await Publisher.connect({
    ...options,
    onControl(control) {
      if (!options.keepsOwnPace?.()) pace.obey(control);
      else if (control.command !== "drive")
        options.notify?.(`${options.controller} runs by the clock, and does not obey "${control.command}"`);
      options.onControl?.(control);
    },
  });
  whenStopped(stop, () => pace.stop());
  try {
    let last: Pick<Frame, "run"> | undefined;
    for await (const frame of play((kind, bytes) => publisher.attach(kind, bytes))) {
      const isHeld = !options.keepsOwnPace?.();
      if (frame.run !== last?.run) pace.restart();
      if (stop.aborted || (isHeld && !(await pace.until(frame.time)))) break;
      // With the broker gone, publishing waits. Ctrl-C must not.
      await untilStopped(publisher.publish(frame), stop);
      if (!last && isHeld && options.afterFirstFrame) {
        await untilStopped(options.afterFirstFrame(), stop);
        pace.restartFrom(frame.time);
      }
      last = { run: frame.run };
    }
  } catch (error) {
    await publisher.close("lost");
    throw error;
  }
  await publisher.close();
}
