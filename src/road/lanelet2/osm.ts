import { InputError } from "../../frame/index.js";
import { parseXml, type XmlElement } from "../../text/index.js";
import type { Point, Projection } from "../network.js";
import { lengthOf, polylineOf, withoutRepeats } from "../polyline.js";
import type { Warnings } from "../warnings.js";
import { type MapNode, originIn, placeNodes } from "./origin.js";

/** In metres. */
const LONGEST_WAY = 20_000;

export type Tags = Readonly<Record<string, string | undefined>>;

interface Primitive {
  readonly id: string;
  readonly tags: Tags;
  readonly element: XmlElement;
}

export interface Way extends Primitive {
  readonly points: readonly Point[];
}

export type Relation = Primitive;

function primitiveOf(element: XmlElement): Primitive {
  const tags = Object.fromEntries(element.all("tag").map(({ attributes: { k = "", v = "" } }) => [k, v.trim()]));
  return { id: element.text("id"), tags, element };
}

/** Undefined if the tag is absent or empty. */
export function numberTag({ tags, element }: Primitive, key: string): number | undefined {
  if (!tags[key]) return undefined;
  const value = Number(tags[key]);
  if (Math.abs(value) < 1e8) return value;
  throw element.fault(`has ${key}="${tags[key]}", which is not a number of metres`);
}

function nodeOf(element: XmlElement): MapNode {
  const node = primitiveOf(element);
  const [x, y, z] = ["local_x", "local_y", "ele"].map((key) => numberTag(node, key));
  const local = x === undefined || y === undefined ? undefined : ([x, y] as const);
  // Autoware's maps may leave the degrees empty.
  if (local && !element.attributes.lat?.trim()) return { id: node.id, local, z };
  const [lat, lon] = [element.number("lat"), element.number("lon")];
  if (Math.abs(lat) > 90 || Math.abs(lon) > 180)
    throw element.fault(`has lat="${lat}" and lon="${lon}", which is no place on Earth`);
  return { id: node.id, lonLat: [lon, lat], local, z };
}

/** An OSM file's ways, in metres, and its relations. */
export class OsmMap {
  readonly ways = new Map<string, Way>();
  readonly relations: Relation[];
  readonly projection: Projection;

  constructor(bytes: Uint8Array, warnings: Warnings) {
    // JOSM keeps what was deleted in the file.
    const root = parseXml(bytes, (_, { action, visible }) => action !== "delete" && visible !== "false");
    const each = <T>(name: string, read: (element: XmlElement) => T) =>
      root.all(name).flatMap((element) => warnings.attempt(() => [read(element)]) ?? []);
    this.relations = each("relation", primitiveOf);
    if (!this.relations.some(({ tags }) => tags.type === "lanelet")) {
      throw new InputError(
        "it has no relation of type lanelet, so it is no Lanelet2 map. SUMO's netconvert --osm-files makes a net of plain OpenStreetMap data",
      );
    }
    const nodes = each("node", nodeOf);
    if (nodes.length === 0) throw warnings.refusal("it has no <node>");
    const { points, projection } = placeNodes(nodes, originIn(bytes));
    this.projection = projection;
    const pointOf = (way: XmlElement, reference: XmlElement) => {
      const point = points.get(reference.text("ref"));
      if (!point) throw way.fault(`names the node ${reference.text("ref")}, which is missing`);
      return point;
    };
    each("way", (element) => {
      const points = withoutRepeats(element.all("nd").map((reference) => pointOf(element, reference)));
      const length = lengthOf(polylineOf(points));
      if (length > LONGEST_WAY)
        throw element.fault(`is ${Math.round(length / 1000)} km long, so one of its nodes is out of place`);
      if (points.length > 0) this.ways.set(element.text("id"), { ...primitiveOf(element), points });
    });
  }

  /** The ids of a relation's members of one type and role. */
  membersOf({ element }: Relation, type: "way" | "relation", role: string): string[] {
    return element
      .all("member")
      .flatMap(({ attributes: at }) => (at.type === type && at.role === role ? (at.ref ?? []) : []));
  }

  waysOf(relation: Relation, role: string): Way[] {
    return this.membersOf(relation, "way", role).map((id) => {
      const way = this.ways.get(id);
      if (!way) throw relation.element.fault(`names the way ${id}, which is missing`);
      return way;
    });
  }
}
