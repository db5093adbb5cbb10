/** The package's public interface. A release keeps every name here working. */

export {
  type Appearance,
  type BoundingBox,
  BUILT_IN_ASSETS,
  type Control,
  controlSchema,
  type Frame,
  FrameDecoder,
  FrameEncoder,
  frameSchema,
  InputError,
  type JsonFrame,
  type MatchedBy,
  messagesJsonSchema,
  parsePayload,
  type ReadItem,
  statusSchema,
  topicOf,
  VEHICLE_CLASSES,
  type VehicleClass,
  type VehicleDataUpdate,
  type VehicleDescription,
  vehicleDataUpdateSchema,
} from "./frame/index.js";
export {
  connectPlayer,
  type DrawnUpdate,
  type LibraryOptions,
  loadPhysics,
  type Player,
  readDefinitions,
  readRecording,
  readUpdates,
} from "./host/index.js";
export type { PublisherOptions } from "./mqtt/index.js";
export { type RoadNetwork, readRoad } from "./road/index.js";
export {
  Audit,
  type Behavior,
  type Blackboard,
  Cell,
  DEFAULT_TREE,
  FlowField,
  onOverlaidWays,
  parseScenario,
  plainScenario,
  RedLightCamera,
  type Scenario,
  Simulation,
  type SimulationOptions,
  scenarioSchema,
  splinesToNet,
  Volume,
} from "./simulator/index.js";
export {
  type Definition,
  type DefinitionTable,
  parseDefinitionTable,
  type Resolution,
  type SpawnedVehicle,
  VehicleManager,
} from "./vehicle-manager/index.js";
