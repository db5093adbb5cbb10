import { InputError } from "../../frame/index.js";
import type { Definition } from "../../vehicle-manager/index.js";
import { BEHAVIORS, type Behavior } from "../behavior/behaviors.js";
import { BehaviorTree, DEFAULT_TREE } from "../behavior/tree.js";
import { LARGE } from "../map/sweep.js";
import type { TrafficMap } from "../map/traffic-map.js";
import { definitionNamed, describeDefinition, everydayFleet, type Kind, kindOfDefinition } from "../traffic/kinds.js";
import type { Scenario, VehicleEntry } from "./schema.js";

/** Looks up the trees and the definitions that a scenario names. Each `key` is the place in its file. */
export class Cast {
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

  fleet(): Kind[] {
    const { fleet, driver } = this.scenario;
    if (fleet) return fleet.map((entry, i) => this.kind(entry, `fleet[${i}]`, entry.share));
    return everydayFleet(this.map, this.definitions, { tree: this.defaultTree, driver });
  }

  kind(entry: VehicleEntry, key: string, share = 1): Kind {
    const tree = this.trees.get(entry.tree);
    if (!tree) throw new InputError(`${key}.tree: no tree is named "${entry.tree}"`);
    const trailer = entry.trailer === undefined ? undefined : this.definition(entry.trailer, `${key}.trailer`);
    const driver = { ...this.scenario.driver, ...entry.driver };
    const definition = this.definition(entry.definition, `${key}.definition`);
    return kindOfDefinition(this.map, definition, { tree, share, trailer, driver, hasSiren: entry.siren });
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
