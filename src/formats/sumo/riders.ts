import { appendSlot, createFrame, type Frame, InputError, type ReadItem } from "../../frame/index.js";
import { isSumoVehicle } from "./vehicle-type.js";

/** SUMO rounds to a centimetre, and in a UTM log it rounds a vehicle and its riders in different coordinates. */
const SAME_PLACE_M = 0.011;
const SAME_SPEED_M_PER_S = 0.011;

/** Speed is the best test: in a mesoscopic run a rider's angle is not its vehicle's, and a pedestrian's may be. */
function movesWith(frame: Frame, slot: number, vehicles: Frame, vehicle: number): boolean {
  const faster = frame.speed[slot]! - vehicles.speed[vehicle]!;
  if (Number.isNaN(faster)) return Object.is(frame.heading[slot], vehicles.heading[vehicle]);
  return Math.abs(faster) < SAME_SPEED_M_PER_S;
}

/** Those of `slots` that ride in a vehicle of `vehicles`. SUMO gives a rider its vehicle's position and speed. */
export function ridersIn(frame: Frame, slots: readonly number[], vehicles: Frame): number[] {
  const slotsByMetre = new Map<number, number[]>();
  for (const slot of slots) {
    const x = frame.x[slot]!;
    for (let metre = Math.floor(x - SAME_PLACE_M); metre <= x + SAME_PLACE_M; metre++) {
      const others = slotsByMetre.get(metre);
      if (others) others.push(slot);
      else slotsByMetre.set(metre, [slot]);
    }
  }
  const riders: number[] = [];
  for (let vehicle = 0; vehicle < vehicles.count; vehicle++) {
    const near = slotsByMetre.get(Math.floor(vehicles.x[vehicle]!));
    if (!near) continue;
    for (const slot of near) {
      const rides =
        Math.abs(frame.y[slot]! - vehicles.y[vehicle]!) < SAME_PLACE_M &&
        Math.abs(frame.x[slot]! - vehicles.x[vehicle]!) < SAME_PLACE_M &&
        isSumoVehicle(vehicles.names[vehicle]!) &&
        movesWith(frame, slot, vehicles, vehicle);
      if (rides) riders.push(slot);
    }
  }
  return riders;
}

export function withoutSlots(frame: Frame, slots: ReadonlySet<number>): Frame {
  if (slots.size === 0) return frame;
  const kept = createFrame(frame.controller, frame.time, true, frame.count);
  for (let slot = 0; slot < frame.count; slot++) if (!slots.has(slot)) appendSlot(frame, slot, kept);
  return kept;
}

/** Reads a second log in step with the first, so that neither is held in memory. */
export class LogCursor {
  private readonly items: AsyncIterator<ReadItem>;
  private frame: Frame | undefined;
  private ended = false;

  constructor(log: AsyncIterable<ReadItem>) {
    this.items = log[Symbol.asyncIterator]();
  }

  /** Times must not go back. */
  async frameAt(time: number): Promise<Frame | undefined> {
    try {
      while (!this.ended && !(this.frame && this.frame.time >= time)) {
        const next = await this.items.next();
        if (next.done) this.ended = true;
        else if (next.value.kind === "frame") this.frame = next.value.frame;
      }
    } catch (error) {
      // That log is also read as an input of its own, which reports its faults.
      if (!(error instanceof InputError)) throw error;
      this.ended = true;
    }
    return this.frame?.time === time ? this.frame : undefined;
  }

  async close(): Promise<void> {
    await this.items.return?.();
  }
}
