import { XmlTag } from "./xml-tag.js";

export class XmlElement extends XmlTag {
  /** Filled only by `parseXml`, as is `content`. */
  readonly children: XmlElement[] = [];
  content = "";

  constructor(
    readonly name: string,
    readonly attributes: Readonly<Record<string, string>>,
    readonly line: number,
    readonly parent: XmlElement | undefined,
  ) {
    super();
  }

  attribute(key: string): string | undefined {
    return this.attributes[key];
  }

  override text(key: string, fallback?: string): string {
    // V8 keeps a whole chunk alive for the sake of a slice of it; this makes a copy.
    return ` ${super.text(key, fallback)}`.slice(1);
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
