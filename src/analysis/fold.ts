import type { Appearance, Frame, VehicleDescription } from "../frame/index.js";
import type { Roads, Stretch } from "../scene/index.js";
import type { EpisodeClock } from "../timeline/index.js";
import type { VehicleManager } from "../vehicle-manager/index.js";

/** What an analysis knows of one episode beside its frames. */
export interface FoldContext {
  readonly clock: EpisodeClock;
  /** The roads at its start. Frames are in its own road's coordinates: `transformOf` gives the drawn one's. */
  readonly stretch: Stretch;
  /** The class and the box as drawn, which the table supplies where the player gives none. */
  appearanceOf(name: string, description: VehicleDescription): Appearance;
}

/**
 * An analysis of one episode, a frame at a time in the order of its own clock. So it serves a file that streams by, a
 * run on screen and one that grows alike. It may keep a frame, and must change none. Two frames may have one time.
 */
export interface Fold {
  add(frame: Frame): void;
  /** No frame will follow. */
  end?(): void;
}

export function foldContext(clock: EpisodeClock, startS: number, roads: Roads, manager: VehicleManager): FoldContext {
  return {
    clock,
    stretch: roads.at(startS + clock.offset),
    appearanceOf: (name, description) => manager.appearanceOf(clock.controller, name, description),
  };
}
