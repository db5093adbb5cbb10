import { decodeEightBit } from "./decode.js";

/** Whether these bytes are this text. Only ASCII can be told without decoding; all else gives false. */
function spells(text: string, bytes: Uint8Array, start: number, end: number): boolean {
  if (text.length !== end - start) return false;
  for (let at = start; at < end; at++) if (bytes[at]! > 127 || text.charCodeAt(at - start) !== bytes[at]) return false;
  return true;
}

const SLOTS = 2 ** 14;

/** Gives the same string for the same bytes, for the few texts that come again and again in any order, such as types. */
export class TextCache {
  private readonly texts = new Array<string>(SLOTS).fill("");

  text(bytes: Uint8Array, start: number, end: number): string {
    let hash = 0x811c9dc5;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
    const slot = (hash ^ (hash >>> 18)) & (SLOTS - 1);
    if (!spells(this.texts[slot]!, bytes, start, end)) this.texts[slot] = decodeEightBit(bytes.subarray(start, end));
    return this.texts[slot]!;
  }
}

/** Past this many, all are forgotten: most of them have left the road. */
const MOST_NAMES = 2 ** 19;

/**
 * The same for a fleet's names, which come in much the same order in every step. It tries the name that followed last
 * time, and so walks through memory in order, where a hash table of a city's size would miss the CPU's cache.
 */
export class NameCache {
  private names = [""];
  private followers = [0];
  private readonly indexByName = new Map<string, number>();
  private last = 0;

  text(bytes: Uint8Array, start: number, end: number): string {
    const guess = this.followers[this.last]!;
    if (spells(this.names[guess]!, bytes, start, end)) this.last = guess;
    else this.follow(decodeEightBit(bytes.subarray(start, end)));
    return this.names[this.last]!;
  }

  private follow(name: string): void {
    if (this.names.length > MOST_NAMES) {
      [this.names, this.followers, this.last] = [[""], [0], 0];
      this.indexByName.clear();
    }
    let index = this.indexByName.get(name);
    if (index === undefined) {
      index = this.names.push(name) - 1;
      this.followers.push(0);
      this.indexByName.set(name, index);
    }
    this.followers[this.last] = index;
    this.last = index;
  }
}
