import { type Answer, TYPE } from "./wire.js";

/** One of SUMO's lists of ids, as it sent it. Only the stretch in which two lists differ is ever made into strings. */
export class IdList {
  /** Where each id starts in the answer, with its length, and where the last one ends. */
  private readonly offsets: Uint32Array;

  /** `answer` is that to a "get" of the list. Without one, or if SUMO refused, the list is empty. */
  constructor(private readonly answer?: Answer) {
    const count = answer?.variable() === undefined ? 0 : answer.expect(TYPE.stringList).int32();
    this.offsets = new Uint32Array(Math.min(count, answer?.bytes.length ?? 0) + 1);
    for (let index = 0; answer && index <= count; index++) {
      this.offsets[index] = answer.at;
      if (index < count) answer.skipString();
    }
  }

  get size(): number {
    return this.offsets.length - 1;
  }

  /** Whether so many ids from `start` are the same as the other's from `otherStart`. */
  private matches(start: number, other: IdList, otherStart: number, count: number): boolean {
    const bytesOf = ({ answer, offsets }: IdList, from: number) =>
      answer!.bytes.subarray(offsets[from], offsets[from + count]);
    return Buffer.compare(bytesOf(this, start), bytesOf(other, otherStart)) === 0;
  }

  private ids(start: number, end: number): Set<string> {
    const ids = new Set<string>();
    for (let index = start; index < end; index++) {
      this.answer!.at = this.offsets[index]!;
      ids.add(this.answer!.string());
    }
    return ids;
  }

  /** SUMO sorts them, so a script's own ids mostly lie together, among tens of thousands that stay. */
  changesSince(earlier: IdList): { added: string[]; removed: string[] } {
    const shared = Math.min(this.size, earlier.size);
    const front = greatest(shared, (count) => this.matches(0, earlier, 0, count));
    const back = greatest(shared - front, (count) =>
      this.matches(this.size - count, earlier, earlier.size - count, count),
    );
    const [now, then] = [this.ids(front, this.size - back), earlier.ids(front, earlier.size - back)];
    return { added: [...now].filter((id) => !then.has(id)), removed: [...then].filter((id) => !now.has(id)) };
  }
}

/** The greatest count up to `most` that passes a test which all lesser ones pass too. */
function greatest(most: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
