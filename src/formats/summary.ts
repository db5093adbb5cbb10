import { printed } from "../frame/index.js";
import { Clocks, type EpisodeClock } from "../timeline/index.js";
import type { Inputs } from "./inputs.js";
import type { ReadOptions } from "./read-recording.js";
import { readRecordings } from "./read-recordings.js";
import { readRoadFile } from "./road-files.js";
import { VehicleCount } from "./vehicle-count.js";

export interface RecordingSummary {
  format: string;
  /** Seconds on the players' own clocks. Null when there is no frame. */
  start: number | null;
  end: number | null;
  frames: number;
  /** The episodes with vehicles, of all controllers. A clock that starts again begins another. */
  runs: number;
  /** Distinct ones. */
  vehicles: number;
  updates: number;
  controllers: string[];
  /** The names of those that any vehicle has. */
  attributes: string[];
  /** Only where runs have them. */
  runLabels?: string[];
  warnings: string[];
}

export async function summariseRecordings(
  inputs: Inputs,
  options: ReadOptions,
  onItem?: () => void,
): Promise<RecordingSummary> {
  const seen = new Map<string, VehicleCount>();
  const warnings: string[] = [];
  const runLabels = new Set<string>();
  const attributes = new Set<string>();
  const clocks = new Clocks();
  const episodes = new Set<EpisodeClock>();
  let [start, end, frames, updates, vehicles] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0, 0, 0];
  for await (const item of readRecordings(inputs, options, false)) {
    onItem?.();
    if (item.kind === "warning") warnings.push(item.message);
    if (item.kind === "offset") clocks.record(item.controller, { offset: item.seconds });
    if (item.kind !== "frame") continue;
    const clock = clocks.clockOf(item.frame);
    const { frame, mark } = item;
    const { controller, time, count, runLabel } = frame;
    if (count > 0 || mark?.episode?.mostVehicles) episodes.add(clock);
    for (const name of mark?.totals?.attributes.map(({ name }) => name) ?? frame.attributes?.keys() ?? [])
      attributes.add(name);
    if (runLabel) runLabels.add(runLabel);
    if (!seen.has(controller)) seen.set(controller, new VehicleCount());
    seen.get(controller)!.see(frame);
    start = Math.min(start, time);
    end = Math.max(end, time);
    frames += mark ? (mark.totals?.frames ?? 0) : 1;
    updates += mark?.totals?.updates ?? count;
    vehicles += mark?.totals?.vehicles ?? 0;
  }
  return {
    format: [...new Set(inputs.recordings.map(({ reader }) => reader.format))].join(", "),
    start: frames > 0 ? printed(start) : null,
    end: frames > 0 ? printed(end) : null,
    frames,
    runs: episodes.size,
    vehicles: [...seen.values()].reduce((sum, { size }) => sum + size, vehicles),
    updates,
    controllers: [...seen.keys()],
    attributes: [...attributes],
    ...(runLabels.size > 0 ? { runLabels: [...runLabels] } : {}),
    warnings,
  };
}

export async function summariseRoad(path: string, origin?: ReadOptions["origin"]) {
  const { format, counts, bounds, warnings } = (await readRoadFile(path, origin)).facts;
  return { format, lanes: counts.lanes, junctions: counts.junctions, signals: counts.signals, bounds, warnings };
}
