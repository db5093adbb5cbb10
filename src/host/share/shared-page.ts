import { type Cut, type PageSize, type SavedView, type ShareRequest, STEPS_S } from "../../api/index.js";
import { InputError, LIMITS, printed } from "../../frame/index.js";
import { type Manifest, recordOf } from "../../run/index.js";
import type { Stretch } from "../../scene/index.js";
import type { Run } from "../runs/run.js";
import { whyNothingToSave } from "../runs/saving.js";
import type { Viewer } from "../runs/viewer.js";
import { readSettings } from "../settings.js";
import { BASE64_RATIO, gzipped, htmlOf } from "./html.js";
import { withoutPaths } from "./private-parts.js";
import { edgeDataRecords, frameRecords, modelRecords, roadRecords } from "./records.js";

/** The size is told from so many stretches of the run, each of about so many updates, and at least so many frames. */
const SAMPLES = { count: 8, updates: 25_000, frames: 6 };
/** An estimate may be off by so much. */
const SAFETY = 1.15;
/** A saved view belongs to this run if it looks at a place within so many metres of its road. */
const VIEW_REACH_M = 500;

async function rangeOf(run: Run, cut: Cut): Promise<{ from: number; to: number }> {
  while (run.reading.size > 0) await Promise.all([...run.reading].map(({ done }) => done));
  const { range } = run.timeline;
  if (!range) throw new InputError(whyNothingToSave(run)?.replace("save", "share") ?? "there is no run to share");
  const [from, to] = [Math.max(range.start, cut.from ?? range.start), Math.min(range.end, cut.to ?? range.end)];
  if (from > to)
    throw new InputError(
      `there is nothing to share in that time: the run goes from ${printed(range.start)} s to ${printed(range.end)} s`,
    );
  return { from, to };
}

/** The gzipped bytes and the updates of the cut's frames, from a few stretches. */
async function estimateFrames(run: Run, cut: Cut & { from: number; to: number }, assets: Set<string>) {
  const total = { bytes: 0, updates: 0 };
  const { from, to } = cut;
  const lengthS = (to - from) / SAMPLES.count;
  for (let index = 0; index < SAMPLES.count; index++) {
    const [start, end] = [from + index * lengthS, from + (index + 1) * lengthS];
    const episodes = run.timeline.episodes.filter(
      (one) => one.start + one.clock.offset <= end && one.end + one.clock.offset >= start,
    );
    // Of a script's thousands of episodes, a few stand for the others.
    const stride = Math.ceil(episodes.length / SAMPLES.count);
    for (const episode of episodes.filter((_, at) => at % stride === 0)) {
      const [parts, times] = [[] as Uint8Array[], [] as number[]];
      let updates = 0;
      for (const frame of frameRecords(run, episode, { ...cut, from: start, to: end }, assets)) {
        // The first frame is a key frame, which the page has only once.
        if (times.push(frame.sceneTime) > 1 || index === 0) parts.push(...frame.parts);
        if (times.length > 1) updates += frame.count;
        if (updates > SAMPLES.updates && times.length > SAMPLES.frames) break;
      }
      const { offset } = episode.clock;
      const ownS = Math.min(end, episode.end + offset) - Math.max(start, episode.start + offset);
      const factor = stride * (times.length > 1 ? ownS / (times.at(-1)! - times[0]!) : 1);
      total.bytes += factor * gzipped(parts).length;
      total.updates += factor * updates;
      await run.breathe();
    }
  }
  return total;
}

async function pictureRecords({ background }: Run): Promise<Uint8Array[]> {
  const records = background
    .place()
    .pictures.map(async ({ id }) => recordOf({ kind: "picture", id }, await background.bytesOf(id)));
  return (await Promise.all(records)).flat();
}

/** By run, the size of its roads, which no cut changes. */
const roadSizes = new WeakMap<Run, { revision: number; bytes: number }>();

function roadBytesOf(run: Run): number {
  const { revision, stretches } = run.roads;
  if (roadSizes.get(run)?.revision !== revision) {
    const parts = stretches.flatMap((stretch, at) => roadRecords(run, stretch, stretches[at - 1]));
    roadSizes.set(run, { revision, bytes: gzipped(parts).length });
  }
  return roadSizes.get(run)!.bytes;
}

const megabytes = (bytes: number) => `${Number((bytes / 1e6).toPrecision(2))} MB`;

/** How large the page will be, from a small part of the run. */
export async function sizeOfPage({ shown: run, current, table }: Viewer, cut: Cut): Promise<PageSize> {
  const [range, assets] = [await rangeOf(run, cut), new Set<string>()];
  const frames = await estimateFrames(run, { ...cut, ...range }, assets);
  const others = [...edgeDataRecords(run, cut), ...(await modelRecords(table.folder, assets, () => {}))];
  // Most pictures are compressed already.
  const pictureBytes = (await pictureRecords(current)).reduce((sum, { length }) => sum + length, 0);
  const fixed = htmlOf("", gzipped(others)).length + BASE64_RATIO * (roadBytesOf(run) + pictureBytes);
  const bytes = Math.round(fixed + BASE64_RATIO * frames.bytes);
  const loadOf = (one: typeof frames) =>
    Math.max((BASE64_RATIO * one.bytes) / (LIMITS.pageBytes - fixed), one.updates / LIMITS.pageUpdates);
  if (fixed >= LIMITS.pageBytes)
    return {
      bytes,
      tooLarge: {
        why: `its road${pictureBytes > 0 ? ", background" : ""} and models alone take ${megabytes(fixed)}, and a page holds ${megabytes(LIMITS.pageBytes)}`,
      },
    };
  if (loadOf(frames) <= 1) return { bytes };
  const size = `about ${megabytes(bytes)} and ${Number((frames.updates / 1e6).toPrecision(2))} million updates`;
  const why = `it has ${size}, and a page holds ${megabytes(LIMITS.pageBytes)} and ${LIMITS.pageUpdates / 1e6} million`;
  let step: number | undefined;
  for (const tried of STEPS_S.filter((one) => one > (cut.step ?? 0))) {
    if (SAFETY * loadOf(await estimateFrames(run, { ...cut, ...range, step: tried }, assets)) > 1) continue;
    step = tried;
    break;
  }
  const to = Math.floor(range.from + (range.to - range.from) / loadOf(frames) / SAFETY);
  return { bytes, tooLarge: { why, step, to: to > range.from ? to : undefined } };
}

/** Views are saved for all runs together. Those of other places are none of the reader's business. */
function viewsOf({ roads }: Run): SavedView[] {
  const bounds = roads.latest.drawn?.network.bounds;
  const beyondM = ([x, y]: SavedView["target"]) =>
    bounds ? Math.max(bounds.minX - x, x - bounds.maxX, bounds.minY - y, y - bounds.maxY) : 0;
  return readSettings().views.filter(({ target }) => beyondM(target) < VIEW_REACH_M);
}

function manifestOf({ shown: run, current, table, background }: Viewer, { cut, first }: ShareRequest): Manifest {
  const side = <One extends { label: string }>(one: One) => ({ ...one, label: withoutPaths(one.label) });
  return {
    title: withoutPaths(current.name || run.name),
    label: withoutPaths(current.label),
    origins: run.origins.map(({ label, controllers, supplements }) => side({ label, controllers, supplements })),
    sides: run.sides.map(side),
    isComparison: run.isComparison,
    isScenario: current.isScenario,
    drape: run.options.drape,
    definitions: table.manager.definitions,
    views: viewsOf(run),
    background: current.background.place(undefined, undefined, background.credit),
    ...{ first, cut },
  };
}

/** The run on screen as one HTML file. One that is too large is refused before any of it is written. */
export async function sharedPage(viewer: Viewer, request: ShareRequest, size?: PageSize): Promise<string> {
  const { shown: run, table, notices } = viewer;
  const { tooLarge } = size ?? (await sizeOfPage(viewer, request.cut));
  if (tooLarge) throw new InputError(`the run is too large for one page: ${tooLarge.why}`);
  // A live run grows meanwhile.
  const cut = { ...request.cut, to: (await rangeOf(run, request.cut)).to };
  const [frames, assets] = [[] as Uint8Array[], new Set<string>()];
  let written: Stretch | undefined;
  for (const episode of run.timeline.episodes.toSorted((a, b) => a.start + a.clock.offset - b.start - b.clock.offset)) {
    const { controller, offset, held } = episode.clock;
    let isBegun = false;
    for (const { parts, sceneTime } of frameRecords(run, episode, cut, assets)) {
      const stretch = run.roads.at(sceneTime);
      if (!written || stretch.from > written.from) {
        frames.push(...roadRecords(run, stretch, written));
        written = stretch;
      }
      if (!isBegun) frames.push(...recordOf({ kind: "episode", controller, offset, held }));
      isBegun = true;
      frames.push(...parts);
      await run.breathe();
      if (run.closed.aborted) throw new InputError("the run was closed while it was being shared");
    }
  }
  const manifest = manifestOf(viewer, request);
  const head = [
    ...recordOf({ kind: "manifest", manifest }),
    ...(await modelRecords(table.folder, assets, notices.warn)),
    ...(await pictureRecords(viewer.current)),
    ...edgeDataRecords(run, cut),
  ];
  return htmlOf(manifest.title, gzipped(head.concat(frames)));
}
