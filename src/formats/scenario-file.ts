import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { packagePath, readText } from "../files/index.js";
import { InputError, inFile } from "../frame/index.js";
import type { RoadFile, SceneryFile } from "../road/index.js";
import { parseScenario, type Scenario, splinesToNet } from "../simulator/index.js";
import { readRoadFile, roadFileOf } from "./road-files.js";

/** A scenario with the files that it names. */
export interface ScenarioFile {
  path: string;
  scenario: Scenario;
  road: RoadFile;
  scenery: SceneryFile[];
  /** Of the road and the scenery. */
  paths: string[];
}

/** Beside the scenario, or else among the bundled ones, so that a copy of one of those still finds its road. */
function locate(path: string, named: string, key: string): string {
  const written = named.replaceAll("\\", "/");
  const places = isAbsolute(named) ? [named] : [join(dirname(path), written), packagePath("scenarios", written)];
  const found = places.find(existsSync);
  if (!found) throw new InputError(`${key}: ${places[0]} is not there`);
  return found;
}

export async function readScenarioFile(path: string): Promise<ScenarioFile> {
  try {
    const scenario = parseScenario(await readText(path));
    const roadPath = scenario.road && locate(path, scenario.road, "road");
    const road = roadPath
      ? await readRoadFile(roadPath)
      : roadFileOf(path, Buffer.from(splinesToNet(scenario.waypoints!)));
    const names = scenario.scenery.map((named, i) => locate(path, named, `scenery[${i}]`));
    const scenery = await Promise.all(names.map(async (name) => ({ name, xml: await readText(name) })));
    return { path, scenario, road, scenery, paths: roadPath ? [roadPath, ...names] : names };
  } catch (error) {
    throw inFile(path, error);
  }
}
