import type { MeasuredSide, MeasuresRequest, RoadMeasures } from "../../api/index.js";
import type { EdgeData } from "../../frame/index.js";
import { Edges, type RoadNetwork } from "../../road/index.js";
import { Folding, type FoldSource } from "../folding.js";
import { ComputedValues, TrafficBins } from "./computed-values.js";
import { offRoadText } from "./off-road.js";
import { attributesOfEdgeData, ReadValues, unknownIdsText } from "./read-values.js";
import { commonSpanOf, type Span, spansWithin, type ValueSource, type ValueTable } from "./value-table.js";

/** Seconds. Every period that is a multiple of this is made of the same sums. */
const BIN_S = 60;
/** An answer waits so long for the work, which spares a short run a second request. */
const WAIT_MS = 150;
const MOST_RANKED = 50;
/** The scale is taken from so many intervals, and holds this share of their values. */
const SCALE = { intervals: 12, share: 0.98 };

/** Of a road without traffic these are unknown. Any other measure is zero there. */
const isMean = (measure: string) => /^speed|raveltime$|_perVeh$/.test(measure);

function differenceOf(first: ValueTable, second: ValueTable, measure: string): ValueTable {
  const table: ValueTable = new Map();
  for (const [id, row] of [...first, ...second]) {
    const [before, after] = [first.get(id), second.get(id)];
    if (isMean(measure) && !(before && after)) continue;
    const timeLoss = row.timeLoss === undefined ? undefined : (after?.timeLoss ?? 0) - (before?.timeLoss ?? 0);
    table.set(id, { ...row, value: (after?.value ?? 0) - (before?.value ?? 0), timeLoss });
  }
  return table;
}

/** A slow edge is only as bad as the time that is lost on it, or else one parked car would top the list. */
function sideOf(table: ValueTable, measure: string): MeasuredSide {
  const rows = [...table];
  const isSpeed = measure.startsWith("speed");
  const byLoss = isSpeed && rows.every(([, { timeLoss }]) => timeLoss !== undefined);
  const worst = rows.toSorted(([, a], [, b]) =>
    byLoss ? b.timeLoss! - a.timeLoss! : isSpeed ? a.value - b.value : b.value - a.value,
  );
  return {
    lanes: rows.flatMap(([, { lanes }]) => lanes),
    values: rows.flatMap(([, { lanes, value }]) => lanes.map(() => Number(value.toPrecision(6)))),
    worst: worst.slice(0, MOST_RANKED).map(([id, { place, street, value, timeLoss }]) => ({
      id,
      place,
      street,
      value,
      timeLoss: byLoss ? timeLoss : undefined,
    })),
  };
}

function rangeOf(tables: readonly ValueTable[]): RoadMeasures["range"] {
  const values = Float64Array.from(tables.flatMap((table) => [...table.values()].map(({ value }) => value))).sort();
  const at = (share: number) => values[Math.round(share * (values.length - 1))] ?? 0;
  // Where nearly all are zero, as waiting often is, the few others are what there is to see.
  const [min, max] = [at(1 - SCALE.share) || Math.min(0, at(0)), at(SCALE.share) || at(1)];
  return { min, max, isClipped: at(0) < min || at(1) > max };
}

/** The median of the edges' speed limits, in m/s. Zero where the road gives none. */
function usualLimit(network: RoadNetwork | undefined): number {
  const limits = Float64Array.from(
    network ? Edges.of(network).all.flatMap(({ speedLimit }) => speedLimit ?? []) : [],
  ).sort();
  return limits[limits.length >> 1] ?? 0;
}

/** Gives the roads of a run their values: from its edgeData where that has the measure, and else from its frames. */
export class RoadMeasurer {
  /** By controller. */
  /** The edgeData that was given, by controller. */
  readonly files = new Map<string, EdgeData[]>();
  private readonly foldings = new Map<string, Folding<TrafficBins>>();
  private known: { signature: string; range: RoadMeasures["range"] } | undefined;
  private readonly told = new Set<string>();
  /** Those of the edgeData files. */
  attributes: string[] = [];

  constructor(
    private readonly source: FoldSource,
    private readonly warn: (controller: string, text: string) => void,
  ) {}

  addEdgeData(controller: string, data: EdgeData): void {
    if (!this.files.get(controller)?.push(data)) this.files.set(controller, [data]);
    this.attributes = [...new Set([...this.attributes, ...attributesOfEdgeData([data])])];
  }

  private tell(controller: string, about: string, text: () => string | undefined): void {
    if (this.told.has(`${about} ${controller}`)) return;
    this.told.add(`${about} ${controller}`);
    const found = text();
    if (found) this.warn(controller, found);
  }

  private readSource(
    controllers: readonly string[] | undefined,
    { measure, at }: MeasuresRequest,
  ): ValueSource | undefined {
    const { roads, timeline, isGrowing } = this.source;
    const { drawn } = roads.at(at);
    const [controller, intervals] =
      [...this.files].find(
        ([one, all]) => (controllers?.includes(one) ?? true) && attributesOfEdgeData(all).includes(measure),
      ) ?? [];
    if (!drawn || controller === undefined || !intervals) return undefined;
    const edges = Edges.of(drawn.network);
    if (!isGrowing) this.tell(controller, `ids ${drawn.name}`, () => unknownIdsText(intervals, edges));
    const offset = timeline.episodes.find(({ clock }) => clock.controller === controller)?.clock.offset ?? 0;
    return new ReadValues(intervals, measure, edges, offset);
  }

  private computedSource(
    folding: Folding<TrafficBins>,
    controllers: readonly string[] | undefined,
    at: number,
  ): ValueSource {
    const folds = folding.folds.filter(
      ([{ hasVehicles, clock }]) => hasVehicles && (controllers?.includes(clock.controller) ?? true),
    );
    const shown = folds.filter(
      ([{ start, supersededAt, clock }]) =>
        at < supersededAt + clock.offset && (clock.number === 1 || at >= start + clock.offset),
    );
    for (const [{ clock }, { traffic, road }] of folding.progress === 1 && !this.source.isGrowing ? shown : [])
      this.tell(clock.controller, `off ${road} ${clock.number}`, () => traffic && offRoadText(traffic, road!));
    const { drawn } = this.source.roads.at(at);
    return new ComputedValues(shown.filter(([, { traffic }]) => traffic?.edges.network === drawn?.network));
  }

  /** The usual one is kept, and the last two others. */
  private foldingFor(period: number | undefined, span?: Span): Folding<TrafficBins> {
    const binS = period && period % BIN_S !== 0 ? period : BIN_S;
    const key = [binS, span?.begin, span?.end].join(" ").trim();
    const folding =
      this.foldings.get(key) ?? new Folding(this.source, (context) => new TrafficBins(context, binS, span));
    this.foldings.delete(key);
    this.foldings.set(key, folding);
    for (const other of [...this.foldings.keys()].slice(0, -2))
      if (other !== String(BIN_S)) this.foldings.delete(other);
    return folding;
  }

  /** All sides' values are of one kind, since ours and SUMO's differ by more than two plans may. */
  private async sourcesFor(request: MeasuresRequest) {
    const { at, period } = request;
    const wanted = request.sides.length > 0 ? request.sides : [undefined];
    const read = wanted.flatMap((controllers) => this.readSource(controllers, request) ?? []);
    if (read.length === wanted.length) return { sources: read, folding: undefined, isOneSided: false };
    const computed = async (span?: Span) => {
      const folding = this.foldingFor(period, span);
      await folding.advance(WAIT_MS);
      const sources = wanted.map((controllers) => this.computedSource(folding, controllers, at));
      return { sources, folding, isOneSided: read.length > 0 };
    };
    const whole = await computed();
    const own = whole.sources.map((source) => source.spans(0)[0]);
    const common = commonSpanOf(own);
    const differ = common.begin < common.end && own.some((one) => one!.begin < common.begin || one!.end > common.end);
    // The longer run's bins do not end where the shorter run does, so it is read again, up to there.
    return differ && whole.folding.progress === 1 && !this.source.isGrowing ? computed(common) : whole;
  }

  async measure(request: MeasuresRequest): Promise<RoadMeasures> {
    const { measure, at, period, isDifference } = request;
    const { sources, folding, isOneSided } = await this.sourcesFor(request);
    const tablesOf = (span: Span) => {
      const tables = sources.map((source) => source.tableOf(measure, span));
      return isDifference && tables.length === 2 ? [differenceOf(tables[0]!, tables[1]!, measure)] : tables;
    };
    // Two runs are compared over the time that both have.
    const common = commonSpanOf(sources.map((source) => source.spans(0)[0]));
    const { end } = common;
    const spans = spansWithin(sources[0]!.spans(period), common);
    const span = spans.length === 1 ? spans[0] : spans.findLast(({ begin }) => begin <= at + 1e-6 && at <= end);
    const progress = folding?.progress ?? 1;
    // While a run grows, the scale is taken again each time that it is a tenth longer.
    const length = Math.round(Math.log(1 + end - (spans[0]?.begin ?? 0)) / Math.log(1.1));
    const signature = JSON.stringify([
      { ...request, at: 0 },
      spans[0]?.begin,
      length,
      progress === 1,
      this.source.isGrowing,
    ]);
    if (this.known?.signature !== signature) {
      const some = spans.filter((_, index) => index % Math.ceil(spans.length / SCALE.intervals) === 0);
      const range = rangeOf(some.flatMap(tablesOf));
      // Or else a run that is jammed all over would have the colour of free flow.
      const least = measure === "speed" && !isDifference ? usualLimit(this.source.roads.at(at).drawn?.network) : 0;
      this.known = { signature, range: { ...range, max: Math.max(range.max, least) } };
    }
    const tables = span ? tablesOf(span) : [];
    return {
      progress,
      span,
      isRead: !folding,
      isOneSided,
      range: this.known.range,
      sides: tables.map((table) => sideOf(table, measure)),
    };
  }
}
