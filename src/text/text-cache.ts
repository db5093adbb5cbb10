import { isomorphicDecode } from "@exodus/bytes/encoding-lite.js";
import { decodeText } from "./decode.js";

/** A key has one character for each byte, so it can be compared with bytes without decoding them. */
function matchesKey(key: string, bytes: Uint8Array, start: number, end: number): boolean {
  if (key.length !== end - start) return false;
  for (let at = 0; at < key.length; at++) if (key.charCodeAt(at) !== bytes[start + at]) return false;
  return true;
}

/** Longer keys are made by the library, whose call costs more than a short key's characters. */
const SHORT_KEY = 64;
const codesByLength = Array.from({ length: SHORT_KEY + 1 }, (_, length) => new Array<number>(length).fill(0));

function keyOf(bytes: Uint8Array, start: number, end: number): string {
  const codes = codesByLength[end - start];
  if (!codes) return isomorphicDecode(bytes.subarray(start, end));
  for (let at = start; at < end; at++) codes[at - start] = bytes[at]!;
  return String.fromCharCode.apply(null, codes);
}

/** ASCII is its own key, and the two then share one string. */
function textOf(key: string, bytes: Uint8Array, start: number, end: number): string {
  for (let at = start; at < end; at++)
    if (bytes[at] === 0 || bytes[at]! > 127) return decodeText(bytes.subarray(start, end));
  return key;
}

/** Gives the same string for the same bytes, for the few texts that come again and again in any order, such as types. */
export class TextCache {
  private readonly keys: string[];
  private readonly texts: string[];

  /** `slots` is a power of two. */
  constructor(private readonly slots = 2 ** 14) {
    this.keys = new Array<string>(slots).fill("");
    this.texts = new Array<string>(slots).fill("");
  }

  text(bytes: Uint8Array, start: number, end: number): string {
    let hash = 0x811c9dc5;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
    const slot = (hash ^ (hash >>> 18)) & (this.slots - 1);
    if (!matchesKey(this.keys[slot]!, bytes, start, end)) {
      this.keys[slot] = keyOf(bytes, start, end);
      this.texts[slot] = textOf(this.keys[slot], bytes, start, end);
    }
    return this.texts[slot]!;
  }
}

/** The same for one attribute of a fleet. A vehicle's lane or leader is mostly its last one, which spares the hash. */
export class LastTexts {
  private readonly byVehicle: string[] = [];

  constructor(private readonly cache: TextCache) {}

  /** `vehicle` is its `index` in a `NameCache`. */
  text(vehicle: number, bytes: Uint8Array, start: number, end: number): string {
    const { byVehicle } = this;
    while (byVehicle.length <= vehicle) byVehicle.push("");
    if (matchesKey(byVehicle[vehicle]!, bytes, start, end)) return byVehicle[vehicle]!;
    const text = this.cache.text(bytes, start, end);
    // Only a text with a character for each byte can serve as its own key.
    if (text.length === end - start) byVehicle[vehicle] = text;
    return text;
  }
}

/** Past this many, all are forgotten: most of them have left the road. */
const MAX_NAMES = 2 ** 19;

/**
 * The same for a fleet's names, which come in much the same order in every step. It tries the name that followed last
 * time, and so walks through memory in order, where a hash table of a city's size would miss the CPU's cache.
 */
export class NameCache {
  private keys = [""];
  private names = [""];
  private followers = [0];
  private readonly indexByKey = new Map<string, number>();
  private last = 0;

  /** Of the name that was last given. */
  get index(): number {
    return this.last;
  }

  text(bytes: Uint8Array, start: number, end: number): string {
    const guess = this.followers[this.last]!;
    if (matchesKey(this.keys[guess]!, bytes, start, end)) this.last = guess;
    else this.follow(bytes, start, end);
    return this.names[this.last]!;
  }

  private follow(bytes: Uint8Array, start: number, end: number): void {
    const key = keyOf(bytes, start, end);
    if (this.names.length > MAX_NAMES) {
      [this.keys, this.names, this.followers, this.last] = [[""], [""], [0], 0];
      this.indexByKey.clear();
    }
    let index = this.indexByKey.get(key);
    if (index === undefined) {
      index = this.names.push(textOf(key, bytes, start, end)) - 1;
      this.keys.push(key);
      this.followers.push(0);
      this.indexByKey.set(key, index);
    }
    this.followers[this.last] = index;
    this.last = index;
  }
}
