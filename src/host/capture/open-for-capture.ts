import { setTimeout as sleep } from "node:timers/promises";
import type { DisplayOptions } from "../../api/index.js";
import { addCollisionOutputs, Inputs } from "../../formats/index.js";
import { InputError, isOver } from "../../frame/index.js";
import { type BatchOptions, runItems } from "../batch/run-items.js";
import type { Notices } from "../notices.js";
import { compare } from "../runs/comparing.js";
import { Viewer, type ViewerOptions } from "../runs/viewer.js";

const PLAYER_PATIENCE_MS = 15_000;
/** For the road and the other players, which may come just after the first frame. */
const GATHER_MS = 700;

async function awaitPlayers(viewer: Viewer, until: number | undefined, stop: AbortSignal): Promise<void> {
  const giveUpAt = Date.now() + PLAYER_PATIENCE_MS;
  const players = () => [...viewer.current.feed.players.values()];
  while (viewer.current.feed.frames === 0 && !stop.aborted) {
    if (Date.now() > giveUpAt)
      throw new InputError(`no player has sent a frame at ${viewer.brokers.subscriber?.address.url}`);
    await sleep(50);
  }
  const isBehind = () => until !== undefined && viewer.current.timeline.range!.end < until;
  while (!stop.aborted && isBehind() && players().some(({ state }) => !isOver(state))) {
    await sleep(50);
  }
  await sleep(GATHER_MS);
}

/** One file may hold the runs itself, as a distribution's variants or a script's episodes. */
async function compareEpisodes(viewer: Viewer, sides: DisplayOptions["sides"]): Promise<void> {
  const { inputs, timeline } = viewer.current;
  const count = timeline.episodes.filter(({ hasVehicles }) => hasVehicles).length;
  if (count > 2 && !sides)
    throw new InputError(
      `--compare: the run has ${count} episodes; say which two with --sides, such as --sides 1,${count}`,
    );
  if (count < 2 || viewer.current.origins.length > 1) return;
  const run = await compare(
    viewer,
    (sides ?? [0, 1]).map((episode) => ({ episode })),
  );
  // So that no output is written over an input.
  run.inputs.paths.push(...inputs.paths);
}

/** A viewer whose timeline is ready up to `options.until`: from the files, or with `--mqtt` from the players there. */
export async function openForCapture(
  files: readonly string[],
  options: ViewerOptions & BatchOptions & Pick<DisplayOptions, "compare" | "sides">,
  notices: Notices,
  stop: AbortSignal,
): Promise<Viewer> {
  const viewer = await Viewer.create({ ...options, isUnseen: true }, notices);
  const inputs = await Inputs.of(files, options, notices.warn);
  viewer.current.inputs = inputs;
  try {
    await addCollisionOutputs(inputs, notices.warn);
    await viewer.current.loadRoads(inputs);
    // So that no output is written over one.
    inputs.paths.push(...viewer.current.background.paths);
    for await (const item of runItems(inputs, { ...options, stop, takesMarks: true }, true)) {
      if (stop.aborted) break;
      viewer.current.take(item);
    }
    if (options.mqtt) {
      await viewer.brokers.listen(options.mqtt);
      await awaitPlayers(viewer, options.until, stop);
      // Else the run would go on while the browser starts, and while it draws.
      await viewer.brokers.close();
    }
    if (options.compare && viewer.current.sides.length < 2) await compareEpisodes(viewer, options.sides);
    return viewer;
  } catch (error) {
    await viewer.close();
    throw error;
  }
}
