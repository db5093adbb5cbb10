import { InputError, median } from "../../frame/index.js";
import { SPEEDS } from "./fields.js";
import type { Move } from "./moves.js";
import type { Plan } from "./plan.js";
import { shareOf } from "./statistics.js";

/** The rates of cameras and simulators, and the finer units of time. */
const RATES = [1, 2, 2.5, 4, 5, 8, 10, 12.5, 15, 20, 24, 25, 30, 40, 50, 60, 100, 120, 200, 1e3, 1e6, 1e9];
const UNITS = { "km/h": SPEEDS["km/h"], mph: SPEEDS.mph, knots: SPEEDS.kn, "cm/s": 0.01 };
/** Two figures are the same within this share. */
const ALIKE = 0.03;
const LEAST_MOVES = 5;
/** m/s. Below the one a speed is mostly noise, and no road vehicle reaches the other. */
const SPEED = { least: 0.5, most: 150 };

export interface PaceVerdict {
  /** What the time column is divided by to give seconds. */
  rate: number;
  /** What the speeds are multiplied by. */
  speedFactor: number;
  warnings: string[];
}

const figure = (value: number) => String(Number(value.toPrecision(2)));
const isAlike = (a: number, b: number) => Math.abs(a / b - 1) < ALIKE;
const nearest = (rate: number) =>
  RATES.reduce((best, other) => (Math.abs(Math.log(other / rate)) < Math.abs(Math.log(best / rate)) ? other : best));

/** With no speed to compare them with, the moves can only be implausible. */
function doubtsOf(
  moves: readonly Move[],
  rate: number,
  { columns, clock, rate: known }: Plan,
  hasWholeTimes: boolean,
): string[] {
  const speeds = moves.map(({ metres, duration }) => (metres * rate) / duration);
  const [usual, { title }] = [median(speeds), columns.time!];
  const jumps = shareOf(speeds, (speed) => speed > SPEED.most);
  if (moves.length >= LEAST_MOVES && jumps > 0.2)
    return [
      `${Math.round(100 * jumps)} % of the moves are faster than ${SPEED.most} m/s. The unit of the time or of the positions may be another, or ${columns.name ? `"${columns.name.title}" may not tell the vehicles apart` : "the rows may be of several vehicles"}. Give --columns`,
    ];
  if (clock === "stated" || known || !hasWholeTimes || moves.length === 0) return [];
  const isCrawl = moves.length >= LEAST_MOVES && shareOf(speeds, (speed) => speed < 0.1) > 0.95;
  if (!isCrawl && clock !== "steps") return [];
  // Rows that lie days apart cannot be played at all.
  if (isCrawl && median(moves.map(({ duration }) => duration)) >= 1e5)
    throw new InputError(`"${title}" counts in a unit far finer than seconds. Give --columns time=${title}:ns, or :us`);
  return [
    `"${title}" is read as seconds, at which the vehicles do about ${figure(usual)} m/s. If it counts steps or milliseconds, give --rate`,
  ];
}

/** Compares the speeds that the rows give with those that their positions and times give. */
export function checkPace(all: readonly Move[], plan: Plan, hasWholeTimes: boolean): PaceVerdict {
  const { columns, clock, rate: known } = plan;
  const [rate, { title }, speedColumn] = [known ?? 1, columns.time!, columns.speed ?? columns.vx];
  const moves = all.filter(({ speed }) => speed > SPEED.least);
  const ratios = moves.map(({ metres, duration, speed }) => (metres * rate) / duration / speed);
  const ratio = median(ratios);
  const mayCount = clock !== "stated" && (hasWholeTimes || known !== undefined);
  const isClear =
    moves.length >= (mayCount && (clock !== "seconds" || known) ? 1 : LEAST_MOVES) &&
    shareOf(ratios, (one) => Math.abs(one / ratio - 1) < 0.25) >= 0.6;
  const verdict: PaceVerdict = { rate, speedFactor: 1, warnings: [] };
  const proven = nearest(rate / ratio);
  const hasRate = isClear && mayCount && isAlike(proven, rate / ratio);
  if (clock === "frames" && !known && !hasRate)
    throw new InputError(`"${title}" counts frames, and nothing tells how many make a second. Give --rate HZ`);
  if (!isClear) return { ...verdict, warnings: doubtsOf(all, rate, plan, hasWholeTimes) };
  if (Math.abs(Math.log(ratio)) < Math.log(1.3) && !(hasRate && proven !== rate)) return verdict;
  const [unit, speedFactor = 1] = Object.entries(UNITS).find(([, factor]) => isAlike(ratio, factor)) ?? [];
  // Of two readings that fit, as half seconds and knots do, the column's name decides.
  if (unit && !speedColumn!.unit && !(hasRate && (clock !== "seconds" || unit === "cm/s" || unit === "knots")))
    return {
      rate,
      speedFactor,
      warnings: [
        `"${speedColumn!.title}" is read as ${unit}, which is how fast the vehicles move. To have it otherwise, give its unit with --columns`,
      ],
    };
  if (hasRate)
    return {
      ...verdict,
      rate: proven,
      warnings: [
        `"${title}" is read as ${proven} to a second, which fits the speeds. To have it otherwise, give --rate`,
      ],
    };
  const hint = isAlike(ratio, 1 / SPEEDS["ft/s"])
    ? "The positions may be in feet"
    : "A unit of the time, the positions or the speed may be another";
  return {
    ...verdict,
    warnings: [
      `by their positions the vehicles move ${figure(ratio)} times as fast as "${speedColumn!.title}" says. ${hint}. Give --columns or --rate`,
    ],
  };
}
