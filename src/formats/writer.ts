import type { EpisodeStart, Frame } from "../frame/index.js";

/** Writes one recording. A format leaves out what it has no place for. */
export interface RecordingWriter {
  /** `episode` is the same object for all frames of one episode. */
  frame(frame: Frame, episode: EpisodeStart): void | Promise<void>;
  attach?(kind: "road" | "scenery" | "side", controller: string, bytes: Uint8Array): void | Promise<void>;
  /** Returns warnings about the result. */
  end(): string[] | Promise<string[]>;
}

/** For formats that do not keep how an episode lies in the scene: notes what is lost, to warn of it. */
export class LostEpisodeStarts {
  private readonly first = new Map<string, number>();
  /** The live players that did not list all their vehicles in each frame. */
  private readonly held = new Set<string>();

  see({ controller, complete }: Frame, { offset, held }: EpisodeStart): void {
    if (!this.first.has(controller)) this.first.set(controller, offset);
    if (held && !complete) this.held.add(controller);
  }

  warnings(): string[] {
    const flags = [...this.first]
      .filter(([, offset]) => offset !== 0)
      .map(([name, offset]) => `--offset ${name}=${offset}`);
    const held = [...this.held].join(", ");
    return [
      flags.length > 0 &&
        `this format keeps each controller's own time; to align them as before, give ${flags.join(" ")}`,
      held &&
        `in this format a vehicle of ${held} ends at its last update, though it stayed on screen live; .mcap keeps that`,
    ].filter((warning): warning is string => Boolean(warning));
  }
}
