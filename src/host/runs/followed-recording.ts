import { GrowingFile } from "../../files/index.js";
import { endingOf, type Recording } from "../../formats/index.js";
import type { Frame, ReadItem } from "../../frame/index.js";
import type { Run } from "./run.js";

/** Every reader's words for a file that stops in the middle of a record. */
const CUT_OFF = /\bcut off\b/;

/** How far a reading has got with one controller. A time step may come in several frames. */
class StepCount {
  steps = 0;
  /** In all steps but the last. */
  earlierUpdates = 0;
  private last: { time: number; updates: number } | undefined;

  add({ time, count }: Frame): void {
    if (time !== this.last?.time) {
      this.steps++;
      this.earlierUpdates += this.last?.updates ?? 0;
      this.last = { time, updates: 0 };
    }
    this.last.updates += count;
  }
}

/**
 * Reads one recording into a run, and goes on as long as it is written. Whether it is can only be guessed, so a file
 * that grows after all is read again, and its new part taken.
 */
export class FollowedRecording {
  private readonly file: GrowingFile;
  private counts = new Map<string, StepCount>();
  private attachments = 0;
  private cutWarnings: string[] = [];
  /** Its earlier steps are not what they were, as in a file that is sorted by vehicle. */
  private hasChanged = false;
  private readings = 0;
  /** It was opened by its outline, to which nothing can be added. */
  private hasMarks = false;
  private onCaughtUp = () => {};

  /** `read` begins a reading from the start. */
  constructor(
    private readonly run: Run,
    private readonly recording: Recording,
    private readonly read: (takesMarks: boolean) => AsyncIterable<ReadItem>,
  ) {
    const { source } = recording;
    this.file = new GrowingFile(source.path, run.closed, () => {
      run.following.add(recording);
      this.onCaughtUp();
    });
    source.follow(this.file, endingOf(source.head));
  }

  /** Settles when it has ended. `onCaughtUp` is called before that if it is still written, once all so far is read. */
  async readOn(onCaughtUp: () => void = () => {}): Promise<void> {
    const { run, recording } = this;
    this.onCaughtUp = onCaughtUp;
    try {
      for await (const item of this.newItems()) {
        if (run.closed.aborted) return;
        run.take(item);
        run.emit("change");
      }
    } finally {
      if (run.following.delete(recording)) run.revision++;
      run.emit("change");
    }
  }

  private async *newItems(): AsyncIterable<ReadItem> {
    const [before, attachmentsBefore] = [this.counts, this.attachments];
    [this.counts, this.attachments] = [new Map(), 0];
    for await (const item of this.read(this.readings++ === 0)) {
      if (item.kind === "warning") {
        if (CUT_OFF.test(item.message)) this.cutWarnings.push(item.message);
        if (!this.file.isReplaced || !CUT_OFF.test(item.message)) yield item;
      } else if (item.kind !== "frame") {
        if (++this.attachments > attachmentsBefore) yield item;
      } else if (item.mark) {
        if (!this.hasMarks) await this.file.passOver();
        this.hasMarks = true;
        yield item;
      } else {
        const { frame } = item;
        const [count, known] = [this.counts.get(frame.controller) ?? new StepCount(), before.get(frame.controller)];
        this.counts.set(frame.controller, count);
        count.add(frame);
        this.hasChanged = count.steps === known?.steps && count.earlierUpdates !== known.earlierUpdates;
        if (this.hasChanged) return;
        if (!known || count.steps > known.steps) yield item;
        // The last step may have been incomplete. The timeline makes one of both.
        else if (count.steps === known.steps) yield { kind: "frame", frame: { ...frame, events: undefined } };
      }
    }
  }

  /** Call once it has ended. It settles when the run is closed, or the file is no longer this run's. */
  async watch(): Promise<void> {
    const { run, file } = this;
    while (!this.hasChanged && (await file.growsAgain())) {
      this.hasChanged = this.hasMarks;
      if (this.hasChanged) break;
      for (const text of this.cutWarnings.splice(0)) run.notices.dismiss(run.notices.shorten(text));
      await this.readOn();
    }
    if (run.closed.aborted || !(file.isReplaced || this.hasChanged)) return;
    const grown = this.hasMarks ? "has grown" : "has grown, but not in the order of time";
    const what = file.isReplaced ? "has been written anew" : grown;
    run.notices.warn(
      `${this.recording.source.path} ${what}. What was read before stays; open it again to see the rest`,
    );
    run.emit("change");
  }
}
