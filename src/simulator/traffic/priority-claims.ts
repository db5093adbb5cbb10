import { NEVER, NONE, type Vehicles } from "./vehicles.js";

/** A claim outlasts a red light. */
const CLAIM_DURATION_S = 100;

/**
 * For each lane or crossing, the driver who has waited longest for it. A claim ends when that driver moves on. Without
 * claims, a nearer driver or one with an earlier green would take the space every time.
 */
export class PriorityClaims {
  /** By place: the claimant, when it began to wait, and when the claim expires. */
  private readonly claimant: Int32Array;
  private readonly sinceS: Float64Array;
  private readonly untilS: Float64Array;

  constructor(
    places: number,
    private readonly vehicles: Vehicles,
  ) {
    this.claimant = new Int32Array(places).fill(NONE);
    this.sinceS = new Float64Array(places);
    this.untilS = new Float64Array(places).fill(-NEVER);
  }

  /** The claimant, if it began to wait no later than `sinceS`. Otherwise `NONE`. */
  holderOf(place: number, nowS: number, sinceS = NEVER): number {
    if (this.untilS[place]! < nowS || this.sinceS[place]! > sinceS) return NONE;
    const i = this.claimant[place]!;
    return this.vehicles.way[i] !== NONE && this.vehicles.waitingSinceS[i] === this.sinceS[place] ? i : NONE;
  }

  claim(i: number, place: number, nowS: number): void {
    const sinceS = this.vehicles.waitingSinceS[i]!;
    const holder = this.holderOf(place, nowS, sinceS);
    if (holder !== NONE && holder !== i) return;
    this.claimant[place] = i;
    this.sinceS[place] = sinceS;
    this.untilS[place] = nowS + CLAIM_DURATION_S;
  }
}
