import { type AttributeChanges, copyAttributes } from "./attributes.js";
import { addSlot, type Columns, copyState } from "./columns.js";
import { createFrame, type Frame } from "./frame.js";
import type { JsonFrame } from "./schemas.js";
import type { VehicleDescription } from "./vehicle.js";

/** Gathers a player's updates for one time step. Of two for one vehicle, the later counts. */
export class FrameBuilder {
  readonly frame: Frame;
  /** By slot: what its updates said. `HeldAttributes` makes the frame's attributes of these. */
  readonly attributeChanges: (AttributeChanges | undefined)[] = [];
  private readonly slots = new Map<string, number>();

  constructor(controller: string, time: number, capacity = 1) {
    this.frame = createFrame(controller, time, false, capacity);
  }

  has(name: string): boolean {
    return this.slots.has(name);
  }

  /** The slot to write this vehicle's state into. */
  slotFor(name: string, description: VehicleDescription): number {
    const { frame } = this;
    if (frame.removed.length > 0 && frame.removed.includes(name)) {
      frame.removed = frame.removed.filter((removed) => removed !== name);
    }
    const slot = this.slots.get(name) ?? addSlot(frame, name, description);
    frame.descriptions[slot] = description;
    this.slots.set(name, slot);
    return slot;
  }

  changeAttributes(slot: number, changes: AttributeChanges | undefined): void {
    const before = this.attributeChanges[slot];
    if (changes) this.attributeChanges[slot] = before ? { ...before, ...changes } : changes;
  }

  /** Takes one vehicle from another frame. */
  copySlot(from: Columns<VehicleDescription>, fromSlot: number): number {
    const slot = this.slotFor(from.names[fromSlot]!, from.descriptions[fromSlot]!);
    copyState(from, fromSlot, this.frame, slot);
    copyAttributes(from, fromSlot, this.frame, slot);
    return slot;
  }

  /** Merges in another frame of this controller and time. */
  absorb(part: Frame): void {
    for (let slot = 0; slot < part.count; slot++) this.copySlot(part, slot);
    this.note(part);
  }

  /** Takes all of a frame's fields but its vehicles. */
  note(fields: Omit<JsonFrame, "vehicles">): void {
    const { frame } = this;
    if (fields.complete) frame.complete = true;
    for (const name of fields.removed ?? []) frame.removed.push(name);
    if (fields.signals) frame.signals = { ...frame.signals, ...fields.signals };
    if (fields.events?.length) frame.events = [...(frame.events ?? []), ...fields.events];
    if (fields.shapes) frame.shapes = { ...frame.shapes, ...fields.shapes };
    if (fields.run !== undefined) frame.run = fields.run;
    if (fields.runLabel !== undefined) frame.runLabel = fields.runLabel;
    if (fields.sequence !== undefined) frame.sequence = fields.sequence;
  }
}
