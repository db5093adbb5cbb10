import type { Command } from "commander";
import { readRoadFile } from "../formats/index.js";
import { record, type ViewerOptions } from "../host/index.js";
import { positive, withOffset, withOrigin, withTopics } from "./options.js";
import { stopSignal, tell, terminalNotices } from "./terminal.js";

export function recordCommand(program: Command): void {
  withOrigin(withOffset(withTopics(program.command("record"))))
    .description("save what the players publish")
    .argument("<out.mcap>")
    .option("--until-end", "stop when every player has ended")
    .option(
      "--expire <s>",
      "seconds of a player's clock after which a vehicle without an update goes (default: 10)",
      positive,
    )
    .option("--net <file>", "the road to store for players that publish none")
    .action(async (path: string, flags: ViewerOptions & { untilEnd?: boolean }, command: Command) => {
      if (/\.(jsonl|csv|osi)$/i.test(path)) command.error("error: record writes .mcap; `convert` makes the others");
      const road = flags.net ? await readRoadFile(flags.net, flags.origin) : undefined;
      const options = { ...flags, road, topics: flags.topic, onListening: () => tell("recording") };
      const frames = await record(path, options, terminalNotices(), stopSignal());
      tell(`saved ${frames} frames in ${path}`);
    });
}
