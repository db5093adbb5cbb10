import type { Lane, Point, RoadNetwork, SignalHead } from "../network.js";
import type { RoadSurface } from "../surface.js";
import { MeshBuilder } from "./builder.js";
import type { Survey } from "./survey.js";
import type { Terrain } from "./terrain.js";

/** The context that every step of building the mesh shares. */
export interface Site {
  readonly network: RoadNetwork;
  readonly survey: Survey;
  /** What is to be drawn of the network. Indexes in it are still the network's. */
  readonly scope: Pick<RoadNetwork, "lanes" | "links" | "junctions">;
  /** False where only detail is drawn, onto surfaces that another mesh has. */
  readonly hasSurfaces: boolean;
  readonly surface: RoadSurface;
  readonly terrain: Terrain;
  readonly builder: MeshBuilder;
  /** Whether a lane gets paint, kerbs, rails and signals. */
  readonly isDetailed: (lane: Lane) => boolean;
  readonly signalHeads: SignalHead[];
}

/** The whole road with all its detail, but for the `changes`. */
export function siteOf(survey: Survey, changes: Partial<Site> = {}): Site {
  const { network, surface, terrain } = survey;
  const builder = new MeshBuilder(network.bounds);
  const whole = { scope: network, hasSurfaces: true, isDetailed: () => true };
  return { network, survey, surface, terrain, builder, signalHeads: [], ...whole, ...changes };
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
