import { type DeepPartial, PbfWriter } from "pbf";
import {
  type Appearance,
  addSlot,
  copyState,
  createColumns,
  FLAG,
  nameOfKey,
  type Scene,
  shiftAlongAxes,
} from "../../frame/index.js";
import { GHOST_CONTROLLER } from "../esmini/entity.js";
import { modesOfLetter } from "./lamps.js";
import { type LightState, type MovingObject, type TrafficLight, writeGroundTruth } from "./osi.generated.js";
import { entityReferences, signalReferences } from "./references.js";
import { INDICATOR, LAMP_COLOR, LAMP_MODE, OBJECT_TYPE, VEHICLE_TYPES } from "./schema.js";

const VERSION = { major: 3, minor: 5, patch: 0 };
const OBJECT_TYPES = {
  Vehicle: OBJECT_TYPE.vehicle,
  Pedestrian: OBJECT_TYPE.pedestrian,
  MiscObject: OBJECT_TYPE.other,
};

function lightsOf(flags: number): Partial<LightState> {
  const mode = (flag: number, lit: number = LAMP_MODE.on) => (flags & flag ? lit : LAMP_MODE.off);
  const { off, left, right, warning } = INDICATOR;
  return {
    indicator: flags & FLAG.left ? (flags & FLAG.right ? warning : left) : flags & FLAG.right ? right : off,
    headLight: mode(FLAG.head),
    reversing: mode(FLAG.reverse),
    brake: mode(FLAG.brake),
    emergency: mode(FLAG.beacon, LAMP_MODE.flashing),
  };
}

function rgbOf(color: string): { red: number; green: number; blue: number } {
  const channel = (at: number) => Number.parseInt(color.slice(at, at + 2), 16) / 255;
  return { red: channel(1), green: channel(3), blue: channel(5) };
}

/** Writes scenes as the records of a `.osi` trace. A vehicle keeps its id from scene to scene. */
export class GroundTruthEncoder {
  /** Whether a signal with several heads was left out: OSI has lamps, and no links to give them to. */
  leftOutSignals = false;
  private readonly ids = new Map<string, string>();
  private readonly centre = createColumns<undefined>();
  private hostId: string | undefined;

  constructor() {
    addSlot(this.centre, "", undefined);
  }

  /** A u32 length and a `GroundTruth`. */
  encode(scene: Scene): Uint8Array {
    const microseconds = Math.round(scene.time * 1e6);
    const seconds = Math.floor(microseconds / 1e6);
    const movingObjects = Array.from({ length: scene.count }, (_, slot) => this.objectOf(scene, slot));
    this.hostId ??= movingObjects[0]?.id?.value;
    const truth = {
      version: VERSION,
      timestamp: { seconds, nanos: (microseconds - seconds * 1e6) * 1000 },
      hostVehicleId: this.hostId === undefined ? undefined : { value: this.hostId },
      movingObjects,
      trafficLights: Object.entries(scene.signals).flatMap(([signal, state]) => this.lampsOf(signal, state)),
    };
    const writer = new PbfWriter();
    writeGroundTruth(truth, writer);
    const message = writer.finish();
    const length = Buffer.alloc(4);
    length.writeUInt32LE(message.length);
    return Buffer.concat([length, message]);
  }

  private idOf(key: string): { value: string } {
    if (!this.ids.has(key)) this.ids.set(key, String(this.ids.size + 1));
    return { value: this.ids.get(key)! };
  }

  private lampsOf(signal: string, state: string): DeepPartial<TrafficLight>[] {
    this.leftOutSignals ||= state.length > 1;
    if (state.length !== 1) return [];
    return (["red", "amber", "green"] as const).map((color) => ({
      id: this.idOf(`${color} ${signal}`),
      classification: { color: LAMP_COLOR[color], mode: modesOfLetter(state)[color] },
      references: signalReferences(signal),
    }));
  }

  private objectOf(scene: Scene, slot: number): DeepPartial<MovingObject> {
    const { centre } = this;
    const appearance: Appearance = scene.descriptions[slot]!;
    const id = this.idOf(scene.names[slot]!);
    copyState(scene, slot, centre, 0);
    shiftAlongAxes(centre, 0, 0, 0, appearance.boundingBox.height / 2);
    const [yaw, pitch, steering] = [centre.heading[0]!, centre.pitch[0]!, centre.steering[0]!];
    const forward = (size: number) => {
      const level = size * Math.cos(pitch);
      if (Number.isNaN(size)) return undefined;
      return { x: level * Math.cos(yaw), y: level * Math.sin(yaw), z: -size * Math.sin(pitch) };
    };
    const vehicleType =
      appearance.class === "pedestrian" || appearance.class === "other" ? undefined : VEHICLE_TYPES[appearance.class];
    const kind = vehicleType ? "Vehicle" : appearance.class === "pedestrian" ? "Pedestrian" : "MiscObject";
    return {
      id,
      base: {
        dimension: appearance.boundingBox,
        position: { x: centre.x[0]!, y: centre.y[0]!, z: centre.z[0]! },
        orientation: { yaw, pitch, roll: centre.roll[0]! },
        velocity: forward(centre.speed[0]!),
        acceleration: forward(centre.acceleration[0]!),
      },
      type: OBJECT_TYPES[kind],
      attributes: vehicleType && {
        driverId: appearance.ghost ? { value: String(GHOST_CONTROLLER) } : undefined,
        wheels: Number.isNaN(steering) ? undefined : [{ axle: 0, orientation: { yaw: steering } }],
      },
      classification: vehicleType && { type: vehicleType[0], lights: lightsOf(centre.flags[0]!) },
      references: entityReferences(kind, id.value, nameOfKey(scene.names[slot]!), appearance.type),
      color: { rgb: rgbOf(appearance.color) },
    };
  }
}
