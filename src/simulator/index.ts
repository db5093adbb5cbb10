export { Audit } from "./audit.js";
export type { Behavior } from "./behavior/behaviors.js";
export type { Blackboard } from "./behavior/blackboard.js";
export { DEFAULT_TREE, type TreeData } from "./behavior/tree.js";
export type { Part, Report } from "./part.js";
export { isScenario, parseScenario, plainScenario, type Scenario, scenarioSchema } from "./scenario/schema.js";
export { splinesToNet } from "./scenario/splines.js";
export { type Inheritance, Simulation, type SimulationOptions } from "./simulation.js";
export { onOverlaidWays, RedLightCamera } from "./traffic/inspection.js";
