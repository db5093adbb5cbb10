import { type Fold, type FoldContext, foldContext } from "../../analysis/index.js";
import { type Inputs, roadsAhead } from "../../formats/index.js";
import type { EpisodeClock } from "../../timeline/index.js";
import type { Run } from "../runs/run.js";
import { type BatchOptions, demandVehicles, runItems } from "./run-items.js";

/** Gives a run its inputs, and the roads that must be known before the first frame. */
export async function prepareRun(run: Run, inputs: Inputs, options: BatchOptions): Promise<void> {
  demandVehicles(inputs);
  run.inputs = inputs;
  await run.loadRoads(inputs);
  const drawn = (await roadsAhead(inputs, options)).find(({ format }) => format === "opendrive");
  if (drawn && !run.roads.latest.drawn) run.roads.give([drawn], []);
}

/**
 * Streams the recordings, or the simulators' runs, through a fold for each episode. No frame is kept, so memory stays
 * flat. `run` only takes the roads and the warnings. `onFrame` is awaited after each, to write what is ready.
 */
export async function foldFiles(
  run: Run,
  inputs: Inputs,
  options: BatchOptions,
  create: (context: FoldContext) => Fold,
  onFrame?: () => unknown,
): Promise<void> {
  await prepareRun(run, inputs, options);
  const open = new Map<string, { clock: EpisodeClock; fold: Fold; until: number }>();
  for await (const item of runItems(inputs, options, true)) {
    if (item.kind !== "frame") {
      run.take(item);
      continue;
    }
    const { frame } = item;
    const clock = run.timeline.clocks.clockOf(frame);
    run.roads.onFrame(frame, frame.time + clock.offset);
    let reading = open.get(frame.controller);
    if (reading?.clock !== clock) {
      reading?.fold.end?.();
      reading = { clock, fold: create(foldContext(clock, frame.time, run.roads, run.manager)), until: frame.time };
      open.set(frame.controller, reading);
    }
    // A recording of a live run holds its late frames where they arrived.
    if (frame.time >= reading.until) reading.fold.add(frame);
    reading.until = Math.max(reading.until, frame.time);
    await onFrame?.();
  }
  for (const { fold } of open.values()) fold.end?.();
}
