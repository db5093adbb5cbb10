import { InputError } from "../../frame/index.js";
import type { RoadNetwork } from "../../road/index.js";
import type { Definition } from "../../vehicle-manager/index.js";
import type { Part, Report } from "../part.js";
import { seededRandom } from "../random.js";
import type { Scenario } from "../scenario/schema.js";
import { objectsOf } from "../scenery.js";
import { definitionNamed, describeDefinition } from "../traffic/vehicle-types.js";
import { Flow } from "./flow.js";
import { SceneVolume } from "./scene-volume.js";

export interface FlowOptions {
  network: RoadNetwork;
  definitions: readonly Definition[];
  scenario: Scenario;
  report?: Report;
  /** The texts of the scenario's `scenery` files, whose buildings are solid to a flow field. */
  scenery?: readonly string[];
}

const DEFINITIONS = { drones: "Drone", crowd: "Pedestrian" };

/** The part for a scenario's `flow`, if it has one. */
export function createFlow(options: FlowOptions, parts: readonly Part[]): Flow | undefined {
  const { network, definitions, scenario, scenery = [], report = () => {} } = options;
  const { flow } = scenario;
  if (!flow) return undefined;
  const definition = definitionNamed(definitions, flow.definition ?? DEFINITIONS[flow.kind], "flow.definition");
  const objects = objectsOf(network, scenery, (message, file) => {
    throw new InputError(`scenery[${file}]: ${message}`);
  });
  const sceneVolume = new SceneVolume(network, objects, flow);
  return new Flow(sceneVolume, flow, describeDefinition(definition), seededRandom(~scenario.seed), report, parts);
}
