/** Set well above what users bring. docs/reference/limits.md states them. */
export const LIMITS = {
  messageBytes: 128 * 2 ** 20,
  vehiclesInFrame: 2_000_000,
  controllers: 256,
  nameLength: 1024,
  /** Of one player. */
  attributes: 128,
  /** Distinct attribute texts between two key frames. Past it, the next frame is a key frame. */
  attributeTexts: 1_000_000,
  /** Of one player at one time. */
  shapes: 10_000,
  shapePoints: 10_000,
  eventsInFrame: 10_000,
  /** Metres from the origin, and seconds: past these a value is a fault, not a place or a time. */
  coordinate: 1e9,
  time: 1e11,
  /** One line of a text recording, or one packet of a binary one. */
  recordBytes: 256 * 2 ** 20,
  /** A file that is read whole, such as a road, once inflated. */
  wholeFileBytes: 2 ** 30,
  unzippedBytes: 16 * 2 ** 30,
  xmlDepth: 200,
  pictureSide: 8192,
  /** H.264 encoders end at 4K. */
  /** Of a shared page: its file, and the updates that a phone's browser can be expected to hold. */
  pageBytes: 100e6,
  pageUpdates: 12e6,
  filmSide: 4096,
  filmFrames: 200_000,
} as const;
