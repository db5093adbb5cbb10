import { closeSync, openSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeAll } from "../../files/index.js";
import { type Frame, inFile, messageOf } from "../../frame/index.js";
import type { EpisodeClock } from "../../timeline/index.js";
import { PartEncoder } from "./journal-format.js";
import type { LiveSink } from "./live-feed.js";
import type { Run } from "./run.js";
import { attachmentsOf } from "./saving.js";
import { createJournalFolder, partName } from "./unsaved-runs.js";

/** A part is a share of the live cap, and small enough to be read whole. */
const PART = { shareOfCap: 1 / 16, mostBytes: 32 * 2 ** 20 };

/**
 * A live run as it comes, in files that outlast the viewer. They are parts, so that the oldest can be dropped. Each
 * frame goes to the system at once, so `kill -9` loses none.
 */
export class Journal implements LiveSink {
  private folder: string | undefined;
  private readonly parts: { path: string; bytes: number }[] = [];
  private open: { file: number; encoder: PartEncoder; roadBytes: number } | undefined;
  private count = 0;
  private hasEnded = false;
  /** Whether it shares its disk with the timeline, and has seen that disk fill. */
  private isCramped: boolean | undefined;

  constructor(private readonly run: Run) {}

  frame(frame: Frame, clock: EpisodeClock): void {
    this.attempt(() => {
      const { open, run } = this;
      const { capBytes, diskFault } = run.timeline.live;
      const partBytes = Math.min(PART.mostBytes, PART.shareOfCap * capBytes);
      if (diskFault && this.folder && this.isCramped === undefined) this.makeRoom(this.folder);
      // A part begins with the roads, so it must be much larger than they are, and not begin while they change.
      if (!open || (this.parts.at(-1)!.bytes > Math.max(partBytes, 4 * open.roadBytes) && !run.roads.isChanging)) {
        this.dropBeyond(this.isCramped ? 0 : capBytes - partBytes);
        this.beginPart();
      }
      this.open!.encoder.frame(frame, clock);
    });
  }

  attach(kind: "road" | "scenery", controller: string, bytes: Uint8Array): void {
    this.attempt(() => this.open?.encoder.attach(kind, controller, bytes));
  }

  private attempt(work: () => void): void {
    try {
      if (!this.hasEnded) work();
    } catch (error) {
      this.hasEnded = true;
      const cause = messageOf(inFile(this.folder ?? "the folder for unsaved runs", error));
      this.run.notices.warn(`${cause}. From here on, the run will not outlast the viewer unless you save it`);
      if (this.folder) this.makeRoom(this.folder);
    }
  }

  /** On a full disk, what can still be watched and saved comes before its copy. */
  private makeRoom(folder: string): void {
    const [own, timeline] = [folder, tmpdir()].map((path) => statSync(path, { throwIfNoEntry: false })?.dev);
    this.isCramped = own !== undefined && own === timeline;
    if (!this.isCramped || this.parts.length < 2) return;
    this.dropBeyond(0);
    this.run.notices.warn(
      `to make room on the disk, most of the run's copy in ${folder} was deleted. Save the run to keep it`,
    );
  }

  /** The newest part always stays. */
  private dropBeyond(bytes: number): void {
    const { parts } = this;
    while (parts.length > 1 && parts.reduce((sum, part) => sum + part.bytes, 0) > bytes)
      rmSync(parts.shift()!.path, { force: true });
  }

  private endPart(): void {
    if (this.open) closeSync(this.open.file);
    this.open = undefined;
  }

  private beginPart(): void {
    this.endPart();
    this.folder ??= createJournalFolder(this.run.name);
    const part = { path: join(this.folder, partName(++this.count)), bytes: 0 };
    const file = openSync(part.path, "wx");
    this.parts.push(part);
    const encoder = new PartEncoder((bytes) => {
      writeAll(file, bytes);
      part.bytes += bytes.length;
    });
    this.open = { file, encoder, roadBytes: 0 };
    for (const { kind, controller, bytes } of attachmentsOf(this.run.roads.latest))
      encoder.attach(kind, controller, bytes);
    this.open.roadBytes = part.bytes;
  }

  close(keep: boolean): void {
    this.hasEnded = true;
    this.endPart();
    if (this.folder && !keep) rmSync(this.folder, { recursive: true, force: true });
  }
}
