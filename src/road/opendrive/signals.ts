import type { XmlElement } from "../../text/index.js";
import type { Marking, Placement, Priority, RoadObject, SignFace, Turn } from "../network.js";
import { moved, polylineOf } from "../polyline.js";
import type { Road } from "./road.js";

/** By the numbers of the German catalogue, which OpenDRIVE's own follows, and of the Swedish and US ones. */
const FACES: readonly (readonly [RegExp, SignFace, string?])[] = [
  [/^(206|R1-1|b\.2)(\.|$)/, "stop", "STOP"],
  [/^(205|R1-2|b\.1)(\.|$)/, "give-way"],
  [/^(306|b\.4)(\.|$)/, "priority"],
  [/^(274|R2-1|c\.31)(\.|$)/, "speed-limit"],
  [/^(1\d\d|a)\./, "warning", "!"],
  [/^(2[5-7]\d|c)\./, "prohibition"],
];
const STOP_LINE = "294";
const CROSSWALK = /^(1000003|293)$/;
const PEDESTRIAN_LIGHT = /^10000(02|07)$/;
/** The catalogue's traffic lights whose three lamps are arrows, by type and subtype. */
const ARROW_LIGHTS: Readonly<Record<string, readonly Turn[]>> = {
  "1000011.10": ["left"],
  "1000011.20": ["right"],
  "1000011.30": ["straight"],
  "1000011.40": ["left", "straight"],
  "1000011.50": ["straight", "right"],
};
const ARROW_TURNS = ["left", "straight", "right"] as const;
/** Anything lower than this, in metres, is paint. */
const THICKEST_PAINT = 0.1;

/** The rule that a signal or a sign sets for the traffic on some of a road's lanes. */
export interface Control {
  readonly road: Road;
  readonly s: number;
  readonly appliesTo: (laneId: number, isForward: boolean) => boolean;
  readonly signal?: string;
  /** The turns that the signal's arrows show. Absent where its lamps are round. */
  readonly arrows?: readonly Turn[];
  readonly priority?: Priority;
}

const codeOf = (signal: XmlElement) => `${signal.text("type", "")}.${signal.text("subtype", "")}`;

function faceOf(signal: XmlElement): { face: SignFace; text: string } {
  const code = codeOf(signal);
  const [, face = "information", text = ""] = FACES.find(([pattern]) => pattern.test(code)) ?? [];
  if (face !== "speed-limit") return { face, text };
  // Without a value, the German subtypes 51 to 63 stand for 10 to 130 km/h. Swedish values count in tens.
  const subtype = Number(signal.attributes.subtype);
  const value = signal.number("value", 0);
  const limit = value > 0 ? value : subtype > 50 && subtype < 64 ? 10 * (subtype - 50) : 0;
  return { face, text: limit > 0 ? String(Math.round(code.startsWith("c") && limit < 15 ? 10 * limit : limit)) : "" };
}

/** A sign that can change, such as a speed limit on a gantry, is dynamic too. */
export function isTrafficLight(signal: XmlElement): boolean {
  const isSign = /Board$/.test(signal.text("type", "")) || FACES.some(([pattern]) => pattern.test(codeOf(signal)));
  return signal.flag("dynamic") && !isSign;
}

/** `place` is the signal itself, or a reference to it from another road. */
export function readControl(road: Road, place: XmlElement, signal: XmlElement): Control | undefined {
  if (signal.flag("invalidated")) return undefined;
  const orientation = place.text("orientation", "none");
  const ranges = place.all("validity").map((range) => [range.number("fromLane"), range.number("toLane")]);
  const appliesTo = (laneId: number, isForward: boolean) =>
    orientation !== (isForward ? "-" : "+") &&
    (ranges.length === 0 || ranges.some((range) => laneId >= Math.min(...range) && laneId <= Math.max(...range)));
  const control = { road, s: place.number("s"), appliesTo };
  if (isTrafficLight(signal)) {
    if (PEDESTRIAN_LIGHT.test(signal.text("type", ""))) return undefined;
    return { ...control, signal: signal.text("id"), arrows: ARROW_LIGHTS[codeOf(signal)] };
  }
  const { face } = faceOf(signal);
  return face === "stop" || face === "give-way"
    ? { ...control, priority: face === "stop" ? "stop" : "minor" }
    : undefined;
}

/** RoadRunner names its arrows by Caltrans's types, as in `Stencil_ArrowType4L`. Types 7 and 8 also point ahead. */
function caltransTurns(type: string, side: string): Turn[] {
  const has = {
    left: /[LB]/.test(side) || type === "8",
    straight: !side || type === "7" || type === "8",
    right: /[RB]/.test(side) || type === "8",
  };
  return ARROW_TURNS.filter((turn) => has[turn]);
}

export function turnsNamedIn(name: string): Turn[] {
  const [, type, side = ""] = /ArrowType(\d)_?([LRB](?![a-z]))?/.exec(name) ?? [];
  const named = /arrow/i.test(name) ? ARROW_TURNS.filter((turn) => name.toLowerCase().includes(turn)) : [];
  return named.length === 0 && type ? caltransTurns(type, side) : named;
}

/** Where a signal stands, which may be far from the s and t at which it applies, and how high its bottom edge is. */
function footOf(
  road: Road,
  signal: XmlElement,
  roads: ReadonlyMap<string, Road>,
): { foot: Placement; zOffset: number } {
  const onRoad = signal.first("positionRoad");
  const owner = onRoad ? roads.get(onRoad.text("roadId")) : road;
  if (!owner) throw signal.fault(`stands on the road "${onRoad?.text("roadId")}", which is missing`);
  const given = onRoad ?? signal;
  const foot = owner.line.placeAt(given.number("s"), given.number("t"));
  const inertial = signal.first("positionInertial");
  if (!inertial) return { foot, zOffset: given.number("zOffset", 0) };
  return {
    foot: { ...foot, x: inertial.number("x"), y: inertial.number("y") },
    zOffset: inertial.number("z") - foot.z,
  };
}

/** A signal's visible objects. */
export function readSignal(
  road: Road,
  signal: XmlElement,
  roads: ReadonlyMap<string, Road>,
): RoadObject | Marking | undefined {
  const [s, t, type] = [signal.number("s"), signal.number("t"), signal.text("type", "")];
  const [height, width] = [signal.number("height", 0), signal.number("width", 0)];
  const onRoad = road.line.placeAt(s, t);
  // It faces the traffic that it is meant for.
  const facing = onRoad.heading + (signal.attributes.orientation === "-" ? 0 : Math.PI) + signal.number("hOffset", 0);
  const { foot, zOffset } = footOf(road, signal, roads);
  /** The middle of a face of this size, whose top is the signal's top. `height` may take in a pole. */
  const faceAt = (size: number) => {
    const up = zOffset + Math.max(height, size) - size / 2;
    return { ...moved(foot, 0, 0, up < 1 && height === 0 ? 2.4 : up), heading: facing };
  };
  if (isTrafficLight(signal)) {
    const lamps = PEDESTRIAN_LIGHT.test(type) ? 2 : 3;
    const head = { ...moved(faceAt(0.32 * lamps), 0.3, 0), signal: signal.text("id"), linkIndex: 0, lamps } as const;
    const arrows = ARROW_LIGHTS[codeOf(signal)];
    return { kind: "signal-head", head: arrows ? { ...head, arrows } : head };
  }
  const turns = turnsNamedIn(signal.text("name", ""));
  if (turns.length > 0) return { kind: "arrow", at: moved({ ...onRoad, heading: facing + Math.PI }, -2, 0), turns };
  if (type === STOP_LINE || CROSSWALK.test(type)) {
    const depth = signal.number("value", 0) > 0 ? signal.number("value") : type === STOP_LINE ? 0.4 : 4;
    const middle = type === STOP_LINE ? s : Math.max(depth / 2, Math.min(s + depth / 2, road.line.length - depth / 2));
    const span = drivenSpan(road, middle, type === STOP_LINE ? signal.attributes.orientation : undefined);
    if (!span) return undefined;
    return type === STOP_LINE
      ? { points: span, width: Math.min(depth, 0.5) }
      : { kind: "crosswalk", points: span, width: depth };
  }
  if (height > 0 && height < THICKEST_PAINT) return undefined;
  const size = Math.min(1.2, width > 0.2 ? width : 0.7);
  return { kind: "sign", at: faceAt(size), size, ...faceOf(signal) };
}

/** The line across the driving lanes at s: those of one orientation, or all. */
function drivenSpan(road: Road, s: number, orientation: string | undefined): Float64Array | undefined {
  const index = road.sectionAt(s);
  const section = road.sections[index]!;
  const spans = section.spansAt(s);
  const corners = section.lanes
    .map(({ id }, column) => ({ id, span: spans[column]!, piece: road.pieces[index]!.get(id) }))
    .filter(({ piece }) => piece?.lane.allows.has("passenger") && orientation !== (piece.isForward ? "-" : "+"))
    .sort((a, b) => a.id - b.id)
    .flatMap(({ id, span }) => (id < 0 ? [span.outer, span.inner] : [span.inner, span.outer]));
  return corners.length > 0 ? polylineOf([corners[0]!, corners.at(-1)!]) : undefined;
}
