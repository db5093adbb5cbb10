import { parseXml, type XmlElement } from "../../text/index.js";
import type { Facility, Point, RoadNetwork, Scenery, Signal } from "../network.js";
import { boundsOf, lengthOf, moved, polylineOf, walker } from "../polyline.js";
import { lonLatToRoad } from "../projection.js";
import { Warnings } from "../warnings.js";
import { readPoints } from "./attributes.js";
import { FACILITY_TYPES, FacilityReader } from "./facilities.js";
import { type Drawn, readPoi, readPolygon } from "./polygons.js";
import { readProgram } from "./programs.js";

/** What sumo-gui puts on its map and we do not, by element name, each with the noun that counts it. */
const NOT_DRAWN: ReadonlyMap<string, string> = new Map([
  ["rerouter", "rerouter"],
  ["variableSpeedSign", "variable speed sign"],
  ["calibrator", "calibrator"],
  ["routeProbe", "route probe"],
  ["vaporizer", "vaporizer"],
  ["overheadWireSegment", "overhead wire segment"],
  ["tractionSubstation", "traction substation"],
  ["taz", "traffic zone"],
]);

const SCENERY = new RegExp(
  `<(${["poly", "poi", "tlLogic", ...FACILITY_TYPES.keys(), ...NOT_DRAWN.keys()].join("|")})\\s`,
);

/** Whether an additional file has anything for the map, or for its signals' panels. */
export const holdsScenery = (xml: string): boolean => SCENERY.test(xml);

class SceneryReader {
  readonly notDrawn = new Map<string, number>();
  private readonly facilities: FacilityReader;
  private readonly fromLonLat: ReturnType<typeof lonLatToRoad>;

  constructor(
    network: RoadNetwork,
    private readonly groundLayer: number,
  ) {
    this.facilities = new FacilityReader(network);
    this.fromLonLat = lonLatToRoad(network);
  }

  read(element: XmlElement): Drawn[] {
    const { name, attributes } = element;
    const type = FACILITY_TYPES.get(name);
    for (const _ of element.all("access")) this.count("access path");
    if (type) return [{ kind: "facility", facility: this.facilities.read(element, type) }];
    if (attributes.imgFile) this.count(name === "poi" ? "POI image" : "polygon image");
    if (name === "poly") return readPolygon(element, this.outline(element), this.groundLayer);
    if (name === "poi") return readPoi(element, this.point(element));
    // A traffic zone with no shape is only a list of edges.
    if (NOT_DRAWN.has(name) && (name !== "taz" || attributes.shape)) this.count(NOT_DRAWN.get(name)!);
    return [];
  }

  private count(noun: string): void {
    this.notDrawn.set(noun, (this.notDrawn.get(noun) ?? 0) + 1);
  }

  private onGround(element: XmlElement, points: readonly Omit<Point, "z">[], isLonLat: boolean): Point[] {
    if (isLonLat && !this.fromLonLat) throw element.fault("is in lon/lat, but the net has no projection");
    return points.map((point) => {
      if (isLonLat && (Math.abs(point.x) > 180 || Math.abs(point.y) > 90)) {
        throw element.fault(`has ${point.x},${point.y}, which is not lon,lat`);
      }
      const [x, y] = isLonLat ? this.fromLonLat!(point.x, point.y) : [point.x, point.y];
      return { x, y, z: Number.NaN };
    });
  }

  private outline(element: XmlElement): Point[] {
    const shape = readPoints(element, "shape");
    if (shape.length < 2) throw element.fault("has fewer than two points");
    // Older polyconvert writes degrees without saying so. Nothing real is a tenth of a metre across.
    const box = boundsOf([polylineOf(shape)]);
    const isTiny = Math.max(box.maxX - box.minX, box.maxY - box.minY) < 0.1 && Math.abs(box.maxY) <= 90;
    return this.onGround(element, shape, element.flag("geo") || (isTiny && this.fromLonLat !== undefined));
  }

  private point(element: XmlElement): Point {
    const { x, lane: laneId, lon } = element.attributes;
    if (x === undefined && laneId !== undefined) {
      const lane = this.facilities.lane(element);
      const along = (this.facilities.position(element, lane, "pos") * lengthOf(lane.points)) / (lane.length || 1);
      return moved(walker(lane.points)(along), 0, element.number("posLat", 0));
    }
    const isLonLat = x === undefined && lon !== undefined;
    const point = { x: element.number(isLonLat ? "lon" : "x"), y: element.number(isLonLat ? "lat" : "y") };
    return this.onGround(element, [point], isLonLat)[0]!;
  }
}

/** On uneven ground only the ground itself can lie under the road, so there every layer up to 0 is part of it. */
function groundLayerOf(elements: readonly XmlElement[], { bounds }: RoadNetwork): number {
  if (bounds.maxZ > bounds.minZ) return 0;
  const zones = elements.filter((one) => one.name === "poly" && one.flag("fill"));
  return zones.reduce((lowest, { attributes }) => Math.min(lowest, Number(attributes.layer) || 0), 0);
}

/** Reads all that a SUMO additional file puts on the map. What cannot be drawn is counted in the last warning. */
export function readScenery(source: Uint8Array | string, network: RoadNetwork): Scenery {
  const elements = parseXml(source).children;
  const reader = new SceneryReader(network, groundLayerOf(elements, network));
  const warnings = new Warnings();
  const all = elements.flatMap((element) => warnings.attempt(() => reader.read(element)) ?? []);
  const counts = [...reader.notDrawn].map(([noun, count]) => `${count} ${noun}${count === 1 ? "" : "s"}`);
  return {
    objects: all.filter((one) => one.kind !== "shape"),
    shapes: all.flatMap((one) => (one.kind === "shape" ? one.shape : [])),
    warnings: [...warnings.list(), ...(counts.length > 0 ? [`not drawn: ${counts.join(", ")}`] : [])],
  };
}

/** What can be looked up in an additional file. Its faults are left for `readScenery` to tell. */
export function readInstallations(xml: string, network: RoadNetwork): { facilities: Facility[]; signals: Signal[] } {
  const [reader, faults] = [new FacilityReader(network), new Warnings()];
  const elements = faults.attempt(() => parseXml(xml, (name) => name !== "poly" && name !== "poi").children) ?? [];
  return {
    facilities: elements.flatMap((element) => {
      const type = FACILITY_TYPES.get(element.name);
      return (type && faults.attempt(() => reader.read(element, type))) ?? [];
    }),
    signals: elements
      .filter(({ name }) => name === "tlLogic")
      .flatMap(
        (element) =>
          faults.attempt(() => ({ id: element.text("id"), programs: [readProgram(element, element.all("phase"))] })) ??
          [],
      ),
  };
}

export function mergeScenery(all: readonly Scenery[]): Scenery {
  return {
    objects: all.flatMap((one) => one.objects),
    shapes: all.flatMap((one) => one.shapes),
    warnings: all.flatMap((one) => one.warnings),
  };
}
