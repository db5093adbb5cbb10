import type { SignalProgram } from "../network.js";

export interface PhaseMatch {
  readonly program: SignalProgram;
  /** Counted from 0, as SUMO does. */
  readonly phase: number;
}

/** The first state from a phase on, or back from it, that differs from the phase's own. */
function neighbour({ program: { phases }, phase }: PhaseMatch, step: 1 | -1): string | undefined {
  const states = phases.map((_, i) => phases.at((phase + step * i) % phases.length)!.state);
  return states.find((state) => state !== states[0]);
}

/**
 * The phases that show a state. Where several do, those are kept that also fit the states recorded before and after
 * it, if any fits: an actuated program may skip phases.
 */
export function phasesShowing(
  programs: readonly SignalProgram[],
  state: string,
  before?: string,
  after?: string,
): PhaseMatch[] {
  const all = programs.flatMap((program) =>
    program.phases.flatMap((one, phase) => (one.state === state ? { program, phase } : [])),
  );
  const fitting = all.filter(
    (match) => (!before || neighbour(match, -1) === before) && (!after || neighbour(match, 1) === after),
  );
  return fitting.length > 0 ? fitting : all;
}
