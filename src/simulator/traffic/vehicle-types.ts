import {
  type BoundingBox,
  describe,
  InputError,
  type VehicleClass,
  type VehicleDescription,
} from "../../frame/index.js";
import { type Definition, naturalFormOf } from "../../vehicle-manager/index.js";
import type { BehaviorTree } from "../behavior/tree.js";
import type { Access } from "../map/access.js";
import { LARGE, SMALL } from "../map/swept-path.js";
import type { TrafficMap } from "../map/traffic-map.js";
import type { Driver } from "./idm.js";

export interface Trailer {
  readonly description: VehicleDescription;
  readonly length: number;
  /** Metres behind the towing vehicle's front: the hitch, and the trailer's own front. */
  readonly hitch: number;
  readonly front: number;
}

/** What the vehicles of one entry of the fleet have in common. */
export interface VehicleType {
  readonly description: VehicleDescription;
  readonly box: BoundingBox;
  readonly trailer: Trailer | undefined;
  /** With the trailer. */
  readonly length: number;
  readonly access: Access;
  readonly driver: Driver;
  readonly tree: BehaviorTree;
  readonly hasSiren: boolean;
  readonly share: number;
}

export interface VehicleTypeOptions {
  readonly tree: BehaviorTree;
  readonly share?: number;
  readonly driver?: Partial<Driver>;
  readonly trailer?: Definition;
  readonly hasSiren?: boolean;
}

const CAR: Driver = {
  desiredSpeed: 36,
  timeGap: 1.1,
  minGap: 2,
  acceleration: 2,
  braking: 2,
  politeness: 0.25,
  spread: 0.12,
};

/** SUMO's class for lane permissions, the share of the default fleet, and how the driver differs from a car's. */
const BY_CLASS: Partial<Record<VehicleClass, readonly [string, number, Partial<Driver>]>> = {
  car: ["passenger", 78, {}],
  van: ["delivery", 10, { desiredSpeed: 33, acceleration: 1.6 }],
  bus: ["bus", 2, { desiredSpeed: 26, timeGap: 1.5, acceleration: 1.1, braking: 1.6 }],
  truck: ["truck", 4, { desiredSpeed: 23.5, timeGap: 1.6, acceleration: 1, braking: 1.6 }],
  motorcycle: ["motorcycle", 2, { timeGap: 1, acceleration: 2.6 }],
  bicycle: ["bicycle", 8, { desiredSpeed: 5.3, timeGap: 1, minGap: 1, acceleration: 1.1 }],
};
/** Weaker motor vehicles, such as mopeds, would hold up traffic, and are left out of the default fleet. */
const MIN_POWER_KW = 15;

const classOf = (definition: Definition) => definition.class ?? naturalFormOf(definition.asset).class;

/** `key` is the name's path in its file, for the error message. */
export function definitionNamed(definitions: readonly Definition[], name: string, key: string): Definition {
  const found = definitions.find((row) => row.name.toLowerCase() === name.toLowerCase());
  if (!found) throw new InputError(`${key}: the definition table has no row "${name}"`);
  return found;
}

export function describeDefinition(definition: Definition): VehicleDescription {
  const size = (side: keyof BoundingBox) =>
    definition.boundingBox[side] || naturalFormOf(definition.asset).boundingBox[side];
  const boundingBox = { length: size("length"), width: size("width"), height: size("height") };
  return describe({ type: definition.name, class: classOf(definition), boundingBox });
}

export function coupleTrailer(towing: Definition, towingLength: number, trailer: Definition): Trailer {
  const description = describeDefinition(trailer);
  const { length } = description.boundingBox!;
  // A semitrailer's kingpin lies over the tractor's rear axle, 1.6 m behind the trailer's front.
  if (towing.asset === "tractor-unit")
    return { description, length, hitch: towingLength - 1.4, front: towingLength - 3 };
  return { description, length, hitch: towingLength, front: towingLength + 0.15 };
}

/** The description must have a bounding box. */
export function vehicleTypeOf(
  map: TrafficMap,
  description: VehicleDescription,
  options: VehicleTypeOptions,
  trailer?: Trailer,
): VehicleType {
  const box = description.boundingBox!;
  const { tree, share = 1, hasSiren = false } = options;
  const length = trailer ? trailer.front + trailer.length : box.length;
  const [permission, , classDriver] = BY_CLASS[description.class ?? "car"] ?? BY_CLASS.car!;
  const access = map.accessFor(permission, length > SMALL.length || box.width > SMALL.width);
  const driver = { ...CAR, ...classDriver, ...options.driver };
  return { description, box, trailer, length, access, driver, tree, hasSiren, share };
}

export function vehicleTypeOfDefinition(
  map: TrafficMap,
  definition: Definition,
  options: VehicleTypeOptions,
): VehicleType {
  const description = describeDefinition(definition);
  const hasSiren = options.hasSiren ?? ["ambulance", "police"].includes(definition.asset);
  const trailer = options.trailer && coupleTrailer(definition, description.boundingBox!.length, options.trailer);
  return vehicleTypeOf(map, description, { ...options, hasSiren }, trailer);
}

/** Every road vehicle of the table, in about the shares of a European town. Bicycles come only with cycle lanes. */
export function defaultFleet(
  map: TrafficMap,
  definitions: readonly Definition[],
  options: VehicleTypeOptions,
): VehicleType[] {
  const hasCycleLanes = map.ways.lanes.some(({ material }) => material === "cycleway");
  const semitrailer = definitions.find(({ asset }) => asset === "trailer");
  const rows = definitions.filter((row) => {
    const isSlow = classOf(row) === "bicycle" ? !hasCycleLanes : (row.powerKw ?? MIN_POWER_KW) < MIN_POWER_KW;
    return BY_CLASS[classOf(row)] && !isSlow && describeDefinition(row).boundingBox!.length <= LARGE.length;
  });
  return rows.map((row) => {
    const share = BY_CLASS[classOf(row)]![1] / rows.filter((other) => classOf(other) === classOf(row)).length;
    const trailer = row.asset === "tractor-unit" ? semitrailer : undefined;
    return vehicleTypeOfDefinition(map, row, { ...options, share, trailer });
  });
}
