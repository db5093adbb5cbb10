export { Clocks, LATE_S } from "./clocks.js";
export { Episode } from "./episode.js";
export { samplesAt } from "./samples-at.js";
export { ownTime, Timeline } from "./timeline.js";
