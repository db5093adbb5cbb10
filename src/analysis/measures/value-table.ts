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

/** A last interval under this share of the one before it is too short to tell anything. */
const SLIVER = 0.25;

/** The part of each that lies in `common`. A last sliver is joined to the interval before it. */
export function spansWithin(spans: readonly Span[], common: Span): Span[] {
  const cut = spans
    .map(({ begin, end }) => ({ begin: Math.max(begin, common.begin), end: Math.min(end, common.end) }))
    .filter(({ begin, end }) => begin < end);
  const [before, last] = cut.slice(-2);
  const isSliver = before && last && last.end - last.begin < SLIVER * (before.end - before.begin);
  return isSliver ? [...cut.slice(0, -2), { begin: before.begin, end: last.end }] : cut;
}

/** The time that all of them have. It may be empty, and then ends before it begins. */
export const commonSpanOf = (spans: readonly (Span | undefined)[]): Span => ({
  begin: Math.max(...spans.map((span) => span?.begin ?? 0)),
  end: Math.min(...spans.map((span) => span?.end ?? Number.NEGATIVE_INFINITY)),
});

export const holdsMiddleOf = (span: Span, begin: number, end: number): boolean =>
  (begin + end) / 2 >= span.begin && (begin + end) / 2 < span.end;
