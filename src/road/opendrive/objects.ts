import type { XmlElement } from "../../text/index.js";
import type { Placement, Point, RoadObject } from "../network.js";
import { between, distance, lifted, moved, polylineOf, rectangle } from "../polyline.js";
import type { Road } from "./road.js";
import { turnsNamedIn } from "./signals.js";

// All in metres.
const BARRIER_STEP = 4;
const THINNEST_BARRIER = 0.08;
const HIGHEST_BARRIER = 3;
const MAX_REPEATS = 20_000;

/** One copy of an object, with the sizes that it has there. */
interface Instance {
  readonly at: Placement;
  readonly length: number;
  readonly width: number;
  readonly height: number;
  readonly radius: number;
}

/** The copy at a share of the way along a `<repeat>`, or without one, the object itself. */
function instanceOf(road: Road, object: XmlElement, repeat?: XmlElement, share = 0): Instance {
  const size = (key: string) => {
    const own = object.number(key, key === "t" && !repeat ? undefined : 0);
    const start = repeat?.number(`${key}Start`, own) ?? own;
    return start + ((repeat?.number(`${key}End`, start) ?? start) - start) * share;
  };
  const s = repeat ? repeat.number("s") + share * repeat.number("length") : object.number("s");
  const place = road.line.placeAt(Math.min(s, road.line.length), size("t"), size("zOffset"));
  const at = { ...place, heading: place.heading + object.number("hdg", 0) };
  return { at, length: size("length"), width: size("width"), height: size("height"), radius: size("radius") };
}

function outlinesOf(road: Road, object: XmlElement, { at, length, width, height, radius }: Instance) {
  const drawn = [...object.all("outline"), ...object.all("outlines", "outline")].flatMap((outline) => {
    // An inner outline is a hole, such as a courtyard.
    if (outline.attributes.outer === "false") return [];
    const corners = outline.children.filter(({ name }) => name === "cornerRoad" || name === "cornerLocal");
    const ring = corners.map((corner) =>
      corner.name === "cornerRoad"
        ? road.line.placeAt(corner.number("s"), corner.number("t"), corner.number("dz", 0))
        : moved(at, corner.number("u"), corner.number("v"), corner.number("z", 0)),
    );
    const top = corners.reduce((highest, corner) => Math.max(highest, corner.number("height", 0)), 0);
    return ring.length > 1 ? [{ ring, height: top || height, isClosed: outline.attributes.closed !== "false" }] : [];
  });
  if (drawn.length > 0) return drawn;
  const [along, across] = [length || 2 * radius, width || 2 * radius];
  return along > 0 && across > 0 ? [{ ring: rectangle(at, along, across), height, isClosed: true }] : [];
}

/** The stripes run along the outline's longer way. */
function crosswalkIn(ring: readonly Point[]): RoadObject[] {
  if (ring.length < 4) return [];
  const first = distance(ring[0]!, ring[1]!) < distance(ring[1]!, ring[2]!) ? 0 : 1;
  const [a, b, c, d] = [0, 1, 2, 3].map((i) => ring[(first + i) % 4]!) as [Point, Point, Point, Point];
  return [{ kind: "crosswalk", points: polylineOf([between(a, b, 0.5), between(c, d, 0.5)]), width: distance(a, b) }];
}

function shapeOf(road: Road, object: XmlElement, instance: Instance): RoadObject[] {
  const type = object.text("type", "none").toLowerCase();
  const { at, width, height } = instance;
  const radius = instance.radius || width / 2;
  if (type === "tree" || type === "vegetation") {
    const tall = height || (type === "tree" ? 8 : 2);
    return [{ kind: "tree", at, height: tall, radius: radius > 0.15 * tall ? radius : 0.36 * tall }];
  }
  if (/pole|post|streetlamp/.test(type)) {
    // RoadRunner gives the box around a post's foot plate and brackets.
    return [{ kind: "pole", at, height: height || 2, radius: Math.min(instance.radius ? 0.3 : 0.15, radius || 0.05) }];
  }
  const turns = turnsNamedIn(`${object.text("name", "")} ${object.text("subtype", "")}`);
  if (turns.length > 0) return [{ kind: "arrow", at: moved(at, -2, 0), turns }];
  // RoadRunner's box is not the shape of a stencil such as the word STOP, or of a signal's arm, which is derived.
  if (/^Stencil_|MastArm/.test(object.text("name", ""))) return [];
  return outlinesOf(road, object, instance).flatMap(({ ring, height, isClosed }): RoadObject[] => {
    const outline = polylineOf(ring);
    if (type === "crosswalk") return crosswalkIn(ring);
    if (type === "parkingspace") return [{ kind: "bay", outline }];
    if (type === "roadmark") return [{ kind: "patch", outline }];
    if (height <= 0) return [];
    if (!isClosed || ring.length < 3) return [{ kind: "barrier", points: outline, height, width: THINNEST_BARRIER }];
    return [{ kind: type === "building" ? "building" : "block", outline, height }];
  });
}

/** A repeat with no distance between copies is one unbroken thing, such as a guard rail or a wall. */
function barrierAlong(road: Road, object: XmlElement, repeat: XmlElement): RoadObject[] {
  const steps = Math.min(MAX_REPEATS, Math.ceil(repeat.number("length") / BARRIER_STEP));
  if (steps < 1) return [];
  const instances = Array.from({ length: steps + 1 }, (_, i) => instanceOf(road, object, repeat, i / steps));
  const { height, width } = instances[steps >> 1]!;
  // Where its height changes, its top is true and its foot goes into the ground.
  const tallest = Math.max(instances[0]!.height, instances[steps]!.height, height);
  const points = polylineOf(instances.map((instance) => lifted(instance.at, instance.height - tallest)));
  return tallest > 0 ? [{ kind: "barrier", points, height: tallest, width: Math.max(width, THINNEST_BARRIER) }] : [];
}

/** Whether it is a file's own wall or roof for one of its tunnels, which would hide the traffic. */
function isTunnelShell(road: Road, object: XmlElement, repeat: XmlElement): boolean {
  const middle = repeat.number("s") + repeat.number("length") / 2;
  const isInside = (tunnel: XmlElement) =>
    middle > tunnel.number("s", 0) && middle < tunnel.number("s", 0) + tunnel.number("length", 0);
  if (repeat.number("distance") > 0 || !road.element.all("objects", "tunnel").some(isInside)) return false;
  const { at, height } = instanceOf(road, object, repeat, 0.5);
  return at.z + height - road.line.stationAt(middle).z > HIGHEST_BARRIER;
}

export function readObject(road: Road, object: XmlElement): RoadObject[] {
  const repeats = object.all("repeat").filter((repeat) => !isTunnelShell(road, object, repeat));
  if (repeats.length === 0 && object.first("repeat")) return [];
  if (repeats.length === 0) return shapeOf(road, object, instanceOf(road, object));
  return repeats.flatMap((repeat) => {
    const [spacing, length] = [repeat.number("distance"), repeat.number("length")];
    if (spacing <= 0) return barrierAlong(road, object, repeat);
    const count = Math.floor(Math.min(length, road.line.length - repeat.number("s")) / spacing + 1e-6) + 1;
    if (count > MAX_REPEATS) throw repeat.fault(`makes ${count} copies, which is more than ${MAX_REPEATS}`);
    const copy = (_: unknown, i: number) => instanceOf(road, object, repeat, length > 0 ? (i * spacing) / length : 0);
    return Array.from({ length: count }, copy).flatMap((instance) => shapeOf(road, object, instance));
  });
}
