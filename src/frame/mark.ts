import type { AttributeKind } from "./attributes.js";
import type { Frame } from "./frame.js";

/** Fetches an episode's frames from the file that holds them. A chunk's first frame has every signal and shape. */
export interface ChunkSource {
  /**
   * Throws an `InputError` where the file is damaged. A source for which fetching is slow hands each chunk that it has
   * had to decode to `keep`.
   */
  fetch(chunk: number, keep: (chunk: number, frames: Frame[]) => void): Frame[];
  close(): void;
}

/** An episode whose frames stay in their file until they are needed. Times are on its own clock. */
export interface DeferredEpisode {
  /** Of each chunk's first frame. */
  times: number[];
  /** Those of them that are quickest to seek to. */
  quickTimes: number[];
  end: number;
  gaps: { from: number; to: number }[];
  mostVehicles: number;
  hasShapes: boolean;
  /** As `DistantSamples` packs them. */
  distant?: Uint8Array;
  open(): ChunkSource;
}

/** What is known of a controller once all its frames have been read. */
export interface ControllerTotals {
  frames: number;
  updates: number;
  /** Distinct ones. */
  vehicles: number;
  types: string[];
  hasSpeeds: boolean;
  hasLights: boolean;
  attributes: { name: string; kind: AttributeKind; min?: number; max?: number; texts?: string[] }[];
  /** Some vehicles from all over the run, in one frame. */
  sample: Frame;
}

/**
 * A recording that is opened by its outline gives marks in place of its frames: frames without vehicles, at the times
 * that tell where episodes, roads and notes lie.
 */
export interface Mark {
  /** On an episode's first mark. */
  episode?: DeferredEpisode;
  /** On a controller's last mark. */
  totals?: ControllerTotals;
}
