import type { MqttClient } from "mqtt";
import { type Control, InputError, LIMITS, messageOf, topicLevelOf, topicOf } from "../frame/index.js";
import { type BrokerAddress, brokerAddress, DEFAULT_BROKER_PORT } from "./address.js";
import { connectBroker, LoginRefused } from "./connect.js";
import { type EmbeddedBroker, startEmbeddedBroker } from "./embedded-broker.js";
import { Inbox, type PlayerEvents } from "./inbox.js";

export interface SubscriberOptions {
  /** A broker's URL. Without it, the embedded broker is used. */
  mqtt?: string | BrokerAddress;
  brokerPort?: number;
  /**
   * Lets the embedded broker move to a free port, if the broker on its own wants a password or the default port is of
   * no use for another reason. It is told what happened, in words for the user.
   */
  onMoved?(message: string): void;
  /** Further topic filters that carry updates. */
  topics?: readonly string[];
  /** News of the broker, for the user. */
  onBroker(message: string): void;
}

const KEY_FRAME_ASKING_MS = 500;

/** Listens to every player on one broker, and starts that broker if it is the embedded one. */
export class Subscriber {
  private readonly inbox: Inbox;
  private readonly askedAtMs = new Map<string, number>();
  private subscribed = Promise.resolve();
  private closed = false;

  private constructor(
    private readonly client: MqttClient,
    readonly address: BrokerAddress,
    private embedded: EmbeddedBroker | undefined,
    private readonly options: SubscriberOptions,
    private readonly events: PlayerEvents,
  ) {
    this.inbox = new Inbox(events, (controller) => this.askForKeyFrame(controller));
    client.on("message", (topic, payload, { retain }) => this.inbox.receive(topic, payload, retain));
    client.on("offline", () => options.onBroker(`lost the broker at ${address.url}; trying again`));
    client.on("close", () => void this.takeOverPort());
    client.on("connect", () => {
      options.onBroker(`connected to the broker at ${address.url} again`);
      this.subscribed = this.subscribe().catch((error) => options.onBroker(messageOf(error)));
    });
  }

  static async start(options: SubscriberOptions, events: PlayerEvents): Promise<Subscriber> {
    try {
      return await Subscriber.connect(options, events);
    } catch (error) {
      if (options.mqtt || !(error instanceof InputError)) throw error;
      const isLocked = error.cause instanceof LoginRefused;
      if (!options.onMoved || !(isLocked || options.brokerPort === undefined)) throw error;
      const moved = await Subscriber.connect({ ...options, brokerPort: 0 }, events);
      const { port } = new URL(moved.address.url);
      const cause =
        error.cause instanceof LoginRefused ? error.cause.summary : `port ${DEFAULT_BROKER_PORT} cannot be used`;
      const login = isLocked
        ? " To use that broker, press O and log in, or set ROADSTAGE_MQTT_USERNAME and ROADSTAGE_MQTT_PASSWORD"
        : "";
      options.onMoved(
        `${cause}, so the viewer runs its own on port ${port}. Give players --broker-port ${port}.${login}`,
      );
      return moved;
    }
  }

  private static async connect(options: SubscriberOptions, events: PlayerEvents): Promise<Subscriber> {
    const { mqtt, brokerPort: port = DEFAULT_BROKER_PORT } = options;
    const wanted = typeof mqtt === "object" ? mqtt : brokerAddress(mqtt || undefined, port);
    const embedded = mqtt ? undefined : await startEmbeddedBroker(port, (message) => options.onBroker(message));
    const address = embedded ? brokerAddress(undefined, embedded.port) : wanted;
    const client = await connectBroker(address).catch((cause) => {
      if (mqtt) throw cause;
      throw new InputError(`port ${port} is taken, and ${messageOf(cause)}. Choose another with --broker-port`, {
        cause,
      });
    });
    if (!mqtt && !embedded) options.onBroker(`a broker already listens on port ${port}, so it is used`);
    const subscriber = new Subscriber(client, address, embedded, options, events);
    subscriber.subscribed = subscriber.subscribe();
    await subscriber.subscribed.catch(async (error) => {
      await subscriber.close();
      throw error;
    });
    return subscriber;
  }

  get connected(): boolean {
    return this.client.connected;
  }

  get isEmbedded(): boolean {
    return this.embedded !== undefined;
  }

  private async subscribe(): Promise<void> {
    const own = (["updates", "network", "scenery"] as const).map((kind) => topicOf("+", kind));
    // Statuses first: they tell whether a retained road belongs to a player that is still there.
    for (const filters of [[topicOf("+", "status")], [...own, ...(this.options.topics ?? [])]]) {
      await this.client.subscribeAsync(filters, { qos: 1 }).catch((error) => {
        throw new InputError(`cannot subscribe to ${filters.join(", ")} at ${this.address.url}: ${messageOf(error)}`);
      });
    }
    // A broker's rules may not know this topic, and all else works without it.
    if (this.events.onDetails) await this.client.subscribeAsync(topicOf("+", "details")).catch(() => {});
  }

  /** When the broker that we joined on the embedded one's port has gone, ours takes its place. */
  private async takeOverPort(): Promise<void> {
    if (this.options.mqtt || this.embedded || this.closed) return;
    const port = Number(new URL(this.address.url).port);
    const started = await startEmbeddedBroker(port, (message) => this.options.onBroker(message)).catch(() => undefined);
    if (!started) return;
    this.embedded = started;
    if (this.closed) await started.close();
    else this.options.onBroker(`started a broker on port ${started.port}, as the other one has gone`);
  }

  private askForKeyFrame(controller: string): void {
    if (performance.now() < (this.askedAtMs.get(controller) ?? Number.NEGATIVE_INFINITY) + KEY_FRAME_ASKING_MS) return;
    if (this.askedAtMs.size > LIMITS.controllers) this.askedAtMs.clear();
    this.askedAtMs.set(controller, performance.now());
    // A status can come before the updates are subscribed to, and a paused player answers only once.
    this.subscribed.then(
      () => this.control(controller, { command: "keyframe" }),
      () => {},
    );
  }

  control(controller: string, control: Control): void {
    if (this.connected)
      this.client.publish(topicOf(topicLevelOf(controller), "control"), JSON.stringify(control), { qos: 1 });
  }

  async close(): Promise<void> {
    this.closed = true;
    this.client.removeAllListeners("offline");
    await this.embedded?.drainInto(this.client);
    await this.client.endAsync(true);
    this.inbox.flush();
    await this.embedded?.close();
  }
}
