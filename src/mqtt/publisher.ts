import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { MqttClient } from "mqtt";
import { isGzip } from "../files/index.js";
import {
  type Control,
  check,
  checkControllerName,
  controlSchema,
  type Frame,
  FrameEncoder,
  InputError,
  isOver,
  JsonFrameEncoder,
  messageOf,
  type PlayerDetails,
  type PlayerState,
  type PlayerStatus,
  parseJson,
  parseTopic,
  ShapeState,
  type Speed,
  statusSchema,
  type TopicKind,
  topicOf,
} from "../frame/index.js";
import { type BrokerAddress, brokerAddress } from "./address.js";
import { connectBroker } from "./connect.js";
import { giveUpOversize } from "./oversize.js";

export interface PublisherOptions {
  controller: string;
  /** By default, the viewer's embedded broker. */
  mqtt?: string | BrokerAddress;
  /** JSON in place of the binary form. */
  json?: boolean;
  /** Every command but `keyframe`, which is answered here. */
  onControl?(control: Control): void;
  /** For its status: the further commands that `onControl` obeys, of `run-until` and `inspect`. */
  accepts?: readonly string[];
  notify?(message: string): void;
}

/** Messages on their way to the broker. Past this, the player waits, and no queue grows. */
const WINDOW = 8;
/** For listeners that cannot ask for a key frame, as when a broker's rules forbid it. */
const KEY_FRAME_EVERY_MS = 5000;
const CLOSE_PATIENCE_MS = 5000;

/** Publishes one controller's frames, status and road. */
export class Publisher {
  private readonly binary = new FrameEncoder();
  private readonly jsonEncoder = new JsonFrameEncoder();
  private readonly retained = new Map<TopicKind, Uint8Array | string>();
  private readonly unconfirmed: Promise<unknown>[] = [];
  private readonly id: string;
  private onStatus: ((status: PlayerStatus) => void) | undefined;
  private last: Frame | undefined;
  private shapes = new ShapeState();
  private keyFrameAtMs = 0;
  /** Set while the broker is away. It settles when the broker is back, or we close. */
  private outage: Promise<void> | undefined;
  private endOutage = () => {};

  private constructor(
    private readonly client: MqttClient,
    private readonly options: PublisherOptions,
    private readonly origin: string | undefined,
  ) {
    this.id = origin ?? randomBytes(4).toString("hex");
    client.on("message", (topic, payload) =>
      parseTopic(topic)?.kind === "status" ? this.hearStatus(payload) : this.obey(topic, payload),
    );
    client.on("offline", () => {
      if (this.outage) return;
      options.notify?.("lost the broker; waiting for it");
      this.outage = new Promise((resolve) => {
        this.endOutage = resolve;
      });
    });
    giveUpOversize(client, (topic, bytes) => {
      this.retained.delete(parseTopic(topic)!.kind);
      options.notify?.(
        `${topic}: the broker drops the connection at this message of ${Math.round(bytes / 1000)} kB, so it is left out. Raise the broker's limit (Mosquitto's max_packet_size)`,
      );
    });
    client.on("connect", () => {
      options.notify?.("connected to the broker again");
      // A broker that was restarted has forgotten all this.
      client.subscribe(topicOf(options.controller, "control"), { qos: 1 });
      if (this.onStatus) this.watchStatus(this.onStatus);
      this.sendAgain();
      this.endOutage();
      this.outage = undefined;
    });
  }

  /** `origin` is for a `Mirror`. */
  static async connect(options: PublisherOptions, origin?: string): Promise<Publisher> {
    const controller = checkControllerName(options.controller);
    const address = typeof options.mqtt === "object" ? options.mqtt : brokerAddress(options.mqtt);
    const lastWill = {
      topic: topicOf(controller, "status"),
      payload: Buffer.from('{"state":"lost"}'),
      qos: 1,
      retain: true,
    } as const;
    const publisher = new Publisher(await connectBroker(address, lastWill), options, origin);
    await publisher.client.subscribeAsync(topicOf(controller, "control"), { qos: 1 }).catch(() => {
      options.notify?.("the broker refuses the control topic, so the viewer cannot pause this player");
    });
    // An earlier run's road must not be taken for ours.
    for (const kind of ["network", "scenery"] as const) publisher.send(kind, "");
    publisher.setStatus("running");
    return publisher;
  }

  private send(kind: TopicKind, payload: Uint8Array | string): void {
    const retain = kind !== "updates";
    if (retain) this.retained.set(kind, payload);
    const message =
      typeof payload === "string" ? payload : Buffer.from(payload.buffer, payload.byteOffset, payload.length);
    const confirmed = this.client.publishAsync(topicOf(this.options.controller, kind), message, { qos: 1, retain });
    this.unconfirmed.push(confirmed.catch(() => {}));
  }

  private sendFrame(given: Frame, key: boolean): void {
    const frame = key ? { ...given, shapes: this.shapes.recap } : given;
    if (key) this.keyFrameAtMs = performance.now();
    // JSON is for other people's programs, which cannot be expected to ask for a key frame. So each frame is one.
    this.send(
      "updates",
      this.options.json ? JSON.stringify(this.jsonEncoder.encode(frame, true)) : this.binary.encode(frame, key),
    );
  }

  private repeatAsKeyFrame(): void {
    if (this.last) this.sendFrame(this.last, true);
  }

  private obey(topic: string, payload: Buffer): void {
    try {
      const fields: Record<string, unknown> = Object(parseJson(payload.toString()));
      const control = check(controlSchema, { factor: fields.speed ?? fields.value, ...fields });
      if (control.command === "keyframe") this.repeatAsKeyFrame();
      else this.options.onControl?.(control);
    } catch (error) {
      this.options.notify?.(`${topic}: ${messageOf(error)}`);
    }
  }

  setStatus(state: PlayerState, speed: Speed = 1): void {
    const accepts = isOver(state) ? undefined : this.options.accepts;
    this.send(
      "status",
      JSON.stringify({ state, speed: speed === 1 ? undefined : speed, origin: this.origin, accepts }),
    );
  }

  /** The answer to `inspect`. The next step brings another, so none is kept or waited for. */
  answer(details: PlayerDetails): void {
    if (this.client.connected)
      this.client.publish(topicOf(this.options.controller, "details"), JSON.stringify(details), () => {});
  }

  /** Tells of every status under its name, which another player may also use. */
  watchStatus(onStatus: (status: PlayerStatus) => void): void {
    this.onStatus = onStatus;
    this.client.subscribe(topicOf(this.options.controller, "status"), { qos: 1 });
  }

  private hearStatus(payload: Buffer): void {
    try {
      this.onStatus?.(check(statusSchema, parseJson(payload.toString())));
    } catch (error) {
      // The viewers report a malformed status.
      if (!(error instanceof InputError)) throw error;
    }
  }

  /** Its status, its road and its newest frame. */
  sendAgain(): void {
    for (const [kind, payload] of this.retained) this.send(kind, payload);
    this.repeatAsKeyFrame();
  }

  /** Disconnects with no last status, since the name is now another player's. */
  async leave(): Promise<void> {
    this.client.removeAllListeners("offline");
    await this.client.endAsync(!this.client.connected);
    this.endOutage();
  }

  /** The bytes of a road file, or its scenery. */
  attach(kind: "road" | "scenery", bytes: Uint8Array): void {
    const isReady = bytes.length === 0 || isGzip(bytes);
    this.send(kind === "road" ? "network" : kind, isReady ? bytes : gzipSync(bytes, { level: 3 }));
  }

  /**
   * Numbers the frame and sends it. A frame whose `run` differs from the last one's begins a new run.
   * `lost` is how many frames went missing just before it, whose numbers are skipped.
   */
  async publish(frame: Frame, lost = 0): Promise<void> {
    // The client forgets what it is given while it resends, if the connection then drops again.
    if (this.outage) await this.outage;
    const run = frame.run === undefined ? this.id : `${this.id}.${frame.run}`;
    const before = this.last?.run === run ? this.last : undefined;
    const signals = frame.signals || before?.signals ? { ...before?.signals, ...frame.signals } : undefined;
    if (!before) this.shapes = new ShapeState();
    this.shapes.apply(frame.shapes);
    this.last = {
      ...frame,
      controller: this.options.controller,
      run,
      sequence: (before?.sequence ?? -1) + 1 + lost,
      signals,
    };
    this.sendFrame(this.last, !before || lost > 0 || performance.now() > this.keyFrameAtMs + KEY_FRAME_EVERY_MS);
    while (this.unconfirmed.length > WINDOW) await this.unconfirmed.shift();
  }

  /** `lost` tells the viewers that the run broke off. One that never began has simply ended. */
  async close(state: "ended" | "lost" = "ended"): Promise<void> {
    // A command that came now could make it say "running" after its last status.
    this.client.removeAllListeners("message");
    const patience = new AbortController();
    const finish = async () => {
      await Promise.all(this.unconfirmed.splice(0));
      this.setStatus(this.last ? state : "ended");
      await Promise.all(this.unconfirmed.splice(0));
      return true;
    };
    this.client.removeAllListeners("offline");
    const finished =
      this.client.connected &&
      (await Promise.race([finish(), sleep(CLOSE_PATIENCE_MS, false, patience).catch(() => false)]));
    patience.abort();
    await this.client.endAsync(!finished);
    this.endOutage();
  }
}
