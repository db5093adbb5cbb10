import type { Background, Cut, FirstView, SavedView, Side, SuppliedSide } from "../api/index.js";
import { type EpisodeStart, joinMessage, splitMessage } from "../frame/index.js";
import type { Definition } from "../vehicle-manager/index.js";

/*
 * What a shared page carries: records, each with its length in four bytes before it. The page also carries the code
 * that reads them, so the form has no version and can change freely.
 */

export interface Manifest {
  title: string;
  label: string;
  origins: SuppliedSide[];
  sides: Side[];
  isComparison: boolean;
  isScenario: boolean;
  drape: boolean | string | undefined;
  definitions: readonly Definition[];
  views: SavedView[];
  first: FirstView;
  cut: Cut;
  /** Never with tiles. */
  background: Background;
}

export type RecordHeader =
  | { kind: "manifest"; manifest: Manifest }
  /** A model or a part of one, by its path from the table. */
  | { kind: "model"; name: string }
  /** One of the page's own files that only some models need, by its path from the page. */
  | { kind: "decoder"; name: string }
  /** One of the background's. */
  | { kind: "picture"; id: number }
  /** With no bytes, the controller has no road any more. */
  | { kind: "road"; controller: string }
  /** JSON: the texts of its files. */
  | { kind: "scenery"; controller: string }
  | {
      kind: "edge-data";
      controller: string;
      id: string;
      begin: number;
      end: number;
      byLane: boolean;
      ids: string[];
      values: [string, (number | null)[]][];
    }
  /** Its frames follow, in the packed form of a recording. */
  | ({ kind: "episode"; controller: string } & EpisodeStart);

const LENGTH_BYTES = 4;

/** A packed frame is a record as it is. */
export function withLength(message: Uint8Array): Uint8Array[] {
  const length = new Uint8Array(LENGTH_BYTES);
  new DataView(length.buffer).setUint32(0, message.length, true);
  return [length, message];
}

export const recordOf = (header: RecordHeader, body?: Uint8Array): Uint8Array[] =>
  withLength(joinMessage(header, body ? [body] : []));

/** A frame's header has no `kind`. */
export function* recordsIn(
  bytes: Uint8Array,
): Generator<{ header: RecordHeader | { kind?: undefined }; body: Uint8Array; message: Uint8Array }> {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  for (let at = 0; at < bytes.length; ) {
    const start = at + LENGTH_BYTES;
    at = start + view.getUint32(at, true);
    const message = bytes.subarray(start, at);
    const { header, body } = splitMessage(message);
    yield { header: header as RecordHeader, body, message };
  }
}
