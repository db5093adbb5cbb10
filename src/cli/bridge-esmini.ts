import type { Command } from "commander";
import { bridgeEsmini, listenToEsmini } from "../players/index.js";
import {
  bridgeOperands,
  brokerOf,
  type PlayerFlags,
  repeatable,
  withEnd,
  withEsmini,
  withPlayerOptions,
} from "./options.js";
import { stopSignal, terminalNotices } from "./terminal.js";

type Flags = PlayerFlags &
  Pick<Parameters<typeof listenToEsmini>[0], "controller" | "net" | "types" | "udpPort" | "udpHost">;

export function bridgeEsminiCommand(bridge: Command): void {
  withEnd(withEsmini(withPlayerOptions(bridge.command("esmini"))))
    .description("start esmini, or listen for its OSI over UDP, and publish its run")
    .usage("[options] [scenario] [-- esmini's own arguments]")
    .argument("[scenario...]", "an .xosc; with none, start esmini yourself with --osi_receiver_ip 127.0.0.1")
    .option("--udp-host <address>", "the address to listen on, for an esmini on another machine (default: 127.0.0.1)")
    .option("--controller <name>", "the player's name", "esmini")
    .option("--net <file>", "the road to publish")
    .option("--types <file>", "an .xosc that only supplies the road and the types (repeatable)", repeatable(String))
    .action(async (operands: string[], flags: Flags, command: Command) => {
      const { file: scenario, passedOn: esminiArguments } = bridgeOperands(operands, command, "scenario", "esmini");
      if (!scenario && esminiArguments.length > 0) command.error("error: esmini's own arguments need a scenario");
      const notices = terminalNotices();
      const notify = (text: string) => notices.add("info", text);
      const options = { ...flags, notify, mqtt: brokerOf(flags) };
      const onVariant = (label: string) => notify(`variant ${label}`);
      if (scenario) await bridgeEsmini({ ...options, scenario, esminiArguments, onVariant }, stopSignal());
      else await listenToEsmini(options, stopSignal());
    });
}
