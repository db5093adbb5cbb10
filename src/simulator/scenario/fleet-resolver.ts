import { InputError } from "../../frame/index.js";
import type { Definition } from "../../vehicle-manager/index.js";
import { BEHAVIORS, type Behavior } from "../behavior/behaviors.js";
import { BehaviorTree, DEFAULT_TREE } from "../behavior/tree.js";
import { LARGE } from "../map/swept-path.js";
import type { TrafficMap } from "../map/traffic-map.js";
import {
  defaultFleet,
  definitionNamed,
  describeDefinition,
  type VehicleType,
  vehicleTypeOfDefinition,
} from "../traffic/vehicle-types.js";
import type { Scenario, VehicleEntry } from "./schema.js";

/**
 * Resolves the trees and definitions that a scenario names into vehicle types. Each `key` is a path in the file, for
 * error messages.
 */
export class FleetResolver {
  private readonly trees = new Map<string, BehaviorTree>();

  constructor(
    private readonly scenario: Scenario,
    private readonly map: TrafficMap,
    readonly definitions: readonly Definition[],
    behaviors: Readonly<Record<string, Behavior>> = {},
  ) {
    const all: Scenario["trees"] = { default: {}, ...scenario.trees };
    for (const [name, { root = DEFAULT_TREE, thresholds }] of Object.entries(all)) {
      this.trees.set(
        name,
        new BehaviorTree(name, root, thresholds, { ...BEHAVIORS, ...behaviors }, `trees.${name}.root`),
      );
    }
  }

  get defaultTree(): BehaviorTree {
    return this.trees.get("default")!;
  }

  fleet(): VehicleType[] {
    const { fleet, driver } = this.scenario;
    if (fleet) return fleet.map((entry, i) => this.vehicleType(entry, `fleet[${i}]`, entry.share));
    return defaultFleet(this.map, this.definitions, { tree: this.defaultTree, driver });
  }

  vehicleType(entry: VehicleEntry, key: string, share = 1): VehicleType {
    const tree = this.trees.get(entry.tree);
    if (!tree) throw new InputError(`${key}.tree: no tree is named "${entry.tree}"`);
    const trailer = entry.trailer === undefined ? undefined : this.definition(entry.trailer, `${key}.trailer`);
    const driver = { ...this.scenario.driver, ...entry.driver };
    const definition = this.definition(entry.definition, `${key}.definition`);
    return vehicleTypeOfDefinition(this.map, definition, { tree, share, trailer, driver, hasSiren: entry.siren });
  }

  private definition(name: string, key: string): Definition {
    const found = definitionNamed(this.definitions, name, key);
    const { length } = describeDefinition(found).boundingBox!;
    if (length > LARGE.length) {
      throw new InputError(
        `${key}: ${found.name} is ${length} m long, and lane traffic takes ${LARGE.length} m in one piece`,
      );
    }
    return found;
  }
}
