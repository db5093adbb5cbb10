import { SaxesParser } from "saxes";
import { RoadError } from "./network.js";

/** A string cannot hold a whole large net, so the parser is fed in pieces. */
const CHUNK_BYTES = 1 << 20;
const MOST_WARNINGS = 100;
const MOST_DEPTH = 200;

function decoderFor(bytes: Uint8Array): TextDecoder {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0))
    return new TextDecoder("utf-16le");
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0))
    return new TextDecoder("utf-16be");
  const declaration = new TextDecoder().decode(bytes.subarray(0, 200));
  const isLatin = /^<\?xml[^>]*encoding\s*=\s*["'](iso-8859-1|latin1|windows-1252)/i.test(declaration);
  return new TextDecoder(isLatin && bytes[0] !== 0xef ? "latin1" : "utf-8");
}

/** The name of the root element, if these are the first bytes of an XML file. */
export function rootName(head: Uint8Array): string | undefined {
  const text = decoderFor(head).decode(head.subarray(0, CHUNK_BYTES));
  return /^\s*<([\w:.-]+)/.exec(
    text.replace(/<!--[\s\S]*?-->|<\?[\s\S]*?\?>|<!DOCTYPE[^>[]*(\[[^\]]*\]\s*)?>/g, ""),
  )?.[1];
}

export class XmlElement {
  /** Filled only by `readTree`. */
  readonly children: XmlElement[] = [];
  content = "";

  constructor(
    readonly name: string,
    readonly attributes: Readonly<Record<string, string>>,
    readonly line: number,
  ) {}

  fault(cause: string): RoadError {
    const id = this.attributes.id === undefined ? "" : ` id="${this.attributes.id}"`;
    return new RoadError(`line ${this.line}: <${this.name}${id}> ${cause}`);
  }

  /** Without a fallback, the attribute is required. */
  text(key: string, fallback?: string): string {
    const value = this.attributes[key] ?? fallback;
    if (value === undefined) throw this.fault(`has no "${key}"`);
    // V8 keeps a whole chunk alive for the sake of a slice of it; this makes a copy.
    return ` ${value}`.slice(1);
  }

  /** Without a fallback, the attribute is required. */
  number(key: string, fallback?: number): number {
    const text = this.attributes[key]?.trim();
    if (!text) {
      if (fallback === undefined) throw this.fault(`has no "${key}"`);
      return fallback;
    }
    const value = Number(text);
    if (!Number.isFinite(value)) throw this.fault(`has ${key}="${text}", which is not a number`);
    if (Math.abs(value) > 1e15) throw this.fault(`has ${key}="${text}", which is too large`);
    return value;
  }

  /** False if absent. */
  flag(key: string): boolean {
    return /^(true|1|yes|on|x)$/i.test(this.attributes[key] ?? "");
  }

  /** The descendants at the end of a path of names. */
  all(...path: string[]): XmlElement[] {
    const step = (found: XmlElement[], name: string) => found.flatMap((e) => e.children.filter((c) => c.name === name));
    return path.reduce(step, [this]);
  }

  first(...path: string[]): XmlElement | undefined {
    return this.all(...path)[0];
  }
}

/** Calls `open` for each element, with its ancestors from the root down. */
export function readElements(
  bytes: Uint8Array,
  open: (element: XmlElement, ancestors: readonly XmlElement[]) => void,
  keepContent = false,
): void {
  const parser = new SaxesParser();
  const ancestors: XmlElement[] = [];
  let line = 1;
  let ended = false;
  parser.on("opentagstart", () => {
    line = parser.line;
  });
  parser.on("opentag", (tag) => {
    const element = new XmlElement(tag.name, tag.attributes as Record<string, string>, line);
    if (ancestors.length >= MOST_DEPTH) throw element.fault(`is nested deeper than the limit of ${MOST_DEPTH}`);
    open(element, ancestors);
    ancestors.push(element);
  });
  parser.on("closetag", () => ancestors.pop());
  parser.on("error", (error) => {
    const cause = error.message.replace(/^\d+:\d+: /, "");
    // Editors leave blank lines above the declaration, and option names put "--" in comments. Neither changes the data.
    if (/XML declaration must be at the start|malformed comment/.test(cause)) return;
    throw new RoadError(`line ${parser.line}: ${ended ? "the file is cut off" : "not well-formed XML"}: ${cause}`);
  });
  if (keepContent) {
    const keep = (text: string) => {
      if (ancestors.length > 0) ancestors.at(-1)!.content += text.trim();
    };
    parser.on("text", keep);
    parser.on("cdata", keep);
  }
  const decoder = decoderFor(bytes);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    parser.write(decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true }));
  }
  ended = true;
  parser.close();
}

export function readTree(bytes: Uint8Array): XmlElement {
  const document = new XmlElement("", {}, 0);
  readElements(bytes, (element, ancestors) => (ancestors.at(-1) ?? document).children.push(element), true);
  return document.children[0]!;
}

/** Collects what is wrong with a file while the rest of it loads. */
export class Warnings {
  private readonly messages: string[] = [];
  private unlisted = 0;

  add(message: string): void {
    if (this.messages.length >= MOST_WARNINGS) this.unlisted++;
    else if (!this.messages.includes(message)) this.messages.push(message);
  }

  /** Runs `read`. A fault in the file becomes a warning, and the result is then undefined. */
  attempt<T>(read: () => T, context = ""): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof RoadError)) throw error;
      this.add(`${context}${error.message}; it is left out`);
      return undefined;
    }
  }

  list(): string[] {
    return this.unlisted > 0 ? [...this.messages, `and ${this.unlisted} more faults`] : this.messages;
  }
}
