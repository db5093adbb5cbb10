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
export const DOMAIN = { signal: 0xa2, vehicle: 0xa4, vehicleType: 0xa5, simulation: 0xab, person: 0xae } as const;
export const VARIABLE = {
  idList: 0x00,
  idCount: 0x01,
  end: 0x1d,
  signalState: 0x20,
  option: 0x32,
  slope: 0x36,
  position3d: 0x39,
  speed: 0x40,
  angle: 0x43,
  length: 0x44,
  color: 0x45,
  vClass: 0x49,
  guiShape: 0x4b,
  width: 0x4d,
  type: 0x4f,
  signals: 0x5b,
  time: 0x66,
  teleportsEnded: 0x78,
  stepLength: 0x7b,
  expected: 0x7d,
  parameter: 0x7e,
  height: 0xbc,
  vehicle: 0xc3,
} as const;
export const TYPE = {
  position3d: 0x03,
  integer: 0x09,
  double: 0x0b,
  string: 0x0c,
  stringList: 0x0e,
  color: 0x11,
} as const;

export type Value = number | string | string[] | number[];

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

/** A number among the parts is one byte. */
export function command(id: number, ...parts: (Buffer | number)[]): Buffer {
  const body = Buffer.concat([id, ...parts].map((part) => (typeof part === "number" ? Buffer.of(part) : part)));
  // Past 255 bytes, the length is a zero and then four bytes.
  const length = body.length < 255 ? [Buffer.of(body.length + 1)] : [Buffer.of(0), int32(body.length + 5)];
  return Buffer.concat([...length, body]);
}

/** The "get" commands for every variable of every id, in that order, without a buffer for each. */
export function getCommands(domain: number, variables: readonly number[], ids: readonly string[]): Buffer {
  const sizes = ids.map((id) => Buffer.byteLength(id));
  // In the long form: a zero, the length, the domain, the variable and the id's length.
  const HEAD_BYTES = 11;
  const bytes = Buffer.alloc(variables.length * sizes.reduce((sum, size) => sum + HEAD_BYTES + size, 0));
  let at = 0;
  ids.forEach((id, index) => {
    const [first, length] = [at, HEAD_BYTES + sizes[index]!];
    bytes.writeInt32BE(length, at + 1);
    bytes[at + 5] = domain;
    bytes.writeInt32BE(sizes[index]!, at + 7);
    bytes.write(id, at + HEAD_BYTES);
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
  private readonly view: DataView;

  constructor(private readonly bytes: Uint8Array) {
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
    this.commandEnd();
    this.byte();
    const variable = this.byte();
    this.take(this.int32());
    return variable;
  }

  value(type = this.byte()): Value {
    switch (type) {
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
