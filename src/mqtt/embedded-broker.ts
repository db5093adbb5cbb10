import { connect, createServer, type Socket } from "node:net";
import { errorCode, InputError, messageOf } from "../frame/index.js";

export interface EmbeddedBroker {
  port: number;
  close(): Promise<void>;
}

/** Loopback answers at once, but Windows may try a closed port again for seconds. */
const PROBE_PATIENCE_MS = 1000;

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

/** On loopback only. Undefined when the port is taken. */
export async function startEmbeddedBroker(
  port: number,
  notify: (message: string) => void,
): Promise<EmbeddedBroker | undefined> {
  // Windows and macOS let us bind 127.0.0.1 though another broker has the port on all addresses. Ours would then take
  // its local clients away, so a failure to bind is not enough to go by.
  if (port !== 0 && (await isListening(port))) return undefined;
  const { Aedes } = await import("aedes");
  const broker = await Aedes.createBroker();
  broker.on("connectionError", (_client, error) => {
    if (error.message === "unacceptable protocol version")
      notify(
        "a player that speaks MQTT 5 was turned away. Have it speak 3.1.1, or give --mqtt with a broker of your own",
      );
  });
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on("close", () => sockets.delete(socket)));
    broker.handle(socket);
  });
  const close = async () => {
    server.close();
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
  return { port: typeof address === "object" && address ? address.port : port, close };
}
