import { closeSync, fsyncSync, mkdirSync, openSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { writeAll } from "../../files/index.js";
import { mcapWriter } from "../../formats/index.js";
import { type Frame, InputError, inFile, isOver, messageOf, withFile } from "../../frame/index.js";
import { type PlayerEvents, Subscriber, type SubscriberOptions } from "../../mqtt/index.js";
import { whenStopped } from "../../players/index.js";
import type { RoadFile } from "../../road/index.js";
import { Clocks } from "../../timeline/index.js";
import type { Notices } from "../notices.js";
import { LiveFeed, type LiveSink } from "../runs/live-feed.js";

/** What a crash can lose. */
const FLUSH_EVERY_MS = 400;
/** A player's last frames may come after its status, since brokers keep the order only within a topic. */
const AFTER_END_MS = 300;

export interface RecorderOptions extends Omit<SubscriberOptions, "onBroker"> {
  /** Seconds of a player's clock after which a vehicle without an update goes. */
  expire?: number;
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
  const lastFrames = new Map<string, Pick<Frame, "run" | "sequence" | "time">>();
  const withRoad = new Set<string>();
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
  const sink: LiveSink = {
    frame: (frame, clock) => write(() => writer.frame(frame, clock)),
    attach: (kind, controller, bytes) => write(() => writer.attach(kind, controller, bytes)),
  };
  const feed = new LiveFeed(new Clocks(options.offset), sink, notices, options.expire);
  const watchForEnd = () => {
    clearTimeout(endTimer);
    const haveEnded =
      options.untilEnd && [...feed.players.values()].every(({ state, clock }) => (state ? isOver(state) : !clock));
    if (haveEnded) endTimer = setTimeout(finish, AFTER_END_MS);
  };
  const events: PlayerEvents = {
    onFrame(frame, timed) {
      const { controller, run, sequence, time } = frame;
      const last = lastFrames.get(controller);
      if (last?.sequence !== undefined && last.run === run && (sequence ?? 0) > last.sequence + 1) {
        notices.add("warning", `${controller}: frames between ${last.time} s and ${time} s were lost`, controller);
      }
      lastFrames.set(controller, { run, sequence, time });
      if (options.road && !withRoad.has(controller)) events.onAttachment("road", controller, options.road.bytes);
      feed.onFrame(frame, timed);
      watchForEnd();
    },
    onStatus(controller, { state }) {
      feed.onStatus(controller, state);
      watchForEnd();
    },
    onAttachment(kind, controller, bytes) {
      if (kind === "road") withRoad.add(controller);
      feed.onAttachment(kind, controller, new Uint8Array(bytes));
    },
    onDropped: (topic, controller, cause) => feed.onDropped(topic, controller, cause),
    onFault: (topic, cause) => notices.add("warning", `${topic}: ${cause}`, topic),
  };
  const onBroker = (message: string) => notices.add("info", message, "broker");

  const subscriber = await Subscriber.start({ ...options, onBroker }, events).catch((error) => {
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
  feed.flush();
  write(() => writer.end());
  write(() => statSync(path).isFile() && fsyncSync(file));
  closeSync(file);
  if (!failure) return feed.frames;
  const named = inFile(path, failure);
  if (!(named instanceof InputError)) throw named;
  throw new InputError(`${messageOf(named)}. The recording has stopped; what was written so far can be opened`);
}
