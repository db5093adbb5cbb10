import { PbfReader } from "pbf";

const [VARINT, FIXED_64, DELIMITED] = [0, 1, 2];

/** pbf checks neither wire types nor lengths, and would read another kind of message as nonsense. This one throws. */
export class CheckedReader extends PbfReader {
  private expect(wireType: number): void {
    if (this.type !== wireType) throw new RangeError("a field has the wrong wire type");
  }

  override nextField(end: number): number {
    const earlierValue = this._valueStart;
    const field = super.nextField(end);
    // Zero ends a message, but is also what an invalid tag gives.
    if (field === 0 && (this.pos !== end || this._valueStart !== earlierValue))
      throw new RangeError("the fields do not fill their message");
    return field;
  }

  override readDouble(): number {
    this.expect(FIXED_64);
    return super.readDouble();
  }

  override readString(): string {
    this.expect(DELIMITED);
    return super.readString();
  }

  readInteger(): number {
    this.expect(VARINT);
    return this.readVarint(true);
  }

  /** Where an embedded message ends. */
  readEnd(): number {
    this.expect(DELIMITED);
    return this.readVarint() + this.pos;
  }

  /** A uint64 with all its digits, of which pbf keeps only a double's. */
  readDigits(): string {
    this.expect(VARINT);
    const start = this.pos;
    const value = this.readVarint();
    if (Number.isSafeInteger(value)) return String(value);
    return String(this.buf.subarray(start, this.pos).reduceRight((sum, byte) => sum * 128n + BigInt(byte & 127), 0n));
  }
}
