import type { Cover, Lane, RoadNetwork, RoadObject, Scenery } from "../network.js";
import { contains, pointsOf } from "../polyline.js";
import { RoadSurface } from "../surface.js";
import { BoxIndex, boxOf } from "../triangles.js";
import { signalledApproaches } from "./approaches.js";
import { MeshBuilder } from "./builder.js";
import { carriagewaysOf } from "./carriageways.js";
import { drawEarthworks } from "./earthworks.js";
import { drawFarLines } from "./far-lines.js";
import { drawLanePaint } from "./lane-paint.js";
import { drawObject } from "./objects.js";
import { drawMarking } from "./paint.js";
import { coverStyle, GROUND } from "./palette.js";
import type { RoadMesh } from "./road-mesh.js";
import { signalJunctions } from "./signal-junctions.js";
import { drawDerivedSignals } from "./signals.js";
import type { Site } from "./site.js";
import { streetsOf } from "./streets.js";
import { drawSupports } from "./supports.js";
import { drawSurfaces } from "./surfaces.js";
import { Terrain } from "./terrain.js";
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

function groundStyles(objects: readonly RoadObject[]): Site["groundStyleAt"] {
  const covered = objects.flatMap((object) => (object.kind === "area" && object.cover !== "water" ? [object] : []));
  const areas = new BoxIndex(covered, ({ outline }) => boxOf(pointsOf(outline)));
  return ({ x, y }) => {
    const styles = areas.near(x, y).flatMap((area) => (contains(area.outline, x, y) ? [coverStyle(area)] : []));
    return styles.reduce((top, style) => (style.layer < top.layer ? style : top), GROUND);
  };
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
  const junctions = new Set(lanes.map(({ junction }) => junction)).size - 1;
  return junctions >= (format === "sumo-net" ? 1 : 4) && slowM > allM / 2;
}

/** A `sketch` leaves out paint, kerbs and signals, which are most of the work. */
export function buildRoadMesh(network: RoadNetwork, scenery?: Scenery, { sketch = false } = {}): RoadMesh {
  const objects = [...network.objects, ...(scenery?.objects ?? [])];
  const areas = (cover: Cover) =>
    objects.flatMap((object) => (object.kind === "area" && object.cover === cover ? [object.outline] : []));
  const surface = new RoadSurface(network);
  const terrain = new Terrain(network, surface, areas("water"));
  const { isDetailed, warnings } = sketch ? { isDetailed: () => false, warnings: [] } : limitDetail(network);
  const site: Site = {
    network,
    surface,
    terrain,
    builder: new MeshBuilder(network.bounds),
    isDetailed,
    groundStyleAt: groundStyles(objects),
    signalHeads: [],
  };
  drawSurfaces(site);
  const ways = carriagewaysOf(network);
  drawFarLines(site.builder, ways);
  drawEarthworks(site);
  for (const marking of sketch ? [] : network.markings) drawMarking(site, marking);
  const approaches = signalledApproaches(site);
  if (network.format === "sumo-net" && !sketch) {
    drawLanePaint(site);
    drawDerivedSignals(site, approaches);
  }
  for (const object of objects) drawObject(site, object);
  drawSupports(site, objects);
  drawWoods(site, areas("wood"));
  terrain.draw(site.builder);
  return {
    bounds: network.bounds,
    groundZ: terrain.baseZ,
    tiles: site.builder.finish(),
    shapes: scenery?.shapes ?? [],
    signalHeads: site.signalHeads,
    signalJunctions: signalJunctions(approaches),
    streets: streetsOf(ways),
    isUrban: isUrban(network, objects),
    leftHand: network.leftHand,
    warnings,
  };
}
