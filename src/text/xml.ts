import { SaxesParser } from "saxes";
import { InputError, LIMITS } from "../frame/index.js";
import { decodeHead, textPieces } from "./decode.js";
import { XmlElement } from "./xml-element.js";

/** How far into a file its root element is looked for. */
const HEAD_BYTES = 1 << 20;

/** The name of the root element, from the start of a file. */
export function xmlRootOf(head: string | Uint8Array): string | undefined {
  const text = typeof head === "string" ? head : decodeHead(head.subarray(0, HEAD_BYTES));
  return /^\s*<([\w:.-]+)/.exec(
    text.replace(/<\?[\s\S]*?\?>|<!--[\s\S]*?-->|<!DOCTYPE[^>[]*(\[[^\]]*\]\s*)?>/g, ""),
  )?.[1];
}

/** Calls `onElement` as each element opens, and builds no tree. Only XML's own five entities are expanded. */
export function readXmlElements(
  source: string | Uint8Array,
  onElement: (element: XmlElement) => void,
  onText?: (element: XmlElement, text: string) => void,
): void {
  const parser = new SaxesParser();
  let open: XmlElement | undefined;
  let depth = 0;
  let line = 1;
  let ended = false;
  parser.on("opentagstart", () => {
    line = parser.line;
  });
  parser.on("opentag", ({ name, attributes }) => {
    open = new XmlElement(name, attributes, line, open);
    if (++depth > LIMITS.xmlDepth) throw open.fault(`is nested deeper than the limit of ${LIMITS.xmlDepth}`);
    onElement(open);
  });
  parser.on("closetag", () => {
    depth--;
    open = open?.parent;
  });
  parser.on("error", (error) => {
    const cause = error.message.replace(/^\d+:\d+: /, "");
    // Editors leave blank lines above the declaration, and option names put "--" in comments. Neither changes the data.
    if (/XML declaration must be at the start|malformed comment/.test(cause)) return;
    const kind = ended && open ? "the file is cut off" : "not well-formed XML";
    throw new InputError(`line ${parser.line}: ${kind}: ${cause}`);
  });
  for (const event of onText ? (["text", "cdata"] as const) : []) {
    parser.on(event, (text) => open && onText?.(open, text));
  }
  for (const text of typeof source === "string" ? [source] : textPieces(source)) parser.write(text);
  ended = true;
  parser.close();
}

/** A document's root. `keeps` prunes big files: an element that it refuses is left out with all inside it. */
export function parseXml(
  source: string | Uint8Array,
  keeps: (name: string, attributes: XmlElement["attributes"]) => boolean = () => true,
): XmlElement {
  let root: XmlElement | undefined;
  // An element that is open and was kept is the last child of its parent.
  const isKept = (element: XmlElement) => !element.parent || element.parent.children.at(-1) === element;
  readXmlElements(
    source,
    (element) => {
      const { parent, name, attributes } = element;
      if (!parent) root = element;
      else if (isKept(parent) && keeps(name, attributes)) parent.children.push(element);
    },
    (element, text) => {
      element.content += text.trim();
    },
  );
  if (!root) throw new InputError("holds no XML element");
  return root;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** For attribute values that were found without a parser. */
export function decodeXmlEntities(text: string): string {
  return text.replace(/&(#x[0-9a-fA-F]{1,5}|#\d{1,6}|amp|lt|gt|quot|apos);/g, (_, entity: string) =>
    entity.startsWith("#") ? String.fromCodePoint(Number(`0${entity.slice(1)}`)) : ENTITIES[entity]!,
  );
}
