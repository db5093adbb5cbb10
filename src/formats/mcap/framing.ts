import { LIMITS } from "../../frame/index.js";
import { viewOf } from "../record-splitter.js";
import type { ByteWindow } from "./byte-window.js";
import { endOfFields, MAGIC, MESSAGE_FIELD_BYTES, OPCODE, PREFIX_BYTES, uint64At } from "./layout.js";

const MAX_RECORD_BYTES = 2 * LIMITS.recordBytes;
/** How far ahead a guess at a damaged length is followed up. */
const MAX_MENDED_BYTES = 2 ** 24;
const SCAN_BYTES = 2 ** 16;

export interface RecordPlace {
  opcode: number;
  start: number;
  end: number;
}

const isStandard = (opcode: number) => opcode >= OPCODE.header && opcode <= OPCODE.dataEnd;
const hasMessageSize = ({ start, end }: RecordPlace) =>
  end - start >= PREFIX_BYTES + MESSAGE_FIELD_BYTES && end - start <= MAX_RECORD_BYTES;
const belongsInChunk = (opcode: number) => opcode >= OPCODE.schema && opcode <= OPCODE.message;

/**
 * Tells where the records of an MCAP file start and end. No checksum covers a record's opcode and length, but its
 * fields have lengths of their own, which must add up to the same.
 */
export class Framing {
  /** The file keeps its messages in chunks, so what looks like one is not to be trusted after damage. */
  private isChunked = false;
  private hasBareChannels = false;
  /** The data section has ended. */
  isInSummary = false;
  /** The specification lets a writer add fields. That is believed of one that did so in the header. */
  private hasExtraFields = false;

  constructor(private readonly window: ByteWindow) {}

  /** Whether messages outside any chunk are to be expected here. */
  get expectsBareMessages(): boolean {
    return this.hasBareChannels && !this.isChunked && !this.isInSummary;
  }

  /** What the bytes at `start` claim. Undefined at the end of the file. */
  async claimAt(start: number): Promise<RecordPlace | undefined> {
    const prefix = await this.window.read(start, PREFIX_BYTES);
    if (prefix.length < PREFIX_BYTES) return undefined;
    return { opcode: prefix[0]!, start, end: start + PREFIX_BYTES + uint64At(viewOf(prefix), 1) };
  }

  /** Whether the claim can be believed. The record may still end beyond the file. */
  async accepts(place: RecordPlace): Promise<boolean> {
    if (!(await this.isSound(place))) return false;
    this.isChunked ||= place.opcode === OPCODE.chunk;
    this.hasBareChannels ||= place.opcode === OPCODE.channel;
    this.isInSummary ||= place.opcode === OPCODE.dataEnd;
    return true;
  }

  private async isSound(place: RecordPlace): Promise<boolean> {
    const { opcode, start, end } = place;
    if (end - start > MAX_RECORD_BYTES) return false;
    if (opcode === OPCODE.message) {
      if (!this.expectsBareMessages && (await this.kindOf(place))) return false;
      return hasMessageSize(place) && this.isFollowed(place);
    }
    if (opcode >= OPCODE.firstPrivate) {
      const standard = opcode - OPCODE.firstPrivate;
      return standard !== OPCODE.message && !(await this.fits(place, standard)) && this.isFollowed(place);
    }
    const fieldsEnd = await endOfFields(this.window, start, opcode, end);
    if (fieldsEnd === undefined || fieldsEnd === end) return fieldsEnd === end;
    const mayHaveExtra = this.hasExtraFields || (opcode === OPCODE.header && start === MAGIC.length);
    if (!mayHaveExtra || (await this.isStart(fieldsEnd)) || !(await this.isFollowed(place))) return false;
    this.hasExtraFields = true;
    return true;
  }

  /** The kind of record that its fields make it, if only its opcode is wrong, by one bit. */
  async kindOf(place: RecordPlace): Promise<number | undefined> {
    for (let bit = 1; bit < 256; bit *= 2) if (await this.fits(place, place.opcode ^ bit)) return place.opcode ^ bit;
    return undefined;
  }

  /** Whether the record's length is right for one of this kind. */
  private async fits({ start, end }: RecordPlace, opcode: number): Promise<boolean> {
    return end - start <= MAX_RECORD_BYTES && (await endOfFields(this.window, start, opcode, end)) === end;
  }

  /** Whether the file ends after this record, or goes on with one that has at most one flipped bit. */
  private async isFollowed({ end }: RecordPlace): Promise<boolean> {
    const next = await this.claimAt(end);
    if (!next) return this.window.end >= end;
    if (next.opcode === OPCODE.message && hasMessageSize(next)) return true;
    if (next.end - end <= MAX_RECORD_BYTES && ((await this.fits(next, next.opcode)) || (await this.isStart(next.end))))
      return true;
    if (!isStandard(next.opcode)) return false;
    const length = viewOf(await this.window.read(end + 1, 8)).getBigUint64(0, true);
    for (let bit = 0n; bit < 64n; bit++) {
      const mended = Number(length ^ (1n << bit));
      if (mended <= MAX_MENDED_BYTES && (await this.isStart(end + PREFIX_BYTES + mended))) return true;
    }
    return false;
  }

  /** Whether a standard record, or the file's closing magic, is very likely to start here. */
  private async isStart(start: number): Promise<boolean> {
    const place = await this.claimAt(start);
    if (!place) return MAGIC.equals(await this.window.read(start, MAGIC.length));
    if (place.opcode !== OPCODE.message) return this.fits(place, place.opcode);
    if (!hasMessageSize(place)) return false;
    const next = await this.claimAt(place.end);
    return next ? isStandard(next.opcode) && next.end - next.start <= MAX_RECORD_BYTES : this.window.end === place.end;
  }

  /** Where reading can go on after a claim that was not accepted. Undefined if nowhere. */
  async nextStart({ opcode, start, end }: RecordPlace): Promise<{ start: number; isAdjacent: boolean } | undefined> {
    const limit = start + MAX_RECORD_BYTES;
    // After one fault, either the record's length or those of its fields are still right.
    const ends = [end, (await endOfFields(this.window, start, opcode, limit)) ?? end].sort((a, b) => a - b);
    if (opcode !== OPCODE.message || !this.expectsBareMessages)
      for (const at of ends) if (at <= limit && (await this.isStart(at))) return { start: at, isAdjacent: true };
    const found = await this.scan(start + 1, this.isChunked || opcode === OPCODE.chunk);
    return found === undefined ? undefined : { start: found, isAdjacent: false };
  }

  private async scan(from: number, isChunked: boolean): Promise<number | undefined> {
    for (let start = from; ; start += SCAN_BYTES) {
      this.window.release(start);
      const bytes = await this.window.read(start, SCAN_BYTES + PREFIX_BYTES - 1);
      const view = viewOf(bytes);
      for (let at = 0; at + PREFIX_BYTES <= bytes.length; at++) {
        const opcode = bytes[at]!;
        if (!isStandard(opcode) || view.getUint32(at + 5) !== 0 || (isChunked && belongsInChunk(opcode))) continue;
        if (!(await this.isStart(start + at))) continue;
        // A short record may be an accident of other data.
        const { end } = (await this.claimAt(start + at))!;
        if (opcode === OPCODE.chunk || opcode === OPCODE.message || (await this.isStart(end))) return start + at;
      }
      if (bytes.length < SCAN_BYTES + PREFIX_BYTES - 1) return undefined;
    }
  }
}
