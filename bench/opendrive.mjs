// How long an OpenDRIVE road takes to be ready to draw, and how time and memory grow with the file.
//   node bench/opendrive.mjs [ROAD.xodr]
// The road is copied side by side to make larger files. The peer is SUMO's netconvert, which reads the same files
// but builds no mesh. Times are CPU seconds of a fresh process, less its start; memory is its peak, less its start.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const COPIES = [1, 4, 16, 64];

async function measure(bundle, path) {
  const { readRoad, buildRoadMesh, encodeRoadMesh } = await import(pathToFileURL(bundle));
  const cpuS = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
  const [startS, startMs, startKb] = [cpuS(), performance.now(), process.resourceUsage().maxRSS];
  const network = readRoad(readFileSync(path));
  const readS = cpuS() - startS;
  encodeRoadMesh(buildRoadMesh(network));
  const wallS = (performance.now() - startMs) / 1000;
  const megabytes = (process.resourceUsage().maxRSS - startKb) / 1024;
  console.log(JSON.stringify({ lanes: network.lanes.length, readS, readyS: cpuS() - startS, wallS, megabytes }));
}

/** The road so many times over, in a square, each copy with ids of its own. */
function tiled(xml, copies, { minX, maxX, minY, maxY }) {
  const [start, end] = [xml.search(/<road\s/), xml.lastIndexOf("</OpenDRIVE>")];
  const side = Math.ceil(Math.sqrt(copies));
  const copy = (index) => {
    const shift = { x: (index % side) * (maxX - minX + 50), y: Math.floor(index / side) * (maxY - minY + 50) };
    const renamed = (tag) =>
      tag.replace(
        /(\s(?:id|junction|elementId|incomingRoad|connectingRoad|linkedRoad|signalId)=")(?!-1")/g,
        `$1${index + 100}`,
      );
    return xml
      .slice(start, end)
      .replace(
        /<(road|junction|connection|signal|signalReference|control|controller)\s[^>]*>|<\w+\s[^>]*elementId=[^>]*>/g,
        renamed,
      )
      .replace(/<geometry\s[^>]*>/g, (tag) =>
        tag.replace(/\s([xy])="([^"]*)"/g, (_, axis, value) => ` ${axis}="${Number(value) + shift[axis]}"`),
      );
  };
  return copies === 1
    ? xml
    : xml.slice(0, start) + Array.from({ length: copies }, (_, index) => copy(index)).join("") + xml.slice(end);
}

function netconvertS(path, folder) {
  const startMs = performance.now();
  const options = ["--opendrive-files", path, "-o", join(folder, "net.xml"), "--xml-validation", "never", "-W"];
  const env = { SUMO_HOME: "/usr/share/sumo", ...process.env };
  return spawnSync("netconvert", options, { env }).status === 0 ? (performance.now() - startMs) / 1000 : Number.NaN;
}

async function main(given) {
  const corpusRoad = join(ROOT, "..", "shared", "corpus", "opendrive", "multi_intersections.xodr");
  const road =
    given ?? (existsSync(corpusRoad) ? corpusRoad : join(ROOT, "scenarios", "esmini-hill-bend", "hill-bend.xodr"));
  // Inside the checkout, so that the bundle finds the packages.
  mkdirSync(join(ROOT, "dist"), { recursive: true });
  const folder = mkdtempSync(join(ROOT, "dist", "bench-"));
  try {
    const bundle = join(folder, "road.mjs");
    const { build } = await import("esbuild");
    await build({
      entryPoints: [join(ROOT, "src", "road", "index.ts")],
      outfile: bundle,
      bundle: true,
      format: "esm",
      packages: "external",
    });
    const { bounds } = (await import(pathToFileURL(bundle))).readRoad(readFileSync(road));
    const rows = COPIES.map((copies) => {
      const path = join(folder, `${copies}.xodr`);
      const xml = tiled(readFileSync(road, "utf8"), copies, bounds);
      writeFileSync(path, xml);
      const output = execFileSync(process.execPath, [fileURLToPath(import.meta.url), "--measure", bundle, path]);
      const { lanes, readS, readyS, wallS, megabytes } = JSON.parse(output);
      const fileMb = xml.length / 1e6;
      const row = {
        "file MB": fileMb,
        lanes,
        "read s": readS,
        "ready s": readyS,
        "ready s (wall)": wallS,
        "netconvert s (wall)": netconvertS(path, folder),
        "peak MB": megabytes,
        "ready s/MB": readyS / fileMb,
        "peak MB/MB": megabytes / fileMb,
      };
      return Object.fromEntries(Object.entries(row).map(([key, value]) => [key, Number(value.toFixed(2))]));
    });
    console.log(basename(road));
    console.table(rows);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const [first, ...rest] = process.argv.slice(2);
await (first === "--measure" ? measure(...rest) : main(first));
