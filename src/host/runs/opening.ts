import { rmSync } from "node:fs";
import { type AnswerOf, answersOf, type RequestOf } from "../../api/index.js";
import { Inputs } from "../../formats/index.js";
import { InputError } from "../../frame/index.js";
import { recentOptionsOf } from "./recent.js";
import type { Run, RunOptions } from "./run.js";
import { readInto, reportingFailure, startSources } from "./sources.js";
import { claimUnsavedRun, discardUnsavedRun, readUnsavedRun } from "./unsaved-runs.js";
import type { Viewer } from "./viewer.js";

/*
 * What Open, Add, Run again and Close do. Opening replaces the run on screen, which is set aside if it is live or
 * unsaved. Add adds to it. Only Close and Run again can lose one, and they ask first.
 */

type Outcome = Promise<AnswerOf<"POST open">>;

/** A run that took less than this on the wall clock is quickly made again. */
const SHORT_RUN_S = 60;

const hasVehicles = (run: Run) =>
  run.recordings + run.feed.frames + run.inputs.sumoConfigs.length + run.inputs.openScenarios.length > 0 &&
  !run.internal;

/** Types and signal states mean nothing alone, and neither is a road opened for a run that has none. */
function onlySupplements(given: Inputs, run: Run): boolean {
  const hasOwnVehicles = given.simulators > 0 || given.recordings.some(({ reader }) => !reader.isSupplement);
  return given.paths.length > 0 && !hasOwnVehicles && !(given.roads.length > 0 && run.roads.latest.drawn);
}

/** The command line's road, types and the like were meant for the command line's files. */
const forOtherFiles = (options: RunOptions): RunOptions => ({
  ...options,
  ...{ net: undefined, types: [], simulatorArguments: [], background: [] },
  ...answersOf({}),
  openAt: undefined,
});

export const openFiles: typeof openInTurn = (viewer, request) =>
  openInTurn(viewer, request).catch((error) => {
    // The page that asked shows the refusal. The list keeps it through a reload.
    if (error instanceof InputError) viewer.notices.addDismissed("error", error.message);
    throw error;
  });

function openInTurn(
  viewer: Viewer,
  { paths, add, discard, keep, recent }: RequestOf<"POST open", never>["body"],
): Outcome {
  return viewer.inTurn(async () => {
    const { current } = viewer;
    const warnings: string[] = [];
    const given = await Inputs.of(paths, {}, (text) => warnings.push(text), viewer.tellOfWait);
    if (paths.length > 0 && given.backgrounds.length === paths.length) {
      await addBackground(viewer, given);
      return {};
    }
    const adds = hasVehicles(current) ? add || onlySupplements(given, current) : add && current.files.length > 0;
    // Beside a recording, a configuration only supplies the road and the types.
    if (!adds || current.recordings === 0)
      for (const config of given.sumoConfigs) await viewer.uploads.demandFilesOf(config);
    if (adds && (current.version > 0 || current.sources.length > 0) && !current.internal) {
      warnings.forEach(viewer.notices.warn);
      await addToLiveRun(viewer, current, paths, given);
    } else if (adds) {
      // Recordings are read again, since a road or types change what they give. Of two roads the first is drawn.
      const [isRoad, hadRoad] = [given.roads.length > 0, current.roads.latest.drawn !== undefined];
      const files = isRoad ? [...paths, ...current.files] : [...current.files, ...paths];
      await viewer.open(files, { ...current.options, net: isRoad ? undefined : current.options.net });
      if (isRoad && hadRoad) tellOfNewRoad(viewer.current);
    } else if (current.isUnsaved && !discard && !keep) return { unsaved: true };
    else
      await viewer.open(
        paths,
        { ...forOtherFiles(viewer.options), ...(recent && recentOptionsOf(paths)) },
        { closesCurrent: discard },
      );
    return {};
  });
}

/** Pictures alone go under the run on screen, which plays on. */
async function addBackground(viewer: Viewer, given: Inputs): Promise<void> {
  const { current } = viewer;
  const background = [...new Set([...(current.options.background ?? []), ...given.backgrounds])];
  current.options = { ...current.options, background };
  await current.background.add(given);
  viewer.emit("change");
}

function tellOfNewRoad({ notices, roads }: Run): void {
  notices.warn(
    `${roads.latest.drawn?.name} is drawn in place of the run's own road, since a scene has one road at a time`,
  );
}

async function addToLiveRun(viewer: Viewer, run: Run, paths: readonly string[], given: Inputs): Promise<void> {
  if (given.scenarios[0])
    throw new InputError(`${given.scenarios[0].path}: a scenario has its own road and traffic, and opens alone`);
  const before = run.roads.latest.drawn;
  await run.loadRoads(given);
  if (before && run.roads.latest.drawn !== before) tellOfNewRoad(run);
  run.files = [...run.files, ...paths];
  viewer.onSourcesAdded();
  void startSources(run, given, viewer);
}

/** Starts the simulators afresh, on their files as they are now. */
export function runAgain(viewer: Viewer, discard: boolean | undefined): Outcome {
  return viewer.inTurn(async () => {
    const { files, options, inputs, isUnsaved, feed, notes } = viewer.current;
    if (inputs.simulators === 0) throw new InputError("no simulator was started here, so none can run again");
    if (isUnsaved && (feed.wallS > SHORT_RUN_S || notes.isUnsaved) && !discard) return { unsaved: true };
    await viewer.open(files, options, { closesCurrent: true, isRepeat: true });
    return {};
  });
}

export function closeRun(viewer: Viewer, id: number | undefined, discard: boolean | undefined): Outcome {
  return viewer.inTurn(async () => {
    const run = id === undefined ? viewer.current : viewer.runOf(id);
    if (run.isUnsaved && !discard) return { unsaved: true };
    if (run === viewer.current) await viewer.open([], forOtherFiles(viewer.options), { closesCurrent: true });
    else await viewer.discard(run);
    return {};
  });
}

export function recoverRun(viewer: Viewer, id: string, discard: boolean | undefined): Promise<void> {
  return viewer.inTurn(async () => {
    const found = viewer.recoverable.find((one) => one.id === id);
    if (!found) throw new InputError("this unsaved run is not on offer any more");
    viewer.recoverable = viewer.recoverable.filter((one) => one !== found);
    if (discard) return discardUnsavedRun(id);
    const folder = claimUnsavedRun(found);
    const run = viewer.createRun(forOtherFiles(viewer.options));
    run.recoveredAs = found.title;
    // Its files stay until it is saved or closed, so it outlasts this viewer too.
    const close = (keep: boolean) => (keep ? undefined : rmSync(folder, { recursive: true, force: true }));
    run.journal = { frame() {}, attach() {}, close };
    viewer.show(run);
    void reportingFailure(run, readInto(run, run.inputs, readUnsavedRun(folder)));
  });
}
