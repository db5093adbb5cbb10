declare module "gifenc" {
  interface FrameOptions {
    first: boolean;
    palette: number[][];
    /** Milliseconds. */
    delay: number;
    dispose: number;
    transparent: boolean;
    transparentIndex: number;
  }
  export function GIFEncoder(options: { auto: boolean }): {
    writeHeader(): void;
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    reset(): void;
  };
  export function quantize(rgba: Uint8ClampedArray, mostColors: number): number[][];
  export function applyPalette(rgba: Uint8ClampedArray, palette: number[][]): Uint8Array;
}
