import type { Sink } from "../files/index.js";
import type { ReadContext } from "./context.js";
import { ownCsvReader } from "./csv/reader.js";
import { csvWriter } from "./csv/writer.js";
import { csvLoggerReader } from "./esmini/csv-logger.js";
import { datReader } from "./esmini/dat.js";
import { dat2csvReader } from "./esmini/dat2csv.js";
import { jsonlReader, jsonlWriter } from "./jsonl.js";
import { mcapReader } from "./mcap/reader.js";
import { mcapWriter } from "./mcap/writer.js";
import { osiMcapReader, osiReader } from "./osi/trace.js";
import { osiWriter } from "./osi/writer.js";
import type { FormatReader } from "./reader.js";
import type { SceneSource } from "./scene-writer.js";
import { edgeDataReader } from "./sumo/edge-data.js";
import { collisionsReader, ssmReader } from "./sumo/event-files.js";
import { fcdCsvReader } from "./sumo/fcd-csv.js";
import { fcdParquetReader } from "./sumo/fcd-parquet.js";
import { fcdXmlReader } from "./sumo/fcd-xml.js";
import { tlsStatesReader } from "./sumo/tls-states.js";
import { csvReader, gpxReader, vissimReader } from "./table/reader.js";
import type { RecordingWriter } from "./writer.js";

export type CreateWriter = (
  sink: Sink,
  createSceneSource: () => Promise<SceneSource>,
) => RecordingWriter | Promise<RecordingWriter>;

export interface Format {
  reader: FormatReader<ReadContext>;
  /** For a format that is also written, to files with this extension. */
  writer?: { extension: string; create: CreateWriter };
}

/**
 * Every format of recording. The first that recognises a file reads it: so our own MCAP comes before OSI's, which
 * takes any other, and CSV in general after each simulator's own.
 */
const FORMATS: readonly Format[] = [
  { reader: mcapReader, writer: { extension: ".mcap", create: (sink) => mcapWriter(sink) } },
  { reader: fcdXmlReader },
  { reader: tlsStatesReader },
  { reader: edgeDataReader },
  { reader: collisionsReader },
  { reader: ssmReader },
  { reader: fcdParquetReader },
  { reader: datReader },
  { reader: osiReader, writer: { extension: ".osi", create: osiWriter } },
  { reader: osiMcapReader },
  { reader: csvLoggerReader },
  { reader: dat2csvReader },
  { reader: fcdCsvReader },
  { reader: jsonlReader, writer: { extension: ".jsonl", create: jsonlWriter } },
  { reader: vissimReader },
  { reader: gpxReader },
  { reader: ownCsvReader, writer: { extension: ".csv", create: csvWriter } },
  { reader: csvReader },
];

export const READERS = FORMATS.map(({ reader }) => reader);

/** Only written. Its schemas are large, and few commands need them. */
const toFoxglove: CreateWriter = async (sink, createSource) =>
  (await import("./foxglove/writer.js")).foxgloveWriter(sink, await createSource());

/** By how the output's name ends. The last that fits holds. */
export const WRITERS: ReadonlyMap<string, CreateWriter> = new Map([
  ...FORMATS.flatMap(({ writer }) => (writer ? [[writer.extension, writer.create] as const] : [])),
  [".foxglove.mcap", toFoxglove],
]);
