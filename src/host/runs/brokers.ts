import { type Control, InputError } from "../../frame/index.js";
import { type BrokerAddress, brokerAddress, LoginRefused, Subscriber } from "../../mqtt/index.js";
import type { Notices } from "../notices.js";
import { Router, type RouterHost } from "./router.js";
import type { Run } from "./run.js";

export interface BrokerOptions {
  mqtt?: string;
  brokerPort?: number;
  topic?: readonly string[];
}

interface Link {
  subscriber: Subscriber;
  router: Router;
}

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

/** The broker that a viewer listens on. The embedded one goes on beside it, so that no player there is left waiting. */
export class Brokers {
  private links: Link[] = [];

  constructor(
    private readonly host: RouterHost,
    private readonly options: BrokerOptions,
    private readonly notices: Notices,
  ) {}

  /** The one that was last connected to. */
  get subscriber(): Subscriber | undefined {
    return this.links.at(-1)?.subscriber;
  }

  get routers(): Router[] {
    return this.links.map(({ router }) => router);
  }

  /** What the user typed. With no address, back to the embedded broker. */
  async connect({ url, ...login }: { url?: string; username?: string; password?: string }): Promise<void> {
    await this.listen(url ? brokerAddress(url, undefined, login) : undefined).catch((error) => {
      throw error instanceof LoginRefused ? new InputError(error.summary) : error;
    });
  }

  async listen(mqtt: string | BrokerAddress | undefined): Promise<void> {
    const address = typeof mqtt === "string" ? brokerAddress(mqtt) : mqtt;
    const isAt = ({ subscriber }: Link) => address !== undefined && placeOf(subscriber.address) === placeOf(address);
    const known = this.links.find((link) => (address ? isAt(link) : link.subscriber.isEmbedded));
    const link = known?.subscriber.connected ? known : await this.open(address);
    const others = this.links.filter((other) => other !== link);
    this.links = [...others.filter(({ subscriber }) => subscriber.isEmbedded), link];
    if (!link.subscriber.isEmbedded) this.notices.dismiss("broker moved");
    await Promise.all(others.filter((other) => !this.links.includes(other)).map(leave));
  }

  private async open(mqtt: BrokerAddress | undefined): Promise<Link> {
    const { notices } = this;
    const { brokerPort, topic: topics } = this.options;
    const router = new Router(this.host);
    const onMoved = (message: string) => notices.add("warning", message, "broker moved");
    const onBroker = (message: string) =>
      notices.add(message.startsWith("lost") ? "warning" : "info", message, "broker");
    return { router, subscriber: await Subscriber.start({ mqtt, brokerPort, topics, onMoved, onBroker }, router) };
  }

  control(run: Run, controller: string, control: Control): void {
    for (const { subscriber, router } of this.links)
      if (router.runOf(controller) === run) subscriber.control(controller, control);
  }

  async close(): Promise<void> {
    await Promise.all(this.links.splice(0).map(({ subscriber }) => subscriber.close()));
  }
}

async function leave({ subscriber, router }: Link): Promise<void> {
  await subscriber.close();
  router.end();
}

/** The same for all ways of writing one address. */
function placeOf({ url }: BrokerAddress): string {
  const { protocol, hostname, port, pathname } = new URL(url);
  return `${protocol}${LOOPBACK.includes(hostname) ? LOOPBACK[0] : hostname}:${port || (protocol === "mqtt:" ? 1883 : "")}${pathname}`;
}
