import { InputError } from "../frame/index.js";
import { xmlRootOf } from "../text/index.js";
import { isArgoverseMap, readArgoverseMap } from "./argoverse.js";
import { isBareRoad, readBareRoad } from "./bare-road.js";
import { isHighdMeta, readHighdRoad } from "./highd.js";
import { readLanelet2 } from "./lanelet2/lanelet2.js";
import type { RoadNetwork } from "./network.js";
import { readOpenDrive } from "./opendrive/open-drive.js";
import { readSumoNet } from "./sumo/net.js";

interface RoadReader {
  format: RoadNetwork["format"];
  /** `root` is the name of the XML root element, if there is one. */
  recognises(head: Uint8Array, root: string | undefined): boolean;
  read(bytes: Uint8Array): RoadNetwork;
}

const READERS: readonly RoadReader[] = [
  { format: "boundaries", recognises: isBareRoad, read: readBareRoad },
  { format: "sumo-net", recognises: (_, root) => root === "net", read: readSumoNet },
  { format: "opendrive", recognises: (_, root) => root === "OpenDRIVE", read: readOpenDrive },
  { format: "lanelet2", recognises: (_, root) => root === "osm", read: readLanelet2 },
  { format: "argoverse2", recognises: isArgoverseMap, read: readArgoverseMap },
  { format: "highd", recognises: isHighdMeta, read: readHighdRoad },
];

/** For a message about a file that is none of them. */
export const ROAD_KINDS = "a SUMO net, an OpenDRIVE road, a Lanelet2 or Argoverse 2 map, or highD's recordingMeta";

function readerOf(head: Uint8Array): RoadReader | undefined {
  const root = xmlRootOf(head);
  return READERS.find((reader) => reader.recognises(head, root));
}

/** Detects the format from the file's start. SUMO puts a long comment above its root element, so give the first 64 kB. */
export const recogniseRoad = (head: Uint8Array): RoadNetwork["format"] | undefined => readerOf(head)?.format;

/** Reads a whole, inflated road file. What is faulty is left out, with a warning; with nothing left, it throws. */
export function readRoad(bytes: Uint8Array): RoadNetwork {
  const reader = readerOf(bytes);
  if (reader) return reader.read(bytes);
  const root = xmlRootOf(bytes);
  const found = bytes.length === 0 ? "it is empty" : root ? `its root element is <${root}>` : "it is not XML";
  throw new InputError(`not ${ROAD_KINDS}: ${found}`);
}
