import type { Episode } from "../../timeline/index.js";
import type { Fold, FoldContext } from "../fold.js";
import { MEASURE_NAMES, measuredIn } from "./measures.js";
import { type Interval, LaneSums } from "./sums.js";
import { TrafficFold } from "./traffic-fold.js";
import { type Span, spansOf, type ValueSource, type ValueTable } from "./value-table.js";

/** An episode's traffic on the drawn road, kept in short intervals that any longer period is made of. */
export class TrafficBins implements Fold {
  /** Undefined with no road. */
  readonly traffic: TrafficFold | undefined;
  readonly road: string | undefined;
  private readonly closed: Interval[] = [];

  /** With `span`, on the scene's clock, only that part counts. */
  constructor(context: FoldContext, binS: number, span?: Span) {
    const { stretch, clock } = context;
    this.road = stretch.drawn?.name;
    this.traffic =
      stretch.drawn &&
      new TrafficFold(context, {
        network: stretch.drawn.network,
        transform: stretch.transformOf(clock.controller),
        surface: () => stretch.surface!,
        periodS: binS,
        from: span && span.begin - clock.offset,
        to: span && span.end - clock.offset,
        onInterval: (interval) => this.closed.push({ ...interval, sums: Float32Array.from(interval.sums) }),
      });
  }

  add: Fold["add"] = (frame) => this.traffic?.add(frame);

  end(): void {
    this.traffic?.end();
  }

  get bins(): Interval[] {
    const open = this.traffic?.open;
    return open ? [...this.closed, open] : this.closed;
  }
}

/** It is under 1 only for a run that is compared with one that still grows, or for episodes that began apart. */
const shareIn = (span: Span, { begin, end }: Span) =>
  (Math.min(end, span.end) - Math.max(begin, span.begin)) / (end - begin);

/** The values of one side, from the episodes that it shows at one time. */
export class ComputedValues implements ValueSource {
  private readonly bins: Interval[];

  constructor(private readonly folds: readonly [Episode, TrafficBins][]) {
    this.bins = folds.flatMap(([{ clock }, fold]) =>
      fold.bins.map((bin) => ({ ...bin, begin: bin.begin + clock.offset, end: bin.end + clock.offset })),
    );
  }

  spans(period: number | undefined): Span[] {
    const begin = this.bins.reduce((least, bin) => Math.min(least, bin.begin), Number.POSITIVE_INFINITY);
    return spansOf(
      begin,
      this.bins.reduce((most, bin) => Math.max(most, bin.end), begin),
      period,
    );
  }

  tableOf(measure: string, span: Span): ValueTable {
    const edges = this.folds[0]?.[1].traffic?.edges;
    const name = MEASURE_NAMES.find((known) => known === measure);
    const within = this.bins.filter((bin) => shareIn(span, bin) > 1e-6);
    if (!edges || !name || within.length === 0) return new Map();
    const sums = new LaneSums(edges.network.lanes.length);
    for (const bin of within) sums.add(bin, shareIn(span, bin));
    const begin = Math.max(span.begin, Math.min(...within.map((bin) => bin.begin)));
    const end = Math.min(span.end, Math.max(...within.map((bin) => bin.end)));
    return new Map(
      measuredIn(sums.toInterval(begin, end), edges, false)
        .filter(({ measures }) => measures.sampledSeconds > 0 && Number.isFinite(measures[name]))
        .map(({ edge: { id, street, lanes }, measures }) => [
          id,
          {
            place: { kind: "edge", id: edges.network.lanes[lanes[0]!]!.road },
            street,
            lanes,
            value: measures[name],
            timeLoss: Number.isNaN(measures.timeLoss) ? undefined : measures.timeLoss,
          },
        ]),
    );
  }
}
