import { addSlot, createFrame, type Frame, wrapAngle } from "../../frame/index.js";
import { At, REMOVED, type Records } from "./records.js";
import type { RowStore } from "./row-store.js";

/** Two rows of one vehicle and time that lie so many metres apart are of two vehicles. */
const APART_M = 5;
const LOOKED_AT = 2000;

/** How the records' numbers are to be read, as the checks have settled it. */
export interface Reading {
  rate: number;
  speedFactor: number;
  toHeading(direction: number): number;
}

/** Makes a frame of each time's records. */
export class TableFrames {
  /** The rows that repeat a vehicle and a time, and those of them that are somewhere else. */
  readonly repeats = { all: 0, apart: 0 };
  private number = 0;

  constructor(
    private readonly records: Records,
    private readonly reading: Reading,
    /** In the unit of x and y. */
    private readonly apart = APART_M,
  ) {}

  private put(frame: Frame, values: Float64Array, at: number): void {
    const { records, reading } = this;
    const place = records.at;
    const vehicle = records.vehicles[values[at + At.VEHICLE]!]!;
    const flags = place.flags < 0 ? 0 : values[at + place.flags]!;
    const x = values[at + At.X]!;
    const y = values[at + At.Y]!;
    if (frame.removed.length > 0) frame.removed = frame.removed.filter((name) => name !== vehicle.name);
    if (flags & REMOVED) frame.removed.push(vehicle.name);
    if (Number.isNaN(x + y)) return;
    const description = records.descriptions[values[at + At.DESCRIPTION]!]!;
    if (vehicle.frame === this.number) {
      this.repeats.all++;
      if (Math.hypot(x - frame.x[vehicle.slot]!, y - frame.y[vehicle.slot]!) > this.apart) this.repeats.apart++;
      frame.descriptions[vehicle.slot] = description;
    } else {
      vehicle.frame = this.number;
      vehicle.slot = addSlot(frame, vehicle.name, description);
    }
    const { slot } = vehicle;
    frame.x[slot] = x;
    frame.y[slot] = y;
    frame.flags[slot] = flags;
    if (place.z >= 0) frame.z[slot] = values[at + place.z]! || 0;
    if (place.direction >= 0) frame.heading[slot] = reading.toHeading(values[at + place.direction]!);
    if (place.speed >= 0) frame.speed[slot] = values[at + place.speed]! * reading.speedFactor;
    if (place.acceleration >= 0) frame.acceleration[slot] = values[at + place.acceleration]!;
    if (place.pitch >= 0) frame.pitch[slot] = wrapAngle(values[at + place.pitch]! || 0);
    if (place.roll >= 0) frame.roll[slot] = wrapAngle(values[at + place.roll]! || 0);
    if (place.steering >= 0) frame.steering[slot] = values[at + place.steering]!;
    if (records.width > records.firstAttribute) records.copyAttributes(values, at, frame, slot);
  }

  /** Whether, in its first frames, one name is often in two places. */
  hasSeveralAtOnce(store: RowStore): boolean {
    let frames = 0;
    for (const _ of this.of(store, "", undefined)) if (++frames === LOOKED_AT) break;
    const { apart } = this.repeats;
    Object.assign(this.repeats, { all: 0, apart: 0 });
    return apart > 0.2 * frames;
  }

  /** `run` names the episode, where a column does. */
  *of(store: RowStore, controller: string, run: string | undefined): Generator<Frame> {
    let frame: Frame | undefined;
    let capacity = 1;
    const times = store.times((values, at) => {
      if (!frame) this.number++;
      frame ??= createFrame(controller, values[at + At.TIME]! / this.reading.rate, false, capacity);
      this.put(frame, values, at);
    });
    for (const _ of times) {
      const done = run === undefined ? frame! : Object.assign(frame!, { run, runLabel: run });
      [frame, capacity] = [undefined, done.count + (done.count >> 4) || 1];
      yield done;
    }
  }
}
