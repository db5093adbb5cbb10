import { closeSync, openSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeAll } from "../../files/index.js";
import { mcapWriter } from "../../formats/index.js";
import { type Frame, inFile, messageOf } from "../../frame/index.js";
import type { EpisodeClock } from "../../timeline/index.js";
import type { LiveSink } from "./live-feed.js";
import type { Run } from "./run.js";
import { attachmentsOf } from "./saving.js";
import { createJournalFolder, partName } from "./unsaved-runs.js";

/** What `kill -9` can lose. */
const FLUSH_EVERY_MS = 400;
/** Of the live cap. MCAP is several times as dense as the timeline, so this holds all that the timeline does. */
const SHARE_OF_CAP = 0.25;
const PARTS = 16;

type Writer = Awaited<ReturnType<typeof mcapWriter>>;

/** A live run as it comes, in MCAP files that outlast the viewer. They are parts, so that the oldest can be dropped. */
export class Journal implements LiveSink {
  private folder: string | undefined;
  private readonly parts: { path: string; bytes: number }[] = [];
  private open: { file: number; writer?: Writer } | undefined;
  /** What came while a part was being opened. */
  private waiting: ((writer: Writer) => unknown)[] = [];
  private opening: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private count = 0;
  private hasFailed = false;

  constructor(private readonly run: Run) {}

  frame(frame: Frame, clock: EpisodeClock): void {
    if (this.hasFailed) return;
    const mostBytes = SHARE_OF_CAP * this.run.timeline.live.capBytes;
    const part = this.parts.at(-1);
    // A part begins with the roads, so it must be much larger than they are, and not begin while they change.
    const isFull = part && this.open?.writer && part.bytes > Math.max(mostBytes / PARTS, 2 * this.roadBytes);
    if (!part || (isFull && !this.run.roads.isChanging)) this.attempt(() => this.beginPart(mostBytes));
    this.write((writer) => writer.frame(frame, clock));
  }

  private roadBytes = 0;

  attach(kind: "road" | "scenery", controller: string, bytes: Uint8Array): void {
    if (this.open) this.write((writer) => writer.attach(kind, controller, bytes));
  }

  private write(work: (writer: Writer) => unknown): void {
    const writer = this.open?.writer;
    if (writer) this.attempt(() => work(writer));
    else if (!this.hasFailed) this.waiting.push(work);
  }

  private attempt(work: () => unknown): void {
    try {
      if (!this.hasFailed) work();
    } catch (error) {
      this.hasFailed = true;
      const cause = messageOf(inFile(this.folder ?? "the folder for unsaved runs", error));
      this.run.notices.warn(`${cause}. From here on, the run will not outlast the viewer unless you save it`);
    }
  }

  private endPart(): void {
    const { file, writer } = this.open ?? {};
    this.open = undefined;
    this.attempt(() => writer?.end());
    if (file !== undefined) closeSync(file);
  }

  private beginPart(mostBytes: number): void {
    this.endPart();
    const total = () => this.parts.reduce((sum, { bytes }) => sum + bytes, 0);
    while (this.parts.length > 1 && total() > mostBytes * (1 - 1 / PARTS)) rmSync(this.parts.shift()!.path);
    this.folder ??= createJournalFolder(this.run.name);
    this.timer ??= setInterval(() => this.attempt(() => this.open?.writer?.flush()), FLUSH_EVERY_MS).unref();
    const part = { path: join(this.folder, partName(++this.count)), bytes: 0 };
    const open: NonNullable<Journal["open"]> = { file: openSync(part.path, "wx") };
    this.parts.push(part);
    this.open = open;
    const roads = [...attachmentsOf(this.run.roads.latest)];
    const write = (bytes: Uint8Array | string) => {
      writeAll(open.file, bytes);
      part.bytes += bytes.length;
    };
    this.opening = mcapWriter({ write }).then(
      (writer) => {
        open.writer = writer;
        for (const { kind, controller, bytes } of roads) this.attach(kind, controller, bytes);
        this.roadBytes = part.bytes;
        for (const work of this.waiting.splice(0)) this.write(work);
      },
      (error) =>
        this.attempt(() => {
          throw error;
        }),
    );
  }

  async close(keep: boolean): Promise<void> {
    clearInterval(this.timer);
    await this.opening;
    this.endPart();
    this.hasFailed = true;
    if (this.folder && !keep) rmSync(this.folder, { recursive: true, force: true });
  }
}
