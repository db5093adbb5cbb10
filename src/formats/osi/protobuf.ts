import { PbfReader, PbfWriter } from "pbf";

/** An `id` is a uint64, kept as text because a double cannot tell large ones apart. */
type Scalar = "double" | "int" | "id" | "string";
type Kind = Scalar | Schema;
/** A message's fields by name, each with its number and kind. Fields that are not listed are skipped. */
export interface Schema {
  readonly [name: string]: readonly [number, Kind] | readonly [number, Kind, "repeated"];
}

type Value<K> = K extends "double" | "int" ? number : K extends Schema ? Message<K> : string;
export type Message<S extends Schema> = {
  -readonly [Name in keyof S]?: S[Name] extends readonly [number, infer K, "repeated"] ? Value<K>[] : Value<S[Name][1]>;
};

const [VARINT, FIXED_64, DELIMITED] = [0, 1, 2];
const wireTypeOf = (kind: Kind) =>
  kind === "double" ? FIXED_64 : kind === "int" || kind === "id" ? VARINT : DELIMITED;

interface Field {
  name: string;
  kind: Kind;
  repeated: boolean;
}
const fieldsByNumber = new WeakMap<Schema, Field[]>();

function fieldsOf(schema: Schema): Field[] {
  let fields = fieldsByNumber.get(schema);
  if (!fields) {
    fields = [];
    for (const [name, [number, kind, repeated]] of Object.entries(schema))
      fields[number] = { name, kind, repeated: repeated !== undefined };
    fieldsByNumber.set(schema, fields);
  }
  return fields;
}

function readId(reader: PbfReader): string {
  const start = reader.pos;
  const value = reader.readVarint();
  if (Number.isSafeInteger(value)) return String(value);
  return String(reader.buf.subarray(start, reader.pos).reduceRight((sum, byte) => sum * 128n + BigInt(byte & 127), 0n));
}

function readValue(reader: PbfReader, kind: Kind, end: number): unknown {
  if (kind === "double") return reader.readDouble();
  if (kind === "int") return reader.readVarint(true);
  if (kind === "id") return readId(reader);
  const start = reader.pos;
  const valueEnd = reader.readVarint() + reader.pos;
  if (valueEnd > end) throw new RangeError();
  if (kind !== "string") return readMessage(reader, kind, valueEnd);
  reader.pos = start;
  return reader.readString();
}

function readMessage(reader: PbfReader, schema: Schema, end: number): Record<string, unknown> {
  const fields = fieldsOf(schema);
  const message: Record<string, unknown> = {};
  while (reader.pos < end) {
    const tag = reader.readVarint();
    const field = fields[tag >>> 3];
    // pbf checks nothing itself, and would read another kind of message as nonsense.
    if (tag < 8 || (field && (tag & 7) !== wireTypeOf(field.kind))) throw new RangeError();
    if (!field) {
      reader.skip(tag);
      continue;
    }
    const value = readValue(reader, field.kind, end);
    if (!field.repeated) message[field.name] = value;
    else if (message[field.name]) (message[field.name] as unknown[]).push(value);
    else message[field.name] = [value];
  }
  if (reader.pos !== end) throw new RangeError();
  return message;
}

/** Undefined if the bytes are not such a message. */
export function decodeMessage<S extends Schema>(schema: S, bytes: Uint8Array): Message<S> | undefined {
  try {
    return readMessage(new PbfReader(bytes), schema, bytes.length) as Message<S>;
  } catch {
    return undefined;
  }
}

function writeFields([schema, message]: [Schema, Record<string, unknown>], writer: PbfWriter): void {
  for (const name in schema) {
    if (message[name] === undefined) continue;
    const [number, kind, repeated] = schema[name]!;
    for (const value of repeated ? (message[name] as unknown[]) : [message[name]]) {
      if (kind === "double") writer.writeDoubleField(number, value as number);
      else if (kind === "int" || kind === "id") writer.writeVarintField(number, Number(value));
      else if (kind === "string") writer.writeStringField(number, value as string);
      else writer.writeMessage<Parameters<typeof writeFields>[0]>(number, writeFields, [kind, Object(value)]);
    }
  }
}

export function encodeMessage<S extends Schema>(schema: S, message: Message<S>): Uint8Array {
  const writer = new PbfWriter();
  writeFields([schema, message], writer);
  return writer.finish();
}
