import { InputError } from "../frame/index.js";
import { type RoadNetwork, type RoadObject, readScenery } from "../road/index.js";

/** What stands beside a road: its own objects, and for a SUMO net those of some additional files, given as text. */
export function objectsOf(
  network: RoadNetwork,
  scenery: readonly string[],
  onFault: (message: string, file: number) => void,
): RoadObject[] {
  const beside = (network.format === "sumo-net" ? scenery : []).flatMap((xml, file) => {
    try {
      return readScenery(new TextEncoder().encode(xml), network).objects;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onFault(error.message, file);
      return [];
    }
  });
  return [...network.objects, ...beside];
}
