import {
  addSlot,
  type BoundingBox,
  describe,
  type Frame,
  LIMITS,
  printed,
  setAttribute,
  shiftAlongAxes,
  type VehicleClass,
  type VehicleDescription,
  wrapAngle,
} from "../../frame/index.js";

/** A box, with its centre in metres from the entity's origin, along the entity's own axes. */
export interface EntityBox extends BoundingBox {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** One entity's type, from an OpenSCENARIO file. */
export interface EntityType {
  readonly type?: string;
  readonly class?: VehicleClass;
  readonly box?: EntityBox;
}
/** By the entity's name. */
export type EntityTypes = ReadonlyMap<string, EntityType>;

/** An entity's latest state, in esmini's terms. The position is the origin's: usually under the rear axle. */
export interface Entity {
  name: string;
  class?: VehicleClass;
  box?: EntityBox;
  ghost?: boolean;
  model?: string;
  color?: string;
  /** x, y, z, heading, pitch, roll. */
  pose: number[];
  speed: number;
  steering: number;
  flags: number;
  /** Where the origin is on the OpenDRIVE road: its id and the lane's, and `s` and `t` in metres. NaN is not given. */
  onRoad?: { road?: number; lane?: number; s?: number; t?: number };
  /** Made from the fields above on first use. Whoever changes one of them clears it. */
  description?: VehicleDescription;
}

/** The road of an entity that is on none. */
const NO_ROAD = -1;

export const GHOST_CONTROLLER = 100;
/** For the formats that do not say which controller an entity has. */
export const isGhostName = (name: string): boolean => name.endsWith("_ghost");

/** esmini adds up its steps, so 28 s is written as 28.000000000000128. */
export const stepTime = (seconds: number): number => Math.round(seconds * 1e6) / 1e6 + 0;

const MODEL_COLORS: Readonly<Record<string, string>> = {
  white: "#e9eaec",
  red: "#b5312a",
  blue: "#2f5da8",
  yellow: "#e3b62c",
};
/** What esmini falls back on where a scenario names no model, be the entity a car, a lorry or a bus. */
const FALLBACK_MODEL = /^car_(white|red)\.osgb$/;

/** The tags and colour implied by a 3D model's file name, such as `../models/van_red.osgb`. */
export function appearanceOfModel(model = ""): Pick<VehicleDescription, "tags" | "color"> {
  const stem = FALLBACK_MODEL.test(model) ? "" : model.replace(/^.*[\\/]|\.\w+$/gs, "").slice(0, LIMITS.nameLength);
  return stem ? { tags: [stem], color: MODEL_COLORS[/_(white|red|blue|yellow)$/.exec(stem)?.[1] ?? ""] } : {};
}

/** Why this entity cannot be placed, if it cannot. */
export function entityFault({ name, pose, box }: Entity): string | undefined {
  if (!name || name.length > LIMITS.nameLength) return "an entity's name is missing or too long";
  if (!(Math.hypot(...pose) <= LIMITS.coordinate)) return `"${name}" has no pose`;
  if (!box) return undefined;
  const { x, y, z, length, width, height } = box;
  const isBox = Math.hypot(x, y, z, length, width, height) <= LIMITS.coordinate && Math.min(length, width, height) >= 0;
  return isBox ? undefined : `"${name}" has a box that is not six sizes`;
}

/** Adds the entity to the frame, at the centre of the underside of its box. The scenario fills in what it lacks. */
export function addEntity(frame: Frame, entity: Entity, types: EntityTypes | undefined): void {
  const declared = types?.get(entity.name);
  const box = entity.box ?? declared?.box;
  if (!entity.description) {
    const fromModel = appearanceOfModel(entity.model);
    const vehicleClass = entity.class ?? declared?.class;
    const hasAxle = vehicleClass !== "pedestrian" && vehicleClass !== "other";
    entity.description = describe({
      ...fromModel,
      ...{ type: declared?.type, class: vehicleClass, boundingBox: box, ghost: entity.ghost },
      color: entity.color ?? fromModel.color,
      anchor: !box && hasAxle ? "rear-axle" : "center",
    });
  }
  const slot = addSlot(frame, entity.name, entity.description);
  const [x = 0, y = 0, z = 0, heading = 0, pitch = 0, roll = 0] = entity.pose;
  frame.x[slot] = x;
  frame.y[slot] = y;
  frame.z[slot] = z;
  frame.heading[slot] = wrapAngle(heading);
  frame.pitch[slot] = wrapAngle(pitch);
  frame.roll[slot] = wrapAngle(roll);
  frame.speed[slot] = Number.isFinite(entity.speed) ? entity.speed : Number.NaN;
  frame.steering[slot] = wrapAngle(entity.steering);
  frame.flags[slot] = entity.flags;
  if (box) shiftAlongAxes(frame, slot, box.x, box.y, box.z - box.height / 2);
  const { road, lane, s, t } = entity.onRoad ?? {};
  if (road === NO_ROAD) return;
  for (const [name, value] of Object.entries({ road, lane, s, t })) {
    if (value === undefined || !Number.isFinite(value)) continue;
    // Ids are text, as SUMO's are, so that they colour as categories.
    setAttribute(frame, name, slot, name === "s" || name === "t" ? printed(value) : String(value));
  }
}
