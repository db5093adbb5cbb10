import { SUMO_INVALID } from "../../../formats/index.js";
import { InputError } from "../../../frame/index.js";
import { type NameCache, TextCache } from "../../../text/index.js";

/** TraCI's numbers for the commands, variables and value types that we use. */
export const COMMAND = {
  setOrder: 0x03,
  step: 0x02,
  close: 0x7f,
  simulationContext: 0x8b,
  simulationContextAnswer: 0x9b,
} as const;
/** A domain's "get" command. Its "set" is 0x20 higher, its subscription 0x30, and that one's answer 0x40. */
export const DOMAIN = {
  signal: 0xa2,
  vehicle: 0xa4,
  vehicleType: 0xa5,
  poi: 0xa7,
  polygon: 0xa8,
  simulation: 0xab,
  person: 0xae,
} as const;
export const VARIABLE = {
  idList: 0x00,
  idCount: 0x01,
  end: 0x1d,
  signalState: 0x20,
  collisions: 0x23,
  phase: 0x28,
  program: 0x29,
  nextSwitch: 0x2d,
  option: 0x32,
  slope: 0x36,
  position3d: 0x39,
  speed: 0x40,
  position: 0x42,
  angle: 0x43,
  length: 0x44,
  color: 0x45,
  vClass: 0x49,
  guiShape: 0x4b,
  minGap: 0x4c,
  width: 0x4d,
  shape: 0x4e,
  type: 0x4f,
  edge: 0x50,
  lane: 0x51,
  routeId: 0x53,
  edges: 0x54,
  fill: 0x55,
  lanePosition: 0x56,
  signals: 0x5b,
  time: 0x66,
  personNumber: 0x67,
  leader: 0x68,
  routeIndex: 0x69,
  nextSignals: 0x70,
  acceleration: 0x72,
  nextStops: 0x74,
  teleportsBegun: 0x76,
  teleportsEnded: 0x78,
  waitingTime: 0x7a,
  stepLength: 0x7b,
  departedCount: 0x73,
  arrivedCount: 0x79,
  expected: 0x7d,
  parameter: 0x7e,
  collidingCount: 0x80,
  accumulatedWaitingTime: 0x87,
  timeLoss: 0x8c,
  stopState: 0xb5,
  height: 0xbc,
  line: 0xbd,
  vehicle: 0xc3,
} as const;
export const TYPE = {
  position: 0x01,
  position3d: 0x03,
  polygon: 0x06,
  unsignedByte: 0x07,
  byte: 0x08,
  integer: 0x09,
  double: 0x0b,
  string: 0x0c,
  stringList: 0x0e,
  compound: 0x0f,
  color: 0x11,
} as const;

export type Value = number | string | Value[];

/** Rounded to a millionth, which drops the noise of SUMO's sums. NaN where SUMO says that there is none. */
export const attributeNumber = (value: number): number =>
  value === SUMO_INVALID ? Number.NaN : Math.round(value * 1e6) / 1e6 + 0;

export function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

export function double(value: number): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(value);
  return bytes;
}

export function string(value: string): Buffer {
  return Buffer.concat([int32(Buffer.byteLength(value)), Buffer.from(value)]);
}

export const typedString = (value: string): Buffer => Buffer.concat([Buffer.of(TYPE.string), string(value)]);

/** A number among the parts is one byte. */
export function command(id: number, ...parts: (Buffer | number)[]): Buffer {
  const body = Buffer.concat([id, ...parts].map((part) => (typeof part === "number" ? Buffer.of(part) : part)));
  // Past 255 bytes, the length is a zero and then four bytes.
  const length = body.length < 255 ? [Buffer.of(body.length + 1)] : [Buffer.of(0), int32(body.length + 5)];
  return Buffer.concat([...length, body]);
}

/** The "get" commands for every variable of every id, in that order, without a buffer for each. `argument` ends each. */
export function getCommands(
  domain: number,
  variables: readonly number[],
  ids: readonly string[],
  argument: Uint8Array = new Uint8Array(),
): Buffer {
  const sizes = ids.map((id) => Buffer.byteLength(id));
  // In the long form: a zero, the length, the domain, the variable and the id's length.
  const HEAD_BYTES = 11;
  const bytes = Buffer.alloc(
    variables.length * sizes.reduce((sum, size) => sum + HEAD_BYTES + size + argument.length, 0),
  );
  let at = 0;
  ids.forEach((id, index) => {
    const [first, length] = [at, HEAD_BYTES + sizes[index]! + argument.length];
    bytes.writeInt32BE(length, at + 1);
    bytes[at + 5] = domain;
    bytes.writeInt32BE(sizes[index]!, at + 7);
    bytes.write(id, at + HEAD_BYTES);
    if (argument.length > 0) bytes.set(argument, at + length - argument.length);
    for (const variable of variables) {
      bytes.copyWithin(at, first, first + length);
      bytes[at + 6] = variable;
      at += length;
    }
  });
  return bytes;
}

const texts = new TextCache();

/** Reads one answer of SUMO's, front to back. Everything is big-endian. */
export class Answer {
  at = 0;
  /** Where the answer ends whose start `variable` has read. */
  private resultEnd = 0;
  private readonly view: DataView;

  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Advances by `count` bytes, and returns their offset. */
  private take(count: number): number {
    const { at } = this;
    if (at < 0 || count < 0 || at + count > this.bytes.length) throw new InputError("SUMO's answer is not TraCI");
    this.at += count;
    return at;
  }

  byte(): number {
    return this.view.getUint8(this.take(1));
  }

  int32(): number {
    return this.view.getInt32(this.take(4));
  }

  double(): number {
    return this.view.getFloat64(this.take(8));
  }

  string(cache: TextCache | NameCache = texts): string {
    const start = this.take(this.int32());
    return cache.text(this.bytes, start, this.at);
  }

  skipString(): void {
    this.take(this.int32());
  }

  skipValue(): void {
    const type = this.byte();
    if (type === TYPE.double) this.take(8);
    else if (type === TYPE.integer || type === TYPE.color) this.take(4);
    else if (type === TYPE.position3d) this.take(24);
    else if (type === TYPE.string) this.skipString();
    else this.value(type);
  }

  /** Reads a command's length, and gives the offset of its end. */
  commandEnd(): number {
    const start = this.at;
    return start + (this.byte() || this.int32());
  }

  /** Reads the status that opens the answer to each command, and gives SUMO's error message if it failed. */
  statusError(): string | undefined {
    this.commandEnd();
    this.byte();
    const result = this.byte();
    const description = this.string();
    return result === 0 ? undefined : description || "refused";
  }

  /** Reads the answer to a "get" up to its value's type, and gives its variable. Undefined if SUMO refused it. */
  variable(): number | undefined {
    if (this.statusError()) return undefined;
    this.resultEnd = this.commandEnd();
    this.byte();
    const variable = this.byte();
    this.skipString();
    return variable;
  }

  /** The whole answer to a "get". A compound is the list of its items, however SUMO counts them. */
  result(): Value | undefined {
    if (this.variable() === undefined) return undefined;
    const type = this.byte();
    if (type !== TYPE.compound) return this.value(type);
    const items: Value[] = [];
    for (this.int32(); this.at < this.resultEnd; ) items.push(this.value());
    return items;
  }

  /** Passes over the answer to a "get". False if SUMO refused it. */
  skipResult(): boolean {
    if (this.variable() === undefined) return false;
    this.at = this.resultEnd;
    return true;
  }

  /** Reads a value's type, which must be this one. */
  expect(type: number): this {
    if (this.byte() !== type) throw new InputError("SUMO answered with another type of value than was asked for");
    return this;
  }

  value(type = this.byte()): Value {
    switch (type) {
      case TYPE.byte:
      case TYPE.unsignedByte:
        return this.byte();
      case TYPE.position:
        return [this.double(), this.double()];
      case TYPE.polygon: {
        // Past 255 points, the count is a zero and then four bytes. An empty shape may end at that zero.
        const count = this.byte() || (this.at === this.resultEnd ? 0 : this.int32());
        return Array.from({ length: Math.min(count, this.bytes.length) }, () => this.value(TYPE.position));
      }
      case TYPE.integer:
        return this.int32();
      case TYPE.double:
        return this.double();
      case TYPE.string:
        return this.string();
      case TYPE.stringList:
        return Array.from({ length: Math.min(this.int32(), this.bytes.length) }, () => this.string());
      case TYPE.position3d:
        return [this.double(), this.double(), this.double()];
      case TYPE.color:
        return [this.byte(), this.byte(), this.byte(), this.byte()];
      default:
        throw new InputError(`SUMO answered with a value of type 0x${type.toString(16)}, which was not asked for`);
    }
  }
}
