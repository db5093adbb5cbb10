import type { EdgeData } from "../../frame/index.js";
import type { Edges } from "../../road/index.js";
import { firstFew } from "../../text/index.js";
import { holdsMiddleOf, type Span, spansOf, type ValueSource, type ValueTable } from "./value-table.js";

/** Over several intervals these add up, and these are means over the vehicles' time. Any other is a mean over time. */
const SUMMED =
  /^(sampledSeconds|waitingTime|timeLoss|entered|left|departed|arrived|laneChanged\w+|teleported|vaporized|count|\w+_abs)$/;
const PER_VEHICLE = /^(speed|speedRelative|(overlapT|t)raveltime|\w+_perVeh)$/;

/** SUMO 1.15 writes no flow, and nothing but counts for an edge that was empty. */
function valueIn({ values }: EdgeData, measure: string, row: number): number | undefined {
  const given = (name: string) => values.get(name)?.[row];
  if (measure !== "flow" || values.has("flow")) return given(measure);
  return 3.6 * given("speed")! * given("density")! || (given("speed") === undefined ? undefined : 0);
}

export const attributesOfEdgeData = (intervals: readonly EdgeData[]): string[] => {
  const names = new Set(intervals.flatMap(({ values }) => [...values.keys()]));
  return [...(names.has("speed") && names.has("density") ? names.add("flow") : names)];
};

/** Tells how many of a file's ids the road lacks, if any. Lanes inside junctions are not drawn, and are no fault. */
export function unknownIdsText(intervals: readonly EdgeData[], { network }: Edges): string | undefined {
  const known = new Set(network.lanes.flatMap(({ id, road }) => [id, road]));
  const ids = [...new Set(intervals.flatMap((interval) => interval.ids))];
  const unknown = ids.filter((id) => !known.has(id));
  return unknown.length > 0
    ? `${unknown.length} of its ${ids.length} ids are not in this net: ${firstFew(unknown)}`
    : undefined;
}

/** The values of an edgeData or laneData file. Of several ids' intervals, those of the first that has the measure count. */
export class ReadValues implements ValueSource {
  private readonly intervals: EdgeData[];

  constructor(
    all: readonly EdgeData[],
    measure: string,
    private readonly edges: Edges,
    private readonly offset: number,
  ) {
    const first = all.find((interval) => attributesOfEdgeData([interval]).includes(measure));
    this.intervals = all.filter(
      ({ id, ids, byLane }) => id === first?.id && (byLane === first.byLane || ids.length === 0),
    );
  }

  spans(period: number | undefined): Span[] {
    const own = this.intervals.map(({ begin, end }) => ({ begin: begin + this.offset, end: end + this.offset }));
    if (period === undefined || own.length === 0) return own;
    // A period is a whole number of the file's intervals.
    const length = own[0]!.end - own[0]!.begin;
    return spansOf(own[0]!.begin, own.at(-1)!.end, period && Math.max(1, Math.round(period / length)) * length);
  }

  tableOf(measure: string, span: Span): ValueTable {
    const within = this.intervals.filter(({ begin, end }) =>
      holdsMiddleOf(span, begin + this.offset, end + this.offset),
    );
    const sums = new Map<string, { sum: number; weight: number; timeLoss?: number }>();
    for (const interval of within) {
      const { ids, begin, end } = interval;
      for (const [row, id] of ids.entries()) {
        const [value, seconds, lost] = [measure, "sampledSeconds", "timeLoss"].map((name) =>
          valueIn(interval, name, row),
        );
        if (value === undefined || seconds === 0) continue;
        const weight = SUMMED.test(measure) ? 1 : PER_VEHICLE.test(measure) ? (seconds ?? 1) : end - begin;
        const before = sums.get(id) ?? { sum: 0, weight: 0 };
        sums.set(id, {
          sum: before.sum + weight * value,
          weight: before.weight + weight,
          timeLoss: lost === undefined ? undefined : (before.timeLoss ?? 0) + lost,
        });
      }
    }
    const { network, all, byId, laneById, ofLane } = this.edges;
    const duration = within.reduce((sum, { begin, end }) => sum + end - begin, 0);
    const table: ValueTable = new Map();
    for (const [id, { sum, weight, timeLoss }] of sums) {
      const [byLane, lane = -1] = [within.some((interval) => interval.byLane), laneById.get(id)];
      const lanes = byLane ? (ofLane[lane]! >= 0 ? [lane] : undefined) : all[byId.get(id) ?? -1]?.lanes;
      if (!lanes) continue;
      // An interval in which the edge was empty has a density and a flow of zero, though SUMO writes none.
      const isZeroWhenEmpty = within[0]!.values.has("sampledSeconds") && !PER_VEHICLE.test(measure);
      const value = SUMMED.test(measure) ? sum : sum / (isZeroWhenEmpty ? duration : weight);
      const { street, road } = network.lanes[lanes[0]!]!;
      table.set(id, {
        place: byLane ? { kind: "lane", id } : { kind: "edge", id: road },
        street,
        lanes,
        value,
        timeLoss,
      });
    }
    return table;
  }
}
