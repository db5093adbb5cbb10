import type { Cover, RoadNetwork, Scenery } from "../network.js";
import { RoadSurface } from "../surface.js";
import { MeshBuilder } from "./builder.js";
import { drawEarthworks } from "./earthworks.js";
import { drawLanePaint } from "./lane-paint.js";
import { drawObject } from "./objects.js";
import { drawMarking } from "./paint.js";
import type { RoadMesh } from "./road-mesh.js";
import { drawDerivedSignals } from "./signals.js";
import type { Site } from "./site.js";
import { drawSurfaces } from "./surfaces.js";
import { Terrain } from "./terrain.js";
import { drawWoods } from "./trees.js";

export function buildRoadMesh(network: RoadNetwork, scenery?: Scenery): RoadMesh {
  const objects = [...network.objects, ...(scenery?.objects ?? [])];
  const areas = (cover: Cover) =>
    objects.flatMap((object) => (object.kind === "area" && object.cover === cover ? [object.outline] : []));
  const surface = new RoadSurface(network);
  const terrain = new Terrain(network, surface, areas("water"));
  const site: Site = { network, surface, terrain, builder: new MeshBuilder(network.bounds), signalHeads: [] };
  drawSurfaces(site);
  drawEarthworks(site);
  for (const marking of network.markings) drawMarking(site, marking);
  if (network.format === "sumo-net") {
    drawLanePaint(site);
    drawDerivedSignals(site);
  }
  for (const object of objects) drawObject(site, object);
  drawWoods(site, areas("wood"));
  terrain.draw(site.builder);
  return {
    bounds: network.bounds,
    groundZ: terrain.baseZ,
    tiles: site.builder.finish(),
    signalHeads: site.signalHeads,
  };
}
