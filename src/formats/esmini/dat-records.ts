import type { ByteSource } from "../../files/index.js";
import { type Frame, InputError, LIMITS, type ReadItem, type VehicleClass } from "../../frame/index.js";
import { decimalOf } from "../../text/index.js";
import type { ReadContext } from "../context.js";
import { RecordSplitter, splitRecords } from "../record-splitter.js";
import { classOfCategory, isDrawn, textAt, VEHICLE } from "./dat-fields.js";
import { type Entity, GHOST_CONTROLLER, stepTime } from "./entity.js";
import { EsminiSteps, frameItems } from "./steps.js";

export const PATH_BYTES = 512;
const HEADER_BYTES = 4 + 2 * PATH_BYTES;
const RECORD_BYTES = 144;
/** Where a record's fields start. Each number takes four bytes. */
const AT = {
  model: 4,
  type: 8,
  category: 12,
  controller: 16,
  time: 20,
  name: 24,
  speed: 56,
  wheelAngle: 60,
  box: 68,
  visibility: 96,
  pose: 100,
  road: 124,
  lane: 128,
  t: 136,
  s: 140,
};

const WALKER_MODEL = 7;
const SHORTEST_VEHICLE_M = 1.2;

/** Late releases of this version leave the type at zero. The category alone does not tell a car from a pedestrian. */
function classOf(type: number, category: number, model: number, lengthM: number): VehicleClass | undefined {
  if (type !== 0) return classOfCategory(type, category);
  if (model === WALKER_MODEL) return "pedestrian";
  return lengthM >= SHORTEST_VEHICLE_M ? classOfCategory(VEHICLE, category) : undefined;
}

function entityAt(view: DataView, at: number): Entity {
  const int = (field: number) => view.getInt32(at + field, true);
  const float = (field: number, index = 0) => view.getFloat32(at + field + 4 * index, true);
  const size = (index: number) => decimalOf(float(AT.box, index));
  return {
    name: textAt(view, at + AT.name, AT.speed - AT.name) || String(int(0)),
    class: classOf(int(AT.type), int(AT.category), int(AT.model), size(4)),
    ghost: int(AT.controller) === GHOST_CONTROLLER,
    // Only this version has the width before the length.
    box: { x: size(0), y: size(1), z: size(2), width: size(3), length: size(4), height: size(5) },
    pose: [0, 1, 2, 3, 4, 5].map((index) => float(AT.pose, index)),
    speed: float(AT.speed),
    steering: float(AT.wheelAngle),
    flags: 0,
    onRoad: { road: int(AT.road), lane: int(AT.lane), s: decimalOf(float(AT.s)), t: decimalOf(float(AT.t)) },
  };
}

/** Version 2: a record for each entity in each step. */
export async function* readDatRecords(source: ByteSource, context: ReadContext): AsyncIterable<ReadItem> {
  const steps = new EsminiSteps(source.stem, context.entityTypes, "records");
  const splitter = new RecordSplitter(RECORD_BYTES, () => RECORD_BYTES, HEADER_BYTES);
  let step: { time: number; entities: Map<number, Entity> } | undefined;
  let fault: string | undefined;
  const endStep = () => {
    if (!step) return undefined;
    const entities = [...step.entities];
    const names = new Set<string>();
    for (const [id, entity] of entities) {
      // Names are cut to 31 bytes here, which can make two the same.
      if (names.has(entity.name)) entity.name += `#${id}`;
      names.add(entity.name);
    }
    return steps.frameOf(step.time, [...step.entities.values()], `before byte ${splitter.offset}`);
  };
  const take = (view: DataView, at: number, _size: number, frames: (Frame | undefined)[]) => {
    const time = stepTime(decimalOf(view.getFloat32(at + AT.time, true)));
    if (!(Math.abs(time) <= LIMITS.time)) throw new InputError("a record has no time");
    if (step?.time !== time) {
      frames.push(endStep());
      step = { time, entities: new Map() };
    }
    if (isDrawn(view.getInt32(at + AT.visibility, true)))
      step.entities.set(view.getInt32(at, true), entityAt(view, at));
  };
  const onFault = (message: string) => {
    fault = message;
  };
  for await (const frames of splitRecords(source.chunks(), splitter, take, onFault)) yield* frameItems(frames);
  if (!fault && !source.truncated) yield* frameItems([endStep()]);
  yield* steps.end(fault);
}
