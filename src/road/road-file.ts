import { InputError, inFile } from "../frame/index.js";
import { type Origin, withOrigin } from "./lanelet2/origin.js";
import type { RoadNetwork } from "./network.js";
import { ROAD_KINDS, readRoad, recogniseRoad } from "./read.js";

/** A road file's bytes. It is parsed only when it is needed: a bridge and a recorder never do. */
export class RoadFile {
  readonly format: NonNullable<ReturnType<typeof recogniseRoad>>;
  /** A recording's reader and its run each hold the same road, which is then parsed once. */
  private static lastParsed: WeakRef<RoadFile> | undefined;
  private parsed: RoadNetwork | undefined;

  /** `name` is its path or its topic. `bytes` are not gzipped. */
  constructor(
    readonly name: string,
    readonly bytes: Uint8Array,
  ) {
    const format = recogniseRoad(bytes.subarray(0, 65_536));
    if (!format) throw new InputError(`this is not ${ROAD_KINDS}`);
    this.format = format;
  }

  get network(): RoadNetwork {
    try {
      if (this.parsed) return this.parsed;
      const other = RoadFile.lastParsed?.deref();
      this.parsed = (other?.parsed && other.equals(this) ? other.parsed : undefined) ?? readRoad(this.bytes);
      RoadFile.lastParsed = new WeakRef(this);
      return this.parsed;
    } catch (error) {
      throw inFile(this.name, error);
    }
  }

  /** The same map around this origin. Only Lanelet2 leaves its origin open. */
  around(origin: Origin | undefined): RoadFile {
    return origin && this.format === "lanelet2" ? new RoadFile(this.name, withOrigin(this.bytes, origin)) : this;
  }

  /** Frees the parsed network, which is made again if it is needed. */
  release(): void {
    this.parsed = undefined;
  }

  equals({ bytes: other }: RoadFile): boolean {
    const { bytes } = this;
    if (bytes.length !== other.length) return false;
    for (let at = 0; bytes !== other && at < bytes.length; at++) if (bytes[at] !== other[at]) return false;
    return true;
  }
}

/** One of SUMO's additional files, with polygons, stops, detectors or signal programs. */
export interface SceneryFile {
  name: string;
  xml: string;
}
