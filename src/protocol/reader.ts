import type { Frame } from "./frame.js";

/** A fault in what the user gave us. Its message is shown as it is, with no stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A recording's bytes, already inflated if the file is gzipped. */
export interface ByteSource {
  /** The file's name without folders or extensions: the default controller. */
  readonly stem: string;
  /** The first bytes, up to 64 kB. */
  readonly head: Uint8Array;
  /** True once the gzip round the file was found cut off or damaged: its last bytes may end anywhere. */
  readonly truncated: boolean;
  /** From the start, each time it is called. A chunk may end anywhere, and is the reader's to keep. */
  chunks(): AsyncIterable<Uint8Array>;
  /** For formats whose index is at the end. */
  randomAccess(): Promise<{ size: number; read(offset: number, length: number): Promise<Uint8Array> }>;
}

export type ReadItem =
  | { kind: "frame"; frame: Frame }
  /** The message gives the place and the cause. The caller adds the file's name. */
  | { kind: "warning"; message: string }
  /** A road that the recording holds: the bytes of a road file, gzipped or plain. */
  | { kind: "road"; controller: string; bytes: Uint8Array }
  /** Buildings, stops and the like for that road, as `packScenery` gives them. */
  | { kind: "scenery"; controller: string; bytes: Uint8Array }
  /** Seconds from this controller's clock to the scene's, for the run that its next frame belongs to. */
  | { kind: "offset"; controller: string; seconds: number };

export interface FormatReader<Context = unknown> {
  readonly format: string;
  /** The kind of road file whose coordinates this format's positions are in, if there is one kind. */
  readonly roadFormat?: "sumo-net" | "opendrive";
  /** Judges by the first bytes (up to 64 kB), never by the file's name. */
  recognises(head: Uint8Array): boolean;
  /** The road and type files that the recording's header names, by the paths that its writer saw. */
  references?(head: Uint8Array): string[];
  /** Yields each controller's frames in the order of time. Throws an `InputError` only when nothing can be read. */
  read(source: ByteSource, context: Context): AsyncIterable<ReadItem>;
}
