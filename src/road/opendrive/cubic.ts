import type { XmlElement } from "../../text/index.js";

export type Coefficients = readonly [number, number, number, number];

export const cubicAt = (k: Coefficients, x: number): number => k[0] + x * (k[1] + x * (k[2] + x * k[3]));
export const slopeOf = (k: Coefficients, x: number): number => k[1] + x * (2 * k[2] + 3 * x * k[3]);

export function readCoefficients(element: XmlElement, suffix = ""): Coefficients {
  const read = (name: string) => element.number(name + suffix);
  return [read("a"), read("b"), read("c"), read("d")];
}

/** Of records sorted by `s`, the last that starts at or before s. */
export function recordAt<T extends { readonly s: number }>(records: readonly T[], s: number): T | undefined {
  let [low, high] = [0, records.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (records[middle]!.s <= s) low = middle + 1;
    else high = middle;
  }
  return records[low - 1];
}

export const byS = (a: { readonly s: number }, b: { readonly s: number }): number => a.s - b.s;

/** A quantity along a road, given as a sequence of cubics. It is zero before the first. */
export class Profile {
  readonly records: { readonly s: number; readonly coefficients: Coefficients }[];

  /** `key` names the attribute that says where each cubic starts, counted from `start`. */
  constructor(elements: readonly XmlElement[], key = "s", start = 0) {
    this.records = elements.map((e) => ({ s: start + e.number(key), coefficients: readCoefficients(e) })).sort(byS);
  }

  at(s: number): number {
    const record = this.recordAt(s);
    return record ? cubicAt(record.coefficients, s - record.s) : 0;
  }

  slopeAt(s: number): number {
    const record = this.recordAt(s);
    return record ? slopeOf(record.coefficients, s - record.s) : 0;
  }

  private recordAt(s: number) {
    // Writers round, so that the first record may start slightly after the road does.
    return recordAt(this.records, s) ?? recordAt(this.records, s + 1e-3);
  }
}
