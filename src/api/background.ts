import type { RoadNetwork } from "../road/index.js";

/** An aerial picture or a plan, and where it lies. */
export interface BackgroundPicture {
  /** By which the page asks for its bytes. */
  id: number;
  /** Its file's, without the folder. */
  name: string;
  /** In pixels. */
  width: number;
  height: number;
  /** Its pure black is a mask over what the camera did not see, and is left out. */
  isMasked?: boolean;
  /**
   * The corners of a square grid of cells over it, row by row from its top left, in road coordinates. One cell has four,
   * and more follow the curve of another projection.
   */
  grid: [x: number, y: number][];
  /** The grid of a stretched copy that lies under all pictures, and fills the gap to its neighbours. */
  backdrop?: [x: number, y: number][];
}

/** What sumo-gui shows first, in road coordinates. */
export interface SumoViewport {
  corners: [x: number, y: number][];
  /** The way that is up, in radians anticlockwise from +x. */
  azimuth: number;
}

/** What lies on the ground of a run. */
export interface Background {
  /** From the bottom up. They lie over the tiles. */
  pictures: BackgroundPicture[];
  /** Set when there are map tiles. `source` changes with the template, which the page never learns. */
  tiles?: { source: number; projection: RoadNetwork["projection"] };
  /** Written on every picture that shows it. */
  credit?: string;
  viewport?: SumoViewport;
}

/** The deepest zoom level of map tiles that is asked for: 0.3 m a pixel at the equator. */
export const MAX_TILE_ZOOM = 19;
/** The coarsest. No local projection holds over a larger tile. */
export const MIN_TILE_ZOOM = 5;
