import { type Chart, type ChartSize, type PlotRequest, STANDING_TIME } from "../../api/index.js";
import { InputError, printed } from "../../frame/index.js";
import { lineColor, MOST_LINE_COLORS } from "../charts/colors.js";
import { namedTracks, namesIn } from "./named-tracks.js";
import { episodesOf, isWithin, numberCell, type Plot, type PlotInput, textCell, timeAxis } from "./plot.js";
import { HORIZON_S } from "./spacing.js";
import { type Track, VehicleFold } from "./vehicle-fold.js";
import { vehiclePanel } from "./vehicle-panel.js";
import { isSpacing, OWN_VALUES, SPACING_VALUES, valuesOf } from "./vehicle-values.js";

const isAttribute = (name: string) => !OWN_VALUES.some((own) => own === name);

function demandValues(values: readonly string[], folds: readonly VehicleFold[]): void {
  const known = new Set([
    ...OWN_VALUES,
    ...folds.flatMap(({ attributeKinds }) => [...attributeKinds.keys()]),
    STANDING_TIME,
  ]);
  const unknown = values.find((name) => !known.has(name));
  if (unknown !== undefined)
    throw new InputError(`this run has no value "${unknown}"; there are ${[...known].join(", ")}`);
}

function emptyTextOf(name: string, against: string | undefined): string {
  if (!isSpacing(name)) return "Not given at this time";
  if (name === "ttc") return `No TTC under ${HORIZON_S} s`;
  if (name === "headway" && against) return "Neither follows the other";
  return against ? "They are not there at one time" : "It has no leader";
}

/** Some values of some vehicles over time, with a panel for each value. */
export async function vehiclePlot(request: PlotRequest, input: PlotInput): Promise<Plot> {
  const { follow = [], against } = request;
  const values = [
    ...new Set(request.values?.length ? request.values : against === undefined ? ["speed"] : SPACING_VALUES),
  ];
  if (follow.length === 0) throw new InputError("give a vehicle with --follow");
  const needs = {
    names: namesIn(against === undefined ? follow : [...follow, against]),
    attributes: values.filter(isAttribute),
    leaders: against === undefined && values.some(isSpacing),
  };
  const all = await input.read(JSON.stringify(needs), (context) => new VehicleFold(context, needs));
  const folds = episodesOf(all, request, input);
  const own = [...new Set(follow.flatMap((text) => namedTracks(text, folds, input)))];
  const others = against === undefined ? undefined : namedTracks(against, folds, input);
  demandValues(values, folds);
  if (others?.some(({ key }) => key !== others[0]!.key)) throw new InputError("--against takes one vehicle");
  if (others?.some((other) => own.includes(other)))
    throw new InputError(`${others[0]!.name} cannot be plotted against itself`);

  const labelOf = ({ name, fold }: Track) =>
    all.filter(({ hasVehicles }) => hasVehicles).length > 1 ? `${name} (${input.labelOf(fold.context.clock)})` : name;
  const lines: (Awaited<ReturnType<typeof valuesOf>> & { track: Track })[] = [];
  for (const track of own) lines.push({ track, ...(await valuesOf(track, values, others, input)) });
  // In the picture, the other of a pair has its own values beside them.
  const blanked = values.map((name) => (isSpacing(name) ? "" : name));
  for (const track of blanked.some(Boolean) ? (others ?? []) : [])
    lines.push({ track, ...(await valuesOf(track, blanked, undefined, input)) });
  const notes =
    lines.length > MOST_LINE_COLORS
      ? [`the plot has the first ${MOST_LINE_COLORS} of ${lines.length} lines, and the CSV has all`]
      : [];
  if (!own.some(({ samples }) => samples.some(({ time }) => isWithin(time, request))))
    notes.push(
      `${own[0]!.name} is there from ${printed(own[0]!.samples[0]!.time)} s to ${printed(own[0]!.samples.at(-1)!.time)} s, and not in that time`,
    );

  async function chart(size: ChartSize): Promise<Chart> {
    const shown = lines
      .slice(0, MOST_LINE_COLORS)
      .map((line, at) => ({ ...line, label: labelOf(line.track), color: lineColor(at) }));
    const times = own.slice(0, MOST_LINE_COLORS).flatMap(({ samples }) => [samples[0]!.time, samples.at(-1)!.time]);
    const x = timeAxis(folds, request, Math.min(...times), Math.max(...times));
    const panels: Chart["panels"] = [];
    for (const [at, name] of values.entries()) {
      const series = shown.map((line) => ({ ...line, column: line.columns[at]! }));
      panels.push(vehiclePanel(name, series, x, size, emptyTextOf(name, against)));
      await input.breathe();
    }
    const names = own.length === 1 ? labelOf(own[0]!) : [...new Set(own.map(({ name }) => name))].join(", ");
    const to = others
      ? ` against ${labelOf(others[0]!)}`
      : !needs.leaders
        ? ""
        : own.length > 1
          ? " and their leaders"
          : " and its leader";
    return {
      title: names + to,
      x,
      panels,
      legend: shown.length > 1 ? shown.map(({ label, color }) => ({ label, color })) : [],
    };
  }
  function* rows() {
    const hasOther = values.some(isSpacing);
    yield ["time", "name", ...values.map(textCell), ...(hasOther ? [others ? "against" : "leader"] : []), "run"];
    for (const { track, columns, others: toWhom } of lines.slice(0, own.length)) {
      const run = textCell(input.labelOf(track.fold.context.clock));
      for (const [at, { time }] of track.samples.entries()) {
        if (!isWithin(time, request)) continue;
        const cells = columns.map(({ [at]: value = "" }, index) =>
          typeof value !== "number" ? textCell(String(value)) : isAttribute(values[index]!) ? value : numberCell(value),
        );
        yield [printed(time), textCell(track.name), ...cells, ...(hasOther ? [textCell(toWhom[at] ?? "")] : []), run];
      }
    }
  }
  return { chart, rows, notes };
}
