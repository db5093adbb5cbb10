import { InputError, LIMITS } from "../frame/index.js";
import { decodeText, eightBitPieces } from "./decode.js";
import { Byte, nameCode, TagScanner } from "./tag-scanner.js";
import { XmlTag } from "./xml-tag.js";

const ENTITY = /^&(#x[0-9a-fA-F]{1,5}|#\d{1,6}|amp|lt|gt|quot|apos);/;

/** The tag at which a scanner stands. It makes no string or number that is not asked for. */
export class ScannedTag extends XmlTag {
  private readonly codes = new Map<string, number>();

  constructor(readonly scanner: TagScanner) {
    super();
  }

  get name(): string {
    return this.scanner.name;
  }

  get line(): number {
    return this.scanner.line;
  }

  /** The attribute's place in the tag, or -1. */
  indexOf(key: string): number {
    let code = this.codes.get(key);
    if (code === undefined) {
      code = nameCode(key);
      this.codes.set(key, code);
    }
    const { attributeCodes, attributeCount } = this.scanner;
    for (let index = 0; index < attributeCount; index++) if (attributeCodes[index] === code) return index;
    return -1;
  }

  attribute(key: string): string | undefined {
    const index = this.indexOf(key);
    return index < 0 ? undefined : this.scanner.text(index);
  }

  override number(key: string, fallback?: number): number {
    const index = this.indexOf(key);
    const value = index < 0 ? Number.NaN : this.scanner.number(index);
    // Blanks count as zero for the scanner, and as absent here.
    const isPlain = Math.abs(value) <= 1e15 && (value !== 0 || this.scanner.bytes[this.scanner.starts[index]!]! > 32);
    return isPlain ? value : super.number(key, fallback);
  }
}

/**
 * Calls `onTag` as each element of a large file opens, with the name codes of the element and of its parent. The tag
 * holds only during that call. A file that is given in pieces must not be in UTF-16.
 */
export function scanXmlTags(
  bytes: Uint8Array | Iterable<Uint8Array>,
  onTag: (tag: ScannedTag, code: number, parentCode: number | undefined) => void,
): void {
  const scanner = new TagScanner();
  const tag = new ScannedTag(scanner);
  const open: number[] = [];
  const malformed = (cause: string) => new InputError(`line ${scanner.line}: not well-formed XML: ${cause}`);
  let hasEnded = false;
  for (const piece of "buffer" in bytes ? eightBitPieces(bytes) : bytes) {
    scanner.feed(piece);
    let ampersand = scanner.bytes.indexOf(Byte.AMPERSAND);
    while (scanner.next()) {
      const { code, opens, closes, fault } = scanner;
      if (fault) throw malformed(fault);
      for (
        ;
        ampersand >= 0 && ampersand < scanner.at;
        ampersand = scanner.bytes.indexOf(Byte.AMPERSAND, ampersand + 1)
      ) {
        const isInValue = scanner.attributeCount > 0 && ampersand >= scanner.starts[0]!;
        if (isInValue && !ENTITY.test(decodeText(scanner.bytes.subarray(ampersand, ampersand + 10))))
          throw malformed("undefined entity");
      }
      if (hasEnded) throw malformed(`<${tag.name}> comes after the end of the root element`);
      if (opens) onTag(tag, code, open[open.length - 1]);
      else if (open.pop() !== code) throw malformed(`</${tag.name}> closes an element of another name`);
      if (!closes && open.push(code) > LIMITS.xmlDepth)
        throw tag.fault(`is nested deeper than the limit of ${LIMITS.xmlDepth}`);
      hasEnded = open.length === 0;
    }
  }
  if (!hasEnded) throw new InputError(`line ${scanner.line}: the file is cut off: its root element is not closed`);
}
