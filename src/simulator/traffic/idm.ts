/** A driver's parameters for the Intelligent Driver Model (Treiber, Hennecke and Helbing 2000) and for MOBIL. */
export interface Driver {
  /** v0 in m/s, where the speed limit allows it. */
  readonly desiredSpeed: number;
  /** T in s. */
  readonly timeGap: number;
  /** s0 in m. */
  readonly minGap: number;
  /** a and b in m/s². */
  readonly acceleration: number;
  readonly braking: number;
  /** MOBIL's p: how much the others' loss counts against its own gain. */
  readonly politeness: number;
  /** How far drivers differ from these values, as a share. */
  readonly spread: number;
}

/** The model's free-road term as a share of a, with δ = 4. */
export function freeRoadTerm(speed: number, desiredSpeed: number): number {
  const ratio = (speed / desiredSpeed) ** 2;
  return 1 - ratio * ratio;
}

/** The model's interaction term (s* / s)², as a share of a. `brakingFactor` is 1 / (2 √(a b)). */
export function interactionTerm(
  speed: number,
  leaderSpeed: number,
  gap: number,
  minGap: number,
  timeGap: number,
  brakingFactor: number,
): number {
  const dynamic = speed * (timeGap + (speed - leaderSpeed) * brakingFactor);
  const ratio = (minGap + Math.max(0, dynamic)) / Math.max(0.01, gap);
  return ratio * ratio;
}
