import type { FormatReader } from "../protocol/index.js";
import type { ReadContext } from "./context.js";
import { fcdCsvReader } from "./sumo/fcd-csv.js";
import { fcdParquetReader } from "./sumo/fcd-parquet.js";
import { fcdXmlReader } from "./sumo/fcd-xml.js";
import { tlsStatesReader } from "./sumo/tls-states.js";

export * from "./context.js";
export { toRoadCoordinates } from "./coordinates.js";
export { isSumoConfig, parseSumoConfig } from "./sumo/config.js";
export { SumoPlayer, type SumoPlayerOptions } from "./sumo/sumo-player.js";
export { SumoTypes } from "./sumo/types.js";

/** The formats that simulators write. The first that recognises a file reads it. */
export const PLAYER_READERS: readonly FormatReader<ReadContext>[] = [
  fcdXmlReader,
  tlsStatesReader,
  fcdParquetReader,
  fcdCsvReader,
];
