import { extname } from "node:path";
import { type Command, Option } from "commander";
import { refuseToOverwrite, writeWhole } from "../files/index.js";
import {
  HeadlessRun,
  loadDefinitions,
  loadPhysics,
  type Notices,
  scenarioOf,
  untilStopped,
  World,
  whenStopped,
} from "../host/index.js";
import { Pace, Publisher } from "../mqtt/index.js";
import { copyFrame, type Frame, INTERNAL } from "../protocol/index.js";
import { RECORDING_WRITERS } from "../timeline/index.js";
import { VehicleManager } from "../vehicle-manager/index.js";
import { brokerOf, count, numberWhere, type PlayerFlags, time, withPlayerOptions } from "./options.js";
import { output, progressBar, stopSignal, terminalNotices } from "./terminal.js";

interface Flags extends PlayerFlags {
  definitions?: string;
  vehicles?: number;
  duration?: number;
  step?: number;
  seed?: number;
  out?: string;
}

/** Takes frames until it returns false. */
type Play = (take?: (frame: Frame) => Promise<boolean>) => Promise<void>;

const EXTENSIONS = Object.keys(RECORDING_WRITERS).join(", ");

async function publish(run: HeadlessRun, play: Play, flags: Flags, notices: Notices): Promise<void> {
  const pace = new Pace(flags.speed, (state) => publisher.setStatus(state));
  const publisher = await Publisher.connect({
    mqtt: brokerOf(flags),
    json: flags.json,
    controller: INTERNAL,
    onControl: (control) => pace.obey(control),
    notify: (text) => notices.add("info", text),
  });
  whenStopped(stopSignal(), () => pace.stop());
  for (const { kind, bytes } of run.attachments) publisher.attach(kind, bytes);
  await play(async (frame) => {
    if (!(await pace.until(frame.time))) return false;
    await untilStopped(publisher.publish(copyFrame(frame)), stopSignal());
    return true;
  });
  await publisher.close();
}

export function simulateCommand(program: Command): void {
  withPlayerOptions(program.command("simulate"))
    .description("run the internal simulator with no window")
    .argument("<file>", "a scenario, its folder, or a road")
    .option("--vehicles <n>", "the fleet's size (default: the scenario's, or 15 for each km of lane)", count)
    .option("--duration <s>", "simulated time (default: the scenario's, or 60)", time)
    .option(
      "--step <s>",
      "(default: the scenario's, or 0.1)",
      numberWhere((step) => step >= 0.001 && step <= 1, "0.001 to 1"),
    )
    .option("--seed <n>", "(default: the scenario's, or 1)", numberWhere(Number.isSafeInteger, "a whole number"))
    .option("--definitions <file>", "the definition table")
    .addOption(new Option("--out <recording>", `write ${EXTENSIONS}`).conflicts(["mqtt", "brokerPort"]))
    .action(async (path: string, flags: Flags, command: Command) => {
      const { out } = flags;
      const createWriter = RECORDING_WRITERS[extname(out ?? "").toLowerCase()];
      if (out && !createWriter) command.error(`error: the output's name must end in one of ${EXTENSIONS}`);
      if (flags.duration !== undefined && flags.duration < 0) command.error("error: --duration must not be negative");
      const notices = terminalNotices();
      const file = await scenarioOf(path, notices.warn);
      const { vehicles = file.scenario.vehicles, duration = file.scenario.duration } = flags;
      const { step = file.scenario.step, seed = file.scenario.seed } = flags;
      if (out) refuseToOverwrite(out, [file.path, ...file.paths, flags.definitions ?? ""]);
      const definitions = await loadDefinitions(flags.definitions, notices);
      const scenario = { ...file.scenario, vehicles, step, seed };
      const physics = scenario.physics?.focus && (await loadPhysics(definitions, flags.definitions));
      const run = new HeadlessRun(
        { ...file, scenario },
        definitions,
        (level, text) => notices.add(level, text),
        physics,
      );
      const progress = progressBar("Simulating", () => run.simulation.timeS / duration);
      const stop = stopSignal();
      const play: Play = async (take) => {
        for await (const frame of run.frames(duration)) {
          if (stop.aborted || (take && !(await take(frame)))) break;
          progress();
        }
      };

      if (out && createWriter) {
        await writeWhole(out, async (sink) => {
          const writer = await createWriter(sink, async () => new World(new VehicleManager(definitions), {}, notices));
          for (const { kind, bytes } of run.attachments) await writer.attach?.(kind, INTERNAL, bytes);
          await play(async (frame) => {
            await writer.frame(copyFrame(frame), 0);
            return true;
          });
          for (const warning of await writer.end()) notices.warn(`${out}: ${warning}`);
        });
      } else if (flags.mqtt !== undefined || flags.brokerPort !== undefined) await publish(run, play, flags, notices);
      else await play();
      await output(`${JSON.stringify(run.summary())}\n`);
    });
}
