import type { Lane } from "./network.js";

/** A road's place in the hierarchy of a map. */
export const RANK = { motorway: 0, main: 1, collector: 2, street: 3, service: 4, rail: 5 } as const;

const BY_OSM_TYPE: readonly (readonly [RegExp, number])[] = [
  [/highway\.(motorway|trunk)(?!_link)/, RANK.motorway],
  [/highway\.(motorway|trunk|primary|secondary)/, RANK.main],
  [/highway\.tertiary/, RANK.collector],
  [/highway\.(residential|unclassified|living_street)/, RANK.street],
  [/highway\./, RANK.service],
];
const KMH = 1 / 3.6;

/** From the type that netconvert gives an edge of OpenStreetMap's. */
export const rankOfType = (type: string): number | undefined => BY_OSM_TYPE.find(([name]) => name.test(type))?.[1];

/** Where the file gives no class, the limit and the number of lanes in this direction tell. */
export function rankOf({ rank, material, allows, speedLimit = 50 * KMH }: Lane, laneCount: number): number {
  if (material === "ballast") return RANK.rail;
  if (rank !== undefined) return rank;
  if (speedLimit > 90 * KMH && laneCount > 1) return RANK.motorway;
  if (laneCount > 1 || speedLimit > 65 * KMH) return RANK.main;
  if (!allows.has("passenger") && !allows.has("bus")) return RANK.service;
  return speedLimit > 40 * KMH ? RANK.collector : RANK.street;
}
