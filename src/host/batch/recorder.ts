import { closeSync, fsyncSync, mkdirSync, openSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { writeAll } from "../../files/index.js";
import { mcapWriter } from "../../formats/index.js";
import { type Frame, InputError, inFile, isOver, messageOf, type PlayerState, withFile } from "../../frame/index.js";
import { Subscriber, type SubscriberEvents, type SubscriberOptions } from "../../mqtt/index.js";
import { whenStopped } from "../../players/index.js";
import type { RoadFile } from "../../road/index.js";
import { Clocks } from "../../timeline/index.js";
import type { Notices } from "../notices.js";
import { lostText } from "../runs/live-feed.js";

/** What a crash can lose. */
const FLUSH_EVERY_MS = 400;
/** A player's last frames may come after its status, since brokers keep the order only within a topic. */
const AFTER_END_MS = 300;

export interface RecorderOptions extends SubscriberOptions {
  untilEnd?: boolean;
  offset?: ReadonlyMap<string, number>;
  /** For the players that publish none. */
  road?: RoadFile;
  onListening(): void;
}

function createFile(path: string): number {
  // An earlier run cannot be had again.
  if (statSync(path, { throwIfNoEntry: false })?.size) {
    throw new InputError("this file exists, and the recorder overwrites nothing; choose another name");
  }
  mkdirSync(dirname(path), { recursive: true });
  return openSync(path, "w");
}

/** Writes what the players publish, until `stop` is aborted or they have all ended. Gives the count of frames. */
export async function record(
  path: string,
  options: RecorderOptions,
  notices: Notices,
  stop: AbortSignal,
): Promise<number> {
  const file = await withFile(path, () => createFile(path));
  const writer = await withFile(path, () => mcapWriter({ write: (bytes) => writeAll(file, bytes) }));
  const clocks = new Clocks(options.offset);
  const states = new Map<string, PlayerState | undefined>();
  const lastFrames = new Map<string, Pick<Frame, "run" | "sequence" | "time">>();
  const attached = new Map<string, Uint8Array>();
  let frames = 0;
  let failure: unknown;
  let finish = () => {};
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  let endTimer: NodeJS.Timeout | undefined;

  const write = (work: () => unknown) => {
    try {
      if (!failure) work();
    } catch (error) {
      failure = error;
      finish();
    }
  };
  const watchForEnd = () => {
    clearTimeout(endTimer);
    if (options.untilEnd && [...states.values()].every(isOver)) endTimer = setTimeout(finish, AFTER_END_MS);
  };
  const events: SubscriberEvents = {
    onFrame(frame) {
      const { controller, run, sequence, time } = frame;
      const last = lastFrames.get(controller);
      if (last?.sequence !== undefined && last.run === run && (sequence ?? 0) > last.sequence + 1) {
        notices.add("warning", `${controller}: frames between ${last.time} s and ${time} s were lost`, controller);
      }
      lastFrames.set(controller, { run, sequence, time });
      if (!last && options.road && !attached.has(`road ${controller}`)) {
        events.onAttachment("road", controller, options.road.bytes);
      }
      if (!states.has(controller)) states.set(controller, undefined);
      write(() => writer.frame(frame, clocks.clockOf(frame, "joins")));
      frames++;
      watchForEnd();
    },
    onStatus(controller, state) {
      if (state === "lost") notices.warn(lostText(controller));
      states.set(controller, state);
      watchForEnd();
    },
    onAttachment(kind, controller, bytes) {
      const before = attached.get(`${kind} ${controller}`);
      attached.set(`${kind} ${controller}`, bytes);
      if (!before || Buffer.compare(before, bytes) !== 0) write(() => writer.attach(kind, controller, bytes));
    },
    onDropped: (topic, _controller, cause) => notices.add("warning", `${topic}: dropped a message: ${cause}`, topic),
    onBroker: (message) => notices.add("info", message, "broker"),
  };

  const subscriber = await Subscriber.start(options, events).catch((error) => {
    closeSync(file);
    if (statSync(path).isFile()) rmSync(path);
    throw error;
  });
  options.onListening();
  const flusher = setInterval(() => write(() => writer.flush()), FLUSH_EVERY_MS);
  whenStopped(stop, finish);
  await finished;
  clearInterval(flusher);
  await subscriber.close();
  clearTimeout(endTimer);
  write(() => writer.end());
  write(() => statSync(path).isFile() && fsyncSync(file));
  closeSync(file);
  if (!failure) return frames;
  const named = inFile(path, failure);
  if (!(named instanceof InputError)) throw named;
  throw new InputError(`${messageOf(named)}. The recording has stopped; what was written so far can be opened`);
}
