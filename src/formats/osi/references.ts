import type { Reference } from "./osi.generated.js";

/*
 * `source_reference` has two dialects. The standard's goes by position: an OpenSCENARIO entity is its kind and its
 * name, and a lamp is its OpenDRIVE signal's id. esmini's is a list of `key:value`. We read both, and write both.
 */
interface Source {
  references: Reference[];
}

const OPEN_SCENARIO = "net.asam.openscenario";
const OPEN_DRIVE = "net.asam.opendrive";
const ENTITY_KINDS = ["Vehicle", "Pedestrian", "MiscObject"] as const;

const isEntityKind = (text: string | undefined) => ENTITY_KINDS.some((kind) => kind === text);

/** What follows `key:`, as in `entity_name:Ego`. */
export function referenced({ references }: Source, key: string): string | undefined {
  for (const { identifiers } of references) {
    const text = identifiers.findLast((one) => one.startsWith(key) && one[key.length] === ":");
    if (text) return text.slice(key.length + 1);
  }
  return undefined;
}

function standardEntityOf({ references }: Source): string[] | undefined {
  return references.find(({ type, identifiers }) => type === OPEN_SCENARIO && isEntityKind(identifiers[0]))
    ?.identifiers;
}

export function entityNameOf(object: Source): string | undefined {
  return referenced(object, "entity_name") || referenced(object, "object_name") || standardEntityOf(object)?.[1];
}

/** Whether a stationary object is a scenario's obstacle. The others belong to the road. */
export function isObstacle(object: Source): boolean {
  return (referenced(object, "object_type") ?? standardEntityOf(object)?.[0]) === "MiscObject";
}

export function signalIdOf(lamp: Source): string | undefined {
  return (
    referenced(lamp, "traffic_light_id") ?? lamp.references.find(({ type }) => type === OPEN_DRIVE)?.identifiers[0]
  );
}

export function entityReferences(
  kind: (typeof ENTITY_KINDS)[number],
  id: string,
  name: string,
  type?: string,
): Reference[] {
  const keyed = [`entity_id:${id}`, `entity_name:${name}`, ...(type ? [`type_name:${type}`] : [])];
  return [{ type: OPEN_SCENARIO, identifiers: [kind, name, ...keyed] }];
}

export function signalReferences(signal: string): Reference[] {
  return [{ type: OPEN_DRIVE, identifiers: [signal, `traffic_light_id:${signal}`] }];
}
