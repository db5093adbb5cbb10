import type { ReadonlySignal } from "@preact/signals";
import type { DisplayOptions, ListedEvent } from "../../../src/api/index.js";
import { nameOfKey, type Scene } from "../../../src/frame/index.js";
import type { Stage } from "../../scene/index.js";
import { headlineOf, styleOf } from "../events/event-text.js";
import { runSource } from "../host-link.js";
import { type Pen, plate, write } from "./pen.js";

/** A mark shows from so many seconds before its event, which is where a click goes, until as long after its end. */
export const LEAD_S = 2;
/** Marks are fetched for so many seconds at once. */
const SPAN_S = 10;
const MOST_LABELS = 24;
const LONGEST_TEXT = 48;
const [STEM_PX, LABEL_PX] = [26, 20];

/** A label stands at least so high, to clear the cars under it. */
const CLEAR_M = 3;

/** On screen, the toolbars reach so far down. */
const TOOLBAR_PX = 52;

const shortened = (text: string) => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text);

/** The events around the time on screen, as pins on the picture. They keep their size, so they show over a whole city too. */
export class EventMarks {
  /** The one that the user went to. On screen, it names its vehicles. */
  chosen: ListedEvent | undefined;
  private known: { key: string; from: number; to: number; isWhole: boolean; events: ListedEvent[] } | undefined;
  private revision = "";
  private isFetching = false;

  constructor(
    private readonly stage: Stage,
    private readonly options: ReadonlySignal<DisplayOptions>,
    private readonly redraw: () => void,
  ) {}

  private get isOn(): boolean {
    return this.options.peek().overlays.includes("events");
  }

  /** Tells it that the events, or the run, may have changed. */
  renew(revision: string, time: number, isOtherRun = false): void {
    this.revision = revision;
    if (isOtherRun) this.known = this.chosen = undefined;
    this.keepUp(time);
  }

  private get key(): string {
    return JSON.stringify([this.revision, this.options.peek().hideEvents, this.options.peek().thresholds]);
  }

  private has(time: number): boolean {
    const { known } = this;
    return known?.key === this.key && time >= known.from && time <= known.to;
  }

  private async fetch(time: number, waits: boolean): Promise<void> {
    const [{ key }, from, to] = [this, time - 1, time + SPAN_S];
    const hidden = [...(this.options.peek().hideEvents ?? [])];
    const body = {
      hidden,
      thresholds: this.options.peek().thresholds,
      text: "",
      from: from - LEAD_S,
      to: to + LEAD_S,
      waits,
    };
    const { events } = await runSource("POST events/marks", { body });
    if (events) this.known = { key, from, to, isWhole: waits, events };
  }

  /** Fetches in the background what the screen lacks. */
  keepUp(time: number): void {
    if (!this.isOn || this.isFetching || (this.has(time) && this.has(time + 1))) return;
    const before = JSON.stringify(this.known?.events);
    this.isFetching = true;
    // A host that has stopped is told of elsewhere.
    this.fetch(time, false)
      .then(
        () => JSON.stringify(this.known?.events) !== before && this.redraw(),
        () => {},
      )
      .finally(() => {
        this.isFetching = false;
      });
  }

  /** For a picture, which must have every event of its time. */
  async prepare(time: number): Promise<void> {
    while (this.isOn && !(this.has(time) && this.known?.isWhole)) await this.fetch(time, true);
  }

  /** The gravest first. `controllers` are those of one half of a split picture. */
  at(time: number, controllers?: readonly string[]): ListedEvent[] {
    return (this.isOn ? (this.known?.events ?? []) : []).filter(
      (event) =>
        event.position &&
        time >= event.time - LEAD_S - 1e-3 &&
        time <= Math.max(event.time, event.end ?? event.time) + LEAD_S &&
        controllers?.includes(event.controller) !== false,
    );
  }

  draw(pen: Pen, scene: Scene, controllers: readonly string[] | undefined, isOnScreen: boolean): void {
    const events = this.at(scene.time, controllers);
    if (events.length === 0) return;
    const { width, height } = this.stage.size;
    const chosen = isOnScreen ? events.find(({ id }) => id === this.chosen?.id) : undefined;
    const pins = [...(chosen ? [chosen] : []), ...events.filter((event) => event !== chosen)].flatMap((event) => {
      const seen = this.stage.project(...event.position!);
      return seen && seen.x >= 0 && seen.x <= width && seen.y >= 0 && seen.y <= height ? { event, ...seen } : [];
    });
    pen.save();
    pen.font = `600 12px ${pen.family}`;
    const labels: { x: number; y: number; half: number; text: string; color: string; foot: number }[] = [];
    for (const { event, x, y } of pins) {
      if (labels.length === MOST_LABELS) break;
      const text = shortened(headlineOf(event));
      const half = pen.measureText(text).width / 2 + 7;
      // A label covers neither a graver event's label nor its place.
      const isFree = (top: number) =>
        labels.every((other) => {
          const apart = Math.abs(other.x - x);
          const coversLabel = Math.abs(other.y - top) <= LABEL_PX + 1 && apart <= other.half + half + 2;
          return !coversLabel && (Math.abs(other.foot - top + LABEL_PX / 2) > LABEL_PX + 4 || apart > half + 8);
        });
      const [atX, atY, atZ] = event.position!;
      const lowest = Math.min(y - STEM_PX, (this.stage.project(atX, atY, atZ + CLEAR_M)?.y ?? y) - STEM_PX / 2);
      // Events at one place, such as a conflict and the collision that it ends in, stand above each other. With no
      // room there, one hangs below.
      const above = [0, 1, 2].map((level) => lowest - level * (LABEL_PX + 2));
      const top = [
        ...above.filter((one) => one - LABEL_PX > (isOnScreen ? TOOLBAR_PX : 0)),
        y + 2 * STEM_PX + LABEL_PX,
      ].find(isFree);
      if (top !== undefined) labels.push({ x, y: top, half, text, color: styleOf(event.kind).color, foot: y });
    }
    for (const { x, y, color, foot } of labels.toReversed()) {
      pen.fillStyle = color;
      pen.fillRect(x - 0.75, y, 1.5, foot - y);
    }
    for (const { event, x, y } of pins.toReversed())
      drawDot(pen, x, y, styleOf(event.kind).color, scene.time >= event.time);
    if (chosen) this.nameParties(pen, scene, chosen);
    pen.font = `600 12px ${pen.family}`;
    for (const { x, y, half, text, color } of labels) {
      pen.fillStyle = color;
      pen.beginPath();
      pen.roundRect(x - half, y - LABEL_PX, 2 * half, LABEL_PX, 5);
      pen.fill();
      Object.assign(pen, { fillStyle: "#fff", textAlign: "center" }).fillText(text, x, y - LABEL_PX / 2 + 0.5);
    }
    pen.restore();
  }

  private nameParties(pen: Pen, scene: Scene, { vehicles }: ListedEvent): void {
    pen.font = `11px ${pen.family}`;
    let first: { x: number; y: number; half: number } | undefined;
    for (const key of vehicles.slice(0, 2)) {
      const slot = scene.names.lastIndexOf(key, scene.count - 1);
      const seen = slot < 0 ? undefined : this.stage.project(scene.x[slot]!, scene.y[slot]!, scene.z[slot]!);
      if (!seen) continue;
      const text = shortened(nameOfKey(key));
      const half = pen.measureText(text).width / 2 + 5;
      const isCovered = first && Math.abs(first.x - seen.x) < first.half + half && Math.abs(first.y - seen.y) < 18;
      const y = isCovered ? first!.y + 18 : seen.y;
      first = { x: seen.x, y, half };
      plate(pen, seen.x - half, y + 14, 2 * half, 16, 4);
      write(pen, text, seen.x, y + 22.5, "center");
    }
  }
}

/** A ring until the event has happened. */
function drawDot(pen: Pen, x: number, y: number, color: string, isFilled: boolean): void {
  pen.beginPath();
  pen.arc(x, y, isFilled ? 5 : 4, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: isFilled ? color : "#fff", strokeStyle: isFilled ? "#fff" : color, lineWidth: 2 });
  pen.fill();
  pen.stroke();
}
