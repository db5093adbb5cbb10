import type { HostState } from "../../src/api/index.js";
import type { Speed } from "../../src/frame/index.js";
import { clockAt, formatTime } from "../session/clock.js";
import { SPEEDS } from "../session/playback.js";
import { ACTIONS } from "./actions.js";
import { ActionButton, useSession } from "./controls.js";
import { FleetPlot } from "./display/plots.js";
import { EpisodePicker, hasSuccessiveEpisodes } from "./episodes.js";
import { EventTicks } from "./events/event-ticks.js";
import { stateOf } from "./format.js";
import { TimeField } from "./time-field.js";

type Range = NonNullable<HostState["range"]>;
const SLIDER_KEYS: Record<string, 1 | -1> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
/** With several players, the first of these that one of them is in. */
const LIVE_WORDS = [
  ["running", "Live"],
  ["paused", "Paused"],
  ["silent", "Silent"],
  ["lost", "Lost"],
] as const;

const percentOf = (time: number, { start, end }: Range) =>
  `${Math.min(100, Math.max(0, (100 * (time - start)) / (end - start || 1)))}%`;

/** Restarts closer together than this share of the bar get one mark. */
const MARKS_APART = 0.008;

/** Where frames were lost, and where a player began again. */
function Marks({ range, episodes }: { range: Range; episodes: HostState["runs"] }) {
  const begun = new Set<string>();
  let markedAt = Number.NEGATIVE_INFINITY;
  const restarts = episodes.filter(({ controller, start }) => {
    const isMarked = begun.has(controller) && Math.abs(start - markedAt) > MARKS_APART * (range.end - range.start);
    begun.add(controller);
    if (isMarked) markedAt = start;
    return isMarked;
  });
  return (
    <>
      {restarts.map(({ controller, label, start }) => (
        <i
          key={`${controller} ${start}`}
          class="restart"
          style={{ left: percentOf(start, range) }}
          title={label ?? `${controller} began a new episode`}
        />
      ))}
      {episodes.flatMap(({ controller, gaps }) =>
        gaps.map(({ from, to }) => (
          <i
            key={`${controller} gap ${from}`}
            class="gap"
            style={{ left: percentOf(from, range), width: percentOf(range.start + to - from, range) }}
            title={`Frames of ${controller} were lost from ${formatTime(from)} to ${formatTime(to)}`}
          />
        )),
      )}
    </>
  );
}

function SpeedBox() {
  const { playback } = useSession();
  const speed = playback.speed.value;
  const speeds = [...new Set<Speed>([...SPEEDS, speed, "max"])];
  return (
    <select
      aria-label="Speed"
      title={
        playback.canSetSpeed.value
          ? `Speed (${ACTIONS.slower.key} and ${ACTIONS.faster.key})`
          : "This player keeps its own pace"
      }
      disabled={!playback.canSetSpeed.value}
      value={speed}
      onChange={(event) => playback.setSpeed(speeds[event.currentTarget.selectedIndex]!)}
    >
      {speeds.map((one) => (
        <option key={one} value={one}>
          {one === "max" ? "Full" : `${one}×`}
        </option>
      ))}
    </select>
  );
}

function Slider({ range }: { range: Range }) {
  const { playback } = useSession();
  const time = playback.mode.value === "live" ? range.end : playback.time.value;
  const onKeyDown = (event: KeyboardEvent) => {
    const direction = SLIDER_KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    playback.step(direction);
  };
  return (
    <input
      type="range"
      aria-label="Time"
      title="Drag to go to another time"
      min={range.start}
      max={range.end}
      step="any"
      value={time}
      style={{ "--played": percentOf(time, range) }}
      onKeyDown={onKeyDown}
      onInput={(event) => playback.seek(Math.round(event.currentTarget.valueAsNumber * 100) / 100)}
    />
  );
}

function LiveButton({ players }: Pick<HostState, "players">) {
  const { playback } = useSession();
  const states = players.map(stateOf);
  const [, word = "Ended"] = LIVE_WORDS.find(([state]) => states.includes(state)) ?? [];
  const isLive = playback.mode.value === "live";
  return (
    <ActionButton action={ACTIONS.live} class={`live ${word.toLowerCase()}`} pressed={isLive}>
      {isLive || word === "Ended" || word === "Lost" ? word : "Go live"}
    </ActionButton>
  );
}

export function Transport() {
  const { playback, state } = useSession();
  const { range, runs = [], live, opened, players = [] } = state.value ?? {};
  if (!range) return null;
  return (
    <section class="panel bar transport" aria-label="Playback">
      <ActionButton action={ACTIONS.stepBack} icon="back" />
      <ActionButton action={ACTIONS.play} icon={playback.isRunning.value ? "pause" : "play"} class="primary" />
      <ActionButton action={ACTIONS.stepForward} icon="forward" />
      <TimeField />
      <div class="scrub">
        <FleetPlot range={range} />
        <div class="track">
          <Slider range={range} />
          <Marks range={range} episodes={runs} />
          <EventTicks />
        </div>
      </div>
      {!live && !hasSuccessiveEpisodes(runs) && <span class="quiet">{clockAt(range.end, runs)}</span>}
      {playback.target.value !== undefined && (
        <span class="quiet" role="status">
          until {clockAt(playback.target.value, runs)}
        </span>
      )}
      <EpisodePicker />
      <SpeedBox />
      {live && <LiveButton players={players} />}
      {opened?.canRunAgain && <ActionButton action={ACTIONS.runAgain}>Run again</ActionButton>}
    </section>
  );
}
