import type { Footways } from "../map/footways.js";
import { Claims } from "./claims.js";
import type { Signals } from "./signals.js";
import { NEVER, NONE, type Vehicles } from "./vehicles.js";

/** Whose turn it is at each crossing: people go first, until a driver has waited too long. All is by footway. */
export class Crossings {
  /** Until when someone is known to be waiting to cross. */
  readonly walkerWaitsUntilS: Float64Array;
  /** Drivers' claims, which keep people off until that driver goes. */
  readonly claims: Claims;
  /** Until when people keep off in any case. */
  private readonly heldUntilS: Float64Array;

  constructor(
    private readonly footways: Footways,
    vehicles: Vehicles,
  ) {
    this.walkerWaitsUntilS = new Float64Array(footways.count).fill(-NEVER);
    this.claims = new Claims(footways.count, vehicles);
    this.heldUntilS = new Float64Array(footways.count).fill(-NEVER);
  }

  /** Has people keep off all that cross a connector. */
  hold(connector: number, untilS: number): void {
    for (const footway of this.footways.crossings[connector]!) this.holdOne(footway, untilS);
  }

  /** For a driver who has waited long at a red light, and would else find people in the road at each green. */
  holdUnlessGreen(connector: number, signals: Signals, untilS: number): void {
    for (const footway of this.footways.crossings[connector]!)
      if (!signals.letsCross(footway)) this.holdOne(footway, untilS);
  }

  private holdOne(footway: number, untilS: number): void {
    this.heldUntilS[footway] = Math.max(this.heldUntilS[footway]!, untilS);
  }

  /** Whether people are to keep off it. */
  isHeld(footway: number, nowS: number): boolean {
    return this.heldUntilS[footway]! > nowS || this.claims.holderOf(footway, nowS) !== NONE;
  }
}
