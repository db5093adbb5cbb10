export { isModelFile, naturalFormOf } from "./assets.js";
export type { Definition } from "./definition.js";
export type { Resolution } from "./resolver.js";
export * from "./sheet.js";
export * from "./sheet-columns.js";
export * from "./sheet-merge.js";
export * from "./table.js";
export * from "./vehicle-manager.js";
