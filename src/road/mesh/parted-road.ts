import type { Bounds, RoadNetwork, Scenery } from "../network.js";
import { boundsOf } from "../polyline.js";
import { RoadSurface } from "../surface.js";
import { signalledApproaches } from "./approaches.js";
import { buildOverview } from "./build.js";
import { MeshBuilder } from "./builder.js";
import { divide, type Square } from "./division.js";
import { drawEarthworks } from "./earthworks.js";
import { drawLanePaint } from "./lane-paint.js";
import { drawObject } from "./objects.js";
import { MOST_SURFACES, type RoadMesh } from "./road-mesh.js";
import { drawDerivedSignals } from "./signals.js";
import { siteOf } from "./site.js";
import { drawSupports } from "./supports.js";
import { drawSurfaces } from "./surfaces.js";
import { Survey } from "./survey.js";

/** A lane's surface may reach this far beyond its centre line, in metres. */
const LANE_REACH_M = 20;

const meet = (a: Bounds, b: Bounds, within = 0) =>
  a.minX <= b.maxX + within && b.minX <= a.maxX + within && a.minY <= b.maxY + within && b.minY <= a.maxY + within;

/** A large SUMO net as an overview, and parts that are built one at a time. Together they are its whole mesh. */
export class PartedRoad {
  private readonly survey: Survey;
  private readonly squares: readonly Square[];
  private readonly hasWholeSurfaces: boolean;

  constructor(network: RoadNetwork, scenery?: Scenery, mostSurfaces = MOST_SURFACES) {
    this.survey = new Survey(network, scenery);
    const { objects, terrain } = this.survey;
    this.hasWholeSurfaces = network.lanes.length + network.junctions.length + objects.length <= mostSurfaces;
    const squares = divide(network, objects, (x, y) => terrain.heightAt(x, y));
    this.squares = this.hasWholeSurfaces ? squares.filter(({ isDetail }) => isDetail) : squares;
  }

  overview(): RoadMesh {
    const parts = this.squares.map(({ isDetail, bounds, lanes, junctions, objects }) => ({
      isDetail,
      bounds,
      items: lanes.length + junctions.length + objects.length,
    }));
    return { ...buildOverview(this.survey, this.hasWholeSurfaces), parts };
  }

  /** By its place in the overview's `parts`. It has only tiles and signal heads. */
  part(index: number): RoadMesh | undefined {
    const square = this.squares[index];
    if (!square) return undefined;
    const { network, terrain } = this.survey;
    const { isDetail, bounds, lanes, junctions, objects } = square;
    const links = isDetail ? lanes.flatMap((lane) => lane.links.map((link) => network.links[link]!)) : [];
    const origin = { x: (bounds.minX + bounds.maxX) / 2, y: (bounds.minY + bounds.maxY) / 2, z: network.bounds.minZ };
    const site = siteOf(this.survey, {
      scope: { lanes, links, junctions },
      hasSurfaces: !isDetail,
      isDetailed: () => isDetail,
      surface: this.surfaceAround(bounds),
      builder: new MeshBuilder(bounds, origin),
    });
    drawSurfaces(site);
    if (isDetail) {
      // Those of a wide square would hold up the host for a second.
      if (!this.hasWholeSurfaces) drawEarthworks(site);
      drawLanePaint(site);
      drawDerivedSignals(site, signalledApproaches(site));
    }
    for (const object of objects) drawObject(site, object);
    drawSupports(site, objects);
    const { builder, signalHeads } = site;
    const none = { shapes: [], signalJunctions: [], streets: [], isUrban: false, warnings: [] };
    return {
      ...none,
      bounds,
      groundZ: terrain.baseZ,
      leftHand: network.leftHand,
      tiles: builder.finish(),
      signalHeads,
    };
  }

  /** An index of the whole road's surface would cost more than many parts do. */
  private surfaceAround(bounds: Bounds): RoadSurface {
    const near = this.squares.filter((other) => other.isDetail && meet(other.bounds, bounds));
    return new RoadSurface({
      lanes: near.flatMap(({ lanes }) => lanes.filter(({ points }) => meet(boundsOf([points]), bounds, LANE_REACH_M))),
      junctions: near.flatMap(({ junctions }) => junctions.filter(({ outline }) => meet(boundsOf([outline]), bounds))),
    });
  }
}
