import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, type VehicleClass, vehicleClassOf } from "../../frame/index.js";
import { descendants, type XmlElement, xmlRootOf } from "../../text/index.js";
import type { EntityBox, EntityType } from "../esmini/entity.js";
import { Catalogues, type Entry } from "./catalogues.js";
import { attributeOf, type Parameters, parametersOf, readXosc } from "./parameters.js";
import { readStoryboard } from "./storyboard.js";

export interface OpenScenario {
  /** The OpenDRIVE file, if the scenario names one and it was found. */
  road: string | undefined;
  /** The warning for one that was not found. */
  missingRoad: string | undefined;
  types: Map<string, EntityType>;
  /** The entities that it hides, and the obstacles that it moves, adds or deletes. Only a `.dat` records both. */
  hidden: string[];
  changedObstacles: string[];
  /** The kind of a controller that takes its input from another program or a device. */
  outsideController: string | undefined;
  /** The latest time that its stop trigger names, in seconds. */
  stopTimeS: number | undefined;
}

export interface ScenarioOptions {
  /** In place of the declared values. With "unknown", any of them may have been replaced. */
  values?: Parameters | "unknown";
  /** Further folders for its road and catalogues: esmini's `--path`. */
  searchPaths?: readonly string[];
}

const OBJECT_KINDS = ["Vehicle", "Pedestrian", "MiscObject"];
const OUTSIDE_CONTROLLERS = ["ExternalController", "UDPDriverController", "HIDController"];
/** A catalogue's vehicle could tow itself. */
const MAX_TRAILERS = 32;

export const isOpenScenario = (head: string): boolean => /^OpenS(CENARIO|cenario)$/.test(xmlRootOf(head) ?? "");

function typeOf({ element, parameters }: Entry): EntityType {
  const [center, dimensions] = ["Center", "Dimensions"].map((name) => element.first("BoundingBox", name));
  const number = (of: XmlElement | undefined, name: string) => Number(attributeOf(of, name, parameters) || undefined);
  const box: EntityBox = {
    ...{ x: number(center, "x"), y: number(center, "y"), z: number(center, "z") },
    ...{
      length: number(dimensions, "length"),
      width: number(dimensions, "width"),
      height: number(dimensions, "height"),
    },
  };
  const category = attributeOf(
    element,
    element.name === "Vehicle" ? "vehicleCategory" : "pedestrianCategory",
    parameters,
  );
  const vehicleClass: VehicleClass | undefined =
    element.name === "MiscObject" ? "other" : vehicleClassOf(category ?? "");
  const isBox = Object.values(box).every(Number.isFinite) && Math.min(box.length, box.width, box.height) >= 0;
  return { type: attributeOf(element, "name", parameters), class: vehicleClass, box: isBox ? box : undefined };
}

/** Each entity's type, its trailers' and its ghost's too. */
function entityTypesOf(root: XmlElement, globals: Parameters, catalogues: Catalogues, warn: (text: string) => void) {
  const types = new Map<string, EntityType>();
  const objectIn = (holder: XmlElement, outer: Parameters, name: string) => {
    const found = catalogues.entryIn(holder, OBJECT_KINDS, outer);
    const reference = holder.first("CatalogReference");
    const [catalogue = "", entry] = ["catalogName", "entryName"].map((key) => attributeOf(reference, key, outer));
    if (found || !reference || entry === undefined) return found;
    warn(`line ${reference.line}: "${entry}" of "${name}" is in no catalogue "${catalogue}" that was found`);
    // The entry's name is the type all the same.
    types.set(name, { type: entry });
    return undefined;
  };
  for (const entity of root.all("Entities", "ScenarioObject")) {
    let name = attributeOf(entity, "name", globals) ?? "";
    let found = objectIn(entity, globals, name);
    if (found) types.set(`${name}_ghost`, types.get(`${name}_ghost`) ?? typeOf(found));
    for (let towed = 0; found && towed < MAX_TRAILERS; towed++) {
      types.set(name, typeOf(found));
      const trailer: XmlElement | undefined =
        found.element.first("Trailer", "Trailer") ?? found.element.first("Trailer");
      // esmini names a trailer that has no name of its own after the vehicle that tows it.
      name = attributeOf(trailer, "name", found.parameters) ?? `${name}+`;
      found = trailer && objectIn(trailer, found.parameters, name);
    }
  }
  return types;
}

function outsideControllerOf(root: XmlElement, globals: Parameters, catalogues: Catalogues): string | undefined {
  const kindOf = ({ element, parameters }: Entry) => {
    const property = descendants(element, "Property").find(({ attributes }) => attributes.name === "esminiController");
    return attributeOf(property, "value", parameters) ?? attributeOf(element, "name", parameters) ?? "";
  };
  return [...descendants(root, "ObjectController"), ...descendants(root, "AssignControllerAction")]
    .flatMap((holder) => catalogues.entryIn(holder, ["Controller"], globals) ?? [])
    .map(kindOf)
    .find((kind) => OUTSIDE_CONTROLLERS.includes(kind));
}

/** Reads the road and the entities of an `.xosc`. What cannot be found is left out, with a warning. */
export async function readOpenScenario(
  path: string,
  warn: (text: string) => void,
  { values, searchPaths = [] }: ScenarioOptions = {},
): Promise<OpenScenario> {
  const root = await readXosc(path);
  if (!root.first("Entities")) {
    const what = root.first("Catalog") ? "this is a catalogue; give the scenario that uses it" : "it has no <Entities>";
    throw new InputError(`${path}: not an OpenSCENARIO scenario: ${what}`);
  }
  /** Like esmini, we also try a path's last part alone, and in the usual folder for its kind. */
  const locate = (written: string, sibling: string) => {
    const named = written.replaceAll("\\", "/");
    const places = [named, basename(named), ...[".", ".."].map((up) => join(up, sibling, basename(named)))];
    const folders = [dirname(path), ...searchPaths];
    return folders.flatMap((folder) => places.map((place) => resolve(folder, place))).find(existsSync);
  };
  const declared = parametersOf(root, new Map(), values === "unknown" ? undefined : values);
  const globals = values === "unknown" ? new Map() : declared;
  const folders = [...OBJECT_KINDS, "Controller"]
    .flatMap((kind) => root.all("CatalogLocations", `${kind}Catalog`, "Directory"))
    .flatMap((directory) => locate(attributeOf(directory, "path", declared) ?? "", "Catalogs") ?? []);
  const catalogues = await Catalogues.read(descendants(root, "CatalogReference").length > 0 ? folders : [], warn);
  const types = entityTypesOf(root, globals, catalogues, (text) => warn(`${path}: ${text}`));
  const { hidden, changed, stopTimeS } = readStoryboard(root, declared);
  const named = attributeOf(root.first("RoadNetwork", "LogicFile"), "filepath", globals);
  const road = named ? locate(named, "xodr") : undefined;
  return {
    ...{ road, types, stopTimeS },
    missingRoad:
      named && !road ? `${path}: it names the road ${named}, which is not there; give it with --net` : undefined,
    hidden: [...hidden],
    changedObstacles: [...changed].filter((name) => types.get(name)?.class === "other"),
    outsideController: outsideControllerOf(root, globals, catalogues),
  };
}
