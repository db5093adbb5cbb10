import { Inputs, readRoadFile, readSumoExtras, type ScenarioFile } from "../../formats/index.js";
import { InputError } from "../../frame/index.js";
import { plainScenario } from "../../simulator/index.js";

/** The scenario that a path names, or a plain one on the road that it is, or that a configuration names. */
export async function scenarioOf(path: string, warn: (text: string) => void): Promise<ScenarioFile> {
  const inputs = await Inputs.of([path], {}, warn);
  await inputs.takeFromConfigs(warn);
  const [given, road] = [inputs.scenarios[0], inputs.roads[0]];
  if (!given && !road) throw new InputError(`${path}: this is neither a scenario nor a road`);
  const file = given ?? {
    path: road!.path,
    scenario: plainScenario(),
    road: await readRoadFile(road!.path),
    scenery: await readSumoExtras(inputs.sumoExtras, undefined, warn),
    paths: inputs.paths,
  };
  for (const warning of file.road.network.warnings) warn(`${file.road.name}: ${warning}`);
  return file;
}
