import type { XmlElement } from "../../text/index.js";
import type { Material } from "../network.js";
import { V_CLASSES } from "../permissions.js";
import { byS, recordAt } from "./cubic.js";

interface Use {
  readonly material: Material;
  readonly allows: ReadonlySet<string>;
}

const use = (material: Material, ...classes: string[]): Use => ({ material, allows: new Set(classes) });
const TRAFFIC = use("asphalt", ...V_CLASSES.motor, "bicycle");
const NO_ACCESS = use("asphalt");
const DRIVEN = /^(driving|entry|exit|onRamp|offRamp|connectingRamp|slipLane|bidirectional|mwyEntry|mwyExit)$/i;
/** By the lane's type, in lower case. */
const USES = new Map(
  Object.entries({
    biking: use("cycleway", "bicycle"),
    sidewalk: use("pavement", "pedestrian"),
    walking: use("pavement", "pedestrian"),
    shared: use("asphalt", ...TRAFFIC.allows, "pedestrian"),
    bus: use("asphalt", "bus", "coach"),
    taxi: use("asphalt", "taxi"),
    hov: use("asphalt", "hov", "bus"),
    tram: use("concrete", "tram"),
    rail: use("ballast", ...V_CLASSES.rail),
    curb: use("concrete"),
    border: use("concrete"),
    median: use("verge"),
    none: use("verge"),
  }),
);
/** Those of `<access>`'s restrictions that name a kind of vehicle. `throughTraffic` and `simulator`, say, do not. */
const RESTRICTIONS = new Map(
  Object.entries({
    pedestrian: ["pedestrian"],
    passengerCar: ["passenger", "private", "vip", "evehicle", "hov", "taxi"],
    bus: ["bus", "coach"],
    delivery: ["delivery"],
    emergency: ["emergency", "authority"],
    taxi: ["taxi"],
    truck: ["truck", "trailer"],
    trucks: ["truck", "trailer"],
    bicycle: ["bicycle"],
    motorcycle: ["motorcycle", "moped"],
    HOV: ["hov"],
  }),
);
/** A `border` lane wider than this, in metres, is a grass verge and not a gutter. */
const WIDEST_GUTTER = 3;

/** The classes that the `<access>` rules in force at `sOffset` allow and deny. A later rule replaces all earlier ones. */
function accessAt(lane: XmlElement, sOffset: number): Record<"allow" | "deny", string[]> {
  const rules = lane.all("access").map((element) => ({ element, s: element.number("sOffset", 0) }));
  const since = recordAt(rules.sort(byS), sOffset)?.s;
  const classes = (rule: string) =>
    rules
      // OpenDRIVE 1.4 has no `rule`, and lists who is kept out. From 1.8, restrictions are child elements.
      .filter(({ element, s }) => s === since && element.text("rule", "deny") === rule)
      .flatMap(({ element }) => [
        element.text("restriction", ""),
        ...element.all("restriction").map((restriction) => restriction.text("type", "")),
      ])
      .flatMap((restriction) => RESTRICTIONS.get(restriction) ?? []);
  return { allow: classes("allow"), deny: classes("deny") };
}

/** What a lane is made of and who may use it, `sOffset` metres into its section. */
export function laneUse(lane: XmlElement, sOffset: number, width: number): Use {
  const type = lane.text("type", "none").toLowerCase();
  if (type === "border" && width > WIDEST_GUTTER) return use("verge");
  const byType = USES.get(type) ?? (DRIVEN.test(type) ? TRAFFIC : NO_ACCESS);
  const { allow, deny } = accessAt(lane, sOffset);
  if (allow.length + deny.length === 0) return byType;
  const classes = (allow.length > 0 ? allow : [...byType.allows]).filter((name) => !deny.includes(name));
  const isPath = type === "shared" && !V_CLASSES.motor.some((name) => classes.includes(name));
  return use(isPath ? "pavement" : byType.material, ...classes);
}
