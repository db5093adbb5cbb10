import { InputError, LIMITS } from "../../protocol/index.js";
import { concatBytes, decodeXmlEntities, TextCache } from "../../text/index.js";

const [LF, SPACE, BANG, QUOTE, APOSTROPHE, MINUS, DOT, SLASH, ZERO, OPEN, EQUALS, CLOSE, QUESTION] = [
  10, 32, 33, 34, 39, 45, 46, 47, 48, 60, 61, 62, 63,
];
const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => 10 ** power);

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
  private readonly starts = new Int32Array(MAX_ATTRIBUTES);
  private readonly ends = new Int32Array(MAX_ATTRIBUTES);
  private readonly texts = new TextCache();
  private bytes: Uint8Array = new Uint8Array();
  private at = 0;
  private linesInTag = 0;

  feed(chunk: Uint8Array): void {
    const rest = this.bytes.subarray(this.at);
    if (rest.length > LIMITS.recordBytes / 16) throw new InputError(`line ${this.line}: a tag or comment never ends`);
    // One kind of array keeps the loops below fast; a Buffer is another kind.
    const joined = rest.length ? concatBytes([rest, chunk]) : chunk;
    this.bytes = new Uint8Array(joined.buffer, joined.byteOffset, joined.length);
    this.at = 0;
  }

  /** False when no whole tag is left in what was fed. */
  next(): boolean {
    const { bytes } = this;
    const end = bytes.length;
    for (;;) {
      let at = this.at;
      let line = this.line + this.linesInTag;
      for (; at < end && bytes[at] !== OPEN; at++) if (bytes[at] === LF) line++;
      this.at = at;
      this.line = line;
      this.linesInTag = 0;
      if (at + 3 >= end) return false;
      if (bytes[at + 1] !== BANG && bytes[at + 1] !== QUESTION) return this.scanTag(at + 1);
      if (!this.skipMarkup(at)) return false;
    }
  }

  /** A comment, a declaration or a document type. */
  private skipMarkup(start: number): boolean {
    const { bytes } = this;
    const isComment = bytes[start + 2] === MINUS;
    let lines = 0;
    for (let at = start + 2; at < bytes.length; at++) {
      if (bytes[at] === LF) lines++;
      if (bytes[at] === CLOSE && (!isComment || (bytes[at - 1] === MINUS && bytes[at - 2] === MINUS))) {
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
    const isEndTag = bytes[start] === SLASH;
    let at = isEndTag ? start + 1 : start;
    let code = 0;
    let byte = 0;
    for (; at < end; at++) {
      byte = bytes[at]!;
      if (byte <= SPACE || byte === SLASH || byte === CLOSE || byte === OPEN) break;
      code = (Math.imul(code, 131) + byte) & 0x3fffffff;
    }
    this.code = code;
    let count = 0;
    let lines = 0;
    let fault: string | undefined;
    code = 0;
    for (; at < end; at++) {
      byte = bytes[at]!;
      if (byte > QUESTION) code = (Math.imul(code, 131) + byte) & 0x3fffffff;
      else if (byte === QUOTE || byte === APOSTROPHE) {
        const valueStart = ++at;
        while (at < end && bytes[at] !== byte && bytes[at] !== OPEN) at++;
        if (at === end) return false;
        if (bytes[at] === OPEN) {
          lines += bytes.subarray(valueStart, at).filter((inside) => inside === LF).length;
          at--;
        } else if (count < MAX_ATTRIBUTES) {
          attributeCodes[count] = code;
          starts[count] = valueStart;
          ends[count++] = at;
        }
        code = 0;
      } else if (byte === CLOSE || byte === OPEN) {
        if (byte === OPEN) fault = "the tag is not closed";
        else if (code !== 0) fault = "an attribute has no value in quotes";
        this.at = byte === OPEN ? at : at + 1;
        this.opens = !isEndTag;
        this.closes = isEndTag || byte === OPEN || bytes[at - 1] === SLASH;
        this.attributeCount = count;
        this.linesInTag = lines;
        this.fault = fault;
        return true;
      } else if (byte === LF) lines++;
      else if (byte > SPACE && byte !== EQUALS && byte !== SLASH) code = (Math.imul(code, 131) + byte) & 0x3fffffff;
    }
    return false;
  }

  text(attribute: number): string {
    const text = this.texts.text(this.bytes, this.starts[attribute]!, this.ends[attribute]!);
    return text.includes("&") ? decodeXmlEntities(text) : text;
  }

  /** The text of the attribute with this name code, or "". */
  textOf(code: number): string {
    const attribute = this.attributeCodes.subarray(0, this.attributeCount).indexOf(code);
    return attribute < 0 ? "" : this.text(attribute);
  }

  /** NaN when the value is no number. */
  number(attribute: number): number {
    const { bytes } = this;
    const start = this.starts[attribute]!;
    const end = this.ends[attribute]!;
    const negative = bytes[start] === MINUS;
    let digits = 0;
    let whole = 0;
    let dot = -1;
    for (let at = negative ? start + 1 : start; at < end; at++) {
      const digit = bytes[at]! - ZERO;
      if (digit >= 0 && digit <= 9) {
        whole = whole * 10 + digit;
        digits++;
      } else if (digit === DOT - ZERO && dot < 0) dot = at;
      else digits = 99;
    }
    // Up to 15 digits, this one division rounds exactly as parsing the text would.
    if (digits === 0 || digits > 15) return end > start ? Number(this.text(attribute)) : Number.NaN;
    return (negative ? -whole : whole) / POWERS_OF_TEN[dot < 0 ? 0 : end - dot - 1]!;
  }
}
