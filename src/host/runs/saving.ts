import type { Sink } from "../../files/index.js";
import { mcapWriter, packScenery } from "../../formats/index.js";
import { type EpisodeStart, InputError, type ReadItem } from "../../frame/index.js";
import { type RoadSupply, type Stretch, sameScenery } from "../../scene/index.js";
import type { Run } from "./run.js";
import { sideItemsOf } from "./saved-sides.js";

export type Attachment = Extract<ReadItem, { kind: "road" | "scenery" }>;
export type SavedItem =
  Attachment | Extract<ReadItem, { kind: "side" }> | (Extract<ReadItem, { kind: "frame" }> & { episode: EpisodeStart });

/** The name under which the user's own road is saved, where no player's can stand for it. */
const GIVEN = "road";

/** A file has no place for "the user's road". A reader draws the first road of the better kind, so that one goes first. */
function suppliesOf({ given, drawn, byController, scenery }: Stretch, owner: string): Map<string, RoadSupply> {
  if (given.roads.length + given.scenery.length === 0) return new Map(byController);
  const others = [...byController].filter(([controller]) => controller !== owner);
  return new Map([[owner, { roads: drawn ? [drawn] : [], scenery }], ...others]);
}

/** What takes a reader from one stretch's roads to the next's. */
export function* attachmentsOf(stretch: Stretch, before?: Stretch, owner = GIVEN): Generator<Attachment> {
  const [now, then] = [suppliesOf(stretch, owner), before ? suppliesOf(before, owner) : new Map<string, RoadSupply>()];
  // The order decides which road is drawn. Where the controllers differ, all roads are taken back and given again.
  if (JSON.stringify([...now.keys()]) !== JSON.stringify([...then.keys()])) {
    for (const controller of then.keys()) yield { kind: "road", controller, bytes: new Uint8Array() };
    then.clear();
  }
  for (const [controller, { roads, scenery }] of now) {
    const earlier = then.get(controller);
    const isNewRoad = roads[0] !== earlier?.roads[0];
    if (roads[0] && isNewRoad) yield { kind: "road", controller, bytes: roads[0].bytes };
    if (!sameScenery(scenery, isNewRoad ? [] : (earlier?.scenery ?? [])))
      yield { kind: "scenery", controller, bytes: packScenery(scenery) };
  }
}

/** The controller under whose name the user's own road can be saved, if there is one. */
export function ownerOfRoad({ roads: { stretches, latest }, timeline }: Run): string | undefined {
  const controllers = stretches.length > 1 ? [] : timeline.episodes.map(({ clock }) => clock.controller);
  return controllers.find((controller) => (latest.roadOf(controller) ?? latest.drawn) === latest.drawn);
}

/** The run's roads and every frame so far, in the order of the scene's time. */
export function* savedItemsOf(run: Run): Generator<SavedItem> {
  const { timeline, roads, notes } = run;
  if (run.isComparison && run.origins.length > 1) yield* sideItemsOf(run.origins);
  const owner = ownerOfRoad(run);
  const withNotes = notes.restorer();
  let written: Stretch | undefined;
  for (const { frame, episode, sceneTime } of timeline.frames()) {
    const stretch = roads.at(sceneTime);
    if (stretch !== written) yield* attachmentsOf(stretch, written, owner);
    written = stretch;
    yield { kind: "frame", frame: withNotes(frame, episode.clock), episode: episode.clock };
  }
}

export function whyNothingToSave({ timeline, reading, inputs, feed }: Run): string | undefined {
  if (timeline.range || reading.size > 0) return undefined;
  const waitsForPlayer = inputs.recordings.length + inputs.simulators + feed.frames === 0;
  return waitsForPlayer
    ? "no player has run yet, and the fallback's traffic is not saved"
    : "there is no run to save yet";
}

/** Writes a run as MCAP, once its files are read. `breathe` is awaited between frames, so that a live run can go on. */
export async function saveRun(run: Run, sink: Sink, breathe: () => Promise<void>): Promise<void> {
  const demandOpen = () => {
    if (run.closed.aborted) throw new InputError("the run was closed while it was being saved");
  };
  while (run.reading.size > 0) await Promise.all([...run.reading].map(({ done }) => done));
  demandOpen();
  const why = whyNothingToSave(run);
  if (why) throw new InputError(why);
  const writer = await mcapWriter(sink);
  const [{ version }, { edits }] = [run, run.notes];
  for (const item of savedItemsOf(run)) {
    await (item.kind === "frame"
      ? writer.frame(item.frame, item.episode)
      : writer.attach(item.kind, item.controller, item.bytes));
    await breathe();
    demandOpen();
  }
  await writer.end();
  run.markSaved(version);
  run.notes.savedEdits = edits;
  run.emit("change");
}
