import type { Command } from "commander";
import { DEFAULT_GIF_FPS, FILM_FORMATS, filmTimes, MOST_GIF_FPS } from "../api/index.js";
import { refuseToOverwrite, writeWhole } from "../files/index.js";
import { InputError, LIMITS } from "../frame/index.js";
import { capture, openForCapture } from "../host/index.js";
import { type CaptureFlags, demandWithinRun, jobOf, runFor, withCaptureOptions } from "./capture-options.js";
import { anyNumber, numberWhere, positive, time, withSimulatorArguments } from "./options.js";
import { output, progressBar, stopSignal, terminalNotices } from "./terminal.js";

interface Flags extends CaptureFlags {
  from?: number;
  to?: number;
  fps: number;
  speed: number;
  orbit?: number;
}

/** A GIF of a film's usual size and rate would take 100 MB for ten seconds. */
const GIF_DEFAULTS = { size: { width: 800, height: 450 }, fps: DEFAULT_GIF_FPS };

const formatOf = (out: string) => FILM_FORMATS.find((format) => out.toLowerCase().endsWith(`.${format}`));
const frameRate = numberWhere((value) => value >= 1 && value <= 240, "a number from 1 to 240");

function usageFault(
  files: readonly string[],
  { out, mqtt, size, from, to, fps, orbit, camera }: Flags,
): string | undefined {
  if (files.length === 0 && !mqtt) return "give a file, or --mqtt";
  if (mqtt && to === undefined) return "with --mqtt, give --to: the film is made once the run gets there";
  if (!formatOf(out)) return "the name of --out must end in .mp4, .webm or .gif";
  if (formatOf(out) !== "gif" && (size.width % 2 || size.height % 2))
    return "a film needs an even width and height in --size";
  if (formatOf(out) === "gif" && fps > MOST_GIF_FPS) return `a GIF has at most ${MOST_GIF_FPS} frames a second`;
  if (orbit && camera === "top") return "--orbit needs a slanted camera: the top view keeps north up";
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
    .description("make a film, with no display; the camera moves through each --view in turn")
    .requiredOption("--out <file>", "an .mp4, a .webm or a .gif")
    .option("--from <t>", "(default: the start of the run)", time)
    .option("--to <t>", "(default: its end)", time)
    .option("--fps <n>", "frames a second", frameRate, 30)
    .option("--speed <factor>", "times real time", positive, 1)
    .option("--orbit <degrees>", "the camera circles what it looks at by so much, anticlockwise", anyNumber)
    .action(
      withSimulatorArguments(async (files: string[], flags: Flags, command: Command) => {
        for (const [name, value] of formatOf(flags.out) === "gif" ? Object.entries(GIF_DEFAULTS) : [])
          if (command.getOptionValueSource(name) === "default") Object.assign(flags, { [name]: value });
        const fault = usageFault(files, flags);
        if (fault) command.error(`error: ${fault}`);
        const { out, fps, browserPath } = flags;
        const job = { ...jobOf(flags), orbit: flags.orbit, format: formatOf(out) };
        const stop = stopSignal();
        const options = { ...flags, ...runFor(flags) };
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
            const onPart = (position: number, bytes: Uint8Array) => sink.write(bytes, position);
            return capture(viewer, { ...job, times, fps }, { browserPath, onPart, onProgress }, stop);
          });
          await output(`${out}\n`);
        } finally {
          await viewer.close();
        }
      }),
    );
}
