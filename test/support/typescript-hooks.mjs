import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";

/* Module hooks, by which Node itself loads the files of `src` as the build does. */

const LOADERS = { ".ts": "ts", ".csv": "text" };

export function resolve(specifier, context, next) {
  if (!specifier.startsWith(".") || !context.parentURL?.endsWith(".ts")) return next(specifier, context);
  const source = new URL(specifier.replace(/\.js$/, ".ts"), context.parentURL);
  return existsSync(source) ? { url: source.href, shortCircuit: true } : next(specifier, context);
}

export async function load(url, context, next) {
  const loader = LOADERS[extname(new URL(url).pathname)];
  if (!loader) return next(url, context);
  const sourcefile = fileURLToPath(url);
  const options = { loader, format: "esm", target: "node20", sourcefile, sourcemap: "inline" };
  const { code } = await transform(readFileSync(sourcefile), options);
  return { format: "module", source: code, shortCircuit: true };
}
