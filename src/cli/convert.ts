import { extname } from "node:path";
import type { Command } from "commander";
import { refuseToOverwrite, writeWhole } from "../files/index.js";
import { Inputs, loadDefinitions, orderedItems, progressOf, type RunOptions, World } from "../host/index.js";
import { RECORDING_WRITERS } from "../timeline/index.js";
import { VehicleManager } from "../vehicle-manager/index.js";
import { withReadOptions } from "./options.js";
import { progressBar, terminalNotices } from "./terminal.js";

const EXTENSIONS = Object.keys(RECORDING_WRITERS).join(", ");

export function convertCommand(program: Command): void {
  withReadOptions(program.command("convert"))
    .description(`write a recording as ${EXTENSIONS}`)
    .usage("[options] <in...> <out>")
    .argument("<files...>")
    .action(async (files: string[], flags: RunOptions, command: Command) => {
      const out = files.pop()!;
      const createWriter = RECORDING_WRITERS[extname(out).toLowerCase()];
      if (files.length === 0) command.error("error: give the file to read and the file to write");
      if (!createWriter) command.error(`error: the output's name must end in one of ${EXTENSIONS}`);
      const notices = terminalNotices();
      const inputs = await Inputs.of(files, flags, notices.warn);
      refuseToOverwrite(out, [...inputs.paths, flags.definitions ?? ""]);
      const progress = progressBar("Converting", () => progressOf(inputs));
      const createWorld = async () =>
        new World(new VehicleManager(await loadDefinitions(flags.definitions, notices)), flags, notices);
      await writeWhole(out, async (sink) => {
        const writer = await createWriter(sink, createWorld);
        for await (const item of orderedItems(inputs, flags)) {
          if (item.kind === "frame") await writer.frame(item.frame, item.offset);
          else if (item.kind === "warning") notices.warn(item.message);
          else await writer.attach?.(item.kind, item.controller, item.bytes);
          progress();
        }
        for (const warning of await writer.end()) notices.warn(`${out}: ${warning}`);
      });
    });
}
