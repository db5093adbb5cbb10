import type { Lane, Point, RoadNetwork, SignalHead } from "../network.js";
import type { RoadSurface } from "../surface.js";
import type { MeshBuilder } from "./builder.js";
import type { Style } from "./palette.js";
import type { Terrain } from "./terrain.js";

/** The context that every step of building the mesh shares. */
export interface Site {
  readonly network: RoadNetwork;
  readonly surface: RoadSurface;
  readonly terrain: Terrain;
  readonly builder: MeshBuilder;
  /** Whether a lane gets paint, kerbs, rails and signals. */
  readonly isDetailed: (lane: Lane) => boolean;
  /** What covers the ground at a point. */
  readonly groundStyleAt: (at: Point) => Style;
  readonly signalHeads: SignalHead[];
}

/** Whether vehicles drive here, so that nothing may stand here. */
export function isCarriageway({ surface }: Site, at: Point): boolean {
  const found = surface.at(at);
  if (!found || found.material === "pavement" || found.material === "verge") return false;
  return !found.lane || found.lane.allows.size > 0;
}

/** Where something at this point would stand: on the road at its own level, or else on the ground. */
export function footOf({ surface, terrain }: Site, at: Point): Point {
  const z = surface.at(at)?.z ?? (terrain.isBridge(at) ? at.z : terrain.heightAt(at.x, at.y));
  return { x: at.x, y: at.y, z };
}
