import { InputError } from "../../frame/index.js";
import { nameCode, type ScannedTag, scanXmlTags } from "../../text/index.js";
import type { Junction, Lane, Link, Material, Projection, RoadNetwork, Signal, SignalProgram } from "../network.js";
import { boundsOf, lengthOf } from "../polyline.js";
import { NO_PROJECTION } from "../projection.js";
import { rankOfType } from "../rank.js";
import { Slab } from "../slab.js";
import { Warnings } from "../warnings.js";
import { type LaneUse, laneUse, readPoints, readShape, words } from "./attributes.js";
import { LaneFinder } from "./lane-finder.js";
import { applyRightOfWay, completeVias, listLinks, type RightOfWay, readConnection } from "./links.js";
import { readPhase, readProgram } from "./programs.js";

const DEFAULT_LANE_WIDTH = 3.2;
/** A junction is made of the first of these that one of its lanes is made of. */
const JUNCTION_MATERIALS: readonly Material[] = ["asphalt", "concrete", "ballast", "pavement", "cycleway", "water"];

/** Stands for each lane's links until `listLinks`. */
const UNLISTED: number[] = [];

const TAGS = [
  "net",
  "location",
  "edge",
  "lane",
  "junction",
  "request",
  "connection",
  "tlLogic",
  "phase",
  "roundabout",
] as const;
const TAG_BY_CODE = new Map(TAGS.map((name) => [nameCode(name), name]));
const EDGE = nameCode("edge");
/** Metres. Points that are nearer together have no heading between them. */
const LEAST_STEP_M = 1e-4;

/** What an edge's lanes share. */
type Edge = Pick<Lane, "road" | "street" | "rank" | "junction" | "endsAt"> & { role: string; from: string };

/** Takes a net's elements one at a time, so that the file is never held as a tree. */
class NetReader {
  readonly warnings = new Warnings();
  private readonly lanes: Lane[] = [];
  private readonly links: Link[] = [];
  private readonly junctions: Junction[] = [];
  private readonly signals = new Map<string, Signal>();
  private readonly roundabouts: string[][] = [];
  private readonly finder = new LaneFinder(this.lanes);
  private readonly ranks = new Map<string, number | undefined>();
  private readonly uses = new Map<string | undefined, Map<string | undefined, LaneUse>>();
  /** The place in `JUNCTION_MATERIALS` of each junction's material, by its lanes so far. */
  private readonly materialsAtJunctions = new Map<string, number>();
  private readonly rightsOfWay: RightOfWay[] = [];
  private readonly slab = new Slab();
  private edge: Edge | undefined;
  private rightOfWay: RightOfWay | undefined;
  private program: SignalProgram | undefined;
  private projection: Projection = NO_PROJECTION;
  private leftHand = false;

  open(element: ScannedTag, code: number, parentCode: number | undefined): void {
    switch (TAG_BY_CODE.get(code)) {
      case "edge":
        this.readEdge(element);
        break;
      case "net":
        this.leftHand = element.flag("lefthand");
        break;
      case "location":
        this.readLocation(element);
        break;
      case "lane":
        if (parentCode === EDGE && this.edge) this.readLane(element, this.edge);
        break;
      case "junction":
        this.readJunction(element);
        break;
      case "request":
        this.rightOfWay?.requests.push(element.text("response"), element.text("foes"));
        break;
      case "connection":
        this.links.push(readConnection(element, this.finder));
        break;
      case "tlLogic":
        this.readProgram(element);
        break;
      case "phase":
        this.program?.phases.push(readPhase(element));
        break;
      case "roundabout":
        this.roundabouts.push(words(element.text("edges", "")));
        break;
    }
  }

  finish(): RoadNetwork {
    const { lanes, links, junctions, roundabouts, leftHand, projection } = this;
    const warnings = this.warnings.list();
    if (lanes.length === 0) throw new InputError(`the net has no lanes${warnings[0] ? `: ${warnings[0]}` : ""}`);
    listLinks(lanes, links);
    completeVias(lanes, links);
    this.paveSharedSpaces();
    for (const rightOfWay of this.rightsOfWay) applyRightOfWay(rightOfWay, lanes, links, this.finder);
    // Rail signals and level crossings control links without having a program.
    for (const { signal } of links) if (signal !== undefined) this.signal(signal);
    const signals = [...this.signals.values()];
    const bounds = boundsOf(lanes.map((lane) => lane.points));
    const traffic = { lanes, links, junctions, signals, roundabouts, leftHand };
    return { format: "sumo-net", ...traffic, markings: [], objects: [], bounds, projection, warnings };
  }

  /** Where people walk on the road itself, its walking areas are asphalt too. */
  private paveSharedSpaces(): void {
    const { lanes, links } = this;
    for (const { from, to } of links) {
      const [area, road] = lanes[from]!.type === "walkingarea" ? [from, to] : [to, from];
      const isShared = lanes[road]!.material === "asphalt" && lanes[road]!.junction === undefined;
      if (lanes[area]!.type === "walkingarea" && isShared) lanes[area] = { ...lanes[area]!, material: "asphalt" };
    }
  }

  private readLocation(element: ScannedTag): void {
    const { x, y, z } = readPoints(element, "netOffset")[0] ?? NO_PROJECTION.offset;
    const proj = element.text("projParameter", "!");
    // "!" is no projection, and "-" and "." are SUMO's own approximations.
    this.projection = {
      proj: proj.length > 1 ? proj : undefined,
      offset: { x: 0 - x, y: 0 - y, z: 0 - z },
      heading: 0,
    };
  }

  private rankOf(type: string): number | undefined {
    if (!this.ranks.has(type)) this.ranks.set(type, rankOfType(type));
    return this.ranks.get(type);
  }

  private readEdge(element: ScannedTag): void {
    this.edge = undefined;
    const role = element.text("function", "normal");
    if (role === "connector") return;
    const road = element.text("id");
    this.edge = {
      road,
      role,
      street: element.attribute("name") || undefined,
      rank: this.rankOf(element.text("type", "")),
      junction: road.startsWith(":") ? road.slice(1, road.lastIndexOf("_")) : undefined,
      from: element.text("from", ""),
      endsAt: element.attribute("to"),
    };
  }

  private useOf(allow: string | undefined, disallow: string | undefined): LaneUse {
    if (!this.uses.has(allow)) this.uses.set(allow, new Map());
    const uses = this.uses.get(allow)!;
    if (!uses.has(disallow)) uses.set(disallow, laneUse(allow, disallow));
    return uses.get(disallow)!;
  }

  private readLane(element: ScannedTag, edge: Edge): void {
    const { road, role } = edge;
    const use = this.useOf(element.attribute("allow"), element.attribute("disallow"));
    const id = element.text("id");
    const shape = readShape(element, this.slab, LEAST_STEP_M);
    if (shape.length === 0) throw element.fault("has an empty shape");
    const points = shape.length === 3 ? Float64Array.of(...shape, ...shape) : shape;
    const width = element.number("width", -1);
    const lane: Lane = {
      id,
      road,
      lane: element.number("index", Number(id.slice(id.lastIndexOf("_") + 1))),
      street: edge.street,
      rank: edge.rank,
      type: role === "crossing" || role === "walkingarea" ? role : use.type,
      material: role === "crossing" ? "asphalt" : use.material,
      points,
      width: width > 0 ? width : DEFAULT_LANE_WIDTH,
      length: element.number("length", lengthOf(points)),
      speedLimit: element.number("speed", 0) || undefined,
      allows: use.allows,
      junction: edge.junction,
      endsAt: edge.endsAt,
      left: undefined,
      right: undefined,
      links: UNLISTED,
    };
    const index = this.lanes.push(lane) - 1;
    this.finder.add(index);
    const outer = this.lanes[index - 1];
    if (outer?.road === road && outer.lane === lane.lane - 1) {
      // Lane 0 is at the kerb, whichever side that is.
      lane[this.leftHand ? "left" : "right"] = index - 1;
      outer[this.leftHand ? "right" : "left"] = index;
    }
    if (lane.junction !== undefined) return;
    const material = JUNCTION_MATERIALS.indexOf(lane.material);
    for (const end of material < 0 ? [] : [edge.from, edge.endsAt ?? ""])
      this.materialsAtJunctions.set(end, Math.min(material, this.materialsAtJunctions.get(end) ?? material));
  }

  private readJunction(element: ScannedTag): void {
    this.rightOfWay = undefined;
    const type = element.text("type", "unknown");
    if (type === "internal") return;
    const id = element.text("id");
    const material = JUNCTION_MATERIALS[this.materialsAtJunctions.get(id) ?? 0]!;
    const outline = element.indexOf("shape") >= 0 ? readShape(element, this.slab) : new Float64Array();
    this.junctions.push({ id, type, outline, material });
    this.rightOfWay = { incoming: element.text("incLanes", ""), requests: [] };
    this.rightsOfWay.push(this.rightOfWay);
  }

  private readProgram(element: ScannedTag): void {
    this.program = undefined;
    const signal = this.signal(element.text("id"));
    this.program = readProgram(element);
    signal.programs.push(this.program);
  }

  private signal(id: string): Signal {
    if (!this.signals.has(id)) this.signals.set(id, { id, programs: [] });
    return this.signals.get(id)!;
  }
}

export function readSumoNet(bytes: Uint8Array | Iterable<Uint8Array>): RoadNetwork {
  const reader = new NetReader();
  scanXmlTags(bytes, (tag, code, parentCode) => reader.warnings.attempt(() => reader.open(tag, code, parentCode)));
  return reader.finish();
}
