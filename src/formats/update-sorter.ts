import {
  addSlot,
  copyState,
  createColumns,
  DescriptionMemory,
  type Frame,
  FrameBuilder,
  InputError,
  type JsonFrame,
  LIMITS,
  type ReadItem,
  type VehicleDataUpdate,
  type VehicleDescription,
  writeState,
} from "../frame/index.js";
import { LATE_S } from "../timeline/index.js";

/** The pace of updates that have no time: a file, unlike MQTT, does not know when they came. */
const UNTIMED_STEP_S = 0.1;

type Note = Omit<JsonFrame, "vehicles">;

/** What one controller said since its last complete frame, in the file's order. */
class Pile {
  readonly updates = createColumns<VehicleDescription>();
  /** For each word: its time, and its slot in `updates` or else its note. */
  readonly times: number[] = [];
  readonly words: (number | Note)[] = [];
  /** Each vehicle's name, its first time here, and its last. */
  readonly vehicles = new Map<string, { name: string; first: number; last: number }>();
  repeats = 0;

  *frames(controller: string): Generator<Frame> {
    const { times, words, updates } = this;
    const order = Uint32Array.from(times.keys());
    if (times.some((time, at) => time < times[at - 1]!)) order.sort((a, b) => times[a]! - times[b]! || a - b);
    for (let start = 0, end = 0; start < order.length; start = end) {
      const time = times[order[start]!]!;
      while (end < order.length && times[order[end]!] === time) end++;
      const builder = new FrameBuilder(controller, time, end - start);
      for (const at of order.subarray(start, end)) {
        const word = words[at]!;
        if (typeof word !== "number") builder.note(word);
        else {
          if (builder.has(updates.names[word]!) && !builder.frame.complete) this.repeats++;
          copyState(updates, word, builder.frame, builder.slotFor(updates.names[word]!, updates.descriptions[word]!));
        }
      }
      yield builder.frame;
    }
  }
}

interface Controller {
  name: string;
  descriptions: DescriptionMemory;
  pile: Pile;
  /** Runs that are over, and wait to be handed on. */
  done: Pile[];
  time: number;
  run: string | undefined;
}

/**
 * Makes frames of a text recording's updates, in whatever order they come. Complete frames pass straight through.
 * Loose updates are held until the end, as columns, since the file may be sorted by vehicle.
 */
export class UpdateSorter {
  private readonly controllers = new Map<string, Controller>();
  private untimed = 0;
  private repeats = 0;

  constructor(private readonly defaultController: string) {}

  private controller(name = this.defaultController): Controller {
    let controller = this.controllers.get(name);
    if (!controller) {
      if (this.controllers.size >= LIMITS.controllers)
        throw new InputError(`more than ${LIMITS.controllers} controllers`);
      controller = { name, descriptions: new DescriptionMemory(), pile: new Pile(), done: [], time: 0, run: undefined };
      this.controllers.set(name, controller);
    }
    return controller;
  }

  private closePile(controller: Controller): void {
    if (controller.pile.times.length > 0) controller.done.push(controller.pile);
    controller.pile = new Pile();
  }

  /** `describesInFull`: what an update leaves out is not so, where otherwise it would be remembered. */
  add({ vehicles = [], ...note }: JsonFrame, describesInFull = false): void {
    const isFrame = note.complete ?? note.removed ?? note.signals ?? note.run ?? note.sequence ?? note.time;
    if (isFrame !== undefined) {
      const controller = this.controller(note.controller ?? vehicles[0]?.controller);
      const { pile } = controller;
      note.time ??=
        vehicles[0]?.time ?? this.timeForUntimed(controller, note.complete === true && pile.times.length > 0);
      if ((note.complete && note.time !== controller.time) || (note.run ?? controller.run) !== controller.run)
        this.closePile(controller);
      controller.run = note.run ?? controller.run;
      controller.time = note.time;
      this.say(controller, note.time, { ...note, removed: undefined });
    }
    for (const update of vehicles) this.addUpdate(update, note, describesInFull);
    for (const name of note.removed ?? []) this.addUpdate({ name, removed: true }, note, false);
  }

  private timeForUntimed(controller: Controller, isRepeat: boolean): number {
    this.untimed++;
    return isRepeat ? Math.round((controller.time + UNTIMED_STEP_S) * 1e6) / 1e6 : controller.time;
  }

  private say({ pile }: Controller, time: number, word: number | Note): void {
    pile.times.push(time);
    pile.words.push(word);
  }

  private addUpdate(update: VehicleDataUpdate, frame: Note, describesInFull: boolean): void {
    const controller = this.controller(update.controller ?? frame.controller);
    let known = controller.pile.vehicles.get(update.name);
    const time = update.time ?? frame.time ?? this.timeForUntimed(controller, known?.last === controller.time);
    controller.time = time;
    // A file sorted by vehicle goes back in time too. But only a new run has one vehicle start twice at one time.
    if (known?.first === time && known.last > time + LATE_S) {
      this.closePile(controller);
      known = undefined;
    }
    const { pile, descriptions } = controller;
    known ??= { name: update.name, first: time, last: time };
    known.last = time;
    pile.vehicles.set(known.name, known);
    if (describesInFull) descriptions.forget(known.name);
    if (update.position) {
      const slot = addSlot(pile.updates, known.name, descriptions.update(update));
      writeState(update, pile.updates, slot);
      this.say(controller, time, slot);
    }
    if (update.removed) {
      descriptions.forget(known.name);
      this.say(controller, time, { removed: [known.name] });
    }
  }

  private *framesOf(controller: Controller): Generator<Frame> {
    for (const pile of controller.done.splice(0)) {
      yield* pile.frames(controller.name);
      this.repeats += pile.repeats;
    }
  }

  /** The frames to which nothing can be added any more, the controllers mixed in the order of time. */
  *ready(): Generator<ReadItem> {
    const streams = [...this.controllers.values()]
      .filter(({ done }) => done.length > 0)
      .map((controller) => this.framesOf(controller))
      .map((frames) => ({ frames, next: frames.next() }));
    const timeOf = ({ next }: (typeof streams)[number]) => (next.done ? Number.POSITIVE_INFINITY : next.value.time);
    while (streams.some(({ next }) => !next.done)) {
      const stream = streams.reduce((earliest, other) => (timeOf(other) < timeOf(earliest) ? other : earliest));
      yield { kind: "frame", frame: stream.next.value };
      stream.next = stream.frames.next();
    }
  }

  /** The rest, and what the user should know. */
  *finish(): Generator<ReadItem> {
    for (const controller of this.controllers.values()) this.closePile(controller);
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
