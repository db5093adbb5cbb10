import { InputError } from "../frame/index.js";

export class XmlElement {
  /** Filled only by `parseXml`, as is `content`. */
  readonly children: XmlElement[] = [];
  content = "";

  constructor(
    readonly name: string,
    readonly attributes: Readonly<Record<string, string>>,
    readonly line: number,
    readonly parent: XmlElement | undefined,
  ) {}

  fault(cause: string): InputError {
    const id = this.attributes.id === undefined ? "" : ` id="${this.attributes.id}"`;
    return new InputError(`line ${this.line}: <${this.name}${id}> ${cause}`);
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

/** Every element of this name, at any depth, in the order of the file. */
export function descendants(root: XmlElement, name: string): XmlElement[] {
  const found: XmlElement[] = [];
  const waiting = [root];
  for (let element = waiting.pop(); element; element = waiting.pop()) {
    if (element.name === name && element !== root) found.push(element);
    for (let at = element.children.length - 1; at >= 0; at--) waiting.push(element.children[at]!);
  }
  return found;
}
