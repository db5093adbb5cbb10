import { existsSync } from "node:fs";
import { basename } from "node:path";
import { readText } from "../../files/index.js";
import { InputError, withFile } from "../../frame/index.js";
import { CsvRows, columnKey, findHeader, hasCsvHeader, LINE_BREAK, parseNumber } from "../../text/index.js";

/** What lies beside the tracks of highD and the inD family. */
export interface Meta {
  rate?: number;
  /** By the vehicle's name. */
  classes: ReadonlyMap<string, string>;
  /** Where x and y are 0, in metres of the UTM zone that holds `lon`. */
  utmOrigin?: { x: number; y: number; lat: number; lon: number };
  /** Metres to a pixel of the orthophoto. */
  orthoPixelM?: number;
  warnings: string[];
}

const isOfRecording = (keys: string[]) => keys.includes("framerate") && keys.includes("locationid");
const isOfTracks = (keys: string[]) => ["initialframe", "finalframe", "class"].every((key) => keys.includes(key));

export const isMetaFile = (head: Uint8Array): boolean =>
  hasCsvHeader(head, (keys) => isOfRecording(keys) || isOfTracks(keys));

/** Its rows by `columnKey`. Undefined if there is no such file. */
async function readRows(
  path: string,
  accepts: (keys: string[]) => boolean,
): Promise<Record<string, string>[] | undefined> {
  if (!existsSync(path)) return undefined;
  return withFile(path, async () => {
    const lines = (await readText(path)).split(LINE_BREAK);
    const header = findHeader(lines, accepts);
    if (!header) throw new InputError("its header is not that of such a meta file");
    const keys = header.cells.map((cell) => columnKey(cell).key);
    return new CsvRows(header)
      .push(lines, 1)
      .map(({ cells }) => Object.fromEntries(keys.map((key, at) => [key, cells[at]?.trim() ?? ""])));
  });
}

export async function readMetaFiles(path = ""): Promise<Meta> {
  const prefix = /^(.*\d+_)tracks\.[\w.]+$/.exec(path)?.[1];
  const [ofRecording, ofTracks] = [`${prefix}recordingMeta.csv`, `${prefix}tracksMeta.csv`];
  const [recording] = (prefix && (await readRows(ofRecording, (keys) => keys.includes("framerate")))) || [];
  const tracks = prefix ? await readRows(ofTracks, (keys) => keys.includes("class")) : undefined;
  const number = (key: string) => parseNumber(recording?.[key] ?? "");
  if (recording && !(number("framerate") > 0))
    throw new InputError(`${ofRecording}: frameRate "${recording.framerate}" is no number above zero`);
  const utmOrigin = {
    x: number("xutmorigin"),
    y: number("yutmorigin"),
    lat: number("latlocation"),
    lon: number("lonlocation"),
  };
  return {
    rate: number("framerate") || undefined,
    orthoPixelM: number("orthopxtometer") || undefined,
    classes: new Map(tracks?.map((row) => [row.trackid ?? row.id ?? "", row.class ?? ""])),
    utmOrigin: Object.values(utmOrigin).some(Number.isNaN) ? undefined : utmOrigin,
    warnings:
      prefix && !tracks
        ? [`${basename(ofTracks)} is not beside it, so the vehicles' classes are guessed from their sizes`]
        : [],
  };
}
