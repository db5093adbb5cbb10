import { type AttributeValue, setAttribute } from "./attributes.js";
import type { Frame } from "./frame.js";
import type { FrameBuilder } from "./frame-builder.js";
import { RecentMap } from "./recent-map.js";

/** An update that is older than its vehicle's last by more than this is of another episode. */
const RESTART_S = 1;

interface Held {
  time: number;
  values: Map<string, AttributeValue>;
}

/** Makes one player's attribute values hold until the next. It takes that player's frames in the order of time. */
export class HeldAttributes {
  private byVehicle = new RecentMap<Held>();
  private run: string | undefined;

  /** The builder's frame, with every value that is in force. */
  finish({ frame, attributeChanges }: FrameBuilder): Frame {
    if (this.run !== undefined && (frame.run ?? this.run) !== this.run) this.byVehicle = new RecentMap();
    this.run = frame.run ?? this.run;
    if (attributeChanges.length + this.byVehicle.size === 0) return frame;
    // A vehicle that a complete frame lacks is gone, and so are its values.
    const [before, after] = [this.byVehicle, frame.complete ? new RecentMap<Held>() : this.byVehicle];
    for (let slot = 0; slot < frame.count; slot++) {
      const [vehicle, changes] = [frame.names[slot]!, attributeChanges[slot]];
      let held = before.get(vehicle);
      if (!held && !changes) continue;
      if (!held || frame.time < held.time - RESTART_S) held = { time: 0, values: new Map() };
      held.time = frame.time;
      for (const name in changes) {
        const value = changes[name]!;
        if (value === null || value === "") held.values.delete(name);
        else held.values.set(name, value);
      }
      after.set(vehicle, held);
      for (const [name, value] of held.values) setAttribute(frame, name, slot, value);
    }
    for (const vehicle of frame.removed) after.forget(vehicle);
    this.byVehicle = after;
    return frame;
  }
}
