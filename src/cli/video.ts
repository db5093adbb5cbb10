import type { Command } from "commander";
import { filmTimes } from "../api/index.js";
import { refuseToOverwrite, writeWhole } from "../files/index.js";
import { InputError, LIMITS } from "../frame/index.js";
import { capture, openForCapture } from "../host/index.js";
import { type CaptureFlags, DEFAULT_RUN_S, demandWithinRun, jobOf, withCaptureOptions } from "./capture-options.js";
import { numberWhere, positive, time, withSimulatorArguments } from "./options.js";
import { output, progressBar, stopSignal, terminalNotices } from "./terminal.js";

interface Flags extends CaptureFlags {
  from?: number;
  to?: number;
  fps: number;
  speed: number;
}

const frameRate = numberWhere((value) => value >= 1 && value <= 240, "a number from 1 to 240");

function usageFault(files: readonly string[], { out, mqtt, size, from, to }: Flags): string | undefined {
  if (files.length === 0 && !mqtt) return "give a file, or --mqtt";
  if (mqtt && to === undefined) return "with --mqtt, give --to: the film is made once the run gets there";
  if (!/\.mp4$/i.test(out)) return "the name of --out must end in .mp4";
  if (size.width % 2 || size.height % 2) return "H.264 needs an even width and height in --size";
  if (Math.max(size.width, size.height) > LIMITS.filmSide)
    return `a film's --size is at most ${LIMITS.filmSide} a side`;
  return from !== undefined && to !== undefined && to <= from ? "--to must come after --from" : undefined;
}

function timesOf(range: { start: number; end: number } | undefined, flags: Flags): number[] {
  if (!range) throw new InputError("there is no run to film: the files hold no vehicles");
  const { from = range.start, to = range.end, fps, speed } = flags;
  demandWithinRun("--from", from, range);
  // A log of ten seconds ends one step before 10 s. Its last scene is then held.
  if (to > range.end + 1) demandWithinRun("--to", to, range);
  if (to <= from) throw new InputError(`there is nothing to film from ${from} s to ${to} s`);
  if (((to - from) / speed) * fps > LIMITS.filmFrames) {
    throw new InputError(`the film would have over ${LIMITS.filmFrames} frames; give --from and --to, or more --speed`);
  }
  return filmTimes(from, to, fps, speed).map((frameTime) => Math.min(frameTime, range.end));
}

export function videoCommand(program: Command): void {
  withCaptureOptions(program.command("video"))
    .description("make an H.264 film, with no display; the camera moves through each --view in turn")
    .requiredOption("--out <mp4>", "the file to write")
    .option("--from <t>", "(default: the start of the run)", time)
    .option("--to <t>", "(default: its end)", time)
    .option("--fps <n>", "frames a second", frameRate, 30)
    .option("--speed <factor>", "times real time", positive, 1)
    .action(
      withSimulatorArguments(async (files: string[], flags: Flags, command: Command) => {
        const fault = usageFault(files, flags);
        if (fault) command.error(`error: ${fault}`);
        const { out, from, to, fps, browserPath } = flags;
        const job = jobOf(flags);
        const stop = stopSignal();
        const until = to ?? (from === undefined ? undefined : from + DEFAULT_RUN_S);
        const options = { ...flags, until, longestRunS: DEFAULT_RUN_S };
        const viewer = await openForCapture(files, options, terminalNotices(), stop);
        try {
          const times = timesOf(viewer.current.timeline.range, flags);
          refuseToOverwrite(out, viewer.current.inputs.paths);
          let framesDone = 0;
          const showProgress = progressBar(`drawing ${times.length} frames`, () => framesDone / times.length);
          const onProgress = (done: number) => {
            framesDone = done;
            showProgress();
          };
          // The file is opened first, so that a folder that cannot be written is told before the long work.
          await writeWhole(out, (sink) => {
            const onResult = async (_index: number, mp4: Uint8Array) => sink.write(mp4);
            return capture(viewer, { ...job, times, fps }, { browserPath, onResult, onProgress }, stop);
          });
          await output(`${out}\n`);
        } finally {
          await viewer.close();
        }
      }),
    );
}
