import { InputError, inFile } from "../frame/index.js";
import { type Origin, withOrigin } from "./lanelet2/origin.js";
import { factsOf, type RoadFacts, type RoadNetwork } from "./network.js";
import { ROAD_KINDS, readRoad, recogniseRoad } from "./read.js";
import { areEqual, piecesOf, type RoadBytes, startOf } from "./road-bytes.js";
import { readSumoNet } from "./sumo/net.js";
import { packFacts, packNet, unpackFacts, unpackNet } from "./sumo/packed-net.js";

/** Keeps what was worked out from one road's bytes, for the next time that they are opened. */
export interface RoadStore {
  /** The pieces exactly as they were written, each the whole of its buffer. Undefined if they cannot be had. */
  read(what: string): Uint8Array[] | undefined;
  /** Takes the pieces later, and never fails. */
  write(what: string, pieces: Iterable<Uint8Array>): unknown;
}

export const HEAD_BYTES = 65_536;

/** A road file's bytes. It is parsed only when it is needed: a bridge and a recorder never do. */
export class RoadFile {
  readonly format: NonNullable<ReturnType<typeof recogniseRoad>>;
  /** A recording's reader and its run each hold the same road, which is then parsed once. */
  private static lastParsed: WeakRef<RoadFile> | undefined;
  /** Its first bytes. */
  readonly head: Uint8Array;
  /** Only a SUMO net has one. */
  readonly store: RoadStore | undefined;
  private parsed: RoadNetwork | undefined;
  private knownFacts: RoadFacts | undefined;

  /** `name` is its path or its topic. The `content` is not gzipped, nor in UTF-16 if it is stored. */
  constructor(
    readonly name: string,
    private readonly content: RoadBytes,
    store?: RoadStore,
  ) {
    this.head = startOf(content, HEAD_BYTES);
    const format = recogniseRoad(this.head);
    if (!format) throw new InputError(`this is not ${ROAD_KINDS}`);
    this.format = format;
    this.store = format === "sumo-net" ? store : undefined;
  }

  get size(): number {
    return this.content.length;
  }

  /** Stored ones are read each time. */
  get bytes(): Uint8Array {
    return startOf(this.content);
  }

  get network(): RoadNetwork {
    try {
      if (this.parsed) return this.parsed;
      const other = RoadFile.lastParsed?.deref();
      this.parsed = (other?.parsed && other.equals(this) ? other.parsed : undefined) ?? this.read();
      RoadFile.lastParsed = new WeakRef(this);
      return this.parsed;
    } catch (error) {
      throw inFile(this.name, error);
    }
  }

  private read(): RoadNetwork {
    const kept = this.store?.read("network");
    if (kept) return unpackNet(kept);
    const isStreamed = this.format === "sumo-net" && "copyTo" in this.content;
    const network = isStreamed ? readSumoNet(piecesOf(this.content)) : readRoad(this.bytes);
    this.store?.write("network", packNet(network));
    return network;
  }

  /** Like `network`, it throws if the road cannot be used. A road that was opened before need not be read for them. */
  get facts(): RoadFacts {
    if (this.knownFacts) return this.knownFacts;
    const kept = this.store?.read("facts");
    this.knownFacts = kept ? unpackFacts(kept) : factsOf(this.network);
    if (!kept) this.store?.write("facts", packFacts(this.knownFacts));
    return this.knownFacts;
  }

  /** The same map around this origin. Only Lanelet2 leaves its origin open. */
  around(origin: Origin | undefined): RoadFile {
    return origin && this.format === "lanelet2" ? new RoadFile(this.name, withOrigin(this.bytes, origin)) : this;
  }

  /** Frees the parsed network, which is made again if it is needed. */
  release(): void {
    this.parsed = undefined;
  }

  equals(other: RoadFile): boolean {
    return areEqual(this.content, other.content);
  }
}

/** One of SUMO's additional files, with polygons, stops, detectors or signal programs. */
export interface SceneryFile {
  name: string;
  xml: string;
}
