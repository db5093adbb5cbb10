import type { CoordinateSystem, TableAnswers } from "../api/index.js";
import type { ByteSource } from "../files/index.js";
import type { ReadItem } from "../frame/index.js";
import type { RoadNetwork } from "../road/index.js";
import type { EntityTypes } from "./esmini/entity.js";
import type { SumoTypes } from "./sumo/types.js";

/** What a reader may need to know beyond its own file. */
export interface ReadContext extends TableAnswers {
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
  /** The recording's own, for the files that lie beside it. */
  path?: string;
  /** A file with further rows of the same recording. */
  sequel?: ByteSource;
  /** Shared by files that are opened together: the latitude and longitude that the first one took for its origin. */
  plane?: Pick<TableAnswers, "origin">;
  /** Is told what the positions were taken for, where nothing states it. */
  onGuessedCoordinates?(system: CoordinateSystem): void;
}
