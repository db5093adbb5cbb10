export { type BareRoad, packBareRoad } from "./bare-road.js";
export { type LaneBoundary, roadFromBoundaries } from "./boundaries.js";
export { type Edge, Edges, stopsOf } from "./edges.js";
export { roadToJson } from "./json.js";
export { LaneMatcher, type LanePlace } from "./lane-matcher.js";
export { buildRoadMesh } from "./mesh/build.js";
export { DETAIL_TILE_SIZE } from "./mesh/builder.js";
export { decodeRoadMesh, encodeRoadMesh } from "./mesh/codec.js";
export { roadToGlb } from "./mesh/glb.js";
export { isLevel, meshHeights } from "./mesh/heights.js";
export { PartedRoad } from "./mesh/parted-road.js";
export { decodeRibbons, encodeRibbons, RIBBON_FLOATS, type Ribbons } from "./mesh/ribbons.js";
export type { Street } from "./mesh/road-mesh.js";
export {
  LAMP_RADIUS,
  lampPlacement,
  type MeshTile,
  MOST_SURFACES,
  type Movement,
  type RoadMesh,
  type RoadPart,
  type Sector,
  type SignalJunction,
  type TileKind,
  turnAngle,
} from "./mesh/road-mesh.js";
export { signalHousings } from "./mesh/signal-housings.js";
export { Terrain } from "./mesh/terrain.js";
export type {
  Lane,
  Link,
  Point,
  Polyline,
  RoadNetwork,
  RoadObject,
  SignalHead,
  SignalProgram,
} from "./network.js";
export { outlineOfSpots, type Spot } from "./outline.js";
export { Occupancy } from "./places/occupants.js";
export { phasesShowing } from "./places/phases.js";
export {
  PLACE_KINDS,
  type PlaceDetails,
  type PlaceFact,
  type PlaceLink,
  type PlaceMatch,
  type PlaceRef,
  type SignalLink,
  type SignalPlan,
} from "./places/place.js";
export { Places } from "./places/places.js";
export {
  areaOf,
  between,
  boundsOf,
  contains,
  distance,
  headingOf,
  lengthOf,
  offset,
  pointsOf,
  polylineOf,
  stretch,
  subdivided,
  walker,
} from "./polyline.js";
export {
  gapTo,
  localPlane,
  lonLatToRoad,
  NO_PROJECTION,
  offsetReadings,
  type PointMap,
  type RoadTransform,
  roadToLonLat,
  roadToRoad,
  utmDefinition,
  utmToLonLat,
} from "./projection.js";
export { RANK } from "./rank.js";
export { ROAD_KINDS, readRoad, recogniseRoad } from "./read.js";
export { piecesOf, type RoadBytes, type StoredBytes } from "./road-bytes.js";
export { HEAD_BYTES, RoadFile, type RoadStore, type SceneryFile } from "./road-file.js";
export { readSumoColor } from "./sumo/color.js";
export { holdsScenery, mergeScenery, readScenery } from "./sumo/scenery.js";
export { RoadSurface } from "./surface.js";
export { triangulate } from "./triangles.js";
