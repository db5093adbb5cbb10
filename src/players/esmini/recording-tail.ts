import { execFile } from "node:child_process";
import { closeSync, constants, fstatSync, openSync, read, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { findProgram } from "../../files/index.js";
import { errorCode, InputError, messageOf } from "../../frame/index.js";

const CHUNK_BYTES = 64 * 1024;
const MAX_POLL_MS = 20;

/**
 * The `.dat` that a running esmini writes. As a named pipe it takes no disk, and blocks esmini when we do not read.
 * Windows has no such file, so there it is a plain one, and esmini runs ahead.
 */
export class RecordingTail {
  /** For how long esmini has written nothing since it began to record. Only our waiting for it counts. */
  idleMs = 0;
  private hasBegun = false;

  private constructor(private readonly file: number) {}

  static async create(path: string, asPipe: boolean): Promise<RecordingTail> {
    if (!asPipe) writeFileSync(path, "");
    else {
      await promisify(execFile)(findProgram(["mkfifo"], ["/usr/bin", "/bin"]) ?? "mkfifo", [path]).catch((error) => {
        throw new InputError(`cannot make a pipe for esmini's recording: ${messageOf(error)}`);
      });
    }
    return new RecordingTail(openSync(path, constants.O_RDONLY | (asPipe ? constants.O_NONBLOCK : 0)));
  }

  get bytesOnDisk(): number {
    const stats = fstatSync(this.file);
    return stats.isFile() ? stats.size : 0;
  }

  /** Until the writer has ended and all is read. */
  async *chunks(isWriting: () => boolean): AsyncGenerator<Uint8Array> {
    const buffer = Buffer.alloc(CHUNK_BYTES);
    for (let waitMs = 1; ; ) {
      const wasWriting = isWriting();
      const bytes = await this.readInto(buffer);
      if (bytes > 0) {
        [this.hasBegun, this.idleMs, waitMs] = [true, 0, 1];
        yield new Uint8Array(buffer.subarray(0, bytes));
      } else if (wasWriting) {
        await sleep(waitMs);
        if (this.hasBegun) this.idleMs += waitMs;
        waitMs = Math.min(MAX_POLL_MS, 2 * waitMs);
      } else return;
    }
  }

  private async readInto(buffer: Buffer): Promise<number> {
    try {
      return (await promisify(read)(this.file, buffer, 0, buffer.length, null)).bytesRead;
    } catch (error) {
      // A pipe gives EAGAIN only while a writer has it open.
      if (errorCode(error) !== "EAGAIN") throw error;
      this.hasBegun = true;
      return 0;
    }
  }

  close(): void {
    closeSync(this.file);
  }
}
