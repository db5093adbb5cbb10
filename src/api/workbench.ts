import * as z from "zod";
import type { AttributeValue } from "../frame/index.js";
import { CAMERA_MODES } from "./capture-job.js";
import { tableAnswersSchema } from "./table-import.js";

export const savedViewSchema = z.looseObject({
  name: z.string().min(1),
  mode: z.enum(CAMERA_MODES),
  target: z.tuple([z.number(), z.number(), z.number()]),
  distance: z.number().positive(),
  azimuth: z.number(),
  elevation: z.number(),
});
export type SavedView = z.output<typeof savedViewSchema>;

const recentFlagsSchema = z.looseObject({
  paths: z.array(z.string()),
  net: z.string().optional(),
  types: z.array(z.string()).optional(),
  coordinates: z.string().optional(),
  angles: z.string().optional(),
  origin: z.tuple([z.number(), z.number()]).optional(),
  offset: z.array(z.tuple([z.string(), z.number()])).optional(),
  drape: z.union([z.boolean(), z.string()]).optional(),
});

/** The user's settings.json. Keys that a later Roadstage adds are kept. */
export const settingsSchema = z.looseObject({
  version: z.literal(1),
  views: z.array(savedViewSchema).default([]),
  /** The files that were opened together, the latest first. */
  recent: z.array(z.array(z.string())).default([]),
  /** The flags that those were opened with, where there were any. */
  recentFlags: z.array(recentFlagsSchema).optional(),
  /** What the import dialog was last told of tables with these headers. */
  imports: z.array(z.object({ header: z.string(), answers: tableAnswersSchema })).optional(),
});
export type Settings = z.output<typeof settingsSchema>;

/** The definition table in use. Its rows are fetched apart. */
export interface TableSummary {
  /** Counts up whenever the rows change. */
  revision: number;
  /** Where Save writes. */
  path: string;
  /** The user has no table of their own yet. */
  shipped: boolean;
  unsaved: boolean;
  /** The file changed on disk in a way that cannot be merged with the unsaved edits. */
  conflict: boolean;
  /** The first few places where they conflict, in words. None if the file can no longer be read. */
  conflicts: string[];
  /** The physics builds that a row can name. */
  builds: string[];
  /** The glTF files beside the table, each with a text that changes when the file does. */
  models: Record<string, string>;
}

/** Values over time, on the scene's clock. Null where there is none. */
export interface Series {
  times: number[];
  /** m/s: one vehicle's, or the mean of all. */
  speeds: (number | null)[];
  counts: number[];
  /** One vehicle's, of the attribute that was asked for. */
  values: (AttributeValue | null)[];
}

/** What a glTF file may name, and may be dropped with. */
export const isModelPart = (name: string): boolean => /\.(glb|gltf|bin|png|jpe?g|webp|avif|ktx2)$/i.test(name);

/** The relative path that a glTF file's URI stands for. Some exporters write a bare `%`, or Windows's separator. */
export function pathOfUri(uri: string): string {
  const path = uri.replaceAll("\\", "/");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
