export { Audit } from "./audit.js";
export type { Behavior } from "./behavior/behaviors.js";
export type { Blackboard } from "./behavior/blackboard.js";
export { DEFAULT_TREE } from "./behavior/tree.js";
export { FlowField } from "./flow-field/field.js";
export { Cell, Volume } from "./flow-field/volume.js";
export type { Report } from "./part.js";
export { type Build, parseBuild } from "./physics/build.js";
export { designOf, ownTrailer, TRAILER_BUILD } from "./physics/design.js";
export type { KinematicCollider } from "./physics/kinematic-colliders.js";
export { testDrive } from "./physics/test-drive.js";
export { loadRapier, type PhysicsKit } from "./physics/world.js";
export {
  DEFAULT_BUDGET,
  isScenario,
  parseScenario,
  plainScenario,
  type Scenario,
  scenarioSchema,
} from "./scenario/schema.js";
export { splinesToNet } from "./scenario/splines.js";
export { type Inheritance, Simulation, type SimulationOptions } from "./simulation.js";
export { onOverlaidWays, RedLightCamera } from "./traffic/rule-checks.js";
