import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

function isInstalled() {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  const { dependencies, devDependencies } = packages[""];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = join(ROOT, "node_modules", name, "package.json");
    if (!existsSync(manifest)) return false;
    return JSON.parse(readFileSync(manifest, "utf8")).version === packages[`node_modules/${name}`].version;
  });
}

/** Installs and builds whatever is missing or out of date. All that it prints goes to standard error. */
export async function setUp() {
  if (!isInstalled()) {
    console.error("Installing the dependencies…");
    const npmArguments = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    const options = { cwd: ROOT, stdio: ["ignore", 2, 2] };
    // On Windows `npm` is a batch file, which only a shell can start.
    const { status } = spawnSync("npm", npmArguments, { ...options, shell: process.platform === "win32" });
    if (status !== 0) process.exit(1);
  }
  const { buildIfStale } = await import("./bundles.mjs");
  await buildIfStale();
}
