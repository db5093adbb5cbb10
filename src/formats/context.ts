import type { ReadItem } from "../frame/index.js";
import type { RoadNetwork } from "../road/index.js";
import type { EntityTypes } from "./esmini/entity.js";
import type { SumoTypes } from "./sumo/types.js";

/** `net`: the road file's own metres. `utm`: the road's projection, before its offset. */
export const COORDINATE_SYSTEMS = ["net", "lonlat", "utm"] as const;
export type CoordinateSystem = (typeof COORDINATE_SYSTEMS)[number];

/** `sumo`: degrees clockwise from north. The others turn anticlockwise from east. */
export const ANGLE_UNITS = ["radians", "degrees", "sumo"] as const;
export type AngleUnit = (typeof ANGLE_UNITS)[number];

/** What a reader may need to know beyond its own file. */
export interface ReadContext {
  /** The road, read on first use, since most recordings can be read without it. */
  road(): Promise<RoadNetwork | undefined>;
  /** The kind of that road, which is known without reading it. */
  roadFormat?: RoadNetwork["format"];
  sumoTypes: SumoTypes;
  /** Whether a SUMO configuration that came with the recording is that of a mesoscopic run. */
  mesoscopic?: boolean;
  /** The other FCD logs that were opened with this one. None is read until it is iterated. */
  otherFcdLogs?(): AsyncIterable<ReadItem>[];
  /** The entity types from an OpenSCENARIO file. */
  entityTypes?: EntityTypes;
  /** The user's setting, for a file that does not state it. */
  coordinates?: CoordinateSystem;
  angles?: AngleUnit;
  origin?: [lat: number, lon: number];
}
