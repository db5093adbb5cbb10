export { SignalLog } from "./signal-log.js";
export { Statistics } from "./statistics.js";
