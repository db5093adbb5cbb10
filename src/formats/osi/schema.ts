import { InputError, type VehicleClass } from "../../frame/index.js";
import { CheckedReader } from "./checked-reader.js";
import { type GroundTruth, readGroundTruth, readSensorView } from "./osi.generated.js";

export type { GroundTruth };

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

/** Undefined if the bytes are not such a message. */
function decode<Message>(
  read: (reader: CheckedReader, end: number) => Message,
  bytes: Uint8Array,
): Message | undefined {
  try {
    return read(new CheckedReader(bytes), bytes.length);
  } catch {
    return undefined;
  }
}

/** A `GroundTruth`, bare or inside a `SensorView`. Nothing in the bytes names the kind, but only one fits them. */
export function decodeGroundTruth(bytes: Uint8Array): GroundTruth {
  const view = decode(readSensorView, bytes);
  const inner = view?.groundTruth;
  if (inner && (inner.timestamp || inner.movingObjects.length > 0 || inner.laneBoundaries.length > 0))
    return { ...inner, timestamp: inner.timestamp ?? view?.timestamp };
  const truth = decode(readGroundTruth, bytes);
  if (!truth) throw new InputError("it is neither an OSI GroundTruth nor a SensorView that holds one");
  return truth;
}
