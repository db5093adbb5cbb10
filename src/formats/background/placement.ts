import type { BackgroundPicture } from "../../api/index.js";
import { InputError } from "../../frame/index.js";
import {
  gapTo,
  lonLatToRoad,
  NO_PROJECTION,
  offsetReadings,
  type PointMap,
  type RoadNetwork,
  roadToLonLat,
  roadToRoad,
} from "../../road/index.js";
import type { Georeference } from "./georeference.js";
import type { PictureFile } from "./picture-file.js";

/** What a picture is laid on. */
export interface Ground {
  /** The one that is drawn. */
  road: RoadNetwork | undefined;
  /** The one that view settings belong to. */
  sumoNet: RoadNetwork | undefined;
  /** The road's, or with none that of the vehicles' coordinates. */
  projection: RoadNetwork["projection"];
}

/** A picture whose place may depend on a road that comes later. */
export interface Underlay extends PictureFile, Pick<BackgroundPicture, "isMasked"> {
  /** Higher ones are drawn over lower ones. */
  layer: number;
  /** From its pixels, counted from its top left corner, to road coordinates. Throws an `InputError` if it has no place. */
  mapOn(ground: Ground): PointMap;
}

/** No aerial picture has pixels of less than a millimetre, or of more than a thousandth of a degree. */
const DEGREES_PER_PIXEL_AT_MOST = 1e-3;
/** A picture that is further than so many metres from the road is of another place, or was misread. */
const NEAR_M = 5000;
const MOST_CELLS = 16;
const WEB_MERCATOR = "EPSG:3857";

export const fromSumoNet = ({ road, sumoNet }: Ground): PointMap =>
  road && sumoNet && road !== sumoNet ? roadToRoad(sumoNet, road).point : (x, y) => [x, y];

/** The ways from a georeference's coordinates to the road's, the likeliest first. */
function readingsOf({ map, proj }: Georeference, { road, projection }: Ground): PointMap[] {
  const targets = road ? offsetReadings(road) : [{ projection }];
  const fromLonLat = targets.flatMap((target) => lonLatToRoad(target) ?? []);
  const through = (system: string): PointMap[] => {
    const toLonLat = roadToLonLat({ projection: { ...NO_PROJECTION, proj: system } });
    return toLonLat ? fromLonLat.map((toRoad) => (x, y) => toRoad(...toLonLat(x, y))) : [];
  };
  const [[x0, y0], [x1, y1]] = [map(0, 0), map(1, 0)];
  if (Math.abs(x0) <= 180 && Math.abs(y0) <= 90 && Math.hypot(x1 - x0, y1 - y0) < DEGREES_PER_PIXEL_AT_MOST) {
    if (fromLonLat.length > 0) return fromLonLat;
    throw new InputError("it is placed by longitude and latitude, and the road has no projection");
  }
  if (proj && fromLonLat.length > 0) {
    if (through(proj).length > 0) return through(proj);
    throw new InputError(`its coordinate system "${proj.slice(0, 60)}" is not understood; give it as WKT in a .prj`);
  }
  const bounds = road?.bounds ?? { minX: 0, minY: 0, minZ: 0, maxX: 0, maxY: 0, maxZ: 0 };
  const unprojected = { projection: NO_PROJECTION, bounds };
  const fromProjected = targets.map(
    (target) => roadToRoad(unprojected, { projection: target.projection, bounds }).point,
  );
  return [(x, y) => [x, y], ...fromProjected, ...through(WEB_MERCATOR)];
}

/** A world file does not say what its numbers are in, so the reading is taken that lays it nearest to the road. */
export function georeferenced({ path, width, height }: PictureFile, reference: Georeference, layer = 0): Underlay {
  const mapOn = (ground: Ground): PointMap => {
    const gapOf = (map: PointMap) => {
      const [middle, corner] = [map(width / 2, height / 2), map(0, 0)];
      const gap = ground.road ? gapTo(ground.road.bounds, middle) : Math.hypot(...middle);
      return Math.max(0, gap - Math.hypot(middle[0] - corner[0], middle[1] - corner[1]));
    };
    const maps = readingsOf(reference, ground).map(
      (toRoad): PointMap =>
        (x, y) =>
          toRoad(...reference.map(x, y)),
    );
    const best = maps.reduce((one, other) => (gapOf(other) < gapOf(one) ? other : one));
    if (!ground.road || gapOf(best) < NEAR_M) return best;
    throw new InputError(
      `it lies ${Math.round(gapOf(best) / 1000)} km from the road; if it is in another projection, put its .prj beside it`,
    );
  };
  return { path, width, height, layer, mapOn };
}

/** With as few cells as keep each within a quarter of a pixel of its place. */
export function gridOf({ width, height }: PictureFile, map: PointMap): BackgroundPicture["grid"] {
  const [a, b, c, d] = [map(0, 0), map(width, 0), map(0, height), map(width, height)];
  const middle = map(width / 2, height / 2);
  const pixelM = Math.hypot(b[0] - a[0], b[1] - a[1]) / width;
  const twistM = Math.hypot(a[0] + d[0] - b[0] - c[0], a[1] + d[1] - b[1] - c[1]);
  const sagM = Math.hypot(middle[0] - (a[0] + d[0]) / 2, middle[1] - (a[1] + d[1]) / 2);
  // Both shrink with the square of a cell's side.
  const cells = Math.min(MOST_CELLS, Math.max(1, Math.ceil(Math.sqrt((4 * (twistM + sagM)) / pixelM))));
  if (Number.isNaN(cells)) throw new InputError("it has no place in the road's projection");
  return Array.from({ length: (cells + 1) ** 2 }, (_, at) =>
    map((width * (at % (cells + 1))) / cells, (height * Math.floor(at / (cells + 1))) / cells),
  );
}
