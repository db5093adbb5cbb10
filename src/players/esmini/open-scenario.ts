import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { readText, withFile } from "../../files/index.js";
import { InputError, type VehicleClass, vehicleClassOf } from "../../protocol/index.js";
import { descendants, parseXml, type XmlElement, xmlRootOf } from "../../text/index.js";
import type { EntityBox, EntityType } from "./entity.js";

export interface OpenScenario {
  /** The OpenDRIVE file, if the scenario names one and it was found. */
  road: string | undefined;
  types: Map<string, EntityType>;
}

type Parameters = ReadonlyMap<string, string>;
const OBJECT_KINDS = ["Vehicle", "Pedestrian", "MiscObject"];
/** A catalogue's vehicle could tow itself. */
const MOST_TRAILERS = 32;

export const isOpenScenario = (head: string): boolean => xmlRootOf(head) === "OpenSCENARIO";

const child = (element: XmlElement | undefined, name: string) => element?.children.find((one) => one.name === name);
const readXml = (path: string) =>
  withFile(path, async () => parseXml(await readText(path), (name) => name !== "Storyboard"));

/** An attribute with its `$parameter` filled in. Undefined for an unknown parameter or an expression. */
function attributeOf(element: XmlElement | undefined, attribute: string, parameters: Parameters): string | undefined {
  const text = element?.attributes[attribute];
  return text?.startsWith("$") ? parameters.get(text.replace(/^\$\{\s*\$(\w+)\s*\}$|^\$/, "$1")) : text;
}

/** The outer parameters, then the element's own, of which `assigned` may replace some. */
function parametersOf(element: XmlElement, outer: Parameters, assigned: Parameters = new Map()): Parameters {
  const parameters = new Map(outer);
  for (const declaration of child(element, "ParameterDeclarations")?.children ?? []) {
    const name = declaration.attributes.name?.replace(/^\$/, "") ?? "";
    const value = assigned.get(name) ?? attributeOf(declaration, "value", parameters);
    if (value === undefined) parameters.delete(name);
    else parameters.set(name, value);
  }
  return parameters;
}

function typeOf(object: XmlElement, parameters: Parameters): EntityType {
  const [center, dimensions] = ["Center", "Dimensions"].map((name) => child(child(object, "BoundingBox"), name));
  const number = (element: XmlElement | undefined, name: string) =>
    Number(attributeOf(element, name, parameters) || undefined);
  const box: EntityBox = {
    ...{ x: number(center, "x"), y: number(center, "y"), z: number(center, "z") },
    ...{
      length: number(dimensions, "length"),
      width: number(dimensions, "width"),
      height: number(dimensions, "height"),
    },
  };
  const category = attributeOf(
    object,
    object.name === "Vehicle" ? "vehicleCategory" : "pedestrianCategory",
    parameters,
  );
  const vehicleClass: VehicleClass | undefined =
    object.name === "MiscObject" ? "other" : vehicleClassOf(category ?? "");
  const isBox = Object.values(box).every(Number.isFinite) && Math.min(box.length, box.width, box.height) >= 0;
  return { type: attributeOf(object, "name", parameters), class: vehicleClass, box: isBox ? box : undefined };
}

/** A path as a scenario names it. Like esmini, we also try its last part beside the scenario, and in a sibling folder. */
function locate(scenario: string, named: string, sibling: string): string | undefined {
  const path = named.replaceAll("\\", "/");
  const places = [path, basename(path), join("..", sibling, basename(path))];
  return places.map((place) => resolve(dirname(scenario), place)).find(existsSync);
}

/** The entries of the catalogues that a scenario refers to, by catalogue and name. */
async function readCatalogues(path: string, root: XmlElement, parameters: Parameters, warn: (text: string) => void) {
  const catalogues = new Map<string, XmlElement[]>();
  const folders = (child(root, "CatalogLocations")?.children ?? [])
    .filter(({ name }) => OBJECT_KINDS.some((kind) => name === `${kind}Catalog`))
    .map((location) => locate(path, attributeOf(child(location, "Directory"), "path", parameters) ?? "", "Catalogs"));
  for (const folder of new Set(folders)) {
    if (!folder || !statSync(folder).isDirectory()) continue;
    for (const file of readdirSync(folder).filter((name) => /\.xosc$/i.test(name))) {
      const xml = await readXml(join(folder, file)).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        warn(error.message);
      });
      const catalogue = child(xml ?? undefined, "Catalog");
      // The standard finds a catalogue by its name, and esmini by its file's.
      for (const name of catalogue ? [catalogue.attributes.name ?? "", file.replace(/\.xosc$/i, "")] : [])
        catalogues.set(name, [...(catalogues.get(name) ?? []), ...catalogue!.children]);
    }
  }
  return catalogues;
}

/** The road and the entities' types of an `.xosc`. What cannot be found is left out, with a warning. */
export async function readOpenScenario(
  path: string,
  warn: (text: string) => void,
  wantsRoad = true,
): Promise<OpenScenario> {
  const root = await readXml(path);
  const entities = child(root, "Entities");
  if (root.name !== "OpenSCENARIO" || !entities) {
    const what = child(root, "Catalog")
      ? "this is a catalogue; give the scenario that uses it"
      : "it has no <Entities>";
    throw new InputError(`${path}: not an OpenSCENARIO scenario: ${what}`);
  }
  const globals = parametersOf(root, new Map());
  const usesCatalogues = descendants(entities, "CatalogReference").length > 0;
  const catalogues = usesCatalogues ? await readCatalogues(path, root, globals, warn) : undefined;

  const objectIn = (holder: XmlElement, outer: Parameters, name: string) => {
    const inline = holder.children.find((one) => OBJECT_KINDS.includes(one.name));
    if (inline) return { object: inline, parameters: parametersOf(inline, outer) };
    const reference = child(holder, "CatalogReference");
    if (!reference) return undefined;
    const [catalogue = "", entry] = ["catalogName", "entryName"].map((key) => attributeOf(reference, key, outer));
    const object = catalogues?.get(catalogue)?.find(({ attributes }) => attributes.name === entry);
    if (!object) {
      warn(`${path}: line ${reference.line}: "${entry}" of "${name}" is in no catalogue "${catalogue}" that was found`);
      // The entry's name is the type all the same.
      types.set(name, { type: entry });
      return undefined;
    }
    const assigned = descendants(reference, "ParameterAssignment").flatMap((assignment) => {
      const value = attributeOf(assignment, "value", outer);
      return value === undefined
        ? []
        : [[assignment.attributes.parameterRef?.replace(/^\$/, "") ?? "", value] as const];
    });
    return { object, parameters: parametersOf(object, outer, new Map(assigned)) };
  };

  const types = new Map<string, EntityType>();
  for (const entity of descendants(entities, "ScenarioObject")) {
    let name = attributeOf(entity, "name", globals) ?? "";
    let found = objectIn(entity, globals, name);
    if (found) types.set(`${name}_ghost`, types.get(`${name}_ghost`) ?? typeOf(found.object, found.parameters));
    for (let towed = 0; found && towed < MOST_TRAILERS; towed++) {
      types.set(name, typeOf(found.object, found.parameters));
      const hitched = child(found.object, "Trailer");
      const trailer = child(hitched, "Trailer") ?? hitched;
      // esmini names a trailer that has no name of its own after the vehicle that tows it.
      name = attributeOf(trailer, "name", found.parameters) ?? `${name}+`;
      found = trailer && objectIn(trailer, found.parameters, name);
    }
  }

  const named = wantsRoad && attributeOf(child(child(root, "RoadNetwork"), "LogicFile"), "filepath", globals);
  const road = named ? locate(path, named, "xodr") : undefined;
  if (named && !road) warn(`${path}: it names the road ${named}, which is not there; give it with --net`);
  return { road, types };
}
