import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { withoutEval } from "./without-eval.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const inRoot = (...parts) => join(ROOT, ...parts);
const STAMP = inRoot("dist", ".sources");

const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  logLevel: "warning",
  sourcemap: "linked",
  sourcesContent: false,
  loader: { ".csv": "text", ".woff2": "dataurl", ".svg": "dataurl" },
};
/** Most commands need these. Loading them file by file would take longer than most commands' work. */
const INLINED = [
  "@exodus/bytes",
  "@mcap/core",
  "aedes",
  "commander",
  "delatin",
  "earcut",
  "flatbush",
  "flatqueue",
  "image-size",
  "jsep",
  "mqtt",
  "papaparse",
  "pbf",
  "proj4",
  "saxes",
  "ws",
  "zod",
];
const { dependencies } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
const external = Object.keys(dependencies).filter((name) => !INLINED.includes(name));
const NODE = { ...COMMON, platform: "node", target: "node20", format: "esm", external };

const PAGE = { ...COMMON, minify: true, sourcemap: false, target: "es2023", external: ["node:*"] };

const BUNDLES = [
  {
    ...NODE,
    entryPoints: {
      cli: "src/cli/main.ts",
      index: "src/index.ts",
      window: "electron/main.ts",
      "simulator-worker": "src/host/internal/worker.ts",
    },
    outdir: "dist",
    splitting: true,
    minifyWhitespace: true,
    // For the inlined packages that are CommonJS.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  },
  // A sandboxed preload script must be one CommonJS file.
  { ...NODE, entryPoints: ["electron/preload.ts"], outfile: "dist/preload.cjs", format: "cjs" },
  { ...PAGE, entryPoints: { page: "renderer/main.tsx" }, outdir: "dist/page", format: "esm", splitting: true },
  // A shared page has no address to load modules from.
  {
    ...PAGE,
    entryPoints: { page: "renderer/shared/main.ts", unpack: "renderer/shared/start.ts" },
    outdir: "dist/share",
    format: "iife",
    define: { "import.meta.url": '"file:///"' },
  },
];

/** Changes when any source does. */
function fingerprint() {
  const hash = createHash("sha1").update(readFileSync(inRoot("package.json")));
  for (const folder of ["src", "renderer", "electron", "scripts", "definitions"]) {
    for (const name of readdirSync(inRoot(folder), { recursive: true }).sort()) {
      const { size, mtimeMs } = statSync(inRoot(folder, name));
      hash.update(`${name} ${size} ${mtimeMs}`);
    }
  }
  return hash.digest("hex");
}

export async function build() {
  const esbuild = await import("esbuild");
  const sources = fingerprint();
  rmSync(inRoot("dist"), { recursive: true, force: true });
  await Promise.all(BUNDLES.map((options) => esbuild.build(options)));
  for (const name of ["index.html", "icon.svg"]) cpSync(inRoot("renderer", name), inRoot("dist", "page", name));
  for (const name of ["draco_decoder.wasm", "draco_wasm_wrapper.js"]) {
    cpSync(inRoot("node_modules/three/examples/jsm/libs/draco/gltf", name), inRoot("dist", "page", "draco", name));
  }
  const [basis, toBasis] = [inRoot("node_modules/three/examples/jsm/libs/basis"), inRoot("dist", "page", "basis")];
  cpSync(join(basis, "basis_transcoder.wasm"), join(toBasis, "basis_transcoder.wasm"));
  const transcoder = readFileSync(join(basis, "basis_transcoder.js"), "utf8");
  writeFileSync(join(toBasis, "basis_transcoder.js"), withoutEval(transcoder));
  const shared = inRoot("dist", "share", "page.js");
  writeFileSync(`${shared}.gz`, gzipSync(readFileSync(shared)));
  rmSync(shared);
  writeFileSync(STAMP, sources);
}

/** A viewer that runs from this checkout must not have its files replaced by the start of a bridge. */
export async function buildIfStale() {
  if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== fingerprint()) await build();
}
