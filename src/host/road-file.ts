import { gzipSync } from "node:zlib";
import * as z from "zod";
import { inFile, inflateWhole, readWhole } from "../files/index.js";
import { check, InputError, parseJson } from "../protocol/index.js";
import { type RoadNetwork, readRoad, recogniseRoad } from "../road/index.js";
import { decodeText } from "../text/index.js";

/** A road file's bytes. It is parsed only when someone needs it: a bridge and a recorder never do. */
export class RoadFile {
  readonly bytes: Uint8Array;
  readonly format: NonNullable<ReturnType<typeof recogniseRoad>>;
  private parsed: RoadNetwork | undefined;

  /** `name` is its path or its topic. */
  constructor(
    readonly name: string,
    gzippedOrPlain: Uint8Array,
  ) {
    this.bytes = inflateWhole(gzippedOrPlain);
    const format = recogniseRoad(this.bytes.subarray(0, 65_536));
    if (!format) throw new InputError("this is neither a SUMO net nor an OpenDRIVE road");
    this.format = format;
  }

  static async read(path: string): Promise<RoadFile> {
    const bytes = await readWhole(path);
    try {
      return new RoadFile(path, bytes);
    } catch (error) {
      throw inFile(path, error);
    }
  }

  get network(): RoadNetwork {
    try {
      this.parsed ??= readRoad(this.bytes);
      return this.parsed;
    } catch (error) {
      throw inFile(this.name, error);
    }
  }

  equals(other: RoadFile): boolean {
    return Buffer.compare(this.bytes, other.bytes) === 0;
  }
}

/** One of SUMO's additional files, with buildings, greens, stops or parking areas. */
export interface SceneryFile {
  name: string;
  xml: string;
}

export const holdsScenery = (xml: string): boolean => /<(poly|poi|busStop|trainStop|parkingArea)\s/.test(xml);

/** For the `scenery` topic and for recordings: a gzipped JSON array of the files' texts. */
export function packScenery(files: readonly SceneryFile[]): Uint8Array {
  return gzipSync(JSON.stringify(files.map(({ xml }) => xml)));
}

export function unpackScenery(name: string, bytes: Uint8Array): SceneryFile[] {
  return check(z.array(z.string()), parseJson(decodeText(inflateWhole(bytes)))).map((xml) => ({ name, xml }));
}
