import type { Command } from "commander";
import { Inputs, progressOf } from "../formats/index.js";
import { type BatchOptions, loadDefinitions, Run, type RunOptions } from "../host/index.js";
import { VehicleManager } from "../vehicle-manager/index.js";
import { time, withEnd, withSceneOptions } from "./options.js";
import { progressBar, terminalNotices } from "./terminal.js";

export interface AnalysisFlags extends RunOptions, BatchOptions {
  /** On each episode's own clock. */
  from?: number;
  to?: number;
}

/** What `measure`, `events` and `plot` share. */
export function withAnalysisOptions(command: Command): Command {
  return withSceneOptions(withEnd(command))
    .argument("<files...>")
    .option("--from <t>", "leave out what is before this time", time)
    .option("--to <t>", "leave out what is from this time on", time);
}

/** What `foldFiles` needs. A simulator that has to be run stops at `--to`. */
export async function openForAnalysis(files: readonly string[], flags: AnalysisFlags, command: Command) {
  if (flags.from !== undefined && flags.to !== undefined && flags.to <= flags.from)
    command.error("error: --to must be after --from");
  const notices = terminalNotices();
  const manager = new VehicleManager(await loadDefinitions(flags.definitions, notices));
  const inputs = await Inputs.of(files, flags, notices.warn);
  // How far a simulator has got is not known.
  const progress = inputs.recordings.length > 0 ? progressBar("Reading", () => progressOf(inputs)) : () => {};
  return { run: new Run(manager, flags, notices), inputs, options: { ...flags, until: flags.to }, notices, progress };
}
