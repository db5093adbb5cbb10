import type { Command } from "commander";
import { refuseToOverwrite } from "../files/index.js";
import { Inputs, progressOf } from "../formats/index.js";
import { type BatchOptions, loadDefinitions, orderedItems, Run } from "../host/index.js";
import { VehicleManager } from "../vehicle-manager/index.js";
import { withEnd, withReadOptions, withSimulatorArguments } from "./options.js";
import { RECORDING_EXTENSIONS, recordingOutput } from "./recording-output.js";
import { progressBar, stopSignal, tell, terminalNotices } from "./terminal.js";

export function convertCommand(program: Command): void {
  withReadOptions(withEnd(program.command("convert")))
    .description(`write a recording as ${RECORDING_EXTENSIONS}`)
    .usage("[options] <in...> <out>")
    .argument("<files...>")
    .action(
      withSimulatorArguments(async (files: string[], flags: BatchOptions, command: Command) => {
        const out = files.pop()!;
        if (files.length === 0) command.error("error: give the file to read and the file to write");
        const write = recordingOutput(out, command);
        const notices = terminalNotices();
        const inputs = await Inputs.of(files, flags, notices.warn);
        refuseToOverwrite(out, [...inputs.paths, flags.definitions ?? ""]);
        const progress = progressBar("Converting", () => progressOf(inputs));
        const createRun = async () =>
          new Run(new VehicleManager(await loadDefinitions(flags.definitions, notices)), flags, notices);
        // A simulator's run is worth keeping as far as it got. Half of a file is not.
        const stop = inputs.simulators > 0 ? stopSignal() : undefined;
        await write(orderedItems(inputs, { ...flags, stop }), createRun, notices, progress);
        if (stop?.aborted) tell(`stopped early; ${out} holds the run so far`);
      }),
    );
}
