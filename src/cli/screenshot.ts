import type { Command } from "commander";
import { refuseToOverwrite, writeWhole } from "../files/index.js";
import { printed } from "../frame/index.js";
import { capture, openForCapture } from "../host/index.js";
import { type CaptureFlags, DEFAULT_RUN_S, demandWithinRun, jobOf, withCaptureOptions } from "./capture-options.js";
import { repeatable, time, withSimulatorArguments } from "./options.js";
import { output, stopSignal, terminalNotices } from "./terminal.js";

export function screenshotCommand(program: Command): void {
  withCaptureOptions(program.command("screenshot"))
    .description("take pictures, with no display")
    .requiredOption("--out <file>", "a .png, or an .svg of the top view; {t} stands for the time")
    .option("--transparent", "leave out the sky and the bare ground")
    .option(
      "--at <t>",
      "the time (repeatable; default: the middle of the run, or with --mqtt the newest)",
      repeatable(time),
    )
    .action(
      withSimulatorArguments(async (files: string[], flags: CaptureFlags & { at?: number[] }, command: Command) => {
        const { at, out, mqtt, browserPath } = flags;
        if (files.length === 0 && !mqtt && !flags.net) command.error("error: give a file, or --mqtt");
        if (at && at.length > 1 && !out.includes("{t}")) command.error("error: with several --at, put {t} in --out");
        if (!/\.(png|svg)$/i.test(out)) command.error("error: the name of --out must end in .png or .svg");
        const vector = /\.svg$/i.test(out);
        if (vector && (flags.camera ?? "top") !== "top") command.error("error: only --camera top can be an .svg");
        if (flags.view && flags.view.length > 1) command.error("error: a picture takes one --view");
        const job = { ...jobOf(vector ? { ...flags, camera: "top" } : flags), vector };
        const stop = stopSignal();
        const until = at && Math.max(...at);
        const options = { ...flags, until, longestRunS: at || mqtt ? undefined : DEFAULT_RUN_S };
        const viewer = await openForCapture(files, options, terminalNotices(), stop);
        try {
          const { range } = viewer.current.timeline;
          for (const time of at ?? []) demandWithinRun("--at", time, range);
          const times = at ?? [!range ? 0 : mqtt ? range.end : (range.start + range.end) / 2];
          const paths = times.map((time) => out.replaceAll("{t}", String(printed(time))));
          for (const path of paths) refuseToOverwrite(path, viewer.current.inputs.paths);
          const onResult = async (index: number, png: Uint8Array) => {
            await writeWhole(paths[index]!, (sink) => sink.write(png));
            await output(`${paths[index]}\n`);
          };
          await capture(viewer, { ...job, times }, { browserPath, onResult }, stop);
        } finally {
          await viewer.close();
        }
      }),
    );
}
