import { InputError } from "../../protocol/index.js";
import { plainScenario } from "../../simulator/index.js";
import { Inputs } from "../inputs.js";
import { RoadFile } from "../road-file.js";
import { readSumoExtras } from "../sumo-extras.js";
import type { ScenarioFile } from "./scenario-file.js";

/** The scenario that a path names, or a plain one on the road that it is, or that a configuration names. */
export async function scenarioOf(path: string, warn: (text: string) => void): Promise<ScenarioFile> {
  const inputs = await Inputs.of([path], {}, warn);
  await inputs.takeFromConfigs(warn);
  const [given, road] = [inputs.scenarios[0], inputs.roads[0]];
  if (!given && !road) throw new InputError(`${path}: this is neither a scenario nor a road`);
  const file = given ?? {
    path: road!.path,
    scenario: plainScenario(),
    road: await RoadFile.read(road!.path),
    scenery: await readSumoExtras(inputs.sumoExtras, undefined, warn),
    paths: inputs.paths,
  };
  for (const warning of file.road.network.warnings) warn(`${file.road.name}: ${warning}`);
  return file;
}
