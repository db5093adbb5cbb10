import { WAIT_NAMES } from "../../api/index.js";
import type { Appearance, Frame } from "../../frame/index.js";

/** SUMO's threshold for waiting, in m/s, as the float32 that a frame holds. */
export const HALTING = Math.fround(0.1);

/** Whether it counts as a vehicle on the road. */
export const isTraffic = (name: string, { class: vehicleClass, ghost }: Appearance): boolean =>
  !ghost && !["pedestrian", "trailer", "drone"].includes(vehicleClass) && !name.startsWith("container:");

/** The waiting times that the frame's player gives, if it does. SUMO's are zero at a planned stop. */
export function waitsIn({ attributes }: Frame): Float64Array | undefined {
  const column = WAIT_NAMES.map((name) => attributes?.get(name)).find(Boolean);
  return column?.kind === "number" ? column.values : undefined;
}
