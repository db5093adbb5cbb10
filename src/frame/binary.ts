import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import * as z from "zod";
import { attributeLayoutSchema, decodeAttributes, encodeAttributes } from "./attribute-codec.js";
import { check, parseJson } from "./check.js";
import { type Columns, createColumns, NUMBER_COLUMNS, type NumberColumn } from "./columns.js";
import { InputError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { NameTableReader, NameTableWriter, spawnsSchema } from "./name-table.js";
import { DictionaryReader, DictionaryWriter } from "./text-dictionary.js";

/** docs/reference/messages.md gives the layout. No JSON text starts with 0x89. */
const MAGIC = [0x89, 0x52, 0x53];
const VERSION = 1;
const PREFIX_BYTES = 8;
const UNSAID_IS_NAN = new Set<NumberColumn>(["heading", "speed", "acceleration", "steering"]);

const layoutSchema = z.object({
  count: z.number().int().min(0).max(LIMITS.vehiclesInFrame),
  columns: z.array(z.enum(NUMBER_COLUMNS)),
  spawns: spawnsSchema,
  attributes: attributeLayoutSchema.optional(),
});

export function isBinary(bytes: Uint8Array): boolean {
  return MAGIC.every((byte, at) => bytes[at] === byte);
}

function bytesOf(array: Float64Array | Float32Array | Uint32Array | Uint8Array, count: number): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, count * array.BYTES_PER_ELEMENT);
}

/** Two plain loops, since an unused column is read to its end for every frame. */
function hasNumber(values: ArrayLike<number>, count: number): boolean {
  for (let slot = 0; slot < count; slot++) if (!Number.isNaN(values[slot])) return true;
  return false;
}

function hasNonZero(values: ArrayLike<number>, count: number): boolean {
  for (let slot = 0; slot < count; slot++) if (values[slot] !== 0) return true;
  return false;
}

/** The columns in which some slot has a value. The others are not sent. */
export function columnsInUse(columns: Columns<unknown>): NumberColumn[] {
  return NUMBER_COLUMNS.filter((column) =>
    (UNSAID_IS_NAN.has(column) ? hasNumber : hasNonZero)(columns[column], columns.count),
  );
}

const utf8 = { encoder: new TextEncoder(), decoder: new TextDecoder() };

/** A JSON header and binary parts as one message. */
export function joinMessage(header: object, parts: readonly Uint8Array[]): Uint8Array {
  const json = utf8.encoder.encode(JSON.stringify(header));
  const message = new Uint8Array(parts.reduce((sum, part) => sum + part.length, PREFIX_BYTES + json.length));
  message.set([...MAGIC, VERSION]);
  new DataView(message.buffer).setUint32(4, json.length, true);
  let at = PREFIX_BYTES;
  for (const part of [json, ...parts]) {
    message.set(part, at);
    at += part.length;
  }
  return message;
}

export function splitMessage(message: Uint8Array): { header: unknown; body: Uint8Array } {
  if (message.length < PREFIX_BYTES || !isBinary(message)) throw new InputError("not a whole binary frame");
  if (message[3] !== VERSION) {
    throw new InputError(`binary frame version ${message[3]} is not known here; update Roadstage`);
  }
  const end = PREFIX_BYTES + new DataView(message.buffer, message.byteOffset).getUint32(4, true);
  if (end > message.length) throw new InputError(`the header needs ${end} bytes, but the frame has ${message.length}`);
  return { header: parseJson(utf8.decoder.decode(message.subarray(PREFIX_BYTES, end))), body: message.subarray(end) };
}

function inBase64(parts: readonly Uint8Array[]): string {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return toBase64(bytes);
}

function ofBase64(data: string): Uint8Array {
  try {
    return fromBase64(data);
  } catch {
    throw new InputError("attributes.data: expected base64");
  }
}

/**
 * The first release's decoder refuses a body with more than poses, and ignores what it does not know of the header.
 * So attributes go into the `header` wherever another program may read them. The `body` is faster.
 */
export type AttributePlace = "header" | "body";

export class ColumnsEncoder<Description> {
  private readonly table = new NameTableWriter<Description>();
  private readonly dictionary = new DictionaryWriter();

  /** `spareNames` is how many may be known beyond twice a message's own. A player's frames may each hold only a few. */
  constructor(
    private readonly attributePlace: AttributePlace,
    private readonly spareNames = 200_000,
  ) {}

  encode(header: object, columns: Columns<Description>, key: boolean): Uint8Array {
    const { count } = columns;
    const indexes = new Uint32Array(count);
    // A key frame is also what lets both ends forget the vehicles that have gone.
    const crowded = this.table.size > 2 * count + this.spareNames || this.dictionary.isFull;
    const spawns = this.table.write(columns, key || crowded, indexes);
    const used = columnsInUse(columns);
    const parts = [bytesOf(indexes, count), ...used.map((column) => bytesOf(columns[column], count))];
    if (spawns.key) this.dictionary.clear();
    const encoded =
      count > 0 && columns.attributes ? encodeAttributes(columns.attributes, count, this.dictionary) : undefined;
    if (encoded && this.attributePlace === "header") encoded.layout.data = inBase64(encoded.parts);
    else if (encoded) parts.push(...encoded.parts);
    return joinMessage({ ...header, count, columns: used, spawns, attributes: encoded?.layout }, parts);
  }
}

function checkNumbers(columns: Columns<unknown>, column: NumberColumn): void {
  const values = columns[column];
  const unsaidIsNaN = UNSAID_IS_NAN.has(column);
  for (let slot = 0; slot < columns.count; slot++) {
    const value = values[slot]!;
    if (Math.abs(value) <= LIMITS.coordinate || (unsaidIsNaN && Number.isNaN(value))) continue;
    throw new InputError(`${column} of "${columns.names[slot]}" is ${value}`);
  }
}

export class ColumnsDecoder<Description> {
  private readonly table: NameTableReader<Description>;
  private readonly dictionary = new DictionaryReader();

  constructor(parseDescription: (value: unknown) => Description) {
    this.table = new NameTableReader(parseDescription);
  }

  /** Undefined when the message cannot be read before the next key frame. */
  decode(header: unknown, body: Uint8Array): Columns<Description> | undefined {
    const { count, columns: used, spawns, attributes } = check(layoutSchema, header);
    const columns = createColumns<Description>(count);
    const indexes = new Uint32Array(count);
    const parts = [bytesOf(indexes, count), ...used.map((column) => bytesOf(columns[column], count))];
    const needed = parts.reduce((sum, part) => sum + part.length, 0);
    const hasAttributesInBody = attributes && attributes.data === undefined;
    if (hasAttributesInBody ? needed > body.length : needed !== body.length) {
      throw new InputError(`${count} vehicles need ${needed} bytes of columns, but the frame has ${body.length}`);
    }
    if (!this.table.learn(spawns)) return undefined;
    if (spawns.key) this.dictionary.clear();
    if (attributes && !this.dictionary.learn(attributes.texts)) return undefined;
    let at = 0;
    for (const part of parts) {
      part.set(body.subarray(at, at + part.length));
      at += part.length;
    }
    this.table.read(indexes, columns);
    for (const column of used) checkNumbers(columns, column);
    if (attributes) {
      const bytes = attributes.data === undefined ? body.subarray(needed) : ofBase64(attributes.data);
      columns.attributes = decodeAttributes(attributes, bytes, count, this.dictionary);
    }
    return columns;
  }
}
