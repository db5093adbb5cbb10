import { spawnSync } from "node:child_process";
import { ROOT, setUp } from "./set-up.mjs";

await setUp();
const vitest = ["node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, vitest, { cwd: ROOT, stdio: "inherit" }).status ?? 1);
