import * as z from "zod";
import { ATTRIBUTE_KINDS, type AttributeColumn } from "./attributes.js";
import { InputError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { type DictionaryReader, type DictionaryWriter, newTextsSchema } from "./text-dictionary.js";

export const attributeNameSchema = z.string().min(1).max(LIMITS.nameLength);

/** docs/reference/messages.md gives the layout. */
export const attributeLayoutSchema = z.object({
  columns: z.array(z.tuple([attributeNameSchema, z.enum(ATTRIBUTE_KINDS)])).max(LIMITS.controllers * LIMITS.attributes),
  texts: newTextsSchema,
  /** The columns' bytes in base64. Without it, they follow the poses in the body. */
  data: z.string().optional(),
});
type Layout = z.output<typeof attributeLayoutSchema>;

export function encodeAttributes(
  attributes: ReadonlyMap<string, AttributeColumn>,
  count: number,
  dictionary: DictionaryWriter,
): { layout: Layout; parts: Uint8Array[] } {
  const parts = [...attributes.values()].map((column) => {
    const array = column.kind === "text" ? dictionary.codesOf(column.values, count) : column.values;
    return new Uint8Array(array.buffer, array.byteOffset, count * array.BYTES_PER_ELEMENT);
  });
  const columns = [...attributes].map(([name, { kind }]): Layout["columns"][number] => [name, kind]);
  return { layout: { columns, texts: dictionary.takeNew() }, parts };
}

export function decodeAttributes(
  { columns }: Layout,
  bytes: Uint8Array,
  count: number,
  dictionary: DictionaryReader,
): Map<string, AttributeColumn> {
  const needed = columns.reduce((sum, [, kind]) => sum + count * (kind === "text" ? 4 : 8), 0);
  if (needed !== bytes.length)
    throw new InputError(`${count} vehicles need ${needed} bytes of attributes, but the frame has ${bytes.length}`);
  let at = 0;
  const filled = <Values extends Uint32Array | Float64Array>(values: Values): Values => {
    new Uint8Array(values.buffer).set(bytes.subarray(at, at + values.byteLength));
    at += values.byteLength;
    return values;
  };
  const attributes = new Map<string, AttributeColumn>();
  for (const [name, kind] of columns) {
    if (kind === "text")
      attributes.set(name, { kind, values: dictionary.textsOf(filled(new Uint32Array(count)), name) });
    else attributes.set(name, { kind, values: filled(new Float64Array(count)) });
  }
  return attributes;
}
