import { createSocket, type Socket } from "node:dgram";
import { isIPv6 } from "node:net";
import { type EntityTypes, ownRoadOf } from "../../formats/index.js";
import { errorCode, type Frame, InputError, messageOf } from "../../frame/index.js";
import { OsiStream } from "./osi-stream.js";

/** esmini sends its OSI to this port, and has no option for another. */
export const ESMINI_UDP_PORT = 48198;
/** A run's first message holds the whole road, and comes in one burst. The system may grant less. */
const RECEIVE_BUFFER_BYTES = 16 * 2 ** 20;
/** esmini does not wait for us. Past this many unread frames, the oldest go. */
const MOST_WAITING_FRAMES = 20_000;

export interface EsminiListenerOptions {
  controller: string;
  udpPort?: number;
  /** The address to listen on. By default, loopback. */
  udpHost?: string;
  types?: EntityTypes;
  /** Moves each frame into the road file's coordinates. */
  place?(frame: Frame): void;
  /** Told the road that esmini's own lane boundaries make, as the bytes of a road file. */
  onOwnRoad?(bytes: Uint8Array): void;
  notify(message: string): void;
}

/** The OSI of an esmini that someone else starts, as frames. A frame that was dropped leaves a gap in `sequence`. */
export class EsminiListener {
  /** Frames that were lost on their way. */
  dropped = 0;
  private received = 0;
  private readonly waiting: Frame[] = [];
  private stopped = false;
  private wake = () => {};

  private constructor(
    private readonly socket: Socket,
    private readonly options: EsminiListenerOptions,
  ) {
    const { controller, types, notify, onOwnRoad } = options;
    const stream = new OsiStream({
      ...{ controller, types, notify },
      onDrop: (frames, cause) => this.drop(frames, cause),
      onLanes(truth) {
        const road = onOwnRoad && ownRoadOf(truth);
        if (road) onOwnRoad(road);
      },
    });
    socket.on("error", (error) => notify(`UDP: ${error.message}`));
    socket.on("message", (datagram) => {
      const frame = stream.add(datagram);
      if (!frame) return;
      options.place?.(frame);
      this.received++;
      if (this.waiting.push(frame) > MOST_WAITING_FRAMES && this.waiting.shift())
        this.drop(1, "the broker is too slow");
      this.wake();
    });
  }

  /** Listens from here on. */
  static async listen(options: EsminiListenerOptions): Promise<EsminiListener> {
    const { udpPort = ESMINI_UDP_PORT, udpHost = "127.0.0.1" } = options;
    const socket = createSocket(isIPv6(udpHost) ? "udp6" : "udp4");
    await new Promise<void>((done, fail) => socket.once("error", fail).bind(udpPort, udpHost, done)).catch((error) => {
      socket.close();
      const cause =
        errorCode(error) === "EADDRINUSE" ? "another program has it, perhaps another bridge" : messageOf(error);
      throw new InputError(`cannot listen on UDP port ${udpPort} of ${udpHost}: ${cause}`);
    });
    for (let bytes = RECEIVE_BUFFER_BYTES; bytes > socket.getRecvBufferSize(); bytes /= 2) {
      try {
        socket.setRecvBufferSize(bytes);
      } catch {
        // macOS refuses a size above its limit, where Linux grants what it can.
      }
    }
    return new EsminiListener(socket, options);
  }

  get port(): number {
    return this.socket.address().port;
  }

  private drop(frames: number, cause: string): void {
    const isNewMagnitude = this.dropped === 0 || String(this.dropped + frames).length > String(this.dropped).length;
    this.dropped += frames;
    if (isNewMagnitude) this.options.notify(`${cause}: ${this.droppedText} so far`);
  }

  private get droppedText(): string {
    return `${this.dropped} ${this.dropped === 1 ? "frame" : "frames"} dropped`;
  }

  /** Until `stop`. */
  async *frames(): AsyncGenerator<Frame> {
    try {
      while (!this.stopped) {
        if (this.waiting.length > 0) yield this.waiting.shift()!;
        else await new Promise<void>((resolve) => Object.assign(this, { wake: resolve }));
      }
    } finally {
      if (this.dropped > 0) this.options.notify(`${this.droppedText}, ${this.received} received`);
      this.stop();
    }
  }

  /** Gives up the port. */
  stop(): void {
    if (!this.stopped) this.socket.close();
    this.stopped = true;
    this.wake();
  }
}
