import {
  AttributeKinds,
  DescriptionMemory,
  type Frame,
  FrameBuilder,
  HeldAttributes,
  type JsonFrame,
  type OnFault,
  writeState,
} from "../frame/index.js";

/** Loose updates wait this long for others of their frame. */
const GROUP_MS = 50;

/** Makes frames of one controller's JSON payloads, as they arrive. */
export class JsonFrames {
  /** Whether the player has a clock of its own. */
  timed = false;
  private readonly descriptions = new DescriptionMemory();
  private readonly kinds = new AttributeKinds();
  private readonly held = new HeldAttributes();
  private readonly open = new Map<number, FrameBuilder>();
  private readonly beganMs = performance.now();
  private newest = 0;
  private arrivalTime: number | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly controller: string,
    private readonly onFrame: (frame: Frame) => void,
  ) {}

  private builderFor(given: number | undefined, capacity = 1): FrameBuilder {
    this.timed ||= given !== undefined;
    this.arrivalTime ??= Math.round(performance.now() - this.beganMs) / 1000;
    const time = given ?? (this.timed ? this.newest : this.arrivalTime);
    // A restart must not be mixed into the frames that still wait.
    if (time < this.newest - 1 && this.open.size > 0) this.flush();
    this.newest = time;
    let builder = this.open.get(time);
    if (!builder) {
      builder = new FrameBuilder(this.controller, time, capacity);
      this.open.set(time, builder);
    }
    this.timer ??= setTimeout(() => this.flush(), GROUP_MS);
    return builder;
  }

  add(fields: JsonFrame, onFault: OnFault): void {
    const { vehicles = [] } = fields;
    const time = fields.time ?? (fields.complete ? vehicles[0]?.time : undefined);
    // What an earlier payload said about this instant must not outlive a complete frame.
    if (fields.complete) this.flush();
    let builder: FrameBuilder | undefined;
    for (const update of vehicles) {
      const ownTime = update.time ?? time;
      // Reserves space for the whole payload only once: updates with different times would each reserve it again.
      if (!builder || ownTime !== builder.frame.time) builder = this.builderFor(ownTime, builder ? 1 : vehicles.length);
      if (update.position) {
        const slot = builder.slotFor(update.name, this.descriptions.update(update));
        writeState(update, builder.frame, slot);
        builder.changeAttributes(slot, this.kinds.checked(update.attributes, update.name, onFault));
      }
      if (update.removed) {
        builder.note({ removed: [update.name] });
        this.descriptions.forget(update.name);
      }
    }
    if (Object.keys(fields).some((key) => key !== "controller" && key !== "vehicles"))
      this.builderFor(time).note(fields);
    for (const name of fields.removed ?? []) this.descriptions.forget(name);
    if (fields.complete || fields.sequence !== undefined) this.flush();
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.arrivalTime = undefined;
    const builders = [...this.open.values()].sort((a, b) => a.frame.time - b.frame.time);
    this.open.clear();
    for (const builder of builders) this.onFrame(this.held.finish(builder));
  }
}
