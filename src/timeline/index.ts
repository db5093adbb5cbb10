export type { ByteStore } from "./byte-store.js";
export { Clocks, type EpisodeClock, LATE_S } from "./clocks.js";
export type { Sample } from "./distant-samples.js";
export type { Episode } from "./episode.js";
export { samplesAt } from "./samples-at.js";
export { StandingTimes } from "./standing-times.js";
export { StrayTimes, strayText, withoutStrayTimes } from "./stray-times.js";
export { DEFAULT_LIVE_CAP_BYTES, ownTime, Timeline } from "./timeline.js";
