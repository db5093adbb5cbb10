import { InputError } from "../frame/index.js";
import { type RoadNetwork, type RoadObject, readScenery } from "../road/index.js";

/** The roadside objects: the network's own and, for a SUMO net, those in the given additional files. */
export function objectsOf(
  network: RoadNetwork,
  scenery: readonly string[],
  onFault: (message: string, file: number) => void,
): RoadObject[] {
  const fromFiles = (network.format === "sumo-net" ? scenery : []).flatMap((xml, file) => {
    try {
      return readScenery(xml, network).objects;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onFault(error.message, file);
      return [];
    }
  });
  return [...network.objects, ...fromFiles];
}
