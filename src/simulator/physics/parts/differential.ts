import type { Lock } from "../build.js";
import { Coupling, type Shaft } from "./shaft.js";

/** The share of the torque through a limited-slip differential that its plates can move across. */
const LIMITED_SLIP = 0.3;

/** Shares torque between two shafts: wheels, or axles. As a shaft, it is its own input. */
export class Differential implements Shaft {
  readonly plates: Coupling;
  private passed = 0;

  /** `share` is the first shaft's. */
  constructor(
    private readonly first: Shaft,
    private readonly second: Shaft,
    readonly builtAs: Lock,
    private readonly share = 0.5,
  ) {
    this.plates = new Coupling(first, second);
  }

  get speed(): number {
    return this.share * this.first.speed + (1 - this.share) * this.second.speed;
  }

  get inverseInertia(): number {
    return this.share ** 2 * this.first.inverseInertia + (1 - this.share) ** 2 * this.second.inverseInertia;
  }

  applyImpulse(impulse: number): void {
    this.passed += impulse;
    this.first.applyImpulse(this.share * impulse);
    this.second.applyImpulse((1 - this.share) * impulse);
  }

  begin(lock: Lock): void {
    const limit = lock === "locked" ? Number.POSITIVE_INFINITY : LIMITED_SLIP * Math.abs(this.passed);
    this.passed = 0;
    this.plates.begin(lock === "open" ? 0 : limit);
  }
}
