import { useComputed } from "@preact/signals";
import type { HostState } from "../../src/api/index.js";
import { clockAt, formatTime } from "../session/clock.js";
import { SPEEDS } from "../session/playback.js";
import { ACTIONS } from "./actions.js";
import { ActionButton, useSession } from "./controls.js";
import { stateOf } from "./format.js";
import { FleetPlot } from "./look/plots.js";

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

/** Where messages were lost, and where a player began again. */
function Marks({ range, runs }: { range: Range; runs: HostState["runs"] }) {
  return (
    <>
      {runs.flatMap(({ controller, label, gaps, start }, index) => [
        runs.findIndex((run) => run.controller === controller) < index && (
          <i
            key={`${controller} ${start}`}
            class="restart"
            style={{ left: percentOf(start, range) }}
            title={label ?? `${controller} began a new run`}
          />
        ),
        ...gaps.map(({ from, to }) => (
          <i
            key={`${controller} gap ${from}`}
            class="gap"
            style={{ left: percentOf(from, range), width: percentOf(range.start + to - from, range) }}
            title={`Messages of ${controller} were lost from ${formatTime(from)} to ${formatTime(to)}`}
          />
        )),
      ])}
    </>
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
  const clock = useComputed(() => clockAt(playback.time.value, state.value?.runs));
  const { range, runs = [], live, opened, players = [] } = state.value ?? {};
  if (!range) return null;
  return (
    <section class="panel bar transport" aria-label="Playback">
      <ActionButton action={ACTIONS.stepBack} icon="back" />
      <ActionButton action={ACTIONS.play} icon={playback.isRunning.value ? "pause" : "play"} class="primary" />
      <ActionButton action={ACTIONS.stepForward} icon="forward" />
      <span class="clock" role="timer">
        {clock}
      </span>
      <div class="scrub">
        <FleetPlot range={range} />
        <div class="track">
          <Slider range={range} />
          <Marks range={range} runs={runs} />
        </div>
      </div>
      {!live && <span class="quiet">{formatTime(range.end)}</span>}
      <select
        aria-label="Speed"
        title={`Speed (${ACTIONS.slower.key} and ${ACTIONS.faster.key})`}
        value={playback.speed.value}
        onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      {live && <LiveButton players={players} />}
      {opened?.canRunAgain && <ActionButton action={ACTIONS.runAgain}>Run again</ActionButton>}
    </section>
  );
}
