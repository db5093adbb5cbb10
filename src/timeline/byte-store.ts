/** Where a timeline keeps its bytes: a temporary file in the host, or memory. */
export interface ByteStore {
  /** Throws an `InputError` that names the place, if there is no room. */
  write(bytes: Uint8Array, position: number): void;
  read(into: Uint8Array, position: number): void;
  /** By how much it can still grow. */
  freeBytes(): number;
  close(): void;
}

export function memoryStore(): ByteStore {
  let memory = new Uint8Array();
  return {
    write(bytes, position) {
      if (position + bytes.length > memory.length) {
        const larger = new Uint8Array(2 * (position + bytes.length));
        larger.set(memory);
        memory = larger;
      }
      memory.set(bytes, position);
    },
    read: (into, position) => into.set(memory.subarray(position, position + into.length)),
    freeBytes: () => Number.POSITIVE_INFINITY,
    close() {
      memory = new Uint8Array();
    },
  };
}
