import { decodeEightBit } from "./decode.js";

const SLOTS = 2 ** 18;

/** Gives the same string for the same bytes, so that a name which comes in every step is not built anew each time. */
export class TextCache {
  private readonly texts = new Array<string>(SLOTS).fill("");

  text(bytes: Uint8Array, start: number, end: number): string {
    let hash = 0x811c9dc5;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
    const slot = (hash ^ (hash >>> 18)) & (SLOTS - 1);
    const known = this.texts[slot]!;
    if (known.length === end - start) {
      let at = start;
      while (at < end && bytes[at]! < 128 && known.charCodeAt(at - start) === bytes[at]) at++;
      if (at === end) return known;
    }
    const text = decodeEightBit(bytes.subarray(start, end));
    this.texts[slot] = text;
    return text;
  }
}
