import { type Frame, LIMITS, type RunEvent } from "../frame/index.js";

const LONGEST_TEXT = 1000;
/** Simulators print their times to a hundredth or a thousandth of a second. */
const ROUNDING_S = 0.0051;

/** What a simulator has printed, until the frame of its time comes. The simulator may be ahead of the frames that are read. */
export class PendingEvents {
  private pending: { time: number; event: RunEvent }[] = [];

  /** With no time, it goes to the next frame. */
  add(event: RunEvent, time = Number.NEGATIVE_INFINITY): void {
    if (this.pending.length >= LIMITS.eventsInFrame) return;
    this.pending.push({ time, event: { ...event, text: event.text?.slice(0, LONGEST_TEXT) } });
  }

  /** Where the frame already tells of that vehicle's teleport, the printed one only adds its cause. */
  addTo(frame: Frame): void {
    if (this.pending.length === 0) return;
    const due = this.pending.filter(({ time }) => time <= frame.time + ROUNDING_S);
    this.pending = this.pending.filter(({ time }) => time > frame.time + ROUNDING_S);
    const events = [...(frame.events ?? [])];
    for (const { event } of due) {
      const [name] = event.kind === "teleport" ? (event.vehicles ?? []) : [];
      const twin = name && events.find(({ kind, vehicles }) => kind === "teleport" && vehicles?.[0] === name);
      if (twin) twin.text = event.text;
      else events.push(event);
    }
    if (events.length > 0) frame.events = events.slice(0, LIMITS.eventsInFrame);
  }
}
