import { setTimeout as sleep } from "node:timers/promises";
import { Inputs } from "../../formats/index.js";
import { InputError, isOver } from "../../frame/index.js";
import { type RunOptions, runItems } from "../batch/run-items.js";
import type { Notices } from "../notices.js";
import { Viewer, type ViewerOptions } from "../runs/viewer.js";

const PLAYER_PATIENCE_MS = 15_000;
/** For the road and the other players, which may come just after the first frame. */
const GATHER_MS = 700;

async function awaitPlayers(viewer: Viewer, until: number | undefined, stop: AbortSignal): Promise<void> {
  const giveUpAt = Date.now() + PLAYER_PATIENCE_MS;
  const players = () => [...viewer.feed.players.values()];
  while (viewer.feed.frames === 0 && !stop.aborted) {
    if (Date.now() > giveUpAt) throw new InputError(`no player has spoken at ${viewer.subscriber?.address.url}`);
    await sleep(50);
  }
  const isBehind = () => until !== undefined && viewer.world.timeline.range!.end < until;
  while (!stop.aborted && isBehind() && players().some(({ state }) => !isOver(state))) {
    await sleep(50);
  }
  await sleep(GATHER_MS);
}

/** A viewer whose timeline is ready up to `options.until`: from the files, or with `--mqtt` from the players there. */
export async function openForCapture(
  files: readonly string[],
  options: ViewerOptions & RunOptions,
  notices: Notices,
  stop: AbortSignal,
): Promise<Viewer> {
  const viewer = await Viewer.create(options, notices);
  const inputs = await Inputs.of(files, options, notices.warn);
  viewer.inputs = inputs;
  try {
    await viewer.world.loadRoads(inputs);
    for await (const item of runItems(inputs, { ...options, stop }, true)) {
      if (stop.aborted) break;
      viewer.world.take(item);
    }
    if (options.mqtt) {
      await viewer.listen(options.mqtt);
      await awaitPlayers(viewer, options.until, stop);
      // Else the run would go on while the browser starts, and while it draws.
      await viewer.subscriber?.close();
      viewer.subscriber = undefined;
    }
    return viewer;
  } catch (error) {
    await viewer.close();
    throw error;
  }
}
