import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { answersOf, type Settings, tableAnswersSchema } from "../../api/index.js";
import type { ReadOptions } from "../../formats/index.js";
import { changeSettings, readSettings } from "../settings.js";
import type { Run } from "./run.js";
import type { Uploads } from "./uploads.js";

const MOST_RECENT = 8;

const samePaths = (a: readonly string[], b: readonly string[]) => JSON.stringify(a) === JSON.stringify(b);

/** Makes a run's files the most recent, with the flags that change what they show. Gives those that are still there. */
export function noteRecent({ files, options }: Run, uploads: Uploads): Settings {
  const paths = files.map((path) => resolve(path));
  const { net, types, offset, drape } = options;
  const flags = {
    ...{ net: net && resolve(net), ...answersOf(options), drape },
    types: types?.length ? types.map((path) => resolve(path)) : undefined,
    offset: offset?.size ? [...offset] : undefined,
  };
  const own = Object.values(flags).some(Boolean) ? [{ paths, ...flags }] : [];
  const lasts = paths.length > 0 && paths.every((path) => existsSync(path) && !uploads.has(path));
  const settings = lasts
    ? changeSettings(({ recent: before, recentFlags = [] }) => {
        const others = before.filter((some) => !samePaths(some, paths)).slice(0, MOST_RECENT - 1);
        const kept = [...own, ...recentFlags.filter((one) => others.some((some) => samePaths(some, one.paths)))];
        return { recent: [paths, ...others], recentFlags: kept.length > 0 ? kept : undefined };
      })
    : readSettings();
  return { ...settings, recent: settings.recent.filter((some) => some.every(existsSync)) };
}

export function recentOptionsOf(paths: readonly string[]): ReadOptions {
  const flags = readSettings().recentFlags?.find((one) => samePaths(one.paths, paths));
  if (!flags) return {};
  const { net, types, offset, drape } = flags;
  return { net, types, ...tableAnswersSchema.safeParse(flags).data, drape, offset: new Map(offset) };
}
