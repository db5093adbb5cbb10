import type { ReadItem } from "../frame/index.js";

const NAMED_FAULTS = 5;

/** Counts a file's bad rows, and names the first few. */
export class Faults {
  count = 0;
  private readonly firstFaults: string[] = [];

  /** `noun` is what was left out, in the plural: "rows". */
  constructor(private readonly noun: string) {}

  add(place: string, cause: string): void {
    if (this.count++ < NAMED_FAULTS) this.firstFaults.push(`${place}: ${cause}`);
  }

  get first(): string | undefined {
    return this.firstFaults[0];
  }

  /** The first few alone, for faults that cost no whole row. */
  named(): ReadItem[] {
    const more = this.count > NAMED_FAULTS ? [`${this.count - NAMED_FAULTS} more such ${this.noun} are left out`] : [];
    return [...this.firstFaults, ...more].map((message) => ({ kind: "warning", message }));
  }

  warnings(): ReadItem[] {
    const total = `${this.count} bad ${this.count === 1 ? this.noun.slice(0, -1) : this.noun} left out`;
    return (this.count ? [...this.firstFaults, total] : []).map((message) => ({ kind: "warning", message }));
  }
}

/** For a message: the first few of what may be thousands. */
export const firstFew = (names: readonly string[]): string =>
  names.slice(0, NAMED_FAULTS).join(", ") + (names.length > NAMED_FAULTS ? " and others" : "");
