import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { DRIVER, type EpisodeSummary } from "../../src/api/index.js";
import { formatTime } from "../session/clock.js";
import { useSession } from "./controls.js";

/** One's own drives are no episodes to pick. */
const listed = (episodes: readonly EpisodeSummary[] = []) => episodes.filter(({ controller }) => controller !== DRIVER);

/** Each is numbered among its own controller's. */
function namesOf(episodes: readonly EpisodeSummary[]): string[] {
  const counts = new Map<string, number>();
  const isAlone = episodes.every(({ controller }) => controller === episodes[0]!.controller);
  return episodes.map(({ controller, label, start, end, offset }) => {
    const number = (counts.get(controller) ?? 0) + 1;
    counts.set(controller, number);
    const about = label ?? `${formatTime(start - offset)} to ${formatTime(end - offset)}`;
    return `${isAlone ? "Episode" : `${controller}, episode`} ${number}: ${about}`;
  });
}

/** Whether one follows another, and they do not all run side by side. */
export function hasSuccessiveEpisodes(episodes: readonly EpisodeSummary[]): boolean {
  const hasRestart = new Set(episodes.map(({ controller }) => controller)).size < episodes.length;
  return hasRestart || (episodes.length > 1 && episodes.at(-1)!.start > episodes[0]!.end);
}

export function EpisodePicker() {
  const { playback, state } = useSession();
  const episodes = listed(state.value?.runs);
  const shown = useComputed(() =>
    Math.max(
      0,
      listed(state.value?.runs).findLastIndex(({ start }) => start <= playback.time.value + 1e-6),
    ),
  );
  const options = useMemo(
    () =>
      namesOf(episodes).map((name, at) => (
        <option key={name} value={at}>
          {name}
        </option>
      )),
    [
      episodes.length,
      episodes[0]?.start,
      Math.floor(episodes.at(-1)?.end ?? 0),
      state.value?.live ? 0 : episodes.at(-1)?.end,
    ],
  );
  if (!hasSuccessiveEpisodes(episodes)) return null;
  return (
    <select
      class="episodes"
      aria-label="Episode"
      title="Go to the start of an episode"
      value={shown.value}
      onChange={(event) => playback.seek(episodes[Number(event.currentTarget.value)]!.start)}
    >
      {options}
    </select>
  );
}
