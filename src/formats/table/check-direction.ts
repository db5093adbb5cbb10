import type { AngleUnit } from "../../api/index.js";
import { headingFromSumoAngle, InputError, RADIANS_PER_DEGREE, wrapAngle } from "../../frame/index.js";
import type { Move } from "./moves.js";
import type { Plan, Spelling } from "./plan.js";
import { shareOf } from "./statistics.js";

/** `compass` is radians clockwise from north. */
export type Convention = AngleUnit | "compass";

export const TO_HEADING: Record<Convention, (direction: number) => number> = {
  radians: wrapAngle,
  degrees: (direction) => wrapAngle(direction * RADIANS_PER_DEGREE),
  sumo: headingFromSumoAngle,
  compass: (direction) => wrapAngle(Math.PI / 2 - direction),
};
const WORDS: Record<Convention, string> = {
  radians: "radians anticlockwise from east",
  degrees: "degrees anticlockwise from east",
  sumo: "degrees clockwise from north",
  compass: "radians clockwise from north",
};
const ASK =
  "Give --angles degrees (anticlockwise from east), --angles sumo (degrees clockwise from north) or --angles radians";

const FULL_TURN = 2 * Math.PI + 0.01;
const LEAST_MOVES = 5;
/** Radians by which a vehicle may face away from its travel, as in a bend. */
const FITS = 0.35;

export interface DirectionVerdict {
  convention: Convention;
  /** Neither the file nor the data has told what a bare `heading` is in. */
  isAssumed: boolean;
  warning?: string;
}

/** Radians are assumed only while no value is over a full turn. */
export function demandRadians({ direction, line }: { direction: number; line: number }, noun: string): void {
  if (Math.abs(direction) > FULL_TURN)
    throw new InputError(
      `${noun} ${line}: the heading ${direction} is over a full turn in radians, so it may be degrees. ${ASK}`,
    );
}

/** What the direction column is in: as the user says, or else as its name suggests, unless the travel proves another. */
export function checkDirection(
  all: readonly Move[],
  { columns, layout }: Plan,
  { sumoSign }: Spelling,
  answer: AngleUnit | undefined,
): DirectionVerdict {
  const column = columns.heading ?? columns.angle;
  if (!column) return { convention: "radians", isAssumed: false };
  const isRadians = column.unit.startsWith("rad");
  const named: Convention =
    columns.angle || (sumoSign && !isRadians) ? "sumo" : column.unit && !isRadians ? "degrees" : "radians";
  // A unit in the header is the file's own word, so a flag only says from where it counts.
  const convention = answer === undefined || (columns.heading?.unit && answer !== "sumo") ? named : answer;
  const moves = all.filter(({ direction }) => !Number.isNaN(direction));
  const fitOf = (one: Convention) => {
    const misses = moves.map(({ direction, travel }) => Math.abs(wrapAngle(TO_HEADING[one](direction) - travel)));
    return {
      convention: one,
      miss: misses.reduce((sum, miss) => sum + Math.min(miss, 1), 0) / misses.length,
      forwards: shareOf(misses, (miss) => miss < FITS),
      backwards: shareOf(misses, (miss) => miss > Math.PI - FITS),
    };
  };
  const isAssumed = !answer && !column.unit && named === "radians";
  if (moves.length < LEAST_MOVES) return { convention, isAssumed };
  const own = fitOf(convention);
  // A heading of π that goes east would pass for 3°.
  const reverses =
    own.backwards >= 0.7 && !(isAssumed && moves.some(({ direction }) => Math.abs(direction) > FULL_TURN));
  const others: Convention[] =
    answer || layout
      ? []
      : !column.unit
        ? ["radians", "degrees", "sumo", "compass"]
        : isRadians
          ? ["compass"]
          : ["degrees", "sumo"];
  const best = others.map(fitOf).reduce((better, other) => (other.miss < better.miss - 1e-6 ? other : better), own);
  if (best.forwards >= 0.7 && own.miss > Math.max(0.05, 3 * best.miss) && !reverses)
    return {
      convention: best.convention,
      isAssumed: false,
      warning: `"${column.title}" is read as ${WORDS[best.convention]}, which is how the vehicles move. To have it otherwise, give --angles`,
    };
  if (own.forwards + own.backwards >= 0.5) return { convention, isAssumed: isAssumed && own.miss > 0.2 };
  const astray = Math.round(100 * (1 - own.forwards - own.backwards));
  return {
    convention,
    isAssumed,
    warning: `as ${WORDS[convention]}, "${column.title}" points across the travel in ${astray} % of the moves. ${ASK}`,
  };
}
