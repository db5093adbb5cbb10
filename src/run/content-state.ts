import type { EpisodeSummary, HostState } from "../api/index.js";
import type { RunContent } from "./run-content.js";

const MOST_GAPS = 100;

function episodesOf({ timeline }: RunContent): EpisodeSummary[] {
  return timeline.episodes
    .filter(({ hasVehicles }) => hasVehicles)
    .map(({ clock: { controller, offset, label }, start, end, gaps }) => ({
      ...{ controller, label, offset, start: start + offset, end: end + offset },
      gaps: gaps.slice(-MOST_GAPS).map(({ from, to }) => ({ from: from + offset, to: to + offset })),
    }));
}

function roadsOf({ roads: { stretches } }: RunContent): HostState["roads"] {
  return stretches
    .filter(({ revision }, at) => revision !== stretches[at - 1]?.revision)
    .map(({ from, revision }) => ({ from: Number.isFinite(from) ? from : null, revision }));
}

/** The part of the page's state that follows from what a run holds. */
export function contentStateOf(run: RunContent) {
  return {
    roadRevision: run.roads.latest.revision,
    roads: roadsOf(run),
    range: run.timeline.range,
    runs: episodesOf(run),
    sides: run.sides,
    edgeData: run.measurer.attributes,
    attributes: run.catalog.offered,
    types: run.catalog.types,
    withLights: [...run.catalog.withLights],
  } satisfies Partial<HostState>;
}
