import type { FormatReader } from "../protocol/index.js";
import type { ReadContext } from "./context.js";
import { csvLoggerReader } from "./esmini/csv-logger.js";
import { datReader } from "./esmini/dat.js";
import { dat2csvReader } from "./esmini/dat2csv.js";
import { osiMcapReader, osiReader } from "./osi/trace.js";
import { fcdCsvReader } from "./sumo/fcd-csv.js";
import { fcdParquetReader } from "./sumo/fcd-parquet.js";
import { fcdXmlReader } from "./sumo/fcd-xml.js";
import { tlsStatesReader } from "./sumo/tls-states.js";

export * from "./context.js";
export { toRoadCoordinates } from "./coordinates.js";
export type { EntityType } from "./esmini/entity.js";
export { ESMINI_UDP_PORT, EsminiListener, type EsminiListenerOptions } from "./esmini/esmini-listener.js";
export { EsminiPlayer, type EsminiPlayerOptions } from "./esmini/esmini-player.js";
export { isOpenScenario } from "./esmini/open-scenario.js";
export {
  type RecordedScenario,
  readRecordedScenario,
  unrecordedChanges,
  VARIANT_NAME,
} from "./esmini/recorded-scenario.js";
export { GroundTruthEncoder } from "./osi/encoder.js";
export { isSumoConfig, parseSumoConfig } from "./sumo/config.js";
export { SumoPlayer, type SumoPlayerOptions } from "./sumo/sumo-player.js";
export { SumoTypes } from "./sumo/types.js";

/** The formats that simulators write. The first that recognises a file reads it. */
export const PLAYER_READERS: readonly FormatReader<ReadContext>[] = [
  fcdXmlReader,
  tlsStatesReader,
  fcdParquetReader,
  datReader,
  osiReader,
  osiMcapReader,
  csvLoggerReader,
  dat2csvReader,
  fcdCsvReader,
];
