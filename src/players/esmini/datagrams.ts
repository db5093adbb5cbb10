import { viewOf } from "../../formats/index.js";
import { LIMITS } from "../../frame/index.js";
import { concatBytes } from "../../text/index.js";

const HEAD_BYTES = 8;

/** Joins esmini's datagrams into messages: int32 part number (from 1, negative on the last), u32 size, data. */
export class DatagramJoiner {
  private parts: Uint8Array[] = [];
  private bytes = 0;
  /** The numbers seen of the message that was last dropped, so that its late parts do not count as another drop. */
  private dropped = new Set<number>();
  private wholeSinceDrop = 0;

  /** `onDrop` is called once for each message that is dropped. */
  constructor(private readonly onDrop: (cause: string) => void) {}

  /** The message that this datagram completes, if it completes one. False if it is not of esmini's form. */
  add(datagram: Uint8Array): Uint8Array | undefined | false {
    if (datagram.length < HEAD_BYTES) return false;
    const view = viewOf(datagram);
    const [counter, size] = [view.getInt32(0, true), view.getUint32(4, true)];
    const number = Math.abs(counter);
    if (counter === 0 || size > datagram.length - HEAD_BYTES) return false;
    if (number === 1) this.dropMessage([]);
    else if (number !== this.parts.length + 1 || this.bytes > LIMITS.messageBytes) return this.dropMessage([number]);
    this.parts.push(datagram.subarray(HEAD_BYTES, HEAD_BYTES + size));
    this.bytes += size;
    if (counter > 0) return undefined;
    if (++this.wholeSinceDrop > 1) this.dropped.clear();
    this.bytes = 0;
    return concatBytes(this.parts.splice(0));
  }

  private dropMessage(others: readonly number[]): undefined {
    const numbers = [...this.parts.splice(0).map((_, index) => index + 1), ...others];
    this.bytes = 0;
    if (numbers.length === 0) return;
    if (this.dropped.size === 0 || numbers.some((number) => this.dropped.has(number))) {
      this.dropped.clear();
      this.onDrop("a datagram was lost or came out of order");
    }
    for (const number of numbers) this.dropped.add(number);
    this.wholeSinceDrop = 0;
  }
}
