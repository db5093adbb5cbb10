import { existsSync } from "node:fs";
import { dirname, relative } from "node:path";
import { besideFile, FileSource } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import type { Inputs, Recording } from "../inputs.js";
import { ownerOf } from "../supplements.js";
import { collisionsReader } from "./event-files.js";
import { haveSameOptions, outputNameOf, type RunHeader, readRunHeader, secondsApart } from "./run-header.js";

/** SUMO opens the log and the collision file one after the other. */
const OPENED_TOGETHER_S = 2;

function placeOf(log: string, header: RunHeader): string | undefined {
  const [named, fcd = ""] = [header.options.get("collision-output"), header.options.get("fcd-output")];
  if (!named) return undefined;
  return [outputNameOf(header, "collision-output")!, relative(dirname(fcd), named)]
    .map((path) => besideFile(log, path))
    .find(existsSync);
}

function isOfRun(source: FileSource, header: RunHeader): boolean {
  const own = collisionsReader.recognises(source.head) && readRunHeader(source.head);
  return Boolean(own && haveSameOptions(own, header) && secondsApart(own, header) <= OPENED_TOGETHER_S);
}

const hasCollisionFile = (log: Recording, all: readonly Recording[]) =>
  all.some((one) => one.reader === collisionsReader && ownerOf(one, all).owner === log);

/** Adds the collision file that each log's header names, where it still lies near the log and none was given. */
export async function addCollisionOutputs({ recordings, paths }: Inputs, warn: (text: string) => void): Promise<void> {
  for (const log of recordings.filter(({ reader }) => reader.format === "fcd-xml")) {
    const header = readRunHeader(log.source.head);
    const path = header && !hasCollisionFile(log, recordings) && placeOf(log.source.path, header);
    if (!path) continue;
    // A header may name anything, such as a folder.
    const source = await FileSource.open(path).catch((error) =>
      error instanceof InputError ? undefined : Promise.reject(error),
    );
    if (source && isOfRun(source, header)) {
      recordings.splice(recordings.indexOf(log) + 1, 0, { source, reader: collisionsReader });
      paths.push(path);
    } else if (source?.size)
      warn(`${log.source.path}: its collision file ${path} is of another run by now, and is not used`);
  }
}

/** Why a log may lack collisions that SUMO saw, if it may. `teleports` is how many it shows. */
export function hiddenCollisionsText(log: Recording, all: readonly Recording[], teleports: number): string | undefined {
  if (!log.reader.format.startsWith("fcd-") || hasCollisionFile(log, all)) return undefined;
  const action = readRunHeader(log.source.head)?.options.get("collision.action") ?? "teleport";
  const cause =
    action === "remove"
      ? "SUMO removed whoever collided"
      : action === "teleport" && teleports > 0
        ? `it has ${teleports} teleport${teleports > 1 ? "s" : ""}, and SUMO teleports whoever collides`
        : undefined;
  return (
    cause &&
    `${log.source.path}: ${cause}, so the log may lack collisions. Run SUMO with --collision-output, or give the .sumocfg alone`
  );
}
