import { type Command, Option } from "commander";
import { INTERNAL } from "../api/index.js";
import { refuseToOverwrite } from "../files/index.js";
import { copyFrame } from "../frame/index.js";
import { HeadlessRun, loadDefinitions, loadPhysics, Run, scenarioOf } from "../host/index.js";
import { publishAtPace } from "../players/index.js";
import { VehicleManager } from "../vehicle-manager/index.js";
import { brokerOf, count, numberWhere, type PlayerFlags, time, withPlayerOptions } from "./options.js";
import { RECORDING_EXTENSIONS, recordingOutput } from "./recording-output.js";
import { output, progressBar, stopSignal, terminalNotices } from "./terminal.js";

interface Flags extends PlayerFlags {
  definitions?: string;
  vehicles?: number;
  duration?: number;
  step?: number;
  seed?: number;
  out?: string;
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
    .addOption(new Option("--out <recording>", `write ${RECORDING_EXTENSIONS}`).conflicts(["mqtt", "brokerPort"]))
    .action(async (path: string, flags: Flags, command: Command) => {
      const { out } = flags;
      const write = out ? recordingOutput(out, command) : undefined;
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
      async function* frames(onlyAudited = false) {
        for await (const frame of run.frames(duration, { onlyAudited })) {
          if (stop.aborted) return;
          yield frame;
          progress();
        }
      }
      async function* items() {
        yield* run.attachments;
        for await (const frame of frames()) yield { kind: "frame", frame: copyFrame(frame) } as const;
      }

      if (write) await write(items(), async () => new Run(new VehicleManager(definitions), {}, notices), notices);
      else if (flags.mqtt !== undefined || flags.brokerPort !== undefined) {
        const notify = (text: string) => notices.add("info", text);
        await publishAtPace(
          { ...flags, mqtt: brokerOf(flags), controller: INTERNAL, notify },
          stop,
          async function* (attach) {
            for await (const item of items()) {
              if (item.kind === "frame") yield item.frame;
              else if (item.kind !== "side") attach(item.kind, item.bytes);
            }
          },
        );
      } else for await (const _ of frames(true));
      await output(`${JSON.stringify(run.summary())}\n`);
    });
}
