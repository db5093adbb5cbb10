import * as z from "zod";
import { InputError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { listOf } from "./name-table.js";

/**
 * An attribute's text is sent once, and from then on as a code. Codes count up from 1, and 0 is no value. A key frame
 * voids them all. `first` is how many came before, which tells a receiver whether it has missed any.
 */
export const newTextsSchema = z.object({
  first: z.number().int().min(0),
  added: listOf<string>((text) => typeof text === "string" && text.length <= LIMITS.nameLength, "texts"),
});
export type NewTexts = z.output<typeof newTextsSchema>;

export class DictionaryWriter {
  private readonly codes = new Map<string, number>();
  private added: string[] = [];

  get isFull(): boolean {
    return this.codes.size >= LIMITS.attributeTexts;
  }

  clear(): void {
    this.codes.clear();
  }

  codesOf(texts: readonly (string | undefined)[], count: number): Uint32Array {
    const codes = new Uint32Array(count);
    for (let slot = 0; slot < count; slot++) {
      const text = texts[slot];
      if (text === undefined) continue;
      let code = this.codes.get(text);
      if (code === undefined) {
        code = this.codes.size + 1;
        this.codes.set(text, code);
        this.added.push(text);
      }
      codes[slot] = code;
    }
    return codes;
  }

  /** Those that got their codes since the last call. */
  takeNew(): NewTexts {
    const { added } = this;
    this.added = [];
    return { first: this.codes.size - added.length, added };
  }
}

export class DictionaryReader {
  private texts: (string | undefined)[] = [undefined];

  clear(): void {
    this.texts = [undefined];
  }

  /** False when some were missed. */
  learn({ first, added }: NewTexts): boolean {
    if (first !== this.texts.length - 1) return false;
    for (const text of added) this.texts.push(text);
    return true;
  }

  textsOf(codes: Uint32Array, attribute: string): (string | undefined)[] {
    const values = new Array<string | undefined>(codes.length);
    for (let slot = 0; slot < codes.length; slot++) {
      const code = codes[slot]!;
      if (code >= this.texts.length)
        throw new InputError(`the attribute "${attribute}" of slot ${slot} is a text that was never introduced`);
      values[slot] = this.texts[code];
    }
    return values;
  }
}
