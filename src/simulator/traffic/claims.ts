import { NEVER, NONE, type Vehicles } from "./vehicles.js";

/** A claim outlasts a red light. */
const LASTS_S = 100;

/**
 * Drivers who have waited long for room on a lane, and for whom others leave some. Without this, whoever is nearer, or
 * has green first, takes each place as it comes free.
 */
export class Claims {
  /** Of lanes: who claims room there, since when that driver has stood, and when the claim lapses. */
  private readonly claimant: Int32Array;
  private readonly sinceS: Float64Array;
  private readonly untilS: Float64Array;

  constructor(
    laneCount: number,
    private readonly vehicles: Vehicles,
  ) {
    this.claimant = new Int32Array(laneCount).fill(NONE);
    this.sinceS = new Float64Array(laneCount);
    this.untilS = new Float64Array(laneCount).fill(-NEVER);
  }

  /** The metres of a lane that vehicle `i` must leave to one who has waited longer. */
  keptFrom(i: number, lane: number, nowS: number): number {
    if (this.untilS[lane]! < nowS) return 0;
    const { waitingSinceS, way, length, minGap } = this.vehicles;
    const other = this.claimant[lane]!;
    const stillWaits = way[other] !== NONE && waitingSinceS[other] === this.sinceS[lane];
    const isFirst = other !== i && stillWaits && this.sinceS[lane]! <= waitingSinceS[i]!;
    return isFirst ? length[other]! + minGap[i]! + 0.5 : 0;
  }

  /** For a driver who has found no room there. */
  make(i: number, lane: number, nowS: number): void {
    const sinceS = this.vehicles.waitingSinceS[i]!;
    if (nowS - sinceS <= this.vehicles.kinds[i]!.tree.thresholds.patienceS || this.keptFrom(i, lane, nowS) > 0) return;
    this.claimant[lane] = i;
    this.sinceS[lane] = sinceS;
    this.untilS[lane] = nowS + LASTS_S;
  }
}
