import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clockAt, formatTime, isTimeOfDay, offsetAt, parseTypedTime } from "../session/clock.js";
import type { PageState } from "../session/page-state.js";
import { ACTIONS } from "./actions.js";
import { ActionButton, useSession } from "./controls.js";

/** On the scene's clock. NaN if the text is no time. */
export function typedTimeOf({ playback, state }: PageState, text: string): number {
  const [now, runs] = [playback.time.peek(), state.peek()?.runs];
  const offset = offsetAt(now, runs);
  return parseTypedTime(text, now - offset, isTimeOfDay(runs)) + offset;
}

export function goToTime(session: PageState, time: number): void {
  const { range, runs } = session.state.value ?? {};
  session.notices.dismiss("time");
  if (session.playback.goTo(time) || !range) return;
  session.notify(
    "info",
    `The run goes from ${clockAt(range.start, runs)} to ${clockAt(range.end, runs)}, so this is its nearest end.`,
    "time",
  );
}

function TimeInput() {
  const session = useSession();
  const { playback, state, isTypingTime, canvas } = session;
  const [text, setText] = useState(() => clockAt(playback.time.peek(), state.peek()?.runs).replace(/ s$/, ""));
  const [isWrong, setWrong] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), []);
  const onKeyDown = (event: KeyboardEvent) => {
    const time = typedTimeOf(session, text);
    setWrong(event.key === "Enter" && Number.isNaN(time));
    if (event.key === "Enter" && !Number.isNaN(time)) goToTime(session, time);
    else if (event.key !== "Escape") return;
    canvas.focus();
  };
  return (
    <span class="time-field">
      <input
        ref={input}
        aria-label="Go to a time"
        aria-invalid={isWrong}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => (isTypingTime.value = false)}
      />
      <p class="panel" role="status">
        {isWrong && <b class="fault">That is no time. </b>}
        Type seconds, 7:30:00 or +60, and press Enter.
        {state.value?.players.some((player) => player.state === "running" || player.state === "paused") &&
          " To a later time, the simulation runs at full speed, and then pauses."}
      </p>
    </span>
  );
}

/** The clock, which a click turns into a field. */
export function TimeField() {
  const { playback, state, isTypingTime } = useSession();
  const clock = useComputed(() => clockAt(playback.time.value, state.value?.runs));
  const seconds = useComputed(() => {
    const [time, runs] = [playback.time.value, state.value?.runs];
    return isTimeOfDay(runs) ? formatTime(time - offsetAt(time, runs)) : "";
  });
  if (isTypingTime.value) return <TimeInput />;
  return (
    <ActionButton action={ACTIONS.goToTime} class="clock">
      <span role="timer">{clock}</span>
      <small class="quiet">{seconds}</small>
    </ActionButton>
  );
}
