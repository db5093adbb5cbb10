import type { Command } from "commander";
import { Inputs, progressOf } from "../formats/index.js";
import { type BatchOptions, publishRecording } from "../host/index.js";
import {
  brokerOf,
  type PlayerFlags,
  withEnd,
  withPlayerOptions,
  withReadOptions,
  withSimulatorArguments,
} from "./options.js";
import { progressBar, stopSignal, terminalNotices } from "./terminal.js";

export function publishCommand(program: Command): void {
  withReadOptions(withPlayerOptions(withEnd(program.command("publish"))))
    .description("play a recording onto MQTT")
    .argument("<files...>")
    .option("--loop", "begin again at the end")
    .action(
      withSimulatorArguments(async (files: string[], flags: PlayerFlags & BatchOptions & { loop?: boolean }) => {
        const notices = terminalNotices();
        const inputs = await Inputs.of(files, flags, notices.warn);
        const onFrame = flags.speed === "max" ? progressBar("Publishing", () => progressOf(inputs)) : undefined;
        await publishRecording(inputs, { ...flags, mqtt: brokerOf(flags), onFrame }, notices, stopSignal());
      }),
    );
}
