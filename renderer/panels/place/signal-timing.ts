import type { LiveDetails, SignalHistory } from "../../../src/api/index.js";
import { phasesShowing, type SignalPlan, type SignalProgram } from "../../../src/road/index.js";

/** What can be said of a signal at one time, in words. `note` tells where it comes from, if not from the player. */
export interface SignalTiming {
  program: string;
  phase: string;
  nextSwitch: string;
  note?: string;
}

const UNKNOWN = "not known";
const NOTES = {
  inferred: "Program and phase are inferred, by matching the recorded states with the road's programs.",
  noState: "The run holds no state of this signal at this time.",
  noMatch: "No program in the road's files has this state.",
  noProgram: "The road's files hold no program for it.",
};

const seconds = (value: number) => `${Number(value.toFixed(1))} s`;
const either = (texts: readonly (string | number)[]) => [...new Set(texts)].join(" or ") || UNKNOWN;
const nameOf = ({ id, type, phases }: SignalProgram) =>
  `${id} · ${type}, ${phases.length} phase${phases.length === 1 ? "" : "s"}`;

/** As a live player has told it. An actuated signal's next switch is only when it will next decide. */
export function toldTiming(
  { programs }: SignalPlan,
  told: NonNullable<LiveDetails["signal"]>,
  time: number,
): SignalTiming {
  const program = programs.find(({ id }) => id === told.program);
  const wait = `in ${seconds(Math.max(0, told.nextSwitch - time))}`;
  return {
    program: program ? nameOf(program) : told.program,
    phase: String(told.phase),
    nextSwitch: program && program.type !== "static" ? `${wait} at the earliest` : wait,
  };
}

/** From recorded states, which name neither program nor phase. `history` must cover `time`. */
export function recordedTiming({ programs }: SignalPlan, { changes, to }: SignalHistory, time: number): SignalTiming {
  const at = changes.findLastIndex((change) => change.time <= time);
  const [state, next] = [changes[at]?.state, changes[at + 1]];
  if (!state) return { program: UNKNOWN, phase: UNKNOWN, nextSwitch: UNKNOWN, note: NOTES.noState };
  const matches = phasesShowing(programs, state, changes[at - 1]?.state, next?.state);
  const only = matches.every(({ program }) => program === matches[0]!.program) ? matches[0]?.program : undefined;
  const wait = (next?.time ?? to) - time;
  const unseen = wait > 0 ? `not within ${seconds(wait)}` : UNKNOWN;
  return {
    program: only ? nameOf(only) : either(matches.map(({ program }) => program.id)),
    phase: either(matches.map(({ phase }) => phase)),
    nextSwitch: next?.state ? `in ${seconds(wait)}` : unseen,
    note: matches.length > 0 ? NOTES.inferred : programs.length > 0 ? NOTES.noMatch : NOTES.noProgram,
  };
}
