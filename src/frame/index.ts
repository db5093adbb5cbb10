export { AttributeKinds, kindChangeText, tooManyAttributes } from "./attribute-kinds.js";
export {
  ATTRIBUTE_KINDS,
  type AttributeChanges,
  type AttributeColumn,
  type AttributeKind,
  type Attributes,
  type AttributeValue,
  attributeColumn,
  attributesAt,
  copyAttributes,
  kindOf,
  meansNone,
  setAttribute,
  valueAt,
} from "./attributes.js";
export { ColumnsDecoder, ColumnsEncoder, isBinary, joinMessage, splitMessage } from "./binary.js";
export { check, parseJson, parseJsonFile } from "./check.js";
export {
  addSlot,
  appendSlot,
  type Columns,
  copyState,
  createColumns,
  reserveSlots,
  slotFinder,
} from "./columns.js";
export { errorCode, InputError, inFile, messageOf, withFile } from "./errors.js";
export { copyFrame, createFrame, type Frame, type SignalStates } from "./frame.js";
export { FrameBuilder } from "./frame-builder.js";
export { FrameDecoder, FrameEncoder } from "./frame-codec.js";
export { HeldAttributes } from "./held-attributes.js";
export { messagesJsonSchema } from "./json-schema.js";
export { LIMITS } from "./limits.js";
export type { ChunkSource, ControllerTotals, DeferredEpisode, Mark } from "./mark.js";
export { isJump, Motion } from "./motion.js";
export { NearPairs } from "./near-pairs.js";
export { median, rounded, withRoom } from "./numbers.js";
export { PackedFrameDecoder, PackedFrameEncoder } from "./packed/packed-frame.js";
export { applyRecap, type Recap, RecapWriter } from "./packed/recap.js";
export { parsePayload } from "./payload.js";
export type { OnFault } from "./payload-extras.js";
export { headingFromSumoAngle, RADIANS_PER_DEGREE, shiftAlongAxes, wrapAngle } from "./pose.js";
export type { EdgeData, EpisodeStart, ReadItem } from "./read-item.js";
export { RecentMap } from "./recent-map.js";
export {
  type Appearance,
  BUILT_IN_ASSETS,
  type BuiltInAsset,
  isActor,
  type MatchedBy,
  nameOfKey,
  partKey,
  type Scene,
  vehicleKey,
  wholeKey,
} from "./scene.js";
export {
  type Control,
  controlSchema,
  detailsSchema,
  eventSchema,
  frameHeaderSchema,
  frameSchema,
  INSPECT_LEASE_MS,
  isOver,
  type JsonFrame,
  type PlayerDetails,
  type PlayerState,
  type PlayerStatus,
  type RunEvent,
  type Speed,
  statusSchema,
  type VehicleDataUpdate,
  vehicleDataUpdateSchema,
} from "./schemas.js";
export { type Shape, type ShapeChanges, ShapeState, shapeSchema, tooManyShapes } from "./shapes.js";
export {
  checkControllerName,
  numberedController,
  parseTopic,
  type TopicKind,
  topicLevelOf,
  topicOf,
} from "./topics.js";
export { TravelHeadings, withTravelHeadings } from "./travel-heading.js";
export { DescriptionMemory, describeUpdate, JsonFrameEncoder, printed, readState, writeState } from "./updates.js";
export {
  type BoundingBox,
  type Carriages,
  describe,
  FLAG,
  hexColor,
  LIGHTS,
  type Light,
  lightsOf,
  VEHICLE_CLASSES,
  type VehicleClass,
  type VehicleDescription,
} from "./vehicle.js";
export { vehicleClassOf } from "./vehicle-class.js";
