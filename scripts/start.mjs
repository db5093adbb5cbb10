import { setUp } from "./set-up.mjs";

await setUp();
// npm runs a script in the package's folder, and the user's paths are relative to where they typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/cli.js");
