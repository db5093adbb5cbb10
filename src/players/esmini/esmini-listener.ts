import { createSocket, type Socket } from "node:dgram";
import { isIPv6 } from "node:net";
import { type EntityTypes, ownRoadOf } from "../../formats/index.js";
import { errorCode, type Frame, InputError, messageOf } from "../../frame/index.js";
import { OsiStream } from "./osi-stream.js";

/** esmini sends its OSI to this port, and has no option for another. */
export const ESMINI_UDP_PORT = 48198;
/** A run's first message holds the whole road, and comes in one burst. The system may grant less. */
const RECEIVE_BUFFER_BYTES = 16 * 2 ** 20;
/** esmini does not wait for us. Past this many unread frames, the oldest are dropped. */
const MAX_QUEUED_FRAMES = 20_000;

export interface EsminiListenerOptions {
  controller: string;
  udpPort?: number;
  /** The address to listen on. By default, loopback. */
  udpHost?: string;
  types?: EntityTypes;
  /** Moves each frame into the road file's coordinates. */
  place?(frame: Frame): void;
  /** Called with the road that esmini's own lane boundaries make, as the bytes of a road file. */
  onOwnRoad?(bytes: Uint8Array): void;
  notify(message: string): void;
}

/** The OSI of an esmini that someone else starts, as frames. A frame that was dropped leaves a gap in `sequence`. */
export class EsminiListener {
  /** Frames that were lost on their way. */
  dropped = 0;
  private received = 0;
  /** A road comes with the first frame that lies on it, so that it cannot overtake the frames before. */
  private readonly waiting: { frame: Frame; road: Uint8Array | undefined }[] = [];
  private stopped = false;
  private wake = () => {};

  private constructor(
    private readonly socket: Socket,
    private readonly options: EsminiListenerOptions,
  ) {
    const { controller, types, notify, onOwnRoad } = options;
    let pendingRoad: Uint8Array | undefined;
    const stream = new OsiStream({
      ...{ controller, types, notify },
      onDrop: (frames, cause) => this.drop(frames, cause),
      onLanes(truth) {
        const road = onOwnRoad && ownRoadOf(truth);
        if (road) pendingRoad = road;
      },
    });
    socket.on("error", (error) => notify(`UDP: ${error.message}`));
    socket.on("message", (datagram) => {
      const frame = stream.add(datagram);
      if (!frame) return;
      options.place?.(frame);
      this.received++;
      this.waiting.push({ frame, road: pendingRoad });
      pendingRoad = undefined;
      if (this.waiting.length > MAX_QUEUED_FRAMES) {
        const { road } = this.waiting.shift()!;
        this.waiting[0]!.road ??= road;
        this.drop(1, "the broker is too slow");
      }
      this.wake();
    });
  }

  /** Binds the port. Frames are queued until they are read. */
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
        const next = this.waiting.shift();
        if (next?.road) this.options.onOwnRoad?.(next.road);
        if (next) yield next.frame;
        else await new Promise<void>((resolve) => Object.assign(this, { wake: resolve }));
      }
    } finally {
      if (this.dropped > 0) this.options.notify(`${this.droppedText}, ${this.received} received`);
      this.stop();
    }
  }

  /** Closes the socket. */
  stop(): void {
    if (!this.stopped) this.socket.close();
    this.stopped = true;
    this.wake();
  }
}
