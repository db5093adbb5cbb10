import { connect, type Socket } from "node:net";
import { InputError } from "../../../protocol/index.js";
import { Answer, COMMAND, command, int32, string, TYPE, type Value } from "./wire.js";

export class TraciClosed extends InputError {}

export interface Question {
  domain: number;
  variable: number;
  id: string;
  parameter?: string;
}

/** One client's socket. SUMO answers each message with one message, in order. */
export class TraciConnection {
  private readonly waiting: { resolve(answer: Answer): void; reject(error: Error): void }[] = [];
  private parts: Buffer[] = [];
  private buffered = 0;
  private closing: Promise<void> | undefined;

  private constructor(private readonly socket: Socket) {
    socket.setNoDelay(true);
    socket.on("data", (chunk) => this.receive(chunk));
    // "close" follows every error, and says all that the caller can act on.
    socket.on("error", () => {});
    socket.on("close", () => {
      for (const request of this.waiting.splice(0)) request.reject(new TraciClosed("SUMO closed the connection"));
    });
  }

  static connect(host: string, port: number): Promise<TraciConnection> {
    return new Promise((resolve, reject) => {
      const socket = connect({ host, port }, () => resolve(new TraciConnection(socket)));
      socket.once("error", reject);
    });
  }

  private receive(chunk: Buffer): void {
    this.parts.push(chunk);
    this.buffered += chunk.length;
    while (this.buffered >= 4) {
      if (this.parts[0]!.length < 4) this.parts = [Buffer.concat(this.parts)];
      const length = this.parts[0]!.readInt32BE(0);
      if (length < 4 || this.waiting.length === 0) this.socket.destroy();
      if (this.socket.destroyed || this.buffered < length) return;
      const bytes = Buffer.concat(this.parts);
      this.parts = bytes.length > length ? [bytes.subarray(length)] : [];
      this.buffered -= length;
      this.waiting.shift()!.resolve(new Answer(new Uint8Array(bytes.buffer, bytes.byteOffset + 4, length - 4)));
    }
  }

  send(commands: readonly Buffer[]): Promise<Answer> {
    if (this.closing || this.socket.destroyed) return Promise.reject(new TraciClosed("SUMO closed the connection"));
    const body = Buffer.concat(commands);
    this.socket.write(Buffer.concat([int32(body.length + 4), body]));
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** Sends one command that must succeed, and gives what follows its status. */
  async demand(bytes: Buffer): Promise<Answer> {
    const answer = await this.send([bytes]);
    const refusal = answer.refusal();
    if (refusal) throw new InputError(`SUMO: ${refusal}`);
    return answer;
  }

  /** Asks many things in one round trip. What SUMO refuses is undefined. */
  async ask(questions: readonly Question[]): Promise<(Value | undefined)[]> {
    if (questions.length === 0) return [];
    const answer = await this.send(
      questions.map(({ domain, variable, id, parameter }) =>
        command(domain, variable, string(id), ...(parameter === undefined ? [] : [TYPE.string, string(parameter)])),
      ),
    );
    return questions.map(() => {
      if (answer.refusal()) return undefined;
      answer.commandEnd();
      answer.at += 2;
      answer.string();
      return answer.value();
    });
  }

  /** A socket that drops without this command aborts SUMO for every client, so it waits for SUMO's answer. */
  close(): Promise<void> {
    this.closing ??= this.send([command(COMMAND.close)])
      .catch(() => {})
      .then(() => void this.socket.destroy());
    return this.closing;
  }
}
