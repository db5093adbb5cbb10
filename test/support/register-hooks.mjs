import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

// The simulator's thread inherits this file, and runs the build.
if (isMainThread) register("./typescript-hooks.mjs", import.meta.url);
