import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { type ByteSource, temporaryFolder, writeAll } from "../../files/index.js";
import { type Frame, InputError, withFile } from "../../frame/index.js";
import { concatBytes } from "../../text/index.js";
import { EsminiProcess } from "./launch.js";
import { RecordingTail } from "./recording-tail.js";

export interface RecordedRunOptions {
  program: string;
  /** All but `--record`. */
  esminiArguments: readonly string[];
  /** What esmini adds to the name of its recording. */
  variantSuffix: string;
  /** Where the user wants the recording too. */
  copyPath?: string;
  /** It runs in real time, so blocking it would change its result. */
  isRealTime: boolean;
  /** The scenario has no stop time. */
  mayBeEndless: boolean;
  /** False records into a plain file. By default, on Windows. */
  asPipe?: boolean;
  /** What a plain file may grow to. */
  maxBytes?: number;
}

/** A version 2 header, and room for the long paths of a later one. */
const HEAD_BYTES = 4096;
/** How many chunks are read before they are needed. Each has at most 64 kB. */
const READ_AHEAD = { paced: 4, realTime: 50_000 };
/** A `.dat` holds only changes. At full speed, esmini simulates hours in this time. */
const MAX_IDLE_MS = 3000;
const WATCH_EVERY_MS = 100;

/** One esmini, and its private recording, which no other esmini's data can get into. */
export class RecordedRun {
  /** Why we have ended esmini, if the user did not ask for it. */
  stopReason: "standstill" | "size" | undefined;
  private readonly process: EsminiProcess;
  private readonly chunks: AsyncIterator<Uint8Array>;
  private readonly watch: NodeJS.Timeout;
  private closing: Promise<void> | undefined;

  private constructor(
    private readonly folder: ReturnType<typeof temporaryFolder>,
    private readonly tail: RecordingTail,
    private readonly copy: number | undefined,
    private readonly options: RecordedRunOptions,
  ) {
    const { program, esminiArguments, isRealTime, mayBeEndless, maxBytes = 1e9 } = options;
    this.process = new EsminiProcess(program, [...esminiArguments, "--record", join(folder.path, "run.dat")]);
    const highWaterMark = isRealTime ? READ_AHEAD.realTime : READ_AHEAD.paced;
    this.chunks = Readable.from(this.copiedChunks(), { highWaterMark })[Symbol.asyncIterator]();
    this.watch = setInterval(() => {
      if (this.stopReason || !this.process.running) return;
      if (tail.bytesOnDisk > maxBytes) this.stopReason = "size";
      else if (mayBeEndless && !isRealTime && tail.idleMs > MAX_IDLE_MS) this.stopReason = "standstill";
      if (this.stopReason) void this.process.stop();
    }, WATCH_EVERY_MS);
  }

  static async start(options: RecordedRunOptions): Promise<RecordedRun> {
    const { copyPath, variantSuffix, asPipe = process.platform !== "win32" } = options;
    const copy = copyPath === undefined ? undefined : await withFile(copyPath, async () => openSync(copyPath, "w"));
    const folder = temporaryFolder();
    const tail = await RecordingTail.create(join(folder.path, `run${variantSuffix}.dat`), asPipe);
    return new RecordedRun(folder, tail, copy, options);
  }

  private async *copiedChunks(): AsyncGenerator<Uint8Array> {
    const { copy } = this;
    for await (const chunk of this.tail.chunks(() => this.process.running)) {
      if (copy !== undefined) await withFile(this.options.copyPath!, async () => writeAll(copy, chunk));
      yield chunk;
    }
  }

  private async next(): Promise<Uint8Array | undefined> {
    return (await this.chunks.next()).value;
  }

  /** The recording, to be read once. Undefined if esmini has ended without one. */
  async source(stem: string): Promise<ByteSource | undefined> {
    let head: Uint8Array = new Uint8Array();
    while (head.length < HEAD_BYTES) {
      const chunk = await this.next();
      if (!chunk) break;
      head = concatBytes([head, chunk]);
    }
    const next = () => this.next();
    async function* chunks() {
      for (let chunk: Uint8Array | undefined = head; chunk; chunk = await next()) yield chunk;
    }
    const randomAccess = () => Promise.reject(new InputError("a running esmini's recording is read in order"));
    return head.length > 0 ? { stem, head, truncated: false, chunks, randomAccess } : undefined;
  }

  /** Gives a frame what esmini has warned of up to its time. */
  addWarningsTo(frame: Frame): void {
    this.process.warnings.addTo(frame);
  }

  /** esmini's error messages, if it has failed. */
  get failure(): Promise<string | undefined> {
    return this.process.running || this.stopReason ? Promise.resolve(undefined) : this.process.ended;
  }

  /** Signals esmini to end. The recording stays open, since esmini writes its buffered steps only then. */
  stop(): Promise<void> {
    return this.process.stop();
  }

  /** Ends esmini cleanly, and reads the rest of what it writes, so that the user's outputs are whole. */
  close(): Promise<void> {
    const drain = async () => {
      while (await this.next().catch(() => undefined));
    };
    clearInterval(this.watch);
    this.closing ??= Promise.all([this.process.stop(), drain()]).then(() => {
      this.tail.close();
      if (this.copy !== undefined) closeSync(this.copy);
      this.folder.remove();
    });
    return this.closing;
  }
}
