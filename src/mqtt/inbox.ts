import {
  check,
  detailsSchema,
  type Frame,
  FrameDecoder,
  InputError,
  isBinary,
  isOver,
  type JsonFrame,
  LIMITS,
  type PlayerDetails,
  type PlayerStatus,
  parseJson,
  parsePayload,
  parseTopic,
  statusSchema,
  type TopicKind,
  topicLevelOf,
} from "../frame/index.js";
import { decodeText } from "../text/index.js";
import { JsonFrames } from "./json-frames.js";

export interface PlayerEvents {
  /** `timed` is false when the frame's time is only that of its arrival. */
  onFrame(frame: Frame, timed: boolean): void;
  /** `retained`: it was sent before we listened. */
  onStatus(controller: string, status: PlayerStatus, retained: boolean): void;
  /** Whether its frames are of no use, and need not be decoded. */
  ignores?(controller: string): boolean;
  onAttachment(kind: "road" | "scenery", controller: string, bytes: Uint8Array): void;
  /** An answer to `inspect`, which may be another viewer's. */
  onDetails?(controller: string, details: PlayerDetails): void;
  /** A malformed message. The next one is handled as usual. */
  onDropped(topic: string, controller: string, cause: string): void;
  /** A faulty attribute, event or shape, in a message whose rest is used. */
  onFault?(topic: string, cause: string): void;
}

interface Stream {
  binary: FrameDecoder;
  json: JsonFrames;
  isOver?: boolean;
  /** The faults that were told. */
  faults: Set<string>;
  /** The newest numbered frame, and the first number that was heard of its run. */
  last?: { run: string | undefined; sequence: number; time: number; first: number };
}

/** A player may repeat a fault for each vehicle in each frame. */
const MOST_FAULTS = 10;

/** Turns MQTT messages into what the players said. */
export class Inbox {
  private readonly streams = new Map<string, Stream>();
  /** The controllers whose retained status says that they were over before we came. */
  private readonly gone = new Set<string>();
  private lastTopic: { topic: string; controller: string; kind: TopicKind } | undefined;

  constructor(
    private readonly events: PlayerEvents,
    private readonly askForKeyFrame: (controller: string) => void,
  ) {}

  private stream(controller: string): Stream {
    let stream = this.streams.get(controller);
    if (!stream) {
      if (this.streams.size >= LIMITS.controllers) this.freeSlot();
      const json: JsonFrames = new JsonFrames(controller, (frame) => this.deliver(frame, json.timed));
      stream = { binary: new FrameDecoder(), json, faults: new Set() };
      this.gone.delete(controller);
      this.streams.set(controller, stream);
    }
    return stream;
  }

  private freeSlot(): void {
    const [ended] = [...this.streams].find(([, stream]) => stream.isOver) ?? [];
    if (ended === undefined) throw new InputError(`more than ${LIMITS.controllers} controllers at once`);
    this.streams.delete(ended);
  }

  receive(topic: string, payload: Uint8Array, retained: boolean): void {
    if (topic !== this.lastTopic?.topic) {
      this.lastTopic = { topic, ...(parseTopic(topic) ?? { controller: topicLevelOf(topic), kind: "updates" }) };
    }
    const { controller, kind } = this.lastTopic;
    // An empty payload is how a retained message is cleared.
    if (kind === "control" || (payload.length === 0 && kind !== "updates")) return;
    if (retained && kind !== "status" && this.gone.has(controller)) return;
    if (kind === "updates" && this.events.ignores?.(controller)) return;
    try {
      if (payload.length > LIMITS.messageBytes)
        throw new InputError(`larger than the limit of ${LIMITS.messageBytes / 2 ** 20} MB`);
      if (kind === "status") this.receiveStatus(controller, payload, retained);
      else if (kind === "updates") this.receiveUpdates(topic, controller, payload);
      else if (kind === "details")
        this.events.onDetails?.(controller, check(detailsSchema, parseJson(decodeText(payload))));
      else {
        // It counts toward the limit of controllers.
        this.stream(controller);
        this.events.onAttachment(kind === "network" ? "road" : kind, controller, payload);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.events.onDropped(topic, controller, error.message);
    }
  }

  private receiveStatus(controller: string, payload: Uint8Array, retained: boolean): void {
    const status = check(statusSchema, parseJson(decodeText(payload)));
    const { state } = status;
    // A broker keeps the last word of players long gone.
    if (retained && isOver(state) && !this.streams.has(controller)) {
      this.gone.add(controller);
      return;
    }
    const stream = this.stream(controller);
    stream.json.flush();
    stream.isOver = isOver(state);
    this.events.onStatus(controller, status, retained);
    if (retained && !isOver(state) && !this.events.ignores?.(controller)) this.askForKeyFrame(controller);
  }

  private receiveUpdates(topic: string, topicController: string, payload: Uint8Array): void {
    if (isBinary(payload)) {
      const frame = this.stream(topicController).binary.decode(payload);
      if (frame) this.deliver(frame, true);
      else this.askForKeyFrame(topicController);
      return;
    }
    const onFault = (cause: string) => {
      const { faults } = this.stream(topicController);
      if (faults.size < MOST_FAULTS && !faults.has(cause)) this.events.onFault?.(topic, cause);
      if (faults.size < MOST_FAULTS) faults.add(cause);
    };
    const whole = parsePayload(parseJson(decodeText(payload)), onFault);
    const usual = whole.controller ?? topicController;
    const own = whole.controller ?? whole.vehicles?.[0]?.controller ?? topicController;
    if (!whole.vehicles?.some(({ controller = usual }) => controller !== own)) {
      this.stream(own).json.add(whole, onFault);
      return;
    }
    const { vehicles, ...fields } = whole;
    const parts = new Map<string, Required<Pick<JsonFrame, "vehicles">> & JsonFrame>([
      [own, { ...fields, vehicles: [] }],
    ]);
    for (const update of vehicles) {
      const controller = update.controller ?? usual;
      if (!parts.has(controller))
        parts.set(controller, { ...(fields.time === undefined ? {} : { time: fields.time }), vehicles: [] });
      parts.get(controller)!.vehicles.push(update);
    }
    for (const [controller, part] of parts) this.stream(controller).json.add(part, onFault);
  }

  private deliver(frame: Frame, timed: boolean): void {
    const stream = this.stream(frame.controller);
    const { run, sequence, time } = frame;
    if (sequence !== undefined) {
      const last = stream.last?.run === run ? stream.last : undefined;
      // The answer to another viewer's `keyframe` repeats the newest frame.
      if (last?.sequence === sequence && last.time === time) return;
      // QoS 1 may repeat older ones. But numbers that start over are a player's that was started again.
      if (last && run !== undefined && sequence < last.sequence && sequence > last.first) return;
      stream.last = { run, sequence, time, first: Math.min(last?.first ?? sequence, sequence) };
    }
    this.events.onFrame(frame, timed);
  }

  /** Hands on the loose updates that still wait for their frame. */
  flush(): void {
    for (const { json } of this.streams.values()) json.flush();
  }
}
