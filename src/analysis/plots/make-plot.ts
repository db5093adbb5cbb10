import type { PlotRequest } from "../../api/index.js";
import { InputError } from "../../frame/index.js";
import { formatCsv } from "../../text/index.js";
import { fundamentalPlot } from "./fundamental.js";
import type { Plot, PlotInput } from "./plot.js";
import { timeSpacePlot } from "./time-space.js";
import { vehiclePlot } from "./vehicle-plot.js";

const MAKERS = { "time-space": timeSpacePlot, vehicle: vehiclePlot, fundamental: fundamentalPlot };
const ROWS_AT_ONCE = 1000;

export async function makePlot(request: PlotRequest, input: PlotInput): Promise<Plot> {
  const { from, to, distance, density } = request;
  for (const [name, [low, high] = []] of Object.entries({ time: [from, to], distance, density }))
    if (low !== undefined && high !== undefined && high <= low)
      throw new InputError(`the ${name} must end after it begins`);
  return MAKERS[request.kind](request, input);
}

/** A plot's numbers as CSV, in parts. */
export function* csvOf(plot: Plot): Generator<string> {
  let rows: (string | number)[][] = [];
  for (const row of plot.rows()) {
    if (rows.push(row) < ROWS_AT_ONCE) continue;
    yield formatCsv(rows);
    rows = [];
  }
  yield formatCsv(rows);
}
