import type { Control, Frame, PlayerDetails, Speed } from "../frame/index.js";
import { Pace, Publisher, type PublisherOptions } from "../mqtt/index.js";
import { untilStopped, whenStopped } from "./stopping.js";

/** `name` is the file's, for messages. */
export type Attach = (kind: "road" | "scenery", bytes: Uint8Array, name?: string) => void;

/** Where a player's run goes: to a broker, or straight into a viewer. */
export interface Outlet {
  publish(frame: Frame): Promise<void>;
  attach: Attach;
  answer(details: PlayerDetails): void;
  setStatus(state: "running" | "paused", speed: Speed): void;
  close(state?: "ended" | "lost"): Promise<void>;
}

export interface PacedOptions extends PublisherOptions {
  speed: Speed;
  /** By default, to the broker. */
  connect?(onControl: (control: Control) => void, accepts: readonly string[]): Promise<Outlet>;
  /** Awaited before the second frame. */
  afterFirstFrame?(): Promise<void>;
  /** True while the player runs in real time by itself, and must not be delayed. */
  isRealTime?(): boolean;
  /** The time of the next frame, if the player is to make it only when that is due. */
  nextTime?(): number | undefined;
}

/**
 * Publishes a player's frames in time with the wall clock, until it ends or `stop` is aborted. It obeys
 * pause, step, speed and run-until; `options.onControl` is called for every command as well.
 */
export async function publishAtPace(
  options: PacedOptions,
  stop: AbortSignal,
  play: (attach: Attach, answer: Outlet["answer"]) => AsyncIterable<Frame>,
): Promise<void> {
  const pace = new Pace(options.speed, (state, speed) => publisher.setStatus(state, speed));
  const onControl = (control: Control) => {
    if (!options.isRealTime?.()) pace.obey(control);
    else if (control.command !== "drive")
      options.notify?.(`${options.controller} runs by the clock, and does not obey "${control.command}"`);
    options.onControl?.(control);
  };
  const accepts = ["run-until", ...(options.accepts ?? [])];
  const publisher: Outlet = await (options.connect?.(onControl, accepts) ??
    Publisher.connect({ ...options, onControl, accepts }));
  if (options.speed !== 1) publisher.setStatus("running", options.speed);
  whenStopped(stop, () => pace.stop());
  try {
    let last: Pick<Frame, "run"> | undefined;
    const attach: Attach = (...attachment) => publisher.attach(...attachment);
    for await (const frame of play(attach, (details) => publisher.answer(details))) {
      const isPaced = !options.isRealTime?.();
      if (frame.run !== last?.run) pace.restart();
      if (stop.aborted || (isPaced && !(await pace.until(frame.time)))) break;
      // With the broker gone, publishing waits. Ctrl-C must not.
      await untilStopped(publisher.publish(frame), stop);
      pace.pauseAtTarget();
      if (!last && isPaced && options.afterFirstFrame) {
        await untilStopped(options.afterFirstFrame(), stop);
        pace.restartFrom(frame.time);
      }
      last = { run: frame.run };
      const nextTime = options.nextTime?.();
      if (nextTime !== undefined) await pace.ready(nextTime);
    }
  } catch (error) {
    await publisher.close("lost");
    throw error;
  }
  await publisher.close();
}
