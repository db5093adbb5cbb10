import { type Command, InvalidArgumentError } from "commander";
import { playerNotifier } from "../host/index.js";
import { bridgeSumo } from "../players/index.js";
import {
  bridgeOperands,
  brokerOf,
  count,
  type PlayerFlags,
  port,
  positive,
  time,
  withAttributes,
  withPlayerOptions,
} from "./options.js";
import { stopSignal, terminalNotices } from "./terminal.js";

interface Flags extends PlayerFlags {
  controller: string;
  traci?: { host: string; port: number };
  stay?: boolean;
  executeMove?: boolean;
  period?: number;
  order?: number;
  end?: number;
  net?: string;
  attributes?: string[];
}

function hostAndPort(text: string): Flags["traci"] {
  const [, host, number] = /^(?:\[?(.*?)\]?:)?(\d+)$/.exec(text) ?? [];
  if (!number) throw new InvalidArgumentError("Expected HOST:PORT.");
  return { host: !host || host === "localhost" ? "127.0.0.1" : host, port: port(number) };
}

export function bridgeSumoCommand(bridge: Command): void {
  withAttributes(withPlayerOptions(bridge.command("sumo")))
    .description("start SUMO, or join one, and publish its run")
    .usage("[options] [config] [-- SUMO's own arguments]")
    .argument("[config...]", "a .sumocfg")
    .option("--traci <host:port>", "join a running SUMO", hostAndPort)
    .option("--stay", "when that SUMO closes, wait for the next one on its port")
    .option("--execute-move", "for a script that calls simulation.executeMove()")
    .option("--period <s>", "for a script that advances by this many seconds at once: do the same", positive)
    .option("--order <n>", "this bridge's place among several bridges on one SUMO (default: 99)", count)
    .option("--controller <name>", "the player's name", "sumo")
    .option("--end <t>", "show each episode up to this time", time)
    .option("--net <file>", "the road to publish, where SUMO's own cannot be read from here")
    .action(async (operands: string[], flags: Flags, command: Command) => {
      const { file: config, passedOn: sumoArguments } = bridgeOperands(operands, command, "configuration", "SUMO");
      if (!config && !flags.traci && sumoArguments.length === 0) command.error("error: give a .sumocfg, or --traci");
      if (flags.stay && !flags.traci) command.error("error: --stay needs --traci");
      const notify = playerNotifier(terminalNotices());
      const options = { ...flags, config, sumoArguments, notify, keepOutputs: true, mqtt: brokerOf(flags) };
      await bridgeSumo(options, stopSignal());
    });
}
