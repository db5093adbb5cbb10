import type { Frame } from "./frame.js";
import type { Mark } from "./mark.js";

/** How one episode of a controller, from a start of its clock to the next, lies in the scene. */
export interface EpisodeStart {
  /** Seconds to add to the controller's time to get the scene's. */
  readonly offset: number;
  /** It was watched live, where a vehicle stays after its last sample until it is removed. */
  readonly held?: boolean;
}

/** One interval of SUMO's edgeData or laneData. */
export interface EdgeData {
  /** A file may mix the intervals of several ids. */
  id: string;
  begin: number;
  end: number;
  byLane: boolean;
  /** Of the edges, or of the lanes. */
  ids: string[];
  /** By attribute, a number for each of `ids`. Where one has none, there is a hole. */
  values: Map<string, number[]>;
}

export type ReadItem =
  /** Only a reading that asks for marks gets them. */
  | { kind: "frame"; frame: Frame; mark?: Mark }
  /** The message gives the place and the cause. The caller adds the file's name. */
  | { kind: "warning"; message: string }
  /** A road that the recording holds: the bytes of a road file, gzipped or plain. None: it has no road any more. */
  | { kind: "road"; controller: string; bytes: Uint8Array }
  /** Buildings, stops and the like for that road, as `packScenery` gives them. */
  | { kind: "scenery"; controller: string; bytes: Uint8Array }
  /** In a saved comparison, JSON that tells which side the controller is on. */
  | { kind: "side"; controller: string; bytes: Uint8Array }
  | { kind: "edge-data"; controller: string; data: EdgeData }
  /** Seconds from this controller's clock to the scene's, for the episode that its next frame begins. */
  | { kind: "offset"; controller: string; seconds: number; held?: boolean };
