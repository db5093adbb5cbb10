import {
  addSlot,
  createFrame,
  describe,
  FLAG,
  type Frame,
  hexColor,
  InputError,
  LIMITS,
  shiftAlongAxes,
  VEHICLE_CLASSES,
  type VehicleClass,
  type VehicleDescription,
  wrapAngle,
} from "../../frame/index.js";
import { appearanceOfModel, type EntityTypes, GHOST_CONTROLLER, stepTime } from "../esmini/entity.js";
import { signalStatesOf } from "./lamps.js";
import type { GroundTruth, LightState, MovingBase, MovingObject } from "./osi.generated.js";
import { entityNameOf, isObstacle, referenced } from "./references.js";
import { INDICATOR, LAMP_MODE, OBJECT_TYPE, VEHICLE_TYPES } from "./schema.js";

/** A moving object, or an obstacle that is drawn as one. */
type Entity = Partial<Omit<MovingObject, "base">> & Pick<MovingObject, "references"> & { base?: Partial<MovingBase> };

function classOf({ type, classification }: Entity): VehicleClass | undefined {
  if (type === OBJECT_TYPE.pedestrian) return "pedestrian";
  if (type === OBJECT_TYPE.other || type === OBJECT_TYPE.animal) return "other";
  return VEHICLE_CLASSES.find((name) => VEHICLE_TYPES[name]?.includes(classification?.type ?? 0));
}

function flagsOf({ indicator, headLight, highBeam, reversing, brake, emergency, service }: LightState): number {
  const lit = (flag: number, ...modes: number[]) => (modes.some((mode) => mode >= LAMP_MODE.on) ? flag : 0);
  return (
    (indicator === INDICATOR.left || indicator === INDICATOR.warning ? FLAG.left : 0) |
    (indicator === INDICATOR.right || indicator === INDICATOR.warning ? FLAG.right : 0) |
    lit(FLAG.head, headLight, highBeam) |
    lit(FLAG.reverse, reversing) |
    lit(FLAG.brake, brake) |
    lit(FLAG.beacon, emergency, service)
  );
}

const sizeOf = (metres = 0) => (metres > 0 && metres <= LIMITS.coordinate ? metres : 0);

function writeState({ base = {}, attributes, classification }: Entity, frame: Frame, slot: number): void {
  const { position: { x = 0, y = 0, z = 0 } = {}, velocity, acceleration } = base;
  const { yaw = 0, pitch = 0, roll = 0 } = base.orientation ?? {};
  const forward = ({ x = 0, y = 0, z = 0 }) =>
    (x * Math.cos(yaw) + y * Math.sin(yaw)) * Math.cos(pitch) - z * Math.sin(pitch);
  frame.x[slot] = x;
  frame.y[slot] = y;
  frame.z[slot] = z;
  frame.heading[slot] = wrapAngle(yaw);
  frame.pitch[slot] = wrapAngle(pitch);
  frame.roll[slot] = wrapAngle(roll);
  shiftAlongAxes(frame, slot, 0, 0, -sizeOf(base.dimension?.height) / 2);
  if (!base.orientation) frame.heading[slot] = Number.NaN;
  if (velocity) {
    const speed = Math.hypot(velocity.x, velocity.y, velocity.z);
    frame.speed[slot] = base.orientation && forward(velocity) < -speed / 2 ? -speed : speed;
  }
  if (acceleration) frame.acceleration[slot] = forward(acceleration);
  const frontWheel = attributes?.wheels.find(({ axle }) => axle === 0);
  if (frontWheel?.orientation) frame.steering[slot] = wrapAngle(frontWheel.orientation.yaw);
  if (classification?.lights) frame.flags[slot] = flagsOf(classification.lights);
}

function hasPose({ base }: Entity): boolean {
  const { position: { x = 0, y = 0, z = 0 } = {}, orientation: { yaw = 0, pitch = 0, roll = 0 } = {} } = base ?? {};
  return base?.position !== undefined && Math.hypot(x, y, z, yaw, pitch, roll) <= LIMITS.coordinate;
}

/** Converts one episode's messages to frames. It keeps the data that only the first message has. */
export class OsiFrames {
  private readonly obstacles = new Map<string, Entity>();
  /** By id. A writer may name and describe an object only once. */
  private known = new Map<string, { name: string; signature: string; description: VehicleDescription }>();

  /** `onFault` is called for each object that is left out. */
  constructor(
    private readonly controller: string,
    private readonly types: EntityTypes | undefined,
    private readonly onFault: (cause: string) => void,
  ) {}

  frameOf({ timestamp, movingObjects, stationaryObjects, trafficLights }: GroundTruth): Frame {
    const time = stepTime((timestamp?.seconds ?? 0) + (timestamp?.nanos ?? 0) / 1e9);
    if (!timestamp || !(Math.abs(time) <= LIMITS.time)) throw new InputError("it has no timestamp");
    for (const { id, base, model, references } of stationaryObjects) {
      const name = entityNameOf({ references });
      if (name && isObstacle({ references }))
        this.obstacles.set(name, { id, base, model, references, type: OBJECT_TYPE.other });
    }
    const objects: Entity[] = [...movingObjects, ...this.obstacles.values()];
    const frame = createFrame(this.controller, time, true, objects.length || 1);
    const before = this.known;
    const taken = new Set<string>();
    this.known = new Map();
    for (const [index, object] of objects.entries()) {
      const id = (index < movingObjects.length ? "" : "stationary ") + (object.id?.value ?? "0");
      const earlier = before.get(id);
      const given = entityNameOf(object) || earlier?.name || id;
      const name = taken.has(given) ? `${given}#${id}` : given;
      if (!hasPose(object) || name.length > LIMITS.nameLength || taken.has(name)) {
        this.onFault(`object ${id} has no pose, or no name of its own`);
        continue;
      }
      const { length, width, height } = object.base?.dimension ?? {};
      const { red, green, blue } = object.color?.rgb ?? {};
      const signature = [
        name,
        length,
        width,
        height,
        object.type,
        object.classification?.type,
        red,
        green,
        blue,
      ].join();
      const description = earlier?.signature === signature ? earlier.description : this.describe(name, object);
      taken.add(name);
      this.known.set(id, { name, signature, description });
      writeState(object, frame, addSlot(frame, name, description));
    }
    if (trafficLights.length > 0) frame.signals = signalStatesOf(trafficLights);
    return frame;
  }

  private describe(name: string, object: Entity): VehicleDescription {
    const { length, width, height } = object.base?.dimension ?? {};
    const rgb = object.color?.rgb;
    const vehicleClass = classOf(object);
    const fromModel = appearanceOfModel(object.model);
    const byEsmini = referenced(object, "entity_id") !== undefined;
    return describe({
      type: this.types?.get(name)?.type ?? referenced(object, "type_name"),
      class: vehicleClass,
      tags: fromModel.tags,
      color: rgb ? hexColor(255 * rgb.red, 255 * rgb.green, 255 * rgb.blue) : fromModel.color,
      boundingBox: { length: sizeOf(length), width: sizeOf(width), height: sizeOf(height) },
      // esmini puts the kind of an entity's controller in place of a driver's id.
      ghost: byEsmini && object.attributes?.driverId?.value === String(GHOST_CONTROLLER),
    });
  }
}
