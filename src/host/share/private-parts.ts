import type { Frame } from "../../frame/index.js";
import { decodeText, xmlRootOf } from "../../text/index.js";

/** The folders of an absolute path, of Unix or Windows, at the start of a word. An id such as `a/b/c` is none. */
const FOLDERS =
  /(?<=^|[\s"'=(,;])(?:file:\/*)?(?:[A-Za-z]:[\\/]|~?\/(?=[^\s/"'<>]+\/)|\\\\)(?:[^\\/"'<>|\n,;]+[\\/]+)*/g;
/** The name and password in an address. */
const CREDENTIALS = /(?<=\b[a-z]+:\/\/)[^\s/@"'<>]+@/gi;
/** What a road's or an additional file's reader has no use for, and where SUMO and others note their files. */
const UNUSED_ELEMENTS =
  /<(metadata|include|vehicle|trip|flow|person|personFlow|vType|edgeData|laneData)\b(?:[^>]*\/>|[\s\S]*?<\/\1>)/g;
const FILE_ATTRIBUTES = /\s(?:file|output|dest|href|imgFile|osgFile)="[^"]*"/g;

/** Leaves only the name of each file that a text mentions. */
export const withoutPaths = (text: string): string => text.replace(CREDENTIALS, "").replace(FOLDERS, "");

/** Without the comments in which SUMO's tools write their command line, and without any other path. It is UTF-8 then. */
export const publicXml = (xml: string): string =>
  withoutPaths(
    xml
      .replace(/<!--[\s\S]*?-->|<\?[\s\S]*?\?>/g, "")
      .replace(UNUSED_ELEMENTS, "")
      .replace(FILE_ATTRIBUTES, ""),
  ).trim();

export const publicRoad = (bytes: Uint8Array): Uint8Array =>
  xmlRootOf(bytes) ? Buffer.from(publicXml(decodeText(bytes))) : bytes;

/** A simulator's warnings, and a variant's label, may name files. */
export function publicFrame(frame: Frame): Frame {
  const { events, runLabel } = frame;
  if (!events && !runLabel) return frame;
  return {
    ...frame,
    events: events?.map((event) => ({ ...event, text: event.text && withoutPaths(event.text) })),
    runLabel: runLabel && withoutPaths(runLabel),
  };
}
