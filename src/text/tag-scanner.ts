import { InputError, LIMITS } from "../frame/index.js";
import { decodeText } from "./decode.js";
import { LastTexts, NameCache, TextCache } from "./text-cache.js";
import { decodeXmlEntities } from "./xml.js";

/** An enum, since the bundler puts its numbers right into the loops, which a `const` would have to load. */
export enum Byte {
  LF = 10,
  SPACE = 32,
  BANG = 33,
  QUOTE = 34,
  AMPERSAND = 38,
  APOSTROPHE = 39,
  COMMA = 44,
  MINUS = 45,
  DOT = 46,
  SLASH = 47,
  ZERO = 48,
  OPEN = 60,
  EQUALS = 61,
  CLOSE = 62,
  QUESTION = 63,
}
export const POWERS_OF_TEN = Float64Array.from({ length: 16 }, (_, power) => 10 ** power);

/** A name as one number, so that tags and attributes are told apart without making strings. */
export function nameCode(name: string): number {
  let code = 0;
  for (let at = 0; at < name.length; at++) code = (Math.imul(code, 131) + name.charCodeAt(at)) & 0x3fffffff;
  return code;
}

const MAX_ATTRIBUTES = 256;

/**
 * Walks the tags of an XML stream without building anything. SUMO's logs reach tens of GB, and a general parser is
 * five times slower. It checks each tag's own form, and leaves their nesting to the caller.
 */
export class TagScanner {
  /** The current tag, after `next` gave true. */
  code = 0;
  opens = false;
  closes = false;
  /** Set when the tag is malformed. Scanning goes on with the next one. */
  fault: string | undefined;
  line = 1;
  attributeCount = 0;
  readonly attributeCodes = new Int32Array(MAX_ATTRIBUTES);
  /** Where each value lies in `bytes`. */
  readonly starts = new Int32Array(MAX_ATTRIBUTES);
  readonly ends = new Int32Array(MAX_ATTRIBUTES);
  readonly texts = new TextCache(2 ** 16);
  readonly names = new NameCache();
  /** What was fed, and where in it the next tag is looked for. */
  bytes = new Uint8Array();
  view = new DataView(this.bytes.buffer);
  at = 0;
  private readonly lastByPlace: LastTexts[] = [];
  private tagStart = 0;
  private linesInTag = 0;

  /** For the attribute at this place among a row's texts. */
  lastTexts(place: number): LastTexts {
    this.lastByPlace[place] ??= new LastTexts(this.texts);
    return this.lastByPlace[place];
  }

  feed(chunk: Uint8Array): void {
    const rest = this.bytes.subarray(this.at);
    if (rest.length > LIMITS.recordBytes / 16) throw new InputError(`line ${this.line}: a tag or comment never ends`);
    const length = rest.length + chunk.length;
    const { buffer } = this.bytes;
    this.bytes = new Uint8Array(buffer.byteLength < length ? new ArrayBuffer(2 * length) : buffer, 0, length);
    this.bytes.set(rest);
    this.bytes.set(chunk, rest.length);
    this.view = new DataView(this.bytes.buffer);
    this.at = 0;
  }

  /** For a caller that has read a tag of one line itself, after so many line breaks. */
  skipTo(at: number, lines: number): void {
    this.at = at;
    this.line += this.linesInTag + lines;
    this.linesInTag = 0;
  }

  /** The current tag's bytes before, between and after its values. */
  betweenValues(): Uint8Array[] {
    const count = this.attributeCount;
    return Array.from({ length: count + 1 }, (_, at) =>
      this.bytes.slice(at > 0 ? this.ends[at - 1] : this.tagStart, at < count ? this.starts[at] : this.at),
    );
  }

  /** False when no whole tag is left in what was fed. */
  next(): boolean {
    const { bytes } = this;
    const end = bytes.length;
    for (;;) {
      let at = this.at;
      let line = this.line + this.linesInTag;
      for (; at < end && bytes[at] !== Byte.OPEN; at++) if (bytes[at] === Byte.LF) line++;
      this.at = at;
      this.line = line;
      this.linesInTag = 0;
      this.tagStart = at;
      if (at + 3 >= end) return false;
      if (bytes[at + 1] !== Byte.BANG && bytes[at + 1] !== Byte.QUESTION) return this.scanTag(at + 1);
      if (!this.skipMarkup(at)) return false;
    }
  }

  /** A comment, a declaration or a document type. */
  private skipMarkup(start: number): boolean {
    const { bytes } = this;
    const isComment = bytes[start + 2] === Byte.MINUS;
    let lines = 0;
    for (let at = start + 2; at < bytes.length; at++) {
      if (bytes[at] === Byte.LF) lines++;
      if (bytes[at] === Byte.CLOSE && (!isComment || (bytes[at - 1] === Byte.MINUS && bytes[at - 2] === Byte.MINUS))) {
        this.at = at + 1;
        this.linesInTag = lines;
        return true;
      }
    }
    return false;
  }

  private scanTag(start: number): boolean {
    const { bytes, attributeCodes, starts, ends } = this;
    const end = bytes.length;
    const isEndTag = bytes[start] === Byte.SLASH;
    let at = isEndTag ? start + 1 : start;
    let code = 0;
    let byte = 0;
    for (; at < end; at++) {
      byte = bytes[at]!;
      if (byte <= Byte.SPACE || byte === Byte.SLASH || byte === Byte.CLOSE || byte === Byte.OPEN) break;
      code = (Math.imul(code, 131) + byte) & 0x3fffffff;
    }
    this.code = code;
    let count = 0;
    let lines = 0;
    let fault: string | undefined;
    code = 0;
    for (; at < end; at++) {
      byte = bytes[at]!;
      if (byte > Byte.QUESTION) code = (Math.imul(code, 131) + byte) & 0x3fffffff;
      else if (byte === Byte.QUOTE || byte === Byte.APOSTROPHE) {
        const valueStart = ++at;
        while (at < end && bytes[at] !== byte && bytes[at] !== Byte.OPEN) at++;
        if (at === end) return false;
        if (bytes[at] === Byte.OPEN) {
          lines += bytes.subarray(valueStart, at).filter((inside) => inside === Byte.LF).length;
          at--;
        } else if (count < MAX_ATTRIBUTES) {
          attributeCodes[count] = code;
          starts[count] = valueStart;
          ends[count++] = at;
        }
        code = 0;
      } else if (byte === Byte.CLOSE || byte === Byte.OPEN) {
        if (byte === Byte.OPEN) fault = "the tag is not closed";
        else if (code !== 0) fault = "an attribute has no value in quotes";
        this.at = byte === Byte.OPEN ? at : at + 1;
        this.opens = !isEndTag;
        this.closes = isEndTag || byte === Byte.OPEN || bytes[at - 1] === Byte.SLASH;
        this.attributeCount = count;
        this.linesInTag = lines;
        this.fault = fault;
        return true;
      } else if (byte === Byte.LF) lines++;
      else if (byte > Byte.SPACE && byte !== Byte.EQUALS && byte !== Byte.SLASH)
        code = (Math.imul(code, 131) + byte) & 0x3fffffff;
    }
    return false;
  }

  text(attribute: number, cache: TextCache | NameCache = this.texts): string {
    const text = cache.text(this.bytes, this.starts[attribute]!, this.ends[attribute]!);
    return text.includes("&") ? decodeXmlEntities(text) : text;
  }

  /** Slow: compare `code` where that will do. */
  get name(): string {
    return /[^\s</>]+/.exec(decodeText(this.bytes.subarray(this.tagStart, this.at)))?.[0] ?? "";
  }

  /** Slow: look it up by its code where that is known. */
  nameOf(attribute: number): string {
    const before = this.bytes.subarray(
      attribute > 0 ? this.ends[attribute - 1] : this.tagStart,
      this.starts[attribute],
    );
    return /([^\s"'=]+)\s*=\s*["']$/.exec(decodeText(before))?.[1] ?? "";
  }

  /** The text of the attribute with this name code, or "". */
  textOf(code: number): string {
    const attribute = this.attributeCodes.subarray(0, this.attributeCount).indexOf(code);
    return attribute < 0 ? "" : this.text(attribute);
  }

  /** NaN when the value is not a number. */
  number(attribute: number): number {
    const start = this.starts[attribute]!;
    const end = this.ends[attribute]!;
    const value = this.plainNumber(start, end);
    return Number.isNaN(value) && end > start ? Number(this.text(attribute)) : value;
  }

  /** NaN unless these bytes are up to 15 digits, perhaps with a minus and a dot. */
  plainNumber(start: number, end: number): number {
    const { bytes } = this;
    const negative = bytes[start] === Byte.MINUS;
    let digits = 0;
    let whole = 0;
    let dot = -1;
    for (let at = negative ? start + 1 : start; at < end; at++) {
      const digit = bytes[at]! - Byte.ZERO;
      if (digit >= 0 && digit <= 9) {
        whole = whole * 10 + digit;
        digits++;
      } else if (digit === Byte.DOT - Byte.ZERO && dot < 0) dot = at;
      else digits = 99;
    }
    // Up to 15 digits, this one division rounds exactly as parsing the text would.
    if (digits === 0 || digits > 15) return Number.NaN;
    return (negative ? -whole : whole) / POWERS_OF_TEN[dot < 0 ? 0 : end - dot - 1]!;
  }
}
