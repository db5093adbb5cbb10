import { NEVER, NONE, type Vehicles } from "./vehicles.js";

/** A claim outlasts a red light. */
const LASTS_S = 100;

/**
 * For each of some places, the driver who has waited longest for it. A claim ends when that driver goes. Without one,
 * whoever is nearer, or has green first, takes the place each time that it comes free.
 */
export class Claims {
  /** By place: who claims it, since when that driver has stood, and when the claim lapses. */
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

  /** The claimant, if that one came to stand no later than `sinceS`; or else `NONE`. */
  holderOf(place: number, nowS: number, sinceS = NEVER): number {
    if (this.untilS[place]! < nowS || this.sinceS[place]! > sinceS) return NONE;
    const i = this.claimant[place]!;
    return this.vehicles.way[i] !== NONE && this.vehicles.waitingSinceS[i] === this.sinceS[place] ? i : NONE;
  }

  make(i: number, place: number, nowS: number): void {
    const sinceS = this.vehicles.waitingSinceS[i]!;
    const holder = this.holderOf(place, nowS, sinceS);
    if (holder !== NONE && holder !== i) return;
    this.claimant[place] = i;
    this.sinceS[place] = sinceS;
    this.untilS[place] = nowS + LASTS_S;
  }
}
