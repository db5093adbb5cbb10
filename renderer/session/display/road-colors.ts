import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { DisplayOptions, HostState, MeasuredSide, RoadMeasures } from "../../../src/api/index.js";
import { decodeRibbons, type Ribbons } from "../../../src/road/index.js";
import { clockAt } from "../clock.js";
import { runSource } from "../host-link.js";
import { steady } from "../steady.js";
import { type Legend, paintValues, type Scale, scaleFor } from "./coloring.js";
import type { Comparison } from "./comparison.js";
import { type Ramps, rampsOf } from "./ramps.js";

/** While a run grows, its values are asked for so often. */
const RENEW_MS = 1500;

/** Each with its title, its unit as shown, and the factor from SUMO's. */
const KNOWN = new Map<string, [title: string, unit: string, factor?: number]>([
  ["speed", ["Speed", "km/h", 3.6]],
  ["speedRelative", ["Speed of the limit", "%", 100]],
  ["density", ["Density", "veh/km"]],
  ["laneDensity", ["Density", "veh/km/lane"]],
  ["flow", ["Flow", "veh/h"]],
  ["waitingTime", ["Waiting time", "s"]],
  ["timeLoss", ["Time lost", "s"]],
  ["occupancy", ["Occupancy", "%"]],
]);

export function describeMeasure(measure: string): { title: string; factor: number } {
  const [name = measure, unit, factor = 1] = KNOWN.get(measure) ?? [];
  return { title: unit ? `${name}, ${unit}` : name, factor };
}

/** Less of these is worse. */
const isSpeed = (measure: string) => measure.startsWith("speed");

function scaleOf(
  measure: string,
  { range }: RoadMeasures,
  isDifference: boolean,
  given: DisplayOptions["roadRange"],
  ramps: Ramps,
): Scale {
  const { factor } = describeMeasure(measure);
  const [min, max] = [factor * range.min, factor * range.max];
  const reach = Math.max(-min, max) || 1;
  const ends = isDifference
    ? { min: -reach, max: reach }
    : { min: Math.min(0, min), max: measure === "speedRelative" ? 100 : max || 1 };
  const { from, to, ramp } = scaleFor({ name: measure, kind: "number", ...ends }, ramps, given);
  const clips = [Boolean(from !== 0 && range.isClipped) || min < from, range.isClipped || max > to] as const;
  if (isDifference || ramp === ramps.diverging)
    return { from, to, clips, ramp: isSpeed(measure) ? ramps.diverging : ramps.diverging.toReversed() };
  return { from, to, clips, ramp: isSpeed(measure) ? ramps.worsening.toReversed() : ramps.worsening };
}

function colorsOf({ lanes, values }: MeasuredSide, laneCount: number, scale: Scale, factor: number): Uint8Array {
  const [rgb, rgba] = [new Uint8Array(3 * lanes.length), new Uint8Array(4 * laneCount)];
  paintValues(rgb, scale, (index) => factor * values[index]!);
  for (const [index, lane] of lanes.entries())
    if (lane < laneCount) rgba.set([...rgb.subarray(3 * index, 3 * index + 3), 255], 4 * lane);
  return rgba;
}

/** Keeps the roads' values for the time on screen, and makes colours and a legend of them. */
export class RoadColors {
  /** A difference needs a measure. With no road, there is none. */
  readonly measure = computed(() =>
    this.roadRevision.value
      ? (this.options.value.colorRoads ?? (this.comparison.mode.value === "difference" ? "speed" : undefined))
      : undefined,
  );
  private readonly request = steady(() => {
    const { mode, pair } = this.comparison;
    // Overlaid, the roads can show only one run.
    const sides = mode.value ? pair.value.slice(0, mode.value === "overlay" ? 1 : 2) : [];
    return {
      subject: [this.state.value?.opening, this.roadRevision.value],
      body: {
        measure: this.measure.value,
        period: this.options.value.period,
        sides: sides.map(({ controllers }) => controllers),
        isDifference: mode.value === "difference",
      },
    };
  });
  private readonly fetched = signal<
    { request: object; answer: RoadMeasures; ribbons: Ribbons; basis: string; at: number; atMs: number } | undefined
  >(undefined);
  /** Undefined while it is the answer to another question. */
  readonly answer = computed(() =>
    this.fetched.value?.request === this.request.value ? this.fetched.value.answer : undefined,
  );
  readonly scale = computed(() => {
    const [measure, answer] = [this.measure.value, this.answer.value];
    return measure && answer
      ? scaleOf(
          measure,
          answer,
          this.request.value.body.isDifference,
          this.options.value.roadRange,
          rampsOf(this.options.value.theme),
        )
      : undefined;
  });
  /** For each side that is shown. */
  readonly painted = computed(() => {
    const [scale, { ribbons } = {}] = [this.scale.value, this.fetched.value];
    if (!scale || !ribbons) return undefined;
    const { factor } = describeMeasure(this.measure.value!);
    return {
      ribbons,
      colors: this.answer.value!.sides.map((side) => colorsOf(side, ribbons.laneCount, scale, factor)),
    };
  });
  readonly legend = computed((): Legend | undefined => {
    const [scale, answer] = [this.scale.value, this.answer.value];
    if (!scale || !answer) return undefined;
    const [{ mode, pair }, { span, progress }] = [this.comparison, answer];
    const [first, second] = pair.value.map(({ label }) => label);
    const clock = (time: number) => clockAt(time, this.state.peek()?.runs).replace(".00", "");
    const notes = [
      // A line each, so that a long name is shortened and the word between them is not.
      ...(mode.value === "difference" ? [second, `minus ${first}`] : mode.value === "overlay" ? [first] : []),
      span ? `${clock(span.begin)} to ${clock(span.end)}` : "no data for this time",
      progress < 1 ? `${Math.round(100 * progress)} % read` : undefined,
    ];
    return {
      title: `Roads: ${describeMeasure(this.measure.value!).title.replace(/^\w(?=[a-z]+[ ,])/, (letter) => letter.toLowerCase())}`,
      ...scale,
      hasUnknown: false,
      notes: notes.filter((note) => note !== undefined),
    };
  });
  private fetching: Promise<void> | undefined;
  private loaded: { subject: string; ribbons: Promise<Ribbons> } | undefined;

  constructor(
    private readonly state: ReadonlySignal<HostState | undefined>,
    private readonly options: ReadonlySignal<DisplayOptions>,
    private readonly roadRevision: ReadonlySignal<number>,
    private readonly comparison: Comparison,
    redraw: () => void,
  ) {
    // A paused picture must still ask again when the run has grown.
    const basis = computed(() => (this.measure.value ? this.basis : ""));
    effect(() => {
      basis.value;
      this.painted.value;
      redraw();
      const timer = this.measure.peek() && setTimeout(redraw, RENEW_MS);
      return () => clearTimeout(timer);
    });
  }

  /** Changes when the same question may get another answer. */
  private get basis(): string {
    const { sceneRevision, range, busy } = this.state.value ?? {};
    return `${sceneRevision} ${range?.end} ${Boolean(busy)}`;
  }

  private isStale(time: number): boolean {
    const fetched = this.fetched.peek();
    if (fetched?.request !== this.request.peek() || fetched.answer.progress < 1) return true;
    const { span } = fetched.answer;
    const isElsewhere = time !== fetched.at && !(span && time >= span.begin && time < span.end);
    const isDue = performance.now() >= fetched.atMs + RENEW_MS;
    // Past the newest interval of a run that grows, there is nothing new to have at once.
    return (
      (isElsewhere && (isDue || fetched.basis === this.basis || time < fetched.at)) ||
      (fetched.basis !== this.basis && isDue)
    );
  }

  /** Fetches what this time lacks. Undefined once it has all. */
  fetchNext(time: number): Promise<void> | undefined {
    const request = this.request.peek();
    const { measure } = request.body;
    if (measure === undefined || !this.isStale(time)) return undefined;
    const [subject, basis] = [request.subject.join(), this.basis];
    if (this.loaded?.subject !== subject)
      this.loaded = {
        subject,
        ribbons: runSource("GET road/ribbons", { query: { revision: this.roadRevision.peek() } }).then(decodeRibbons),
      };
    this.fetching ??= Promise.all([
      runSource("POST measures", { body: { ...request.body, measure, at: time } }),
      this.loaded.ribbons,
    ])
      .then(([answer, ribbons]) => {
        this.fetched.value = { request, answer, ribbons, basis, at: time, atMs: performance.now() };
      })
      .finally(() => (this.fetching = undefined));
    return this.fetching;
  }
}
