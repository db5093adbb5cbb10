import type { Command } from "commander";
import { Inputs, progressOf, type ReadOptions, summariseRecordings, summariseRoad } from "../formats/index.js";
import { InputError } from "../frame/index.js";
import { withReadOptions } from "./options.js";
import { outputFields, progressBar, terminalNotices } from "./terminal.js";

export function infoCommand(program: Command): void {
  withReadOptions(program.command("info"))
    .description("say what a recording or a road holds")
    .argument("<files...>")
    .option("--json", "print JSON")
    .option("--check", "read every frame, and so find any damage, even where an outline would do")
    .action(async (files: string[], flags: ReadOptions & { json?: boolean; check?: boolean }) => {
      const notices = terminalNotices();
      const inputs = await Inputs.of(files, flags, notices.warn);
      await inputs.takeFromConfigs(notices.warn);
      const road = inputs.roads.at(-1);
      if (inputs.recordings.length === 0 && !road) throw new InputError(`${files[0]}: this is no recording or road`);
      const summary =
        inputs.recordings.length > 0
          ? await summariseRecordings(
              inputs,
              { ...flags, takesMarks: !flags.check },
              progressBar("Reading", () => progressOf(inputs)),
            )
          : await summariseRoad(road!.path, flags.origin);
      if (flags.json) summary.warnings.forEach(notices.warn);
      await outputFields(summary, flags.json);
    });
}
