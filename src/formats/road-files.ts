import { gzipSync } from "node:zlib";
import * as z from "zod";
import { inflateWhole, readWhole } from "../files/index.js";
import { check, parseJson, withFile } from "../frame/index.js";
import { type RoadBytes, RoadFile, type SceneryFile } from "../road/index.js";
import { decodeText } from "../text/index.js";
import { RoadCache } from "./road-cache.js";
import { storedNet } from "./stored-net.js";

const cachedRoadFile = (name: string, bytes: RoadBytes) => new RoadFile(name, bytes, RoadCache.of(bytes));

/** `name` is its path or its topic. */
export const roadFileOf = (name: string, gzippedOrPlain: Uint8Array): RoadFile =>
  cachedRoadFile(name, inflateWhole(gzippedOrPlain));

/** Undefined if it is no road, or is damaged. */
export function formatOfRoad(gzippedOrPlain: Uint8Array): RoadFile["format"] | undefined {
  try {
    return roadFileOf("", gzippedOrPlain).format;
  } catch {
    return undefined;
  }
}

/** `origin` is that of a Lanelet2 map. */
export const readRoadFile = (path: string, origin?: [lat: number, lon: number]): Promise<RoadFile> =>
  withFile(path, async () => cachedRoadFile(path, (await storedNet(path)) ?? (await readWhole(path))).around(origin));

/** For the `scenery` topic and for recordings: a gzipped JSON array of the files' texts. */
export function packScenery(files: readonly SceneryFile[]): Uint8Array {
  return gzipSync(JSON.stringify(files.map(({ xml }) => xml)));
}

export function unpackScenery(name: string, bytes: Uint8Array): SceneryFile[] {
  return check(z.array(z.string()), parseJson(decodeText(inflateWhole(bytes)))).map((xml) => ({ name, xml }));
}
