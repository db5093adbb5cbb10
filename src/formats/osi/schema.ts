import { InputError, type VehicleClass } from "../../frame/index.js";
import { decodeMessage, type Message } from "./protobuf.js";

// The part of ASAM OSI 3 that we use, by the standard's field numbers.
const IDENTIFIER = { value: [1, "id"] } as const;
const TIMESTAMP = { seconds: [1, "int"], nanos: [2, "int"] } as const;
const VECTOR = { x: [1, "double"], y: [2, "double"], z: [3, "double"] } as const;
const ORIENTATION = { roll: [1, "double"], pitch: [2, "double"], yaw: [3, "double"] } as const;
const REFERENCE = { type: [2, "string"], identifiers: [3, "string", "repeated"] } as const;
/** `position` is the centre of the box. */
const STATIONARY_BASE = {
  dimension: [1, { length: [1, "double"], width: [2, "double"], height: [3, "double"] }],
  position: [2, VECTOR],
  orientation: [3, ORIENTATION],
} as const;

const LIGHT_STATE = {
  indicator: [1, "int"],
  headLight: [4, "int"],
  highBeam: [5, "int"],
  reversing: [6, "int"],
  brake: [7, "int"],
  emergency: [9, "int"],
  service: [10, "int"],
} as const;
const WHEEL = { axle: [1, "int"], orientation: [7, ORIENTATION] } as const;

const MOVING_OBJECT = {
  id: [1, IDENTIFIER],
  base: [2, { ...STATIONARY_BASE, velocity: [4, VECTOR], acceleration: [5, VECTOR] }],
  type: [3, "int"],
  attributes: [5, { driverId: [1, IDENTIFIER], wheels: [7, WHEEL, "repeated"] }],
  classification: [6, { type: [1, "int"], lights: [2, LIGHT_STATE] }],
  model: [7, "string"],
  references: [10, REFERENCE, "repeated"],
  color: [11, { rgb: [2, { red: [1, "double"], green: [2, "double"], blue: [3, "double"] }] }],
} as const;

const STATIONARY_OBJECT = {
  id: [1, IDENTIFIER],
  base: [2, STATIONARY_BASE],
  model: [4, "string"],
  references: [5, REFERENCE, "repeated"],
} as const;

/** One lamp of a signal head. */
const TRAFFIC_LIGHT = {
  id: [1, IDENTIFIER],
  base: [2, STATIONARY_BASE],
  classification: [3, { color: [1, "int"], mode: [3, "int"] }],
  references: [5, REFERENCE, "repeated"],
} as const;

const LANE = {
  classification: [
    2,
    { centreLine: [3, VECTOR, "repeated"], freeBoundaryIds: [10, IDENTIFIER, "repeated"], subtype: [12, "int"] },
  ],
} as const;

const LANE_BOUNDARY = {
  id: [1, IDENTIFIER],
  points: [2, { position: [1, VECTOR], width: [2, "double"] }, "repeated"],
  classification: [3, { type: [1, "int"], color: [2, "int"] }],
} as const;

export const GROUND_TRUTH = {
  version: [1, { major: [1, "int"], minor: [2, "int"], patch: [3, "int"] }],
  timestamp: [2, TIMESTAMP],
  hostVehicleId: [3, IDENTIFIER],
  stationaryObjects: [4, STATIONARY_OBJECT, "repeated"],
  movingObjects: [5, MOVING_OBJECT, "repeated"],
  trafficLights: [7, TRAFFIC_LIGHT, "repeated"],
  laneBoundaries: [9, LANE_BOUNDARY, "repeated"],
  lanes: [10, LANE, "repeated"],
} as const;

const SENSOR_VIEW = { timestamp: [2, TIMESTAMP], groundTruth: [7, GROUND_TRUTH] } as const;

export type GroundTruth = Message<typeof GROUND_TRUTH>;
export type MovingObject = Message<typeof MOVING_OBJECT>;
export type TrafficLight = Message<typeof TRAFFIC_LIGHT>;
export type LightState = Message<typeof LIGHT_STATE>;

export const OBJECT_TYPE = { other: 1, vehicle: 2, pedestrian: 3, animal: 4 } as const;
export const INDICATOR = { off: 2, left: 3, right: 4, warning: 5 } as const;
/** Of a vehicle's light or a traffic light's lamp. Every value above `on` is a way of being lit. */
export const LAMP_MODE = { off: 2, on: 3, flashing: 4 } as const;
export const LAMP_COLOR = { red: 2, amber: 3, green: 4 } as const;

/** `VehicleClassification.Type`. A class is written as the first number of its list. */
export const VEHICLE_TYPES: Partial<Record<VehicleClass, readonly number[]>> = {
  car: [4, 2, 3, 5],
  van: [6],
  truck: [7, 16, 19, 22],
  trailer: [9, 8],
  motorcycle: [10],
  bicycle: [11, 17, 18],
  bus: [12],
  tram: [13],
  train: [14],
  pedestrian: [15],
  other: [1, 20, 21],
};

/** A `GroundTruth`, bare or inside a `SensorView`. Nothing in the bytes names the kind, but only one fits them. */
export function decodeGroundTruth(bytes: Uint8Array): GroundTruth {
  const view = decodeMessage(SENSOR_VIEW, bytes);
  const inner = view?.groundTruth;
  if (inner?.timestamp || inner?.movingObjects || inner?.laneBoundaries)
    return { ...inner, timestamp: inner.timestamp ?? view?.timestamp };
  const truth = decodeMessage(GROUND_TRUTH, bytes);
  if (!truth) throw new InputError("it is neither an OSI GroundTruth nor a SensorView that holds one");
  return truth;
}
