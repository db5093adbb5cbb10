import { connect, type Socket } from "node:net";
import { InputError } from "../../../frame/index.js";
import { Answer, COMMAND, command, DOMAIN, double, int32, string, VARIABLE, type Value } from "./wire.js";

export class TraciClosed extends InputError {}

export interface Question {
  domain: number;
  variable: number;
  id: string;
  /** What follows the id, with its type. */
  argument?: Buffer;
}

interface Request {
  resolve(answer: Answer): void;
  reject(error: Error): void;
  /** Set for a step, which SUMO drops without an answer if another client loads a simulation before it is taken. */
  onDropped?(): void;
}

/** Where a message has the id of the first command that it answers: after its own length and that status's. */
const COMMAND_ID_AT = 5;

/** One client's socket. SUMO answers each message with one message, in order. */
export class TraciConnection {
  /** Whether the simulation that SUMO has loaded is. It then warns of some questions. */
  isMesoscopic = false;
  private readonly waiting: Request[] = [];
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
      const socket = connect({ host, port }, () => {
        // While nothing listens on a local port, the system may give us that very port, and join us to ourselves.
        if (socket.localPort === port && socket.localAddress === socket.remoteAddress)
          socket.destroy(new Error("nothing listens"));
        else resolve(new TraciConnection(socket));
      });
      socket.once("error", reject);
    });
  }

  /** The TCP ports of this connection's two ends. */
  get ports(): { server: number; client: number } {
    return { server: this.socket.remotePort ?? 0, client: this.socket.localPort ?? 0 };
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
      if (this.waiting[0]!.onDropped && bytes[COMMAND_ID_AT] !== COMMAND.step) this.waiting.shift()!.onDropped!();
      this.waiting.shift()?.resolve(new Answer(new Uint8Array(bytes.buffer, bytes.byteOffset + 4, length - 4)));
    }
  }

  send(commands: readonly Buffer[], onDropped?: () => void): Promise<Answer> {
    if (this.closing || this.socket.destroyed) return Promise.reject(new TraciClosed("SUMO closed the connection"));
    const body = Buffer.concat(commands);
    this.socket.write(Buffer.concat([int32(body.length + 4), body]));
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject, onDropped }));
  }

  /** Sends one command that must succeed, and gives what follows its status. */
  async sendOrThrow(bytes: Buffer): Promise<Answer> {
    const answer = await this.send([bytes]);
    const error = answer.statusError();
    if (error) throw new InputError(`SUMO: ${error}`);
    return answer;
  }

  /**
   * Lets SUMO go on to a time, and then asks. `stepAnswer` is undefined if SUMO dropped the step. The questions are
   * sent without waiting for it, since SUMO would then wait for them for ever.
   */
  async stepAndAsk(
    targetS: number,
    questions: readonly Question[],
  ): Promise<{ stepAnswer: Answer | undefined; values: (Value | undefined)[] }> {
    const step = new Promise<Answer | undefined>((resolve, reject) => {
      this.send([command(COMMAND.step, double(targetS))], () => resolve(undefined)).then(resolve, reject);
    });
    const [stepAnswer, values] = await Promise.all([step, this.ask(questions)]);
    return { stepAnswer, values };
  }

  /** The value of one of SUMO's options. Undefined from a release that does not report them. */
  async option(name: string): Promise<string | undefined> {
    const [value] = await this.ask([{ domain: DOMAIN.simulation, variable: VARIABLE.option, id: name }]);
    return typeof value === "string" ? value : undefined;
  }

  /** Gets many variables in one round trip. One that SUMO refuses is undefined. */
  async ask(questions: readonly Question[]): Promise<(Value | undefined)[]> {
    if (questions.length === 0) return [];
    const answer = await this.send(
      questions.map(({ domain, variable, id, argument }) =>
        command(domain, variable, string(id), ...(argument ? [argument] : [])),
      ),
    );
    return questions.map(() => answer.result());
  }

  /** A socket that drops without this command aborts SUMO for every client, so it waits for SUMO's answer. */
  close(): Promise<void> {
    this.closing ??= this.send([command(COMMAND.close)])
      .catch(() => {})
      .then(() => void this.socket.destroy());
    return this.closing;
  }
}
