import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Series } from "../../../src/api/index.js";
import { clockAt } from "../../session/clock.js";
import { formatValue, titleOf } from "../../session/display/attribute-text.js";
import { categoryColor, scaleFor } from "../../session/display/coloring.js";
import { rampsOf } from "../../session/display/ramps.js";
import { Button, useSession } from "../controls.js";
import { highest, pathOf, type Span, useSeries } from "../series.js";

const WINDOW_S = 60;
const MOST_NAMED = 6;

interface Drawing {
  caption?: string;
  marks?: ComponentChildren;
  /** Those that the bands stand for, in the order of their colours. */
  texts?: string[];
}

const percentOf = (time: number, { start, end }: Span) => (100 * (time - start)) / (end - start || 1);

function Cursor({ span }: { span: Span }) {
  return <path class="cursor" d={`M${percentOf(useSession().playback.time.value, span).toFixed(1)} 0v100`} />;
}

function lineOf({ times, speeds, values }: Series, span: Span, name: string): Drawing {
  if (name === "speed") {
    const topKmh = Math.ceil((highest(speeds) * 3.6 + 0.5) / 10) * 10;
    return {
      caption: `0 to ${topKmh} km/h`,
      marks: <path class="speed" d={pathOf(times, speeds, span, topKmh / 3.6)} />,
    };
  }
  const numbers = values.map((value) => (typeof value === "number" ? value : null));
  const given = numbers.filter((value) => value !== null);
  if (given.length === 0) return { caption: "not given" };
  const { from, to } = scaleFor(
    { name, kind: "number", min: Math.min(...given), max: Math.max(...given) },
    rampsOf("day"),
  );
  // An attribute holds until its next value, so it goes in steps.
  const steps = pathOf(times, numbers, span, to, from).replace(/L(\S+) /g, "H$1V");
  return { caption: `${formatValue(from)} to ${formatValue(to)}`, marks: <path class="speed" d={steps} /> };
}

/** A band for each spell of one text. */
function bandsOf({ times, values }: Series, span: Span): Drawing {
  const texts = [...new Set(values.flatMap((value) => (value === null ? [] : String(value))))];
  const starts = times.flatMap((_, at) => (values[at] === values[at - 1] ? [] : at));
  const marks = starts.map((at, index) => {
    const [left, right] = [percentOf(times[at]!, span), percentOf(times[starts[index + 1] ?? times.length - 1]!, span)];
    const text = String(values[at]);
    return (
      values[at] !== null && (
        <rect key={at} x={left} width={right - left} y={15} height={70} fill={categoryColor(texts.indexOf(text))}>
          <title>{text}</title>
        </rect>
      )
    );
  });
  return { caption: texts.length > 0 ? "" : "not given", marks, texts };
}

/** One vehicle's speed or attribute in the minute round the time on screen. A click goes to that time. */
export function VehiclePlot({ vehicle }: { vehicle: string }) {
  const { playback, state, plotted, plots, drawer } = useSession();
  const { range, live, runs, attributes = [] } = state.value ?? {};
  const names = [...new Set(["speed", "acceleration", ...attributes.map(({ name }) => name)])];
  const name = names.includes(plotted.value) ? plotted.value : "speed";
  const middle = useComputed(() => Math.round(playback.time.value / 10) * 10).value;
  const { start: first = 0, end: last = 0 } = range ?? {};
  const start = Math.max(first, Math.min(middle - WINDOW_S / 2, Math.ceil(last / 10) * 10 - WINDOW_S));
  const span = { start, end: Math.min(start + WINDOW_S, live ? Number.POSITIVE_INFINITY : last) };
  const series = useSeries(span, vehicle, name === "speed" ? undefined : name);
  const isText = series?.values.some((value) => value !== null && typeof value !== "number");
  const {
    caption,
    marks,
    texts = [],
  }: Drawing = !series ? {} : isText ? bandsOf(series, span) : lineOf(series, span, name);
  const seek = ({ currentTarget, clientX }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    playback.seek(Math.round(10 * (start + ((span.end - start) * (clientX - left)) / width)) / 10);
  };
  const enlarge = () => {
    plots.choices.showVehicle(vehicle, name);
    drawer.value = "plots";
  };
  return (
    <figure class="vehicle-plot">
      <figcaption>
        <select
          aria-label="What to plot"
          value={name}
          onChange={(event) => (plotted.value = event.currentTarget.value)}
        >
          {names.map((one) => (
            <option key={one} value={one}>
              {titleOf(one)}
            </option>
          ))}
        </select>
        <span class="quiet">{caption}</span>
        <Button class="link" title="Plot its whole trip, with its gap, other vehicles and export" onClick={enlarge}>
          More
        </Button>
      </figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keys for time do the same */}
      <svg
        class="plot"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`${name === "speed" ? "Speed" : name} plot`}
        onClick={seek}
      >
        {marks}
        <Cursor span={span} />
      </svg>
      <small class="quiet">
        {[start, span.end].map((time) => (
          <span key={time}>{clockAt(Math.round(time), runs).replace(".00", "")}</span>
        ))}
      </small>
      <ul>
        {texts.slice(0, MOST_NAMED).map((text, at) => (
          <li key={text}>
            <i style={{ background: categoryColor(at) }} />
            {text}
          </li>
        ))}
        {texts.length > MOST_NAMED && <li class="quiet">and {texts.length - MOST_NAMED} more</li>}
      </ul>
    </figure>
  );
}
