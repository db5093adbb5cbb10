import type { Command } from "commander";
import { Inputs, progressOf } from "../formats/index.js";
import { type BatchOptions, drawnAt, drawnFrames, loadDefinitions, Run, type RunOptions } from "../host/index.js";
import { ownTime } from "../timeline/index.js";
import { VehicleManager } from "../vehicle-manager/index.js";
import { time, withEnd, withSceneOptions, withSimulatorArguments } from "./options.js";
import { output, progressBar, terminalNotices } from "./terminal.js";

const lines = (values: readonly object[]) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** Only on request, since scripts take each line for a vehicle. Each line is a payload, so the output still opens. */
const EXTRAS = ["events", "shapes"] as const;
type Extra = (typeof EXTRAS)[number];
type Flags = RunOptions & BatchOptions & { at?: number } & Partial<Record<Extra, boolean>>;

function* extrasAt({ timeline }: Run, sceneTime: number, flags: Flags): Generator<object> {
  for (const episode of timeline.episodes) {
    const [{ controller }, time] = [episode.clock, ownTime(episode, sceneTime)];
    if (time >= episode.supersededAt) continue;
    const [[frame], shapes] = [episode.framesUpTo(time), episode.shapesAt(time)];
    if (flags.events && frame?.time === time && frame.events) yield { controller, time, events: frame.events };
    if (flags.shapes && shapes.size > 0) yield { controller, time, shapes: Object.fromEntries(shapes) };
  }
}

export function dumpCommand(program: Command): void {
  withSceneOptions(withEnd(program.command("dump")))
    .description("print each vehicle of each frame as a line of JSON")
    .argument("<files...>")
    .option("--at <t>", "only the scene at this time, interpolated as the viewer does", time)
    .option("--events", "also a line for each frame's events")
    .option("--shapes", "also a line for each frame's changes to the shapes")
    .action(
      withSimulatorArguments(async (files: string[], flags: Flags) => {
        const notices = terminalNotices();
        const manager = new VehicleManager(await loadDefinitions(flags.definitions, notices));
        const inputs = await Inputs.of(files, flags, notices.warn);
        const run = new Run(manager, flags, notices);
        const progress = progressBar("Reading", () => progressOf(inputs));
        if (flags.at === undefined) {
          const leftOut = new Set<Extra>();
          for await (const { frame, updates } of drawnFrames(run, inputs, flags)) {
            const { controller, time } = frame;
            await output(lines(updates));
            for (const extra of EXTRAS) {
              if (frame[extra] && flags[extra]) await output(lines([{ controller, time, [extra]: frame[extra] }]));
              else if (frame[extra]) leftOut.add(extra);
            }
            if (!process.stdout.isTTY) progress();
          }
          for (const extra of leftOut) notices.add("info", `the run has ${extra} too; --${extra} prints them`);
          return;
        }
        await output(
          lines([...(await drawnAt(run, inputs, flags, flags.at, progress)), ...extrasAt(run, flags.at, flags)]),
        );
        const { range } = run.timeline;
        if (range && (flags.at < range.start || flags.at > range.end)) {
          notices.warn(`${flags.at} s is outside the run, which goes from ${range.start} s to ${range.end} s`);
        }
        await run.close();
      }),
    );
}
