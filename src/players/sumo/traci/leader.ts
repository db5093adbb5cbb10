import { double, TYPE } from "./wire.js";

/** How far ahead SUMO is to look for a leader. It may name one that is further. */
const LOOK_AHEAD_M = 200;
/** What follows the id in a question about a leader. */
export const LOOK_AHEAD = Buffer.concat([Buffer.of(TYPE.double), double(LOOK_AHEAD_M)]);

/** TraCI's gap leaves out the follower's minGap, and FCD's is from bumper to bumper. */
export const bumperGap = (traciGapM: number, minGapM: number): number => traciGapM + minGapM;
