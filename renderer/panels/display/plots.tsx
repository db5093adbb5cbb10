import { useComputed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Series } from "../../../src/api/index.js";
import { wholeKey } from "../../../src/frame/index.js";
import { runSource } from "../../session/host-link.js";
import { useSession } from "../controls.js";

type Span = { start: number; end: number };

const ASK_EVERY_MS = 1000;
const WINDOW_S = 60;

/** Asks the host when the span has changed, but seldom, and never twice at once. */
function useSeries({ start: from, end: to }: Span, key?: string): Series | undefined {
  const { opening, range, busy, internal } = useSession().state.value ?? {};
  const [answer, setAnswer] = useState<{ series: Series; subject: string }>();
  const subject = `${opening} ${Boolean(internal?.running)} ${key}`;
  const wanted = useRef({ subject, signature: "", body: { from, to, key } });
  const signature = `${subject} ${from} ${Math.min(to, range?.end ?? 0)}`;
  wanted.current = { subject, signature: busy ? "" : signature, body: { from, to, key } };
  useEffect(() => {
    let [asked, isWaiting] = ["", false];
    const ask = async () => {
      const now = wanted.current;
      if (isWaiting || !now.signature || now.signature === asked) return;
      [asked, isWaiting] = [now.signature, true];
      // A host that has stopped is told of elsewhere.
      const series = await runSource("POST series", { body: now.body }).catch(() => undefined);
      if (series) setAnswer({ series, subject: now.subject });
      isWaiting = false;
    };
    void ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [subject]);
  return answer?.subject === subject ? answer.series : undefined;
}

/** In a box of 100 by 100. It breaks where a value is missing. */
function pathOf(
  times: readonly number[],
  values: readonly (number | null)[],
  { start, end }: Span,
  top: number,
): string {
  return values
    .map((value, at) => {
      if (value === null) return "";
      const x = (100 * (times[at]! - start)) / (end - start || 1);
      return `${(values[at - 1] ?? null) === null ? "M" : "L"}${x.toFixed(2)} ${(100 - (100 * value) / top).toFixed(1)}`;
    })
    .join("");
}

const highest = (values: readonly (number | null)[]) => Math.max(0, ...values.map((value) => value ?? 0));

/** Of the scene on screen. People, ghosts, and the trailers of a vehicle in parts do not count. */
function FleetNow() {
  const { scene } = useSession().toldScene.value;
  let [count, withSpeed, sum] = [0, 0, 0];
  for (let slot = 0; slot < scene.count; slot++) {
    const [key, appearance, own] = [scene.names[slot]!, scene.descriptions[slot]!, Math.abs(scene.speed[slot]!)];
    if (appearance.ghost || appearance.class === "pedestrian" || wholeKey(key) !== key) continue;
    count++;
    if (!Number.isFinite(own)) continue;
    withSpeed++;
    sum += own;
  }
  const speed = withSpeed > 0 ? sum / withSpeed : null;
  return (
    <span class="fleet-now" title="The vehicles in the scene now, without people, and their mean speed">
      <span>{count.toLocaleString("en")} veh</span>
      <span>{speed === null ? "–" : Math.round(speed * 3.6)} km/h</span>
    </span>
  );
}

/** The fleet's count and mean speed, along the scrub bar. */
export function FleetPlot({ range }: { range: Span }) {
  const series = useSeries(range);
  if (!series || series.times.length < 2) return <FleetNow />;
  const { times, counts, speeds } = series;
  const area = pathOf([times[0]!, ...times, times.at(-1)!], [0, ...counts, 0], range, highest(counts) || 1);
  return (
    <>
      <svg
        class="plot fleet"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label="Fleet count and mean speed"
      >
        <path class="count" d={area} />
        <path class="speed" d={pathOf(times, speeds, range, highest(speeds) || 1)} />
      </svg>
      <FleetNow />
    </>
  );
}

function Cursor({ span: { start, end } }: { span: Span }) {
  const x = (100 * (useSession().playback.time.value - start)) / (end - start || 1);
  return <path class="cursor" d={`M${x.toFixed(1)} 0v100`} />;
}

/** One vehicle's speed in the minute round the time on screen. A click goes to that time. */
export function SpeedPlot({ vehicle }: { vehicle: string }) {
  const { playback, state } = useSession();
  const middle = useComputed(() => Math.round(playback.time.value / 10) * 10).value;
  const { start: first = 0, end: last = 0 } = state.value?.range ?? {};
  const start = Math.max(first, Math.min(middle - WINDOW_S / 2, Math.ceil(last / 10) * 10 - WINDOW_S));
  const span = { start, end: Math.min(start + WINDOW_S, state.value?.live ? Number.POSITIVE_INFINITY : last) };
  const series = useSeries(span, vehicle);
  const topKmh = Math.ceil((highest(series?.speeds ?? []) * 3.6 + 0.5) / 10) * 10;
  const seek = ({ currentTarget, offsetX }: MouseEvent) =>
    playback.seek(
      Math.round(10 * (start + ((span.end - start) * offsetX) / (currentTarget as Element).clientWidth)) / 10,
    );
  return (
    <figure class="speed-plot">
      <figcaption class="quiet">Speed, 0 to {topKmh} km/h</figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keys for time do the same */}
      <svg
        class="plot"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label="Speed plot"
        onClick={seek}
      >
        {series && <path class="speed" d={pathOf(series.times, series.speeds, span, topKmh / 3.6)} />}
        <Cursor span={span} />
      </svg>
      <small class="quiet">
        <span>{Math.round(start)} s</span>
        <span>{Math.round(span.end)} s</span>
      </small>
    </figure>
  );
}
