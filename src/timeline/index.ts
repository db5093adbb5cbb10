import type { Sink } from "../files/index.js";
import type { ReadContext } from "../players/index.js";
import type { FormatReader } from "../protocol/index.js";
import { csvReader } from "./recordings/csv-reader.js";
import { csvWriter } from "./recordings/csv-writer.js";
import { jsonlReader, jsonlWriter } from "./recordings/jsonl.js";
import { mcapReader, mcapWriter } from "./recordings/mcap.js";
import { osiWriter, type SceneSource } from "./recordings/osi.js";
import type { RecordingWriter } from "./recordings/writer.js";

export { Clocks, LATE_S } from "./clocks.js";
export { mcapRoads, mcapWriter } from "./recordings/mcap.js";
export type { RecordingWriter } from "./recordings/writer.js";
export { samplesAt } from "./samples-at.js";
export * from "./timeline.js";
export type { Track } from "./track.js";
export { TravelHeadings, withTravelHeadings } from "./travel-heading.js";

/** The formats that belong to no one simulator. */
export const RECORDING_READERS: readonly FormatReader<ReadContext>[] = [mcapReader, jsonlReader, csvReader];

export type CreateWriter = (
  sink: Sink,
  createWorld: () => Promise<SceneSource>,
) => RecordingWriter | Promise<RecordingWriter>;

/** By the output's extension. */
export const RECORDING_WRITERS: Readonly<Record<string, CreateWriter>> = {
  ".mcap": mcapWriter,
  ".jsonl": jsonlWriter,
  ".csv": csvWriter,
  ".osi": osiWriter,
};
