import { InputError } from "../frame/index.js";
import { xmlRootOf } from "../text/index.js";
import { isBareRoad, readBareRoad } from "./bare-road.js";
import type { RoadNetwork } from "./network.js";
import { readOpenDrive } from "./opendrive/open-drive.js";
import { readSumoNet } from "./sumo/net.js";

const READERS = [
  { format: "sumo-net", root: "net", read: readSumoNet },
  { format: "opendrive", root: "OpenDRIVE", read: readOpenDrive },
] as const;

/** Detects the format from the root element. SUMO puts a long comment above that, so give the first 64 kB. */
export function recogniseRoad(head: Uint8Array): RoadNetwork["format"] | undefined {
  if (isBareRoad(head)) return "boundaries";
  const root = xmlRootOf(head);
  return READERS.find((reader) => reader.root === root)?.format;
}

/** Reads a whole, inflated road file. What is faulty is left out, with a warning; with nothing left, it throws. */
export function readRoad(bytes: Uint8Array): RoadNetwork {
  if (isBareRoad(bytes)) return readBareRoad(bytes);
  const root = xmlRootOf(bytes);
  const reader = READERS.find((candidate) => candidate.root === root);
  if (reader) return reader.read(bytes);
  const found = bytes.length === 0 ? "it is empty" : root ? `its root element is <${root}>` : "it is not XML";
  throw new InputError(`not a SUMO net (<net>) or an OpenDRIVE road (<OpenDRIVE>): ${found}`);
}
