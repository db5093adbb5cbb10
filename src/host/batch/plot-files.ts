import { type FoldContext, makePlot, type Plot, type PlotFold } from "../../analysis/index.js";
import type { PlotRequest } from "../../api/index.js";
import type { Inputs } from "../../formats/index.js";
import type { Run } from "../runs/run.js";
import { foldFiles, prepareRun } from "./fold-files.js";
import { type BatchOptions, runItems } from "./run-items.js";

/**
 * A plot of the recordings, or of the simulators' runs. They stream by once. A plot along a vehicle's route needs a
 * second pass, which reads the run's timeline, since a simulator that is run again need not do the same.
 * `onProgress` is called often: with nothing while the files are read, and then with the share of the rest that is done.
 */
export async function plotFiles(
  run: Run,
  inputs: Inputs,
  options: BatchOptions,
  request: PlotRequest,
  onProgress: (share?: number) => void,
): Promise<Plot> {
  if (request.kind !== "vehicle" && request.follow?.length) {
    await prepareRun(run, inputs, options);
    for await (const item of runItems(inputs, { ...options, takesMarks: true }, true)) {
      run.take(item);
      onProgress();
    }
    return run.plotter.whole(request, onProgress);
  }
  const isOneRun =
    request.run === undefined &&
    inputs.recordings.filter(({ reader }) => !reader.isSupplement).length + inputs.simulators === 1;
  return makePlot(request, {
    isOnce: true,
    labelOf: (clock) => run.labelOf(clock),
    originOf: (controller) => run.originOf(controller),
    get origins() {
      return run.origins;
    },
    breathe: () => undefined,
    async read<One extends PlotFold>(_: string, create: (context: FoldContext) => One) {
      const folds: One[] = [];
      const onFrame = () => {
        // A mistyped route is told at once, and not after an hour's log.
        const first = isOneRun ? folds.find(({ hasVehicles }) => hasVehicles) : undefined;
        if (first?.fault) throw first.fault;
        onProgress();
      };
      await foldFiles(run, inputs, options, (context) => folds[folds.push(create(context)) - 1]!, onFrame);
      return folds;
    },
  });
}
