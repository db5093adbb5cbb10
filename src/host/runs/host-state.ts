import { basename } from "node:path";
import type { HostState } from "../../api/index.js";
import { progressOf } from "../../formats/index.js";
import { contentStateOf } from "../../run/index.js";
import { tablesOf } from "./importing.js";
import type { Run } from "./run.js";
import { whyNothingToSave } from "./saving.js";
import type { Viewer } from "./viewer.js";

function setAsideOf({ id, name, label, isLive, isUnsaved, feed, timeline }: Run): HostState["setAside"][number] {
  const states = [...feed.players.values()].map(({ state }) => state);
  const isPaused = states.includes("paused") && !states.includes("running");
  return { id, title: name, label, isLive, isPaused, endS: timeline.episodes.at(-1)?.end, unsaved: isUnsaved };
}

function busyWith({ title, reading, inputs, feed, hasFailed }: Run): HostState["busy"] {
  const [first] = reading;
  if (first)
    return { what: `Reading ${title}`, progress: Math.round(progressOf(first.inputs) * 100) / 100 || undefined };
  const isStarting = inputs.simulators > 0 && feed.frames === 0 && !hasFailed;
  return isStarting ? { what: `Starting ${title}`, progress: undefined } : undefined;
}

export function hostStateOf(viewer: Viewer): HostState {
  const { shown, current, brokers, background } = viewer;
  const { inputs } = current;
  const { timeline, roads, internal } = shown;
  const { subscriber } = brokers;
  const followed = [...current.following].map(({ source }) => basename(source.path));
  return {
    ...contentStateOf(shown),
    opening: viewer.opening,
    sceneRevision: viewer.sceneRevision + shown.revision + roads.revision,
    background: {
      revision: background.revision + current.background.revision,
      tileHost: background.tiles?.template.host,
      credit: background.credit,
    },
    title: current.title,
    label: current.label,
    opened: {
      isScenario: current.isScenario,
      canRunAgain: inputs.simulators > 0,
      canClose: current.title !== "" || current.feed.frames > 0,
      isRepeat: viewer.isRepeat,
      isStartMissed: current.firstLook.isMissed,
      hasFailed: current.hasFailed,
      hasTable: tablesOf(current).length > 0,
      cannotSave: whyNothingToSave(current),
      hasUnsavedNotes: current.notes.isUnsaved,
      at: current.options.openAt,
    },
    recordings: current.recordings,
    isComparison: shown.isComparison,
    setAside: viewer.runs
      .filter((run) => run !== current && (run.version > 0 || run.sources.length > 0 || run.isKept || run.isUnsaved))
      .map(setAsideOf),
    recoverable: viewer.recoverable,
    unwatched: brokers.routers.flatMap(({ unwatched }) => unwatched),
    busy: busyWith(current),
    following: followed.length > 0 ? followed : undefined,
    broker: subscriber && {
      url: subscriber.address.url,
      embedded: subscriber.isEmbedded,
      connected: subscriber.connected,
    },
    players: [...new Map([...current.feed.players, ...shown.feed.players]).values()].map((player) => player.summary()),
    live:
      shown.version > 0
        ? { bytes: timeline.live.bytes, capBytes: timeline.live.capBytes, unsaved: current.isUnsaved }
        : undefined,
    runsUntil: viewer.runUntil.target,
    internal: {
      running: internal && { role: internal.role, adopted: internal.adopted, status: internal.player.status },
      offer: viewer.fallback.offer,
      driver: viewer.driver.status,
    },
    notices: viewer.notices.open,
    table: viewer.table.summary(),
  };
}
