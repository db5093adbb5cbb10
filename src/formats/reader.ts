import type { TableAnswers } from "../api/index.js";
import type { ByteSource } from "../files/index.js";
import type { ReadItem } from "../frame/index.js";

export interface FormatReader<Context = unknown> {
  readonly format: string;
  /** The kind of road file whose coordinates this format's positions are in, if there is one kind. */
  readonly roadFormat?: "sumo-net" | "opendrive";
  /** It holds no vehicles, and adds to another recording, as a log of signal states does. */
  readonly isSupplement?: boolean;
  /** Its times come from users' own programs, which may stamp one update wrongly. */
  readonly mayHaveStrayTimes?: boolean;
  /** Detects the format from the first bytes (up to 64 kB), never by the file's name. */
  recognises(head: Uint8Array): boolean;
  /** The road and type files that the recording's header names, by the paths that its writer saw. */
  references?(head: Uint8Array): string[];
  /** The maps that a recording of this path may have, relative to its folder. */
  mapsBeside?(path: string): string[];
  /** Where the first bytes cannot tell: another reader, if the file or the user's answers call for it. */
  passOn?(source: ByteSource, answers: TableAnswers): Promise<FormatReader<Context> | undefined>;
  /** Reading a large one takes long, and depends only on the files that were given or that its header names. */
  readonly isCached?: boolean;
  /** Marks in place of its frames, if the file has an outline. */
  readOutline?(path: string): Promise<ReadItem[] | undefined>;
  /** Yields each controller's frames in the order of time. Throws an `InputError` only when nothing can be read. */
  read(source: ByteSource, context: Context): AsyncIterable<ReadItem>;
}
