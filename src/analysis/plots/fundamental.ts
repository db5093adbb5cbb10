import type { Chart, ChartPanel, PlotRequest, Trace } from "../../api/index.js";
import { type Frame, InputError, printed } from "../../frame/index.js";
import { type Edge, RoadSurface } from "../../road/index.js";
import { lineColor, MOST_LINE_COLORS } from "../charts/colors.js";
import { roundRange } from "../charts/ticks.js";
import type { FoldContext } from "../fold.js";
import { type Measures, measuredIn } from "../measures/measures.js";
import { offRoadText } from "../measures/off-road.js";
import type { Interval } from "../measures/sums.js";
import { TrafficFold } from "../measures/traffic-fold.js";
import { routeOf } from "./corridor.js";
import { courseOf, routeOnRoad } from "./course.js";
import { ownRoadOf, transformBetween } from "./placer.js";
import { episodesOf, KMH, numberCell, type Plot, type PlotInput, textCell, withoutFaults } from "./plot.js";
import { PlotFold } from "./plot-fold.js";
import type { Route } from "./route.js";

export const DEFAULT_PERIOD_S = 60;
/** Metres. A vehicle counts until its back has left, so a shorter edge shows a density that no road has. */
const SHORTEST_EDGE_M = 30;

/** One edge in one period. */
interface Measurement extends Measures {
  edge: Edge;
  begin: number;
  end: number;
}

/** The measures of a route's edges, period by period. */
class RouteMeasuresFold extends PlotFold {
  readonly route: Route | undefined;
  readonly traffic: TrafficFold | undefined;
  readonly measurements: Measurement[] = [];

  constructor(context: FoldContext, edges: readonly string[], periodS: number, { from, to }: PlotRequest) {
    super(context);
    this.route = this.attempt(() => routeOf(context, edges));
    if (!this.route) return;
    const { road, graph } = this.route;
    const wanted = new Set(edges);
    let surface: RoadSurface | undefined;
    const onInterval = (interval: Interval) => {
      // The last step of a run reaches a little into one more period, which tells nothing.
      if (interval.end - interval.begin < periodS / 4 && this.measurements.length > 0) return;
      for (const { edge, measures } of measuredIn(interval, graph.edges, false))
        if (wanted.has(edge.id) && measures.sampledSeconds > 0)
          this.measurements.push({ ...measures, edge, begin: interval.begin, end: interval.end });
    };
    this.traffic = new TrafficFold(context, {
      ...{
        network: road.network,
        transform: transformBetween(ownRoadOf(context), road),
        periodS,
        from,
        to,
        onInterval,
      },
      surface: () => (surface ??= new RoadSurface(road.network)),
    });
  }

  protected take(frame: Frame): void {
    this.traffic!.add(frame);
  }

  end(): void {
    this.traffic?.end();
  }
}

interface Group {
  label: string;
  points: { fold: RouteMeasuresFold; measurement: Measurement }[];
}

/** By run if there are several, and else by the number of lanes, as each number has a curve of its own. */
function groupsOf(points: Group["points"], byRun: boolean, input: PlotInput): Group[] {
  const groups = new Map<string, Group>();
  for (const point of points) {
    const lanes = Math.round(point.measurement.density / point.measurement.laneDensity);
    const label = byRun ? input.labelOf(point.fold.context.clock) : lanes === 1 ? "1 lane" : `${lanes} lanes`;
    if (!groups.has(label)) groups.set(label, { label, points: [] });
    groups.get(label)!.points.push(point);
  }
  return [...groups.values()].sort((a, b) => (byRun ? 0 : a.label.localeCompare(b.label, "en", { numeric: true })));
}

function panelOf(groups: readonly Group[], title: string, read: (measurement: Measurement) => number): ChartPanel {
  let highest = 0;
  const traces = groups.flatMap(({ points }, index) => {
    const byEdge = new Map<Edge, Trace>();
    for (const { fold, measurement } of points) {
      const { edge, density, begin } = measurement;
      const { offset } = fold.context.clock;
      if (!byEdge.has(edge))
        byEdge.set(edge, { label: edge.id, offset, x: [], y: [], times: [], color: lineColor(index) });
      const { x, y, times } = byEdge.get(edge)!;
      x.push(density);
      y.push(read(measurement));
      times!.push(begin);
      highest = Math.max(highest, read(measurement));
    }
    return [...byEdge.values()];
  });
  const y = { title, ...roundRange(0, 1.02 * highest) };
  return {
    y,
    traces,
    bands: [],
    landmarks: [],
    marks: [],
    offsets: [],
    emptyText: "No period with vehicles is complete",
  };
}

/** Flow and speed over density: a point for each edge of a route in each period, with edgeData's numbers. */
export async function fundamentalPlot(request: PlotRequest, input: PlotInput): Promise<Plot> {
  const notes: string[] = [];
  const { course, id, track } = await courseOf(request, input, notes);
  if (!("edges" in course)) throw new InputError(`a fundamental diagram needs a road, and ${track?.name} is on none`);
  const { period = DEFAULT_PERIOD_S, from, to, density: [least, most] = [0, Number.POSITIVE_INFINITY] } = request;
  const create = (context: FoldContext) => new RouteMeasuresFold(context, course.edges, period, request);
  const all = await input.read(`measures ${id} ${period} ${from} ${to}`, create);
  const folds = withoutFaults(episodesOf(all, request, input), input, notes);
  const route = folds[0]!.route!;
  const edges = [...new Set(route.edges)].map((edge) => route.graph.edges.all[edge]!);
  const short = edges.filter(({ length }) => length < SHORTEST_EDGE_M).length;
  const shortest = short < edges.length ? SHORTEST_EDGE_M : 0;
  const measured = folds.flatMap((fold) =>
    fold.measurements
      .filter(({ density }) => density >= least && density <= most)
      .map((measurement) => ({ fold, measurement })),
  );
  const groups = groupsOf(
    measured.filter(({ measurement }) => measurement.edge.length >= shortest),
    all.filter((fold) => fold.hasVehicles).length > 1,
    input,
  );
  if (short > 0 && shortest > 0)
    notes.push(
      `${short} of the route's ${edges.length} edges ${short > 1 ? "are" : "is"} under ${shortest} m, and in the CSV alone`,
    );
  if (groups.length > MOST_LINE_COLORS)
    notes.push(`the diagram has the first ${MOST_LINE_COLORS} of ${groups.length} runs; --run picks another`);
  notes.push(...folds.flatMap(({ traffic }) => offRoadText(traffic!, route.road.name) ?? []));
  if (measured.length === 0 && input.isOnce) notes.push("no vehicle was on the route in that time");

  async function chart(): Promise<Chart> {
    const shown = groups.slice(0, MOST_LINE_COLORS);
    const densities = folds.flatMap(({ measurements }) => measurements.filter(({ edge }) => edge.length >= shortest));
    const whole = roundRange(0, 1.02 * densities.reduce((top, { density }) => Math.max(top, density), 0));
    return {
      title: `Fundamental diagram of ${route.name}, for each edge and ${period} s`,
      x: {
        title: "Density (veh/km)",
        ...(request.density ? { from: least, to: most } : whole),
        whole: [whole.from, whole.to],
      },
      panels: [
        panelOf(shown, "Flow (veh/h)", ({ flow }) => flow),
        panelOf(shown, "Speed (km/h)", ({ speed }) => KMH * speed),
      ],
      legend: shown.map(({ label }, at) => ({ label, color: lineColor(at) })),
    };
  }
  function* rows() {
    yield ["begin", "end", "edge", "density", "flow", "speed", "laneDensity", "run"];
    for (const { fold, measurement } of measured) {
      const { begin, end, edge, density, flow, speed, laneDensity } = measurement;
      const numbers = [density, flow, speed, laneDensity].map(numberCell);
      yield [printed(begin), printed(end), textCell(edge.id), ...numbers, textCell(input.labelOf(fold.context.clock))];
    }
  }
  return { chart, rows, notes, route: routeOnRoad(course, route, folds[0]!.context) };
}
