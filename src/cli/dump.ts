import type { Command } from "commander";
import { Inputs, progressOf } from "../formats/index.js";
import {
  type BatchOptions,
  type DrawnUpdate,
  drawnAt,
  drawnFrames,
  loadDefinitions,
  Run,
  type RunOptions,
} from "../host/index.js";
import { VehicleManager } from "../vehicle-manager/index.js";
import { time, withEnd, withSceneOptions, withSimulatorArguments } from "./options.js";
import { output, progressBar, terminalNotices } from "./terminal.js";

const lines = (updates: readonly DrawnUpdate[]) => updates.map((update) => `${JSON.stringify(update)}\n`).join("");

export function dumpCommand(program: Command): void {
  withSceneOptions(withEnd(program.command("dump")))
    .description("print each vehicle of each frame as a line of JSON")
    .argument("<files...>")
    .option("--at <t>", "only the scene at this time, interpolated as the viewer does", time)
    .action(
      withSimulatorArguments(async (files: string[], flags: RunOptions & BatchOptions & { at?: number }) => {
        const notices = terminalNotices();
        const manager = new VehicleManager(await loadDefinitions(flags.definitions, notices));
        const inputs = await Inputs.of(files, flags, notices.warn);
        const run = new Run(manager, flags, notices);
        const progress = progressBar("Reading", () => progressOf(inputs));
        if (flags.at === undefined) {
          for await (const updates of drawnFrames(run, inputs, flags)) {
            await output(lines(updates));
            if (!process.stdout.isTTY) progress();
          }
          return;
        }
        await output(lines(await drawnAt(run, inputs, flags, flags.at, progress)));
        const { range } = run.timeline;
        if (range && (flags.at < range.start || flags.at > range.end)) {
          notices.warn(`${flags.at} s is outside the run, which goes from ${range.start} s to ${range.end} s`);
        }
        await run.close();
      }),
    );
}
