import { InputError } from "../../protocol/index.js";
import { type RoadNetwork, readScenery } from "../../road/index.js";
import type { Definition } from "../../vehicle-manager/index.js";
import type { Part, Report } from "../part.js";
import { seededRandom } from "../random.js";
import type { Scenario } from "../scenario/schema.js";
import { describeDefinition } from "../traffic/kinds.js";
import { District } from "./district.js";
import { Flow } from "./flow.js";

export interface FlowOptions {
  network: RoadNetwork;
  definitions: readonly Definition[];
  scenario: Scenario;
  report?: Report;
  /** The texts of the scenario's `scenery` files, whose buildings are solid to a flow field. */
  scenery?: readonly string[];
}

const DEFINITIONS = { drones: "Drone", crowd: "Pedestrian" };

function objectsOf(network: RoadNetwork, scenery: readonly string[]) {
  return (network.format === "sumo-net" ? scenery : []).flatMap((xml, k) => {
    try {
      return readScenery(new TextEncoder().encode(xml), network).objects;
    } catch (error) {
      throw error instanceof InputError ? new InputError(`scenery[${k}]: ${error.message}`) : error;
    }
  });
}

/** The part for a scenario's `flow`, if it has one. */
export function createFlow(options: FlowOptions, parts: readonly Part[]): Flow | undefined {
  const { network, definitions, scenario, scenery = [], report = () => {} } = options;
  const { flow } = scenario;
  if (!flow) return undefined;
  const name = flow.definition ?? DEFINITIONS[flow.kind];
  const definition = definitions.find((row) => row.name.toLowerCase() === name.toLowerCase());
  if (!definition) throw new InputError(`flow.definition: the definition table has no row "${name}"`);
  const district = new District(network, [...network.objects, ...objectsOf(network, scenery)], flow);
  return new Flow(district, flow, describeDefinition(definition), seededRandom(~scenario.seed), report, parts);
}
