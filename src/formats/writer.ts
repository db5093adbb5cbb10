import type { EpisodeStart, Frame } from "../frame/index.js";

/** Writes one recording. A format leaves out what it has no place for. */
export interface RecordingWriter {
  /** `episode` is the same object for all frames of one episode. */
  frame(frame: Frame, episode: EpisodeStart): void | Promise<void>;
  attach?(kind: "road" | "scenery", controller: string, bytes: Uint8Array): void | Promise<void>;
  /** Returns warnings about the result. */
  end(): string[] | Promise<string[]>;
}

/** For formats with no offsets: notes the controllers whose first episode has an offset. */
export class LostOffsets {
  private readonly first = new Map<string, number>();

  see(controller: string, offset: number): void {
    if (!this.first.has(controller)) this.first.set(controller, offset);
  }

  warnings(): string[] {
    const flags = [...this.first]
      .filter(([, offset]) => offset !== 0)
      .map(([name, offset]) => `--offset ${name}=${offset}`);
    return flags.length
      ? [`this format keeps each controller's own time; to align them as before, give ${flags.join(" ")}`]
      : [];
  }
}
