export * from "./csv.js";
export * from "./csv-file.js";
export * from "./decode.js";
export * from "./faults.js";
export * from "./lines.js";
export * from "./text-cache.js";
export * from "./time.js";
export * from "./xml.js";
