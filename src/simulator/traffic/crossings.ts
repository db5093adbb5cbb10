import type { Footways } from "../map/footways.js";
import { PriorityClaims } from "./priority-claims.js";
import type { Signals } from "./signals.js";
import { NEVER, NONE, type Vehicles } from "./vehicles.js";

/** Priority at crossings: pedestrians go first, until a driver has waited too long. Arrays are indexed by footway. */
export class Crossings {
  /** Until when a pedestrian counts as waiting to cross. */
  readonly pedestrianWaitsUntilS: Float64Array;
  /** Drivers' claims. A claimed crossing is closed to pedestrians until that driver moves on. */
  readonly claims: PriorityClaims;
  /** Until when the crossing is closed, whatever the claims. */
  private readonly heldUntilS: Float64Array;

  constructor(
    private readonly footways: Footways,
    vehicles: Vehicles,
  ) {
    this.pedestrianWaitsUntilS = new Float64Array(footways.count).fill(-NEVER);
    this.claims = new PriorityClaims(footways.count, vehicles);
    this.heldUntilS = new Float64Array(footways.count).fill(-NEVER);
  }

  /** Closes every crossing on a connector to pedestrians. */
  hold(connector: number, untilS: number): void {
    for (const footway of this.footways.crossings[connector]!) this.holdOne(footway, untilS);
  }

  /** Closes only the crossings that show red, so that a driver who has waited long finds them empty at the green. */
  holdUnlessGreen(connector: number, signals: Signals, untilS: number): void {
    for (const footway of this.footways.crossings[connector]!)
      if (!signals.isWalkSignal(footway)) this.holdOne(footway, untilS);
  }

  private holdOne(footway: number, untilS: number): void {
    this.heldUntilS[footway] = Math.max(this.heldUntilS[footway]!, untilS);
  }

  /** Whether the crossing is closed to pedestrians. */
  isHeld(footway: number, nowS: number): boolean {
    return this.heldUntilS[footway]! > nowS || this.claims.holderOf(footway, nowS) !== NONE;
  }
}
