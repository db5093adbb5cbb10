import { SaxesParser } from "saxes";
import { InputError, LIMITS, messageOf } from "../protocol/index.js";

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  line: number;
  parent: XmlElement | undefined;
  children: XmlElement[];
}

/** The name of the root element, from the start of a file. */
export function xmlRootOf(head: string): string | undefined {
  return /^\s*<([\w:.-]+)/.exec(
    head.replace(/<\?[\s\S]*?\?>|<!--[\s\S]*?-->|<!DOCTYPE[^>[]*(\[[^\]]*\]\s*)?>/g, ""),
  )?.[1];
}

/**
 * The elements of a document, without their text. `keeps` prunes big files: an element that it refuses is left out
 * with all inside it. Entities other than XML's own five are never expanded.
 */
export function parseXml(
  text: string,
  keeps: (name: string, attributes: XmlElement["attributes"]) => boolean = () => true,
): XmlElement {
  const parser = new SaxesParser();
  let root: XmlElement | undefined;
  let open: XmlElement | undefined;
  let prunedDepth = 0;
  let depth = 0;
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > LIMITS.xmlDepth)
      throw new InputError(`line ${parser.line}: nested deeper than the limit of ${LIMITS.xmlDepth}`);
    if (prunedDepth > 0 || (open && !keeps(name, attributes))) {
      prunedDepth++;
      return;
    }
    const element: XmlElement = { name, attributes, line: parser.line, parent: open, children: [] };
    open?.children.push(element);
    open = element;
    root ??= element;
  });
  parser.on("closetag", () => {
    depth--;
    if (prunedDepth > 0) prunedDepth--;
    else open = open?.parent;
  });
  parser.on("error", (error) => {
    // Faults that change no meaning, and that files edited by hand often have.
    if (/malformed comment|XML declaration must be at the start/.test(error.message)) return;
    throw new InputError(`line ${parser.line}: ${messageOf(error).replace(/^\d+:\d+: /, "")}`);
  });
  parser.write(text).close();
  if (!root) throw new InputError("holds no XML element");
  return root;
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

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** For attribute values that were found without a parser. */
export function decodeXmlEntities(text: string): string {
  return text.replace(/&(#x[0-9a-fA-F]{1,5}|#\d{1,6}|amp|lt|gt|quot|apos);/g, (_, entity: string) =>
    entity.startsWith("#") ? String.fromCodePoint(Number(`0${entity.slice(1)}`)) : ENTITIES[entity]!,
  );
}
