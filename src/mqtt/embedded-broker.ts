import { connect, createServer, Socket } from "node:net";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Aedes } from "aedes";
import type { MqttClient } from "mqtt";
import { errorCode, InputError, messageOf } from "../frame/index.js";
import { isOwnClient } from "./connect.js";
import { forgetEndedPlayers } from "./ended-players.js";
import { ReadGate } from "./read-gate.js";
import { SendQueue } from "./send-queue.js";

export interface EmbeddedBroker {
  port: number;
  /** Acknowledges no further message, and resolves once this subscriber has all that were acknowledged. */
  drainInto(subscriber: MqttClient): Promise<void>;
  close(): Promise<void>;
}

/** Loopback answers at once, but Windows may try a closed port again for seconds. */
const PROBE_PATIENCE_MS = 1000;
/** How far another program may fall behind. */
const QUEUE_BYTES = 64 * 2 ** 20;
/** At the end, other programs get time to take what is queued for them, as long as they keep taking it. */
const FLUSH = { checkMs: 20, idleMs: 1000, maxMs: 5000 };
/** Nobody subscribes to it. */
const BARRIER_TOPIC = "$SYS/roadstage/barrier";

function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ port, host: "127.0.0.1", timeout: PROBE_PATIENCE_MS });
    const answer = (found: boolean) => () => {
      socket.destroy();
      resolve(found);
    };
    socket.on("connect", answer(true)).on("error", answer(false)).on("timeout", answer(false));
  });
}

async function drain(broker: Aedes, subscriber: MqttClient): Promise<void> {
  // A message that is never authorised is never acknowledged, so its player knows that it did not arrive.
  broker.authorizePublish = (client, _packet, allow) => {
    if (client?.id === subscriber.options.clientId) allow();
  };
  // Aedes acknowledges a message, queues it a turn later, and writes it out a turn after it leaves the queue.
  await nextTurn();
  const barrier = { cmd: "publish", topic: BARRIER_TOPIC, payload: "", qos: 1, retain: false, dup: false } as const;
  await new Promise((resolve) => broker.publish(barrier, resolve));
  await nextTurn();
  // The answer to any request comes behind all that was written before it.
  if (subscriber.connected)
    await new Promise<void>((resolve) => subscriber.once("close", resolve).unsubscribe(BARRIER_TOPIC, () => resolve()));
}

async function flush(queue: SendQueue): Promise<void> {
  let [progress, progressAtMs] = [queue.progress, 0];
  for (let ms = 0; !queue.isEmpty && ms < Math.min(FLUSH.maxMs, progressAtMs + FLUSH.idleMs); ms += FLUSH.checkMs) {
    await sleep(FLUSH.checkMs);
    if (queue.progress !== progress) [progress, progressAtMs] = [queue.progress, ms];
  }
}

/**
 * On loopback only. Undefined when the port is taken. Players wait for this process's own subscriber, which so loses
 * nothing, and for no other.
 */
export async function startEmbeddedBroker(
  port: number,
  notify: (message: string) => void,
): Promise<EmbeddedBroker | undefined> {
  // Windows and macOS let us bind 127.0.0.1 though another broker has the port on all addresses. Ours would then take
  // its local clients away, so a failure to bind is not enough to go by.
  if (port !== 0 && (await isListening(port))) return undefined;
  const { Aedes } = await import("aedes");
  const broker = await Aedes.createBroker({ drainTimeout: 0 });
  forgetEndedPlayers(broker);
  broker.on("connectionError", (_client, error) => {
    if (error.message === "unacceptable protocol version")
      notify("a player that uses MQTT 5 was turned away. Have it use 3.1.1, or give --mqtt with a broker of your own");
  });
  const sockets = new Set<Socket>();
  const queues = new Set<SendQueue>();
  const gate = new ReadGate();
  broker.on("client", ({ id, conn }) => {
    if (!(conn instanceof Socket)) return;
    if (isOwnClient(id)) return gate.waitFor(conn);
    const queue = new SendQueue(conn, QUEUE_BYTES, () => {
      conn.destroy();
      notify(`the subscriber "${id}" fell ${QUEUE_BYTES / 2 ** 20} MB behind, and was disconnected`);
    });
    queues.add(queue);
    conn.on("close", () => queues.delete(queue));
  });
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on("close", () => sockets.delete(socket)));
    gate.guard(socket);
    broker.handle(socket);
  });
  const close = async () => {
    server.close();
    await Promise.all([...queues].map(flush));
    await new Promise<void>((resolve) => broker.close(resolve));
    for (const socket of sockets) socket.destroy();
  };
  try {
    await new Promise<void>((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", resolve));
  } catch (error) {
    await close();
    if (errorCode(error) === "EADDRINUSE") return undefined;
    throw new InputError(
      `cannot start a broker on port ${port}: ${messageOf(error)}. Choose another with --broker-port`,
    );
  }
  const address = server.address();
  return {
    port: typeof address === "object" && address ? address.port : port,
    drainInto: (subscriber) => drain(broker, subscriber),
    close,
  };
}
