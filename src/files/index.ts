export * from "./errors.js";
export * from "./file-source.js";
export { inflateWhole, isGzip } from "./gzip.js";
export * from "./mcap-records.js";
export * from "./output-file.js";
export * from "./places.js";
export * from "./programs.js";
export * from "./temporary-folder.js";
