import type { Appearance } from "../../frame/index.js";

/** SUMO's threshold for waiting, in m/s, as the float32 that a frame holds. */
export const HALTING = Math.fround(0.1);

/** Whether it counts as a vehicle on the road. */
export const isTraffic = (name: string, { class: vehicleClass, ghost }: Appearance): boolean =>
  !ghost && !["pedestrian", "trailer", "drone"].includes(vehicleClass) && !name.startsWith("container:");
