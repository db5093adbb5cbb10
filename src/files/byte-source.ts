/** A recording's bytes, already inflated if the file is gzipped. */
export interface ByteSource {
  /** The file's name without folders or extensions: the default controller. */
  readonly stem: string;
  /** The first bytes, up to 64 kB. */
  readonly head: Uint8Array;
  /** True once the file's gzip stream was found cut off or damaged, or the file replaced: its last bytes may end anywhere. */
  readonly truncated: boolean;
  /** True while the file is known to be written: what it has so far should be passed on, and not kept for its end. */
  readonly isGrowing?: boolean;
  /** From the start, each time it is called. A chunk may end anywhere, and the reader may keep it. */
  chunks(): AsyncIterable<Uint8Array>;
  /** For formats whose index is at the end. */
  randomAccess(): Promise<{ size: number; read(offset: number, length: number): Promise<Uint8Array> }>;
}
