import type { LiveDetails, SignalHistory } from "../../../src/api/index.js";
import { phasesShowing, type SignalPlan, type SignalProgram } from "../../../src/road/index.js";

/** What can be said of a signal at one time, in words. `note` tells where it comes from. */
export interface SignalTiming {
  program: string;
  phase: string;
  nextSwitch: string;
  note: string;
}

/** While a live run goes on, the picture, the history and the player's word are up to so many seconds apart. */
const LAG_S = 5;
const UNKNOWN = "not known";
const NOTES = {
  told: "As the player reports it.",
  inferred: "Program and phase inferred from its states.",
  noState: "The run holds no state of this signal at this time.",
  noMatch: "No program in the road's files has this state.",
  noProgram: "The road's files hold no program for it.",
};

const seconds = (value: number) => `${Number(value.toFixed(1))} s`;
const either = (texts: readonly (string | number)[]) => [...new Set(texts)].join(" or ") || UNKNOWN;
const nameOf = ({ id, type, phases }: SignalProgram) =>
  `${id} · ${type}, ${phases.length} phase${phases.length === 1 ? "" : "s"}`;

/** As a live player has told it. An actuated signal's next switch is only when it will next decide. */
function toldTiming({ programs }: SignalPlan, told: NonNullable<LiveDetails["signal"]>, time: number): SignalTiming {
  const program = programs.find(({ id }) => id === told.program);
  const wait = `in ${seconds(Math.max(0, told.nextSwitch - time))}`;
  return {
    program: program ? nameOf(program) : told.program,
    phase: String(told.phase),
    nextSwitch: program && program.type !== "static" ? `${wait} at the earliest` : wait,
    note: NOTES.told,
  };
}

/** From recorded states, which name neither program nor phase. */
function recordedTiming({ programs }: SignalPlan, { changes, to }: SignalHistory, time: number): SignalTiming {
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

/** The player's word counts if it is of this moment, with no switch in between. Undefined until `history` is that of `time`. */
export function timingAt(
  plan: SignalPlan,
  history: SignalHistory,
  live: LiveDetails | undefined,
  time: number,
): SignalTiming | undefined {
  if (
    live?.signal?.id === plan.id &&
    Math.abs(live.time - time) <= LAG_S &&
    time <= Math.max(live.time, live.signal.nextSwitch)
  ) {
    const [earlier, later] = [Math.min(time, live.time), Math.max(time, live.time)];
    const hasSwitched = history.changes.slice(1).some((change) => change.time > earlier && change.time <= later);
    if (!hasSwitched) return toldTiming(plan, live.signal, time);
  }
  return time >= history.from && time <= history.to + LAG_S ? recordedTiming(plan, history, time) : undefined;
}
