import type { Socket } from "node:net";

/**
 * Stops reading from every connection while a subscriber that must lose nothing is behind. Aedes alone goes on
 * reading and acknowledging large messages, and would queue them without limit.
 */
export class ReadGate {
  private readonly subscribers = new Set<Socket>();
  private readonly waiting = new Set<Socket>();

  waitFor(subscriber: Socket): void {
    this.subscribers.add(subscriber);
    subscriber.on("drain", () => this.wake());
    subscriber.on("close", () => {
      this.subscribers.delete(subscriber);
      this.wake();
    });
  }

  guard(socket: Socket): void {
    const read = socket.read.bind(socket);
    socket.read = (size) => {
      // A size of zero is the stream's own way to fill its buffer.
      if (size === 0 || ![...this.subscribers].some(({ writableNeedDrain }) => writableNeedDrain)) return read(size);
      this.waiting.add(socket);
      return null;
    };
  }

  private wake(): void {
    const sockets = [...this.waiting];
    this.waiting.clear();
    for (const socket of sockets) socket.emit("readable");
  }
}
