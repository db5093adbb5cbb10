/** A key frame smaller than this starts every chunk. */
const CHEAP_BYTES = 16_000;
/** What a further vehicle adds to a key frame, roughly. */
const VEHICLE_BYTES = 36;
/** A larger one waits until its channel has taken this many times its size, both compressed. */
const SPACING = 6;

/** Decides which chunks one channel starts with a key frame. Damage costs all frames up to the next one. */
export class KeyFrameSchedule {
  private last = { vehicles: 0, bytes: 0, compressedBytes: 0 };
  private bytesInChunk = 0;
  private compressedSinceKey = 0;
  private isForced = true;

  constructor(private readonly compressedSizeOf: (message: Uint8Array) => number) {}

  private estimate(vehicles: number): number {
    return this.last.bytes + Math.max(0, vehicles - this.last.vehicles) * VEHICLE_BYTES;
  }

  isCheap(vehicles: number): boolean {
    return vehicles * VEHICLE_BYTES < CHEAP_BYTES / 2 || this.estimate(vehicles) < CHEAP_BYTES;
  }

  /** For the channel's next frame. `vehicles` is how many would have to be introduced again. */
  isDue(vehicles: number): boolean {
    if (this.isForced || this.bytesInChunk > 0) return this.isForced;
    const cost = (this.estimate(vehicles) * this.last.compressedBytes) / this.last.bytes;
    return this.isCheap(vehicles) || this.compressedSinceKey >= SPACING * cost;
  }

  force(): void {
    this.isForced = true;
  }

  wrote(message: Uint8Array, vehicles: number, key: boolean): void {
    const bytes = message.length;
    this.bytesInChunk += bytes;
    if (!key) return;
    this.last = { vehicles, bytes, compressedBytes: bytes < CHEAP_BYTES ? bytes / 3 : this.compressedSizeOf(message) };
    this.compressedSinceKey = 0;
    this.isForced = false;
  }

  /** `ratio` is the chunk's compressed size over its plain one. */
  chunkEnded(ratio: number): void {
    this.compressedSinceKey += this.bytesInChunk * ratio;
    this.bytesInChunk = 0;
  }
}
