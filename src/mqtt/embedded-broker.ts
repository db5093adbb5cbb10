import { createServer, type Socket } from "node:net";
import { errorCode } from "../files/index.js";
import { InputError, messageOf } from "../protocol/index.js";

export interface EmbeddedBroker {
  port: number;
  close(): Promise<void>;
}

/** On loopback only. Undefined when the port is taken. */
export async function startEmbeddedBroker(
  port: number,
  notify: (message: string) => void,
): Promise<EmbeddedBroker | undefined> {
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
