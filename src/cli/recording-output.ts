import type { Command } from "commander";
import { writeWhole } from "../files/index.js";
import { WRITERS } from "../formats/index.js";
import type { EpisodeStart, ReadItem } from "../frame/index.js";
import type { Notices, Run } from "../host/index.js";

export const RECORDING_EXTENSIONS = [...WRITERS.keys()].join(", ");

type Item = Exclude<ReadItem, { kind: "offset" | "edge-data" }> & { episode?: EpisodeStart };
const AT_ZERO: EpisodeStart = { offset: 0 };

/** Refuses at once a name that says no format. Gives the function that writes the file, whole or not at all. */
export function recordingOutput(out: string, command: Command) {
  const [, createWriter] = [...WRITERS].findLast(([ending]) => out.toLowerCase().endsWith(ending)) ?? [];
  if (!createWriter) command.error(`error: the output's name must end in one of ${RECORDING_EXTENSIONS}`);
  return (items: AsyncIterable<Item>, createRun: () => Promise<Run>, notices: Notices, onItem?: () => void) =>
    writeWhole(out, async (sink) => {
      const writer = await createWriter(sink, createRun);
      for await (const item of items) {
        if (item.kind === "frame") await writer.frame(item.frame, item.episode ?? AT_ZERO);
        else if (item.kind === "warning") notices.warn(item.message);
        else await writer.attach?.(item.kind, item.controller, item.bytes);
        onItem?.();
      }
      for (const warning of await writer.end()) notices.warn(`${out}: ${warning}`);
    });
}
