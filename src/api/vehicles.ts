/** One stay of a vehicle in the run. Times are the scene's. */
export interface FoundVehicle {
  key: string;
  type: string | undefined;
  from: number;
  to: number;
}

/** Where a vehicle goes from one time on, as far as the run and its road tell. */
export interface Outlook {
  /** Lines of `[x, y, z]` on the drawn road. A teleport begins another. */
  lines: number[][][];
  /** The one that its player names, or else the one under it. */
  lane?: string;
  street?: string;
  /** With `time`, it leaves the run there. With `isRunEnd`, the run ends first, and this is only where it is by then. */
  destination?: { edge?: string; street?: string; time?: number; isRunEnd?: boolean };
  /** With `isRunEnd`: the last edge of its route in SUMO's route files. */
  planned?: { edge: string; street?: string };
  /** `links` has several where the run does not tell which way it turns. `distance` is in metres, to the stop line. */
  signal?: { id: string; links: number[]; distance?: number };
}
