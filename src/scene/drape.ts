import type { Columns, VehicleClass } from "../frame/index.js";
import { distance, type RoadFile, type RoadSurface } from "../road/index.js";

/** In metres. Pavements, parking bays and the error of a GPS fix lie within this of the road. */
export const BESIDE_ROAD = 15;
/** How far a pose that a simulator took from the road itself may differ from the mesh, in metres and radians. */
const MESH_ERROR = { height: 0.05, tilt: 0.02 };

export const keepsToRoads = (vehicleClass: VehicleClass | undefined): boolean => vehicleClass !== "drone";

/** The data sets that come with these maps give tracks without heights, though the maps have them. */
export const suppliesHeights = (format: RoadFile["format"] | undefined): boolean =>
  format === "argoverse2" || format === "lanelet2";

/**
 * Sets a pose on the road's surface, tilted as the surface is there. Beside the road it gets the height of the road's
 * rim, and further off it stays as it is. With `mayBeExact`, so does one that fits the surface already,
 * since it is finer than the mesh.
 */
export function drape(surface: RoadSurface, columns: Columns<unknown>, slot: number, mayBeExact: boolean): void {
  const at = { x: columns.x[slot]!, y: columns.y[slot]!, z: columns.z[slot]! };
  const sample = surface.sample(at.x, at.y, at.z, columns.heading[slot]);
  if (!sample) {
    const rim = surface.nearest(at.x, at.y);
    if (rim && distance(rim, at) < BESIDE_ROAD) columns.z[slot] = rim.z;
    return;
  }
  const { x, y, z } = sample.normal;
  const [cos, sin] = [Math.cos(columns.heading[slot]!), Math.sin(columns.heading[slot]!)];
  const [pitch, roll] = [Math.atan2(x * cos + y * sin, z), Math.asin(x * sin - y * cos)];
  const misfit = Math.max(Math.abs(pitch - columns.pitch[slot]!), Math.abs(roll - columns.roll[slot]!));
  if (mayBeExact && misfit < MESH_ERROR.tilt && Math.abs(sample.z - at.z) < MESH_ERROR.height) return;
  columns.z[slot] = sample.z;
  columns.pitch[slot] = pitch;
  columns.roll[slot] = roll;
}
