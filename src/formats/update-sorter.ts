import {
  type AttributeChanges,
  AttributeKinds,
  addSlot,
  createColumns,
  DescriptionMemory,
  type Frame,
  FrameBuilder,
  HeldAttributes,
  InputError,
  type JsonFrame,
  LIMITS,
  type OnFault,
  type ReadItem,
  setAttribute,
  type VehicleDataUpdate,
  type VehicleDescription,
  writeState,
} from "../frame/index.js";
import { LATE_S } from "../timeline/index.js";

/** The time step for updates without a time: a file, unlike MQTT, has no arrival times. */
const UNTIMED_STEP_S = 0.1;

type FrameFields = Omit<JsonFrame, "vehicles">;

/** One controller's updates since its last complete frame, in the file's order. */
class PendingUpdates {
  readonly updates = createColumns<VehicleDescription>();
  /** For each entry: its time, and its slot in `updates` or else its frame fields. */
  readonly times: number[] = [];
  readonly entries: (number | FrameFields)[] = [];
  /** Each vehicle's name, its first time here, and its last. */
  vehicles = new Map<string, { name: string; first: number; last: number }>();
  /** By slot, where values hold from one update to the next. Otherwise they are in `updates`. */
  readonly attributeChanges = new Map<number, AttributeChanges>();
  repeats = 0;

  *frames(controller: string, held: HeldAttributes): Generator<Frame> {
    const { times, entries, updates } = this;
    const order = Uint32Array.from(times.keys());
    if (times.some((time, at) => time < times[at - 1]!)) order.sort((a, b) => times[a]! - times[b]! || a - b);
    for (let start = 0, end = 0; start < order.length; start = end) {
      const time = times[order[start]!]!;
      while (end < order.length && times[order[end]!] === time) end++;
      const builder = new FrameBuilder(controller, time, end - start);
      for (const at of order.subarray(start, end)) {
        const entry = entries[at]!;
        if (typeof entry !== "number") builder.note(entry);
        else {
          if (builder.has(updates.names[entry]!) && !builder.frame.complete) this.repeats++;
          builder.changeAttributes(builder.copySlot(updates, entry), this.attributeChanges.get(entry));
        }
      }
      yield held.finish(builder);
    }
  }
}

/** Mixes the frames of several controllers. */
export function* inTimeOrder(all: readonly Iterator<Frame>[]): Generator<ReadItem> {
  const streams = all.map((frames) => ({ frames, next: frames.next() }));
  const timeOf = ({ next }: (typeof streams)[number]) => (next.done ? Number.POSITIVE_INFINITY : next.value.time);
  while (streams.some(({ next }) => !next.done)) {
    const stream = streams.reduce((earliest, other) => (timeOf(other) < timeOf(earliest) ? other : earliest));
    yield { kind: "frame", frame: stream.next.value };
    stream.next = stream.frames.next();
  }
}

interface Controller {
  name: string;
  descriptions: DescriptionMemory;
  kinds: AttributeKinds;
  held: HeldAttributes;
  pending: PendingUpdates;
  /** Finished batches, waiting to be emitted. */
  finished: PendingUpdates[];
  time: number;
  run: string | undefined;
}

/**
 * Builds frames from a text recording's updates, in whatever order they come. Complete frames pass straight through.
 * Single updates are buffered until the end, as columns, since the file may be sorted by vehicle.
 */
export class UpdateSorter {
  private readonly controllers = new Map<string, Controller>();
  private untimed = 0;
  private repeats = 0;

  /** Attributes `hold` until the next value in messages. A table's row has them all. */
  constructor(
    private readonly defaultController: string,
    private readonly attributes: "hold" | "in-each-row",
    private readonly onFault: OnFault,
  ) {}

  private controller(name = this.defaultController): Controller {
    let controller = this.controllers.get(name);
    if (!controller) {
      if (this.controllers.size >= LIMITS.controllers)
        throw new InputError(`more than ${LIMITS.controllers} controllers`);
      controller = {
        name,
        descriptions: new DescriptionMemory(),
        kinds: new AttributeKinds(),
        held: new HeldAttributes(),
        pending: new PendingUpdates(),
        finished: [],
        time: 0,
        run: undefined,
      };
      this.controllers.set(name, controller);
    }
    return controller;
  }

  private finishBatch(controller: Controller): void {
    if (controller.pending.times.length > 0) controller.finished.push(controller.pending);
    controller.pending = new PendingUpdates();
  }

  /** `describesInFull`: a field that an update omits is unset, instead of keeping its last value. */
  add({ vehicles = [], ...fields }: JsonFrame, describesInFull = false): void {
    const isFrame =
      fields.complete ??
      fields.removed ??
      fields.signals ??
      fields.events ??
      fields.shapes ??
      fields.run ??
      fields.sequence ??
      fields.time;
    if (isFrame !== undefined) {
      const controller = this.controller(fields.controller ?? vehicles[0]?.controller);
      const { pending } = controller;
      fields.time ??=
        vehicles[0]?.time ?? this.timeForUntimed(controller, fields.complete === true && pending.times.length > 0);
      if ((fields.complete && fields.time !== controller.time) || (fields.run ?? controller.run) !== controller.run)
        this.finishBatch(controller);
      controller.run = fields.run ?? controller.run;
      controller.time = fields.time;
      this.addEntry(controller, fields.time, { ...fields, removed: undefined });
    }
    for (const update of vehicles) this.addUpdate(update, fields, describesInFull);
    for (const name of fields.removed ?? []) this.addUpdate({ name, removed: true }, fields, false);
  }

  private timeForUntimed(controller: Controller, isRepeat: boolean): number {
    this.untimed++;
    return isRepeat ? Math.round((controller.time + UNTIMED_STEP_S) * 1e6) / 1e6 : controller.time;
  }

  private addEntry({ pending }: Controller, time: number, entry: number | FrameFields): void {
    pending.times.push(time);
    pending.entries.push(entry);
  }

  private addUpdate(update: VehicleDataUpdate, frame: FrameFields, describesInFull: boolean): void {
    const controller = this.controller(update.controller ?? frame.controller);
    let known = controller.pending.vehicles.get(update.name);
    const time = update.time ?? frame.time ?? this.timeForUntimed(controller, known?.last === controller.time);
    controller.time = time;
    // A file sorted by vehicle goes back in time too. But only a new episode has one vehicle start twice at one time.
    if (known?.first === time && known.last > time + LATE_S) {
      this.finishBatch(controller);
      known = undefined;
    }
    const { pending, descriptions } = controller;
    known ??= { name: update.name, first: time, last: time };
    known.last = time;
    pending.vehicles.set(known.name, known);
    if (describesInFull) descriptions.forget(known.name);
    if (update.position) {
      const slot = addSlot(pending.updates, known.name, descriptions.update(update));
      writeState(update, pending.updates, slot);
      const attributes = controller.kinds.checked(update.attributes, known.name, this.onFault);
      if (attributes && this.attributes === "hold") pending.attributeChanges.set(slot, attributes);
      else for (const name in attributes) setAttribute(pending.updates, name, slot, attributes[name]);
      this.addEntry(controller, time, slot);
    }
    if (update.removed) {
      descriptions.forget(known.name);
      this.addEntry(controller, time, { removed: [known.name] });
    }
  }

  private *framesOf(controller: Controller): Generator<Frame> {
    for (const pending of controller.finished.splice(0)) {
      yield* pending.frames(controller.name, controller.held);
      this.repeats += pending.repeats;
    }
  }

  /** The frames to which nothing can be added any more, the controllers mixed in the order of time. */
  *ready(isGrowing = false): Generator<ReadItem> {
    // A file that is still written cannot wait for its end, and is taken to be in the order of time.
    for (const controller of isGrowing ? this.controllers.values() : []) {
      const { vehicles } = controller.pending;
      this.finishBatch(controller);
      controller.pending.vehicles = vehicles;
    }
    const ready = [...this.controllers.values()].filter(({ finished }) => finished.length > 0);
    yield* inTimeOrder(ready.map((controller) => this.framesOf(controller)));
  }

  /** The remaining frames, and the warnings. */
  *finish(): Generator<ReadItem> {
    for (const controller of this.controllers.values()) this.finishBatch(controller);
    yield* this.ready();
    if (this.untimed > 0) {
      const message = `updates without a time (${this.untimed}) are played in the file's order, each vehicle's ${UNTIMED_STEP_S} s apart`;
      yield { kind: "warning", message };
    }
    if (this.repeats > 0) {
      yield {
        kind: "warning",
        message: `where a vehicle has two updates for one time (${this.repeats}), the later one counts`,
      };
    }
  }
}
