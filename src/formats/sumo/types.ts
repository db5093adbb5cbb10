import type { VehicleDescription } from "../../frame/index.js";
import { descendants, parseXml, type XmlElement } from "../../text/index.js";
import { parseSumoColor } from "./color.js";
import {
  CARRIAGE_KEYS,
  describeSumo,
  RENAMED_CLASSES,
  type SumoKind,
  type SumoType,
  sumoName,
} from "./vehicle-type.js";

const DEFAULT_TYPES: [string, SumoType][] = [
  ["DEFAULT_VEHTYPE", { vClass: "passenger" }],
  ["DEFAULT_PEDTYPE", { vClass: "pedestrian" }],
  ["DEFAULT_BIKETYPE", { vClass: "bicycle" }],
  ["DEFAULT_TAXITYPE", { vClass: "taxi" }],
  ["DEFAULT_RAILTYPE", { vClass: "rail" }],
  ["DEFAULT_CONTAINERTYPE", { vClass: "container" }],
];
/** The one default size in which SUMO's versions are known to differ. */
const CONTAINER_TYPE_BEFORE_1_21: SumoType = { vClass: "ignoring", length: 6.1, width: 2.4, height: 2.6 };
const DEFAULT_TYPE_OF = { vehicle: "", person: "DEFAULT_PEDTYPE", container: "DEFAULT_CONTAINERTYPE" };

const KIND_OF_ELEMENT = new Map<string, SumoKind>([
  ["vehicle", "vehicle"],
  ["trip", "vehicle"],
  ["flow", "vehicle"],
  ["person", "person"],
  ["personFlow", "person"],
  ["container", "container"],
  ["containerFlow", "container"],
]);
const STRUCTURE = new Set(["vType", "vTypeDistribution", "param", "interval", "include"]);

/** A whole vehicle or trip without a colour, in the two forms that make up nearly all of a city's route file. */
const PLAIN_VEHICLE = /<(?:vehicle|trip)\s(?![^<>]*color)[^<>]*(?:\/>|>\s*<route\s[^<>]*\/>\s*<\/vehicle>)/g;

/** They add nothing to FCD, and parsing them takes as long as reading seconds of the log. Lines keep their numbers. */
const withoutPlainVehicles = (xml: string) =>
  xml.replace(PLAIN_VEHICLE, (element) => "\n".repeat(element.split("\n").length - 1));

/** What FCD leaves out, from route and additional files: each type's size, class and shape, and own colours. */
export class SumoTypes {
  private readonly types = new Map(DEFAULT_TYPES);
  /** By the name of a vehicle, person or flow. */
  private readonly members = new Map<string, { type?: string; color?: string }>();
  private readonly descriptions = {
    vehicle: new Map<string, VehicleDescription>(),
    others: new Map<string, VehicleDescription>(),
  };
  /** Types that a recording used and no file defined. */
  readonly missing = new Set<string>();

  readonly has = (typeId: string): boolean => this.types.has(typeId);
  /** Whether the files define any person or container. */
  listsTransportables = false;

  /** Call before `describe`. Otherwise the defaults are those of the newest SUMO. */
  useDefaultsOf([major, minor]: readonly [number, number]): void {
    const id = DEFAULT_TYPE_OF.container;
    const isRedefined = this.types.get(id) !== new Map(DEFAULT_TYPES).get(id);
    if (!isRedefined && (major < 1 || (major === 1 && minor < 21))) this.types.set(id, CONTAINER_TYPE_BEFORE_1_21);
  }

  /** Returns its warnings, and the files that it includes. */
  add(xml: string): { warnings: string[]; includes: string[] } {
    const root = parseXml(withoutPlainVehicles(xml), (name, attributes) => {
      const kind = KIND_OF_ELEMENT.get(name);
      return kind ? kind !== "vehicle" || "color" in attributes : STRUCTURE.has(name);
    });
    const warnings: string[] = [];
    for (const element of descendants(root, "vType")) this.addType(element, warnings);
    for (const [elementName, kind] of KIND_OF_ELEMENT) {
      for (const { attributes } of descendants(root, elementName)) {
        this.listsTransportables ||= kind !== "vehicle";
        this.members.set(sumoName(kind, attributes.id ?? ""), {
          type: attributes.type,
          color: parseSumoColor(attributes.color),
        });
      }
    }
    return { warnings, includes: descendants(root, "include").flatMap(({ attributes }) => attributes.href ?? []) };
  }

  private addType({ attributes, children, line }: XmlElement, warnings: string[]): void {
    const metres = (key: string, text = attributes[key]) => {
      if (text === undefined) return undefined;
      if (Number(text) >= 0 && Number(text) < 1e5) return Number(text);
      warnings.push(`line ${line}: vType "${attributes.id}": ${key} "${text}" is not a size, so the class's is used`);
      return undefined;
    };
    const parameter = (key: string) => children.find((child) => child.attributes.key === key)?.attributes.value;
    const base = this.types.get(attributes.refId ?? "");
    this.types.set(attributes.id ?? "", {
      vClass: RENAMED_CLASSES.get(attributes.vClass ?? "") ?? attributes.vClass ?? base?.vClass ?? "passenger",
      guiShape: attributes.guiShape ?? base?.guiShape,
      length: metres("length") ?? base?.length,
      width: metres("width") ?? base?.width,
      height: metres("height") ?? base?.height,
      color: parseSumoColor(attributes.color) ?? base?.color,
      carriages: Object.fromEntries(CARRIAGE_KEYS.map((key) => [key, metres(key, parameter(key))])),
    });
  }

  /** A flow's members are named `flow.0`, `flow.1` and so on. */
  private member(name: string): { type?: string; color?: string } | undefined {
    return this.members.get(name) ?? this.members.get(name.slice(0, Math.max(0, name.lastIndexOf("."))));
  }

  /** A row's kind, inferred from its type where the row does not state it. A person may share its id with a vehicle. */
  kindOf(id: string, typeId: string): SumoKind | undefined {
    const [container, person] = [this.member(sumoName("container", id)), this.member(sumoName("person", id))];
    const type = this.types.get(typeId) ?? this.types.get(typeId.split("@")[0]!);
    if (typeId === DEFAULT_TYPE_OF.container || container?.type === typeId) return "container";
    if (typeId === DEFAULT_TYPE_OF.person || type?.vClass === "pedestrian" || person?.type === typeId) return "person";
    // A type that is not among the vTypes is a distribution, which may have given this one.
    const mayBeDrawn = [container, person].some((member) => member?.type && !this.types.has(member.type));
    return type && !mayBeDrawn ? "vehicle" : undefined;
  }

  /** `typeId` is empty where the recording gives none, as older SUMOs do for persons. */
  describe(kind: SumoKind, name: string, givenTypeId: string): VehicleDescription {
    const member = this.members.size > 0 ? this.member(name) : undefined;
    const typeId = givenTypeId || member?.type || DEFAULT_TYPE_OF[kind];
    const isPlain = kind === "vehicle" && !member?.color;
    const cache = isPlain ? this.descriptions.vehicle : this.descriptions.others;
    const key = isPlain ? typeId : `${kind} ${member?.color} ${typeId}`;
    let description = cache.get(key);
    if (!description) {
      const original = typeId.split("@")[0]!;
      const type = this.types.get(typeId) ?? this.types.get(original);
      if (!type && typeId) this.missing.add(original);
      description = describeSumo(kind, typeId, type, member?.color);
      cache.set(key, description);
    }
    return description;
  }
}
