/*
 * A leg swings like a pendulum, so the cadence follows from its length, and the step from the speed. The phase goes by
 * the clock: by distance, it would leap whenever the step's length changed.
 */
const GRAVITY_MPS2 = 9.81;
/** Steps in the time √(leg / g). An adult then takes 1.85 a second at a walk, and 2.8 at a run. */
const CADENCE = { walk: 0.565, run: 0.86 };
/** People break into a run at this Froude number, v² / (g · leg). */
const RUN_FROUDE = 0.5;
/** A faster runner gains the rest in the air. */
const MAX_SWING_RAD = 0.65;

function stepsPerSecond(speedMps: number, legM: number): number {
  const runs = speedMps ** 2 > RUN_FROUDE * GRAVITY_MPS2 * legM;
  return (runs ? CADENCE.run : CADENCE.walk) * Math.sqrt(GRAVITY_MPS2 / legM);
}

/** Radians that each leg swings from the vertical, so that the steps cover the ground that is passed. */
export function swingOf(speedMps: number, legM: number): number {
  const stepM = Math.abs(speedMps) / stepsPerSecond(speedMps, legM);
  return Math.min(MAX_SWING_RAD, Math.asin(Math.min(1, stepM / (2 * legM))));
}

/** From 0 to 1 over two steps. The name shifts it, so that a crowd does not march in step. */
export function gaitPhase(name: string, timeS: number, speedMps: number, legM: number): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash + name.charCodeAt(at), 0x9e3779b1);
  const cycles = (timeS * stepsPerSecond(speedMps, legM)) / 2 + hash / 2 ** 32;
  return cycles - Math.floor(cycles);
}
