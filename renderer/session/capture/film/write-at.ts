/** Puts bytes at their place in a film's file, so that no film has to be held in memory. */
export type WriteAt = (bytes: Uint8Array<ArrayBuffer>, position: number) => Promise<unknown>;
