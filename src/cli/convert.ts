import type { Command } from "commander";
import { refuseToOverwrite } from "../files/index.js";
import { Inputs, loadDefinitions, orderedItems, progressOf, type RunOptions, World } from "../host/index.js";
import { VehicleManager } from "../vehicle-manager/index.js";
import { withReadOptions } from "./options.js";
import { RECORDING_EXTENSIONS, recordingOutput } from "./recording-output.js";
import { progressBar, terminalNotices } from "./terminal.js";

export function convertCommand(program: Command): void {
  withReadOptions(program.command("convert"))
    .description(`write a recording as ${RECORDING_EXTENSIONS}`)
    .usage("[options] <in...> <out>")
    .argument("<files...>")
    .action(async (files: string[], flags: RunOptions, command: Command) => {
      const out = files.pop()!;
      if (files.length === 0) command.error("error: give the file to read and the file to write");
      const write = recordingOutput(out, command);
      const notices = terminalNotices();
      const inputs = await Inputs.of(files, flags, notices.warn);
      refuseToOverwrite(out, [...inputs.paths, flags.definitions ?? ""]);
      const progress = progressBar("Converting", () => progressOf(inputs));
      const createWorld = async () =>
        new World(new VehicleManager(await loadDefinitions(flags.definitions, notices)), flags, notices);
      await write(orderedItems(inputs, flags), createWorld, notices, progress);
    });
}
