export * from "./columns.js";
export * from "./frame.js";
export * from "./pose.js";
export * from "./reader.js";
export * from "./scene.js";
export * from "./vehicle.js";
