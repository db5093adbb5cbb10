import { chained } from "../lane-map/lines.js";
import { LANE_USES, type LaneUse, type Strip } from "../lane-map/strip.js";
import type { Point } from "../network.js";
import { V_CLASSES } from "../permissions.js";
import { areaOf, distance } from "../polyline.js";
import type { OsmMap, Relation, Tags } from "./osm.js";

/** By `subtype`. Any other is a street. */
const USES = new Map<string | undefined, LaneUse>(
  Object.entries({
    highway: LANE_USES.motorway,
    play_street: LANE_USES.shared,
    bus_lane: LANE_USES.bus,
    emergency_lane: LANE_USES.shoulder,
    road_shoulder: LANE_USES.shoulder,
    bicycle_lane: LANE_USES.cycle,
    shared_walkway: LANE_USES.path,
    walkway: LANE_USES.footway,
    stairs: LANE_USES.footway,
    crosswalk: LANE_USES.crossing,
    rail: LANE_USES.tram,
  }),
);
/** By what follows `participant:`. */
const PARTICIPANTS: Readonly<Record<string, readonly string[]>> = {
  vehicle: V_CLASSES.motor,
  "vehicle:car": ["passenger", "private", "taxi"],
  "vehicle:bus": ["bus", "coach"],
  "vehicle:truck": ["truck", "trailer", "delivery"],
  "vehicle:motorcycle": ["motorcycle", "moped"],
  "vehicle:taxi": ["taxi"],
  "vehicle:emergency": ["emergency"],
  bicycle: ["bicycle"],
  pedestrian: ["pedestrian"],
};
/** Metres a second for each unit. Lanelet2 takes a bare number for km/h. */
const SPEED_UNITS: Readonly<Record<string, number>> = {
  "": 1 / 3.6,
  kmh: 1 / 3.6,
  kph: 1 / 3.6,
  mph: 0.44704,
  ms: 1,
  mps: 1,
};

const isYes = (value: string | undefined) => /^(yes|true|1)$/i.test(value ?? "");

/** Where any `participant:` is given, only those may use it. */
function useOf(tags: Tags): LaneUse {
  const use = USES.get(tags.subtype) ?? LANE_USES.street;
  const classes = Object.entries(PARTICIPANTS).flatMap(([name, all]) =>
    isYes(tags[`participant:${name}`]) ? all : [],
  );
  if (classes.length === 0) return use;
  const isPath = use === LANE_USES.street && classes.every((name) => name === "bicycle" || name === "pedestrian");
  return {
    ...(isPath ? (classes.includes("pedestrian") ? LANE_USES.path : LANE_USES.cycle) : use),
    allows: new Set(classes),
  };
}

/** In m/s, from a text such as `50`, `30 km/h` or `25mph`. */
export function speedOf(text = ""): number | undefined {
  const [, value, unit = ""] = /^(\d+(?:\.\d+)?)\s*([a-z/]*)$/.exec(text.toLowerCase()) ?? [];
  return Number(value) * (SPEED_UNITS[unit.replace("/", "")] ?? 0) || undefined;
}

/** INTERACTION's maps make some borders of several ways. */
function borderOf(map: OsmMap, lanelet: Relation, side: "left" | "right"): Point[] {
  const [border, apart] = chained(map.waysOf(lanelet, side).map(({ points }) => points));
  if (!border) throw lanelet.element.fault(`has no ${side} border`);
  if (apart) throw lanelet.element.fault(`has ${side} borders that do not join`);
  return border;
}

/** A way may run either way. The driving direction is the one in which the left border lies on the left. */
function alignedBorders(map: OsmMap, lanelet: Relation): Pick<Strip, "left" | "right"> {
  const [left, right] = [borderOf(map, lanelet, "left"), borderOf(map, lanelet, "right")];
  if (left.length + right.length < 3) throw lanelet.element.fault("has no length");
  const gap = (ofLeft: number, ofRight: number) => distance(left.at(ofLeft)!, right.at(ofRight)!);
  if (gap(0, 0) + gap(-1, -1) > gap(0, -1) + gap(-1, 0)) right.reverse();
  const isBackward = areaOf([...right, ...left.toReversed()]) < 0;
  return isBackward ? { left: left.reverse(), right: right.reverse() } : { left, right };
}

/** One strip, or one for each direction of a lanelet that vehicles may use both ways. */
export function stripsOf(map: OsmMap, lanelet: Relation, rules: Pick<Strip, "control" | "speedLimit">): Strip[] {
  const { id, tags } = lanelet;
  const strip: Strip = {
    ...useOf(tags),
    ...alignedBorders(map, lanelet),
    id,
    street: tags.road_name || undefined,
    speedLimit: speedOf(tags.speed_limit) ?? rules.speedLimit,
    control: rules.control,
    // Autoware gives each lanelet in a junction a turn.
    isInJunction: tags.turn_direction ? true : undefined,
  };
  const isTwoWay =
    Boolean(tags.one_way) && !isYes(tags.one_way) && strip.allows.size > Number(strip.allows.has("pedestrian"));
  if (!isTwoWay || strip.type === "crossing") return [strip];
  return [
    strip,
    { ...strip, id: `${id}r`, left: strip.right.toReversed(), right: strip.left.toReversed(), control: undefined },
  ];
}
