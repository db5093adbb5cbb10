import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import { InputError } from "../frame/index.js";

/** A file that is read at any place, and stays open while anyone holds it. So it outlasts being moved or replaced. */
export class SharedFile {
  private file: number | undefined;
  private holders = 0;

  constructor(private readonly path: string) {}

  /** Gives the function that lets go of it. */
  hold(): () => void {
    this.file ??= openSync(this.path, "r");
    this.holders++;
    let isHeld = true;
    return () => {
      if (isHeld && --this.holders === 0) {
        closeSync(this.file!);
        this.file = undefined;
      }
      isHeld = false;
    };
  }

  get size(): number {
    return this.file === undefined ? 0 : fstatSync(this.file).size;
  }

  /** With `checksum`, the bytes must have that CRC-32. */
  read(position: number, length: number, checksum?: number): Buffer {
    if (!(position >= 0 && length >= 0 && position + length <= this.size && length < 2 ** 31))
      throw new InputError(`byte ${position}: the file is damaged, or has been cut short`);
    const bytes = Buffer.allocUnsafe(length);
    const isWhole = readSync(this.file!, bytes, 0, length, position) === length;
    if (!isWhole || (checksum !== undefined && crc32(bytes) !== checksum))
      throw new InputError(`byte ${position}: the file fails its checksum`);
    return bytes;
  }
}
