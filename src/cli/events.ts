import type { Command } from "commander";
import { EventFold, type FoldContext, mergedEvents } from "../analysis/index.js";
import { DEFAULT_THRESHOLDS, EVENT_KINDS, type EventKind, type Thresholds } from "../api/index.js";
import { addCollisionOutputs, hiddenCollisionsText } from "../formats/index.js";
import { printed, rounded } from "../frame/index.js";
import { foldFiles } from "../host/index.js";
import { type AnalysisFlags, openForAnalysis, withAnalysisOptions } from "./analysis-options.js";
import { listOf } from "./capture-options.js";
import { keepHeapSmall } from "./heap.js";
import { positive, withSimulatorArguments } from "./options.js";
import { output, tell } from "./terminal.js";

interface Flags extends AnalysisFlags, Thresholds {
  kinds?: EventKind[];
  failOn?: EventKind[];
}

/** 1 and 2 say that the command itself failed. */
const FAILED_CHECK = 3;
/** A simulator runs on for so long after `--to`, since a conflict is judged by the paths that follow it. */
const RUN_ON_S = 10;

async function events(files: string[], flags: Flags, command: Command): Promise<void> {
  const { kinds, failOn = [], from = Number.NEGATIVE_INFINITY, to = Number.POSITIVE_INFINITY } = flags;
  keepHeapSmall(30);
  const { run, inputs, options, notices, progress } = await openForAnalysis(files, flags, command);
  const isWanted = (kind: string) => !kinds || [...kinds, ...failOn].some((one) => one === kind);
  if (isWanted("collision")) await addCollisionOutputs(inputs, notices.warn);
  const folds: EventFold[] = [];
  const create = (context: FoldContext) => {
    folds.push(new EventFold(context, flags, isWanted("ttc") || isWanted("pet")));
    return folds.at(-1)!;
  };
  const until = options.until === undefined ? undefined : options.until + RUN_ON_S;
  await foldFiles(run, inputs, { ...options, until }, create, progress);
  const episodes = folds.filter(({ hasVehicles }) => hasVehicles);
  const labels = new Map(folds.map(({ context: { clock } }) => [clock, episodes.length > 1 && run.labelOf(clock)]));
  const failures = new Map<string, number>(failOn.map((kind) => [kind, 0]));
  const teleports = new Map<string, number>();
  for (const { clock, kind, time, end, vehicles, position, value, text } of mergedEvents(folds, run.origins)) {
    if (time < from || time >= to) continue;
    if (kind === "teleport") teleports.set(clock.controller, (teleports.get(clock.controller) ?? 0) + 1);
    if (failures.has(kind)) failures.set(kind, failures.get(kind)! + 1);
    if (kinds && !kinds.some((one) => one === kind)) continue;
    const line = {
      ...{ kind, time: printed(time), end: end === undefined ? undefined : printed(end), vehicles },
      ...{
        position: position?.map((metres) => rounded(metres, 3)),
        value: value === undefined ? undefined : rounded(value, 3),
        text,
      },
      run: labels.get(clock) || undefined,
    };
    await output(`${JSON.stringify(line)}\n`);
  }
  for (const { context, isRough } of episodes)
    if (isRough)
      notices.warn(`${run.labelOf(context.clock)}: its vehicles are on no lane, so no conflict can be told from them`);
  for (const log of isWanted("collision") ? inputs.recordings : []) {
    const count = [...(log.controllers ?? [])].reduce((sum, one) => sum + (teleports.get(one) ?? 0), 0);
    const text = hiddenCollisionsText(log, inputs.recordings, count);
    if (text) notices.warn(text);
  }
  const failed = [...failures].filter(([, count]) => count > 0);
  if (failed.length > 0) {
    tell(`--fail-on: ${failed.map(([kind, count]) => `${count} ${kind}`).join(", ")}`);
    process.exitCode = FAILED_CHECK;
  }
  await run.close();
}

export function eventsCommand(program: Command): void {
  withAnalysisOptions(program.command("events"))
    .description("print a JSON line for each collision, conflict and other event")
    .option("--kinds <list>", `only some of ${EVENT_KINDS.join(",")}`, listOf(EVENT_KINDS))
    .option("--ttc <s>", "a time to collision under this is a conflict", positive, DEFAULT_THRESHOLDS.ttc)
    .option("--pet <s>", "a post-encroachment time under this is a conflict", positive, DEFAULT_THRESHOLDS.pet)
    .option("--fail-on <list>", `exit with status ${FAILED_CHECK} if one of these kinds occurred`, listOf(EVENT_KINDS))
    .action(withSimulatorArguments(events));
}
