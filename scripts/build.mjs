import { execFileSync } from "node:child_process";
import { build } from "./bundles.mjs";
import { ROOT } from "./set-up.mjs";

await build();
if (process.argv.includes("--types")) {
  const tsc = ["node_modules/typescript/bin/tsc", "--project", "tsconfig.types.json"];
  execFileSync(process.execPath, tsc, { cwd: ROOT, stdio: ["ignore", 2, 2] });
}
