export { type FoundBackground, findBackground } from "./background/find.js";
export { isPicture } from "./background/picture-file.js";
export { type Ground, gridOf, type Underlay } from "./background/placement.js";
export { withBackdrops } from "./background/tile-gaps.js";
export { bundledScenarios } from "./bundled.js";
export { endingOf } from "./ending.js";
export { datReader } from "./esmini/dat.js";
export { type EntityTypes, stepTime } from "./esmini/entity.js";
export { headerOffsetRemover } from "./esmini/header-offset.js";
export { openablesIn } from "./folder-contents.js";
export { Inputs, type Recording } from "./inputs.js";
export { loadZstd } from "./mcap/compression.js";
export { mcapWriter } from "./mcap/writer.js";
export { Distribution, type Variant } from "./open-scenario/distribution.js";
export { type OpenScenario, readOpenScenario } from "./open-scenario/open-scenario.js";
export { readRecordedScenario, unrecordedChanges } from "./open-scenario/recorded-scenario.js";
export { OsiFrames } from "./osi/frames.js";
export { ownRoadOf } from "./osi/road.js";
export { decodeGroundTruth, type GroundTruth } from "./osi/schema.js";
export { withPlacementWarnings } from "./placement.js";
export { type ReadOptions, readRecording } from "./read-recording.js";
export { ControllerNames, progressOf, readRecordings } from "./read-recordings.js";
export { viewOf } from "./record-splitter.js";
export { isMovedByRoad, sumoExtrasOf } from "./referenced.js";
export { READERS, WRITERS } from "./registry.js";
export { formatOfRoad, packScenery, readRoadFile, roadFileOf, unpackScenery } from "./road-files.js";
export { roadsAhead } from "./roads-ahead.js";
export { readScenarioFile, type ScenarioFile } from "./scenario-file.js";
export { summariseRecordings, summariseRoad } from "./summary.js";
export { collisionEvent, hitsPerson } from "./sumo/collision-event.js";
export { addCollisionOutputs, hiddenCollisionsText } from "./sumo/collision-output.js";
export { sumoColor } from "./sumo/color.js";
export { parseSumoConfig } from "./sumo/config.js";
export { PlannedDestinations } from "./sumo/destinations.js";
export { readSumoExtras } from "./sumo/extras.js";
export { FCD_NUMBERS, rowFault, writeSumoRow } from "./sumo/fcd-step.js";
export { MESO_WARNING } from "./sumo/meso.js";
export { SumoTypes } from "./sumo/types.js";
export {
  CARRIAGE_KEYS,
  describeSumo,
  SUMO_INVALID,
  type SumoKind,
  type SumoType,
  sumoName,
} from "./sumo/vehicle-type.js";
export { placeViewport } from "./sumo/view-settings.js";
export { ownerOf } from "./supplements.js";
export { parseColumns } from "./table/columns.js";
export { previewTable } from "./table/preview.js";
export { isTableFormat } from "./table/reader.js";
