import { parseXml, type XmlElement } from "../../text/index.js";
import type { Cover, Lane, Point, RoadNetwork, RoadObject, Scenery } from "../network.js";
import { boundsOf, lengthOf, polylineOf, stretch, subdivided } from "../polyline.js";
import { lonLatToRoad } from "../projection.js";
import { Warnings } from "../warnings.js";
import { readPoints } from "./attributes.js";
import { readSumoColor } from "./color.js";

const STOREY_HEIGHT = 3;
const TREE_ROW_SPACING = 10;
const BUILDING = /^(building|house|shop\b|amenity\.(school|hospital|place_of_worship)$)/;
/** By the keywords of polyconvert's type maps, which are OpenStreetMap's. The first match counts. */
const COVERS: readonly (readonly [RegExp, Cover])[] = [
  [/parking/, "parking"],
  [/water(?!_)|river|lake|pond|basin|reservoir|canal/, "water"],
  [/forest|wood/, "wood"],
  [/farm|field|orchard|vineyard|allotments/, "field"],
  [/grass|green|park|garden|meadow|leisure|sport|cemetery|scrub|heath|recreation|^natural$/, "grass"],
  [/square|plaza|paved|pedestrian|commercial|industrial|retail/, "paved"],
];

/** polyconvert gives these by type. They are legend colours, such as pink for houses, not the author's choice. */
const MAP_COLORS = new Set([
  0xffe6e6, 0xedc7c7, 0xedc7ff, 0xb8b8b3, 0xd1d1cc, 0xc2c282, 0x8cc46b, 0xcff5c9, 0xb5d1d1, 0x4fe67d, 0xebebe3,
  0x99995c, 0xf2f2cc, 0xfade75, 0x80ff80, 0x808080, 0x1a1a4d, 0x1a1a1a, 0xff5454,
]);

/** The first number of a parameter, which OpenStreetMap may give as "12 m". */
function parameter(element: XmlElement, key: string): number | undefined {
  const text = element.all("param").find((param) => param.attributes.key === key)?.attributes.value;
  const value = Number.parseFloat(text?.replace(",", ".") ?? "");
  return value > 0 ? value : undefined;
}

class SceneryReader {
  private readonly lanes: ReadonlyMap<string, Lane>;
  private readonly fromLonLat: ReturnType<typeof lonLatToRoad>;

  constructor(private readonly network: RoadNetwork) {
    this.lanes = new Map(network.lanes.map((lane) => [lane.id, lane]));
    this.fromLonLat = lonLatToRoad(network);
  }

  read(element: XmlElement): RoadObject[] {
    switch (element.name) {
      case "poly":
        return this.readPolygon(element);
      case "poi":
        return this.readPoi(element);
      case "busStop":
      case "trainStop":
        return [this.readStretch(element, "stop")];
      case "parkingArea":
        return element.flag("onRoad") ? [] : [this.readStretch(element, "parking")];
      default:
        return [];
    }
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

  private readPolygon(element: XmlElement): RoadObject[] {
    const type = element.text("type", "").toLowerCase();
    const shape = readPoints(element, "shape");
    if (shape.length < 2) throw element.fault("has fewer than two points");
    // Older polyconvert writes degrees without saying so. Nothing real is a tenth of a metre across.
    const box = boundsOf([polylineOf(shape)]);
    const isTiny = Math.max(box.maxX - box.minX, box.maxY - box.minY) < 0.1 && Math.abs(box.maxY) <= 90;
    const isLonLat = element.flag("geo") || (isTiny && this.fromLonLat !== undefined);
    const outline = polylineOf(this.onGround(element, shape, isLonLat));
    if (/tree_row/.test(type)) return subdivided(outline, TREE_ROW_SPACING).map((at) => tree(element, at));
    const isClosed = shape[0]!.x === shape.at(-1)!.x && shape[0]!.y === shape.at(-1)!.y;
    if (shape.length < 3 || !(isClosed || element.flag("fill"))) return [];
    const levels = parameter(element, "building:levels");
    const ownHeight = element.number("height", 0);
    const height = ownHeight > 0 ? ownHeight : (parameter(element, "height") ?? (levels && levels * STOREY_HEIGHT));
    const cover = COVERS.find(([pattern]) => pattern.test(type))?.[1];
    const given = readSumoColor(element.attributes.color);
    const color = given !== undefined && MAP_COLORS.has(given) ? undefined : given;
    if (BUILDING.test(type) || (height && !cover)) {
      return [
        { kind: "building", outline, color, height: height ?? (/roof|garage|shed/.test(type) ? 1 : 3) * STOREY_HEIGHT },
      ];
    }
    // A zone that its author filled with a colour.
    const isZone = color !== undefined && element.flag("fill");
    return cover || isZone ? [{ kind: "area", outline, cover: cover ?? "zone", color }] : [];
  }

  private readPoi(element: XmlElement): RoadObject[] {
    if (!/(^|[._])tree$/i.test(element.text("type", ""))) return [];
    const isLonLat = element.attributes.x === undefined && element.attributes.lon !== undefined;
    const point = { x: element.number(isLonLat ? "lon" : "x"), y: element.number(isLonLat ? "lat" : "y") };
    return this.onGround(element, [point], isLonLat).map((at) => tree(element, at));
  }

  private readStretch(element: XmlElement, kind: "stop" | "parking"): RoadObject {
    const lane = this.lanes.get(element.text("lane"));
    if (!lane) throw element.fault(`is on the lane "${element.text("lane")}", which the net does not have`);
    // A negative position counts back from the lane's end.
    const along = (position: number) =>
      ((position < 0 ? position + lane.length : position) * lengthOf(lane.points)) / lane.length;
    const [from, to] = [along(element.number("startPos", 0)), along(element.number("endPos", lane.length))];
    if (!(to > from)) throw element.fault("ends before it starts");
    const side = this.network.leftHand !== element.flag("lefthand") ? 1 : -1;
    const bays = kind === "parking" ? element.number("roadsideCapacity", 0) : 0;
    return { kind, points: stretch(lane.points, from, to), laneWidth: lane.width, side, bays };
  }
}

function tree(element: XmlElement, at: Point): RoadObject {
  const height = parameter(element, "height") ?? 8;
  return { kind: "tree", at, height, radius: height * 0.36 };
}

/** Reads the polygons, trees, stops and parking areas of a SUMO additional file, and skips everything else. */
export function readScenery(bytes: Uint8Array, network: RoadNetwork): Scenery {
  const reader = new SceneryReader(network);
  const warnings = new Warnings();
  const objects = parseXml(bytes).children.flatMap((element) => warnings.attempt(() => reader.read(element)) ?? []);
  return { objects, warnings: warnings.list() };
}

export function mergeScenery(all: readonly Scenery[]): Scenery {
  return { objects: all.flatMap((one) => one.objects), warnings: all.flatMap((one) => one.warnings) };
}
