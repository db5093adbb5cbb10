import { type RoadNetwork, RoadSurface } from "../../road/index.js";
import type { PathIndex } from "../map/path-index.js";
import { MutablePoint } from "../map/paths.js";
import type { Ground } from "./ground.js";
import { UP } from "./vector.js";

/** Of a pavement that the road's file lays at the carriageway's own height. It is drawn with a kerb this high. */
const KERB_M = 0.09;
const GRASS_GRIP = 0.6;
/** Off the road, the ground is as high as the nearest lane within this many metres. */
const LANE_SEARCH_M = 40;

/** The road's surface, with its kerbs, and the grass beside it. */
export function groundOf(network: RoadNetwork, lanes: PathIndex): Ground {
  const surface = new RoadSurface(network);
  const spot = new MutablePoint();
  const isFlat = network.bounds.maxZ - network.bounds.minZ < 0.01;
  return ({ x, y, z }) => {
    const found = surface.sample(x, y, z);
    // A road that is far above is a bridge.
    if (found && found.z < z + 2.5) {
      const kerb = found.material === "pavement" && !found.lane?.raised ? KERB_M : 0;
      return { z: found.z + kerb, normal: found.normal, grip: found.material === "verge" ? GRASS_GRIP : 1 };
    }
    const isAbove = (_: number, segment: number) => (lanes.paths.z[segment]! > z + 4 ? Number.POSITIVE_INFINITY : 0);
    const place = isFlat ? undefined : lanes.nearest(x, y, LANE_SEARCH_M, isAbove);
    if (place) lanes.paths.locate(place.path, place.position, spot);
    const { minZ } = network.bounds;
    const share = place ? Math.min(1, 1.25 * (1 - place.distance / LANE_SEARCH_M)) : 0;
    return { z: minZ + share * (spot.z - minZ), normal: UP, grip: GRASS_GRIP };
  };
}
