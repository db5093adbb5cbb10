import type { Lane, RoadNetwork, RoadObject, Scenery } from "../network.js";
import { type Approach, signalledApproaches } from "./approaches.js";
import { carriagewaysOf } from "./carriageways.js";
import { isDetailObject } from "./division.js";
import { drawEarthworks } from "./earthworks.js";
import { drawFarLines } from "./far-lines.js";
import { drawLanePaint } from "./lane-paint.js";
import { drawObject } from "./objects.js";
import { drawMarking } from "./paint.js";
import type { RoadMesh } from "./road-mesh.js";
import { signalJunctions } from "./signal-junctions.js";
import { drawDerivedSignals } from "./signals.js";
import { type Site, siteOf } from "./site.js";
import { streetsOf } from "./streets.js";
import { drawSupports } from "./supports.js";
import { drawSurfaces } from "./surfaces.js";
import { Survey } from "./survey.js";
import { drawWoods } from "./trees.js";

/** Detail for this many lanes is some 100 MB of mesh. */
const MAX_DETAILED_LANES = 100_000;

const TOWN_SPEED_MPS = 17;

/** A whole region's net gets its detail around its middle only. */
function limitDetail({ lanes }: RoadNetwork): Pick<Site, "isDetailed"> & { warnings: string[] } {
  if (lanes.length <= MAX_DETAILED_LANES) return { isDetailed: () => true, warnings: [] };
  const sorted = (value: (lane: Lane) => number) => Float64Array.from(lanes, value).sort();
  const median = (axis: number) => sorted((lane) => lane.points[axis]!)[lanes.length >> 1]!;
  const [x, y] = [median(0), median(1)];
  const gap = ({ points }: Lane) => Math.hypot(points[0]! - x, points[1]! - y);
  const reach = sorted(gap)[MAX_DETAILED_LANES]!;
  const where = `within ${Math.round(reach)} m of ${Math.round(x)}, ${Math.round(y)}`;
  const warning = `the road has ${lanes.length} lanes, so markings, kerbs and signals are drawn only ${where}`;
  return { isDetailed: (lane) => gap(lane) < reach, warnings: [warning] };
}

/** Streets with junctions and no landscape around them, or a real place, whose polygons say where the grass is. */
function isUrban({ lanes, projection, format }: RoadNetwork, objects: readonly RoadObject[]): boolean {
  if (objects.some(({ kind }) => kind === "area" || kind === "tree") && !projection.proj) return false;
  if (format === "lanelet2" || format === "argoverse2") return true;
  let [slowM, allM] = [0, 0];
  for (const { length, speedLimit = 0, material } of lanes) {
    if (material !== "asphalt") continue;
    allM += length;
    if (speedLimit <= TOWN_SPEED_MPS) slowM += length;
  }
  // The lanes outside any junction count as one more.
  const [junctions, least] = [new Set<string | undefined>(), format === "sumo-net" ? 1 : 4];
  return slowM > allM / 2 && lanes.some(({ junction }) => junctions.add(junction).size > least);
}

/** Draws the ground and what shows from afar, around whatever `drawRoads` does, and makes the mesh of it all. */
function meshOn(site: Site, drawRoads: (approaches: Approach[]) => void): RoadMesh {
  const { network, survey, terrain, builder } = site;
  const ways = carriagewaysOf(network);
  drawFarLines(builder, ways);
  const approaches = signalledApproaches(site);
  drawRoads(approaches);
  drawWoods(site, survey.outlinesOf("wood"));
  terrain.draw(builder);
  return {
    bounds: network.bounds,
    groundZ: terrain.baseZ,
    tiles: builder.finish(),
    shapes: survey.scenery?.shapes ?? [],
    signalHeads: site.signalHeads,
    signalJunctions: signalJunctions(approaches),
    streets: streetsOf(ways),
    isUrban: isUrban(network, survey.objects),
    leftHand: network.leftHand,
    warnings: [],
  };
}

/** A `sketch` leaves out paint, kerbs and signals, which are most of the work. */
export function buildRoadMesh(network: RoadNetwork, scenery?: Scenery, { sketch = false } = {}): RoadMesh {
  const survey = new Survey(network, scenery);
  const { isDetailed, warnings } = sketch ? { isDetailed: () => false, warnings: [] } : limitDetail(network);
  const site = siteOf(survey, { isDetailed });
  const mesh = meshOn(site, (approaches) => {
    drawSurfaces(site);
    drawEarthworks(site);
    for (const marking of sketch ? [] : network.markings) drawMarking(site, marking);
    if (network.format === "sumo-net" && !sketch) {
      drawLanePaint(site);
      drawDerivedSignals(site, approaches);
    }
    for (const object of survey.objects) drawObject(site, object);
    drawSupports(site, survey.objects);
  });
  return { ...mesh, warnings };
}

/**
 * The road as a map has it: the ground with its covers, a line for each carriageway, and the signals' rings.
 * `withSurfaces` adds all else that shows from afar.
 */
export function buildOverview(survey: Survey, withSurfaces: boolean): RoadMesh {
  const site = siteOf(survey);
  return meshOn(site, () => {
    if (withSurfaces) {
      drawSurfaces({ ...site, isDetailed: () => false });
      drawEarthworks(site);
    }
    for (const object of survey.objects)
      if (withSurfaces ? !isDetailObject(object) : object.kind === "area") drawObject(site, object);
  });
}
