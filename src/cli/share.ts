import { type Command, InvalidArgumentError } from "commander";
import { CRITICAL_THRESHOLDS, type Cut, type PageSize } from "../api/index.js";
import { refuseToOverwrite, writeWhole } from "../files/index.js";
import { InputError } from "../frame/index.js";
import { checkJob, openForCapture, sharedPage, sizeOfPage } from "../host/index.js";
import {
  type CaptureFlags,
  DEFAULT_RUN_S,
  demandWithinRun,
  jobOf,
  runFor,
  withCaptureOptions,
} from "./capture-options.js";
import { anyNumber, positive, time, withSimulatorArguments } from "./options.js";
import { output, stopSignal, tell, terminalNotices } from "./terminal.js";

type Flags = CaptureFlags & Cut & { at?: number; dryRun?: boolean };

function area(text: string): NonNullable<Cut["area"]> {
  const [x1 = 0, y1 = 0, x2 = 0, y2, ...stray] = text.split(",").map(anyNumber);
  if (y2 === undefined || stray.length > 0 || x1 === x2 || y1 === y2)
    throw new InvalidArgumentError("Expected two opposite corners, X1,Y1,X2,Y2, in the road's metres.");
  return [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
}

function refusalOf({ why, step, to }: NonNullable<PageSize["tooLarge"]>): InputError {
  const fits = [step !== undefined && `--step ${step}`, to !== undefined && `--to ${to}`].filter(Boolean);
  const advice = fits.length > 0 ? `. It would fit with ${fits.join(" or ")}; --area X1,Y1,X2,Y2 helps too` : "";
  return new InputError(`the run is too large for one page: ${why}${advice}`);
}

export function shareCommand(program: Command): void {
  withCaptureOptions(program.command("share"))
    .description("write one HTML file that plays the run in any browser, with no host and no network")
    .requiredOption("--out <html>", "the file to write")
    .option("--from <t>", "(default: the start of the run)", time)
    .option("--to <t>", "(default: its end)", time)
    .option("--step <s>", "keep a vehicle's samples only this far apart", positive)
    .option("--area <x1,y1,x2,y2>", "keep only the vehicles within these corners", area)
    .option("--at <t>", "the page opens there, paused (default: it plays from its start)", time)
    .option("--dry-run", "only tell the size")
    .action(
      withSimulatorArguments(async (files: string[], flags: Flags, command: Command) => {
        const { out, from, to, step, at, mqtt } = flags;
        if (files.length === 0 && !mqtt) command.error("error: give a file, or --mqtt");
        if (mqtt && to === undefined)
          command.error("error: with --mqtt, give --to: the page is made once the run gets there");
        if (!/\.html?$/i.test(out)) command.error("error: the name of --out must end in .html");
        if (from !== undefined && to !== undefined && to <= from) command.error("error: --to must come after --from");
        if (flags.plot) command.error("error: a shared page has the Plots panel in place of --plot");
        const { width, height, ...view } = jobOf({ overlays: ["legend", "scale"], ...CRITICAL_THRESHOLDS, ...flags });
        const notices = terminalNotices();
        const viewer = await openForCapture(files, { ...flags, ...runFor(flags) }, notices, stopSignal());
        try {
          viewer.current.files = files;
          const { timeline, inputs } = viewer.shown;
          refuseToOverwrite(out, viewer.current.inputs.paths);
          const range = timeline.range && {
            start: Math.max(timeline.range.start, from ?? -Infinity),
            end: Math.min(timeline.range.end, to ?? Infinity),
          };
          if (at !== undefined) demandWithinRun("--at", at, range);
          checkJob({ ...view, width, height, times: [at ?? range?.start ?? 0] }, viewer.shown);
          if (inputs.simulators > 0 && to === undefined && range && range.end - range.start >= DEFAULT_RUN_S)
            tell(`the simulator was run for ${DEFAULT_RUN_S} s; give --to for more`);
          const cut = { from, to, step, area: flags.area };
          const size = await sizeOfPage(viewer, cut);
          if (size.tooLarge) throw refusalOf(size.tooLarge);
          tell(`the page takes about ${(size.bytes / 1e6).toFixed(1)} MB`);
          if (flags.dryRun) return;
          await writeWhole(out, async (sink) =>
            sink.write(await sharedPage(viewer, { cut, first: { ...view, at } }, size)),
          );
          await output(`${out}\n`);
        } finally {
          await viewer.close();
        }
      }),
    );
}
