// repeat-run.mjs RECORDING SECONDS TIMES OUT: writes a recording's first seconds so many times over, on a clock that runs on.
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { readRecording } from "../../dist/index.js";

const [path, seconds, times, out] = process.argv.slice(2);
// The writer is no part of the package's interface.
const outfile = join(import.meta.dirname, "..", "..", "dist", "bench-writer.js");
const entryPoints = [join(import.meta.dirname, "..", "..", "src", "formats", "mcap", "writer.ts")];
await build({
  entryPoints,
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  loader: { ".csv": "text" },
});
const { mcapWriter } = await import(pathToFileURL(outfile));

const [roads, frames, episode] = [[], [], { offset: 0 }];
for await (const item of readRecording(path)) {
  if (item.kind === "road") roads.push(item);
  else if (item.kind === "frame" && item.frame.time < seconds) frames.push(item.frame);
}
// Only now: this second copy of the code starts zstd anew.
const file = openSync(out, "w");
const writer = await mcapWriter({ write: (bytes) => writeFileSync(file, bytes) });
for (const { controller, bytes } of roads) writer.attach("road", controller, bytes);
for (let round = 0; round < times; round++)
  for (const frame of frames) writer.frame({ ...frame, time: frame.time + round * seconds }, episode);
writer.end();
closeSync(file);
