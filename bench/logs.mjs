import { closeSync, existsSync, openSync, readFileSync, renameSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { city, fcdOf } from "./support/city.mjs";
import { python, roadstage, Watched, WORK } from "./support/processes.mjs";
import { bestOfThree, row } from "./support/report.mjs";
import { linkTo, serve } from "./support/viewer.mjs";

/** Reading SUMO's log with its attributes, compared with sumolib, and its size as MCAP. */
export async function fcd(vehicles) {
  await measureFcd(
    fcdOf(city(vehicles), vehicles > 10_000 ? 10 : 60),
    `FCD XML of ${vehicles.toLocaleString("en")} vehicles`,
  );
}

export async function fcdWithAll() {
  await measureFcd(fcdOf(city(), 60, true), "FCD XML with all attributes");
}

async function measureFcd(path, title) {
  const best = await bestOfThree({
    peer: () => python("read_fcd.py", [path]).finished(),
    info: () => roadstage(["info", path]).finished(),
    // A time before the run: all is read into the timeline, and nothing is printed.
    timeline: () => roadstage(["dump", path, "--at", -1]).finished(),
  });
  const what = `${title}, ${Math.round(statSync(path).size / 1e6)} MB`;
  const peer = { comparedWith: "`parse_fast_nested`", peer: best.peer.seconds, atMost: 0.5 };
  row(`${what}: \`info\``, "s", best.info.seconds, peer);
  row(`${what}: into the timeline`, "s", best.timeline.seconds, peer);
  const mcap = join(WORK, "city.mcap");
  await roadstage(["convert", path, mcap]).finished();
  await new Watched("gzip", ["-kf", path]).finished();
  const [measured, gzipped] = [mcap, `${path}.gz`].map((file) => statSync(file).size / 1e6);
  row("That log as MCAP, road included", "MB", measured, { comparedWith: "gzipped FCD", peer: gzipped, atMost: 1 / 4 });
}

/** The city's minute ten times over, on a clock that runs on. SUMO would take five minutes to write as much. */
export function tenfold(path) {
  const long = path.replace(/\.xml$/, "-tenfold.xml");
  if (existsSync(long)) return long;
  const xml = readFileSync(path, "latin1");
  const [start, end] = [xml.indexOf("<timestep"), xml.lastIndexOf("</fcd-export>")];
  const file = openSync(`${long}.part`, "w");
  writeSync(file, xml.slice(0, start));
  for (let round = 0; round < 10; round++) {
    writeSync(
      file,
      xml
        .slice(start, end)
        .replace(/<timestep time="(.+?)"/g, (_, time) => `<timestep time="${Number(time) + 60 * round}"`),
    );
  }
  writeSync(file, xml.slice(end));
  closeSync(file);
  renameSync(`${long}.part`, long);
  return long;
}

async function view(path) {
  const viewer = await serve([path]);
  const link = await linkTo(viewer);
  await viewer.until(() => link.state.range);
  await fetch(`${viewer.url}road`).then((response) => response.arrayBuffer());
  await link.sceneAt(0);
  const firstS = viewer.seconds;
  await viewer.until(() => !link.state.busy);
  const wholeS = viewer.seconds;
  const seeksMs = [];
  for (let seek = 1; seek <= 60; seek++) {
    const startMs = performance.now();
    await link.sceneAt(((seek * 0.618_034) % 1) * link.state.range.end);
    seeksMs.push(performance.now() - startMs);
  }
  await viewer.stop();
  return {
    firstS,
    wholeS,
    seekMs: seeksMs.reduce((sum, ms) => sum + ms) / seeksMs.length,
    peakMb: viewer.peakMb,
  };
}

/** A log of ten times the length, compared with the standard one. */
export async function longLog() {
  const path = fcdOf(city());
  const [standard, long] = [await view(path), await view(tenfold(path))];
  row("A log of 600 s and 1.6 GB: the host's peak memory", "MB", long.peakMb, { atMost: 500 });
  row("Its road and first scene are ready after", "s", long.firstS, {
    comparedWith: "reading all of it",
    peer: long.wholeS,
  });
  row("A seek in it, the mean of 60", "ms", long.seekMs, {
    comparedWith: "a seek in 60 s",
    peer: standard.seekMs,
    atMost: 1.5,
  });
}
