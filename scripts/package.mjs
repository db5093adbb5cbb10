// npm run package [-- ARGUMENTS OF electron-builder]: makes this system's installer in out/. It needs Node 22.
// With --stage-only it stops once the app's folder is ready.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, setUp } from "./set-up.mjs";

await setUp();
const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), "utf8"));
const stage = join(ROOT, "out", "app");
const { name, version, description, license, type, dependencies } = readJson("package.json");
// electron-builder refuses Electron among the dependencies, where the command line needs it.
const { electron: _, ...others } = dependencies;
rmSync(stage, { recursive: true, force: true });
mkdirSync(stage, { recursive: true });
for (const part of ["dist", "definitions", "scenarios", "LICENSE", "package-lock.json"]) {
  cpSync(join(ROOT, part), join(stage, part), { recursive: true });
}
const build = {
  ...readJson("electron", "builder.json"),
  electronVersion: readJson("node_modules", "electron", "package.json").version,
};
const manifest = { name, version, description, license, type, main: "dist/window.js", dependencies: others, build };
writeFileSync(join(stage, "package.json"), JSON.stringify(manifest, null, 2));
cpSync(join(ROOT, "electron", "icon.png"), join(stage, "build", "icon.png"));

if (!process.argv.includes("--stage-only")) {
  const options = { cwd: stage, stdio: "inherit", shell: process.platform === "win32" };
  execFileSync("npm", ["install", "--omit=dev", "--ignore-scripts"], options);
  execFileSync("npx", ["--yes", "electron-builder@26", ...process.argv.slice(2)], options);
}
