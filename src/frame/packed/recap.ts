import * as z from "zod";
import type { Frame } from "../frame.js";
import type { EpisodeStart } from "../read-item.js";
import { shapeChangesSchema } from "../schemas.js";
import { ShapeState } from "../shapes.js";

/** What a key frame repeats of earlier frames, for a reader that has lost them. Any other reader ignores it. */
export const recapSchema = z.object({
  /** `sequence` is that of the message which began the episode. */
  episode: z.object({ sequence: z.number(), offset: z.number(), held: z.boolean().optional() }),
  /** The states that hold, and that the frame itself does not name. */
  signals: z.record(z.string(), z.string()).optional(),
  /** The shapes that hold, and those that were last removed. */
  shapes: shapeChangesSchema.optional(),
  /** The vehicles removed since the last key frame, and not seen again. */
  removed: z.array(z.string()).optional(),
});
export type Recap = z.output<typeof recapSchema>;

/** Follows one episode's frames, to give its key frames their recap. */
export class RecapWriter {
  private readonly signals = new Map<string, string>();
  private readonly removed = new Set<string>();
  private readonly shapes = new ShapeState();

  constructor(
    readonly episode: EpisodeStart,
    private readonly sequence: number,
  ) {}

  /** Takes each frame in turn. Gives the recap if it is a key frame. */
  next(frame: Frame, key: boolean): Recap | undefined {
    const { signals, removed } = this;
    if (frame.complete) removed.clear();
    for (let slot = 0; slot < frame.count && removed.size > 0; slot++) removed.delete(frame.names[slot]!);
    const recap = key ? this.recapFor(frame) : undefined;
    if (key) removed.clear();
    for (const name of frame.removed) removed.add(name);
    for (const id in frame.signals) signals.set(id, frame.signals[id]!);
    this.shapes.apply(frame.shapes);
    return recap;
  }

  private recapFor({ signals: named = {} }: Frame): Recap {
    const signals = [...this.signals].filter(([id]) => !Object.hasOwn(named, id));
    return {
      episode: { sequence: this.sequence, offset: this.episode.offset, held: this.episode.held },
      signals: signals.length > 0 ? Object.fromEntries(signals) : undefined,
      shapes: this.shapes.recap,
      removed: this.removed.size > 0 ? [...this.removed] : undefined,
    };
  }
}

/** Makes up for lost frames in the first one after them. */
export function applyRecap(frame: Frame, { signals, shapes, removed }: Recap): void {
  if (shapes) frame.shapes = { ...shapes, ...frame.shapes };
  if (signals) frame.signals = { ...signals, ...frame.signals };
  if (removed) frame.removed = [...new Set([...removed, ...frame.removed])];
}
