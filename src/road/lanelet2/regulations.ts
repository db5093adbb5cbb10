import type { Strip } from "../lane-map/strip.js";
import type { Placement, RoadObject, SignFace } from "../network.js";
import { between, headingOf, lifted } from "../polyline.js";
import { speedOf } from "./lanelets.js";
import { numberTag, type OsmMap, type Relation, type Way } from "./osm.js";

/** By a sign's `subtype`: its country, and its number there. */
const FACES: readonly (readonly [RegExp, SignFace, string?])[] = [
  [/^(de206|usR1-1|stop_sign)$/, "stop", "STOP"],
  [/^(de205|usR1-2)$/, "give-way"],
  [/^de30[16]$/, "priority"],
  [/^(de274|usR2-1)/, "speed-limit"],
  [/^de1\d\d/, "warning", "!"],
  [/^de2[5-7]\d/, "prohibition"],
];
// All in metres.
/** For a sign or a light that the map leaves on the ground. */
const USUAL_HEIGHT = { sign: 2.4, light: 2.9 };
const SIGN_SIZE = 0.7;

const faceOf = ({ tags }: Way) => FACES.find(([pattern]) => pattern.test(tags.subtype ?? ""));

/** What the regulatory elements say to one lanelet. */
export function rulesOf(
  map: OsmMap,
  lanelet: Relation,
  elements: ReadonlyMap<string, Relation>,
): Pick<Strip, "control" | "speedLimit"> {
  let control: Strip["control"];
  let speedLimit: number | undefined;
  for (const element of map
    .membersOf(lanelet, "relation", "regulatory_element")
    .flatMap((id) => elements.get(id) ?? [])) {
    const { subtype, sign_type } = element.tags;
    const signs = map.membersOf(element, "way", "refers").flatMap((id) => map.ways.get(id) ?? []);
    const mustStop = signs.some((sign) => faceOf(sign)?.[1] === "stop");
    if (subtype === "speed_limit") speedLimit = speedOf(sign_type);
    else if (subtype === "traffic_light") control = { ...control, signal: element.id };
    else if (subtype === "all_way_stop") control = { ...control, priority: "all-way-stop" };
    else if (
      map.membersOf(element, "relation", "yield").includes(lanelet.id) ||
      (subtype === "traffic_sign" && mustStop)
    )
      control = { ...control, priority: mustStop ? "stop" : "minor" };
  }
  return { control, speedLimit };
}

/** A sign's or a light's way runs along its lower edge, from left to right as its traffic sees it. */
function placeOf(way: Way, roadZ: (at: Placement) => number, usualHeight: number, size: number): Placement {
  const [a, b] = [way.points[0]!, way.points.at(-1)!];
  const edge = { ...between(a, b, 0.5), heading: headingOf(a, b) - Math.PI / 2 };
  const ground = roadZ(edge);
  return edge.z - ground > 1 ? { ...edge, ...lifted(edge, size / 2) } : { ...edge, z: ground + usualHeight };
}

export function signOf(way: Way, roadZ: (at: Placement) => number): RoadObject {
  const [, face = "information", text = ""] = faceOf(way) ?? [];
  return { kind: "sign", at: placeOf(way, roadZ, USUAL_HEIGHT.sign, SIGN_SIZE), face, size: SIGN_SIZE, text };
}

/** `signal` is the id of the regulatory element that it shows. */
export function signalHeadOf(way: Way, signal: string, roadZ: (at: Placement) => number): RoadObject {
  const lamps = way.tags.subtype === "red_green" ? 2 : 3;
  const at = placeOf(way, roadZ, USUAL_HEIGHT.light, numberTag(way, "height") ?? 1);
  return { kind: "signal-head", head: { ...at, signal, linkIndex: 0, lamps } };
}
