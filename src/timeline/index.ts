export { Clocks, LATE_S } from "./clocks.js";
export { samplesAt } from "./samples-at.js";
export { ownTime, Timeline } from "./timeline.js";
export { Track } from "./track.js";
