import type { PlaceRef } from "../../road/index.js";

/** One edge's or lane's value of a measure in one span of time. */
export interface PlaceValue {
  place: PlaceRef;
  street: string | undefined;
  /** Indexes into the network's lanes. */
  lanes: readonly number[];
  value: number;
  timeLoss: number | undefined;
}

/** By the edge's or the lane's id. */
export type ValueTable = Map<string, PlaceValue>;

/** On the scene's clock. */
export interface Span {
  begin: number;
  end: number;
}

/** Where one side's values come from: its frames, or its edgeData. */
export interface ValueSource {
  /** The intervals that it has, in the order of time. */
  spans(period: number | undefined): Span[];
  tableOf(measure: string, span: Span): ValueTable;
}

/** Intervals of this length from `begin` on. With 0 or none, one covers all. */
export function spansOf(begin: number, end: number, period: number | undefined): Span[] {
  if (!(end > begin)) return [];
  const length = period || end - begin;
  return Array.from({ length: Math.ceil((end - begin) / length - 1e-9) }, (_, at) => ({
    begin: begin + at * length,
    end: Math.min(end, begin + (at + 1) * length),
  }));
}

export const holdsMiddleOf = (span: Span, begin: number, end: number): boolean =>
  (begin + end) / 2 >= span.begin && (begin + end) / 2 < span.end;
