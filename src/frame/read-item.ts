import type { Frame } from "./frame.js";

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
