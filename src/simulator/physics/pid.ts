import { clamp } from "./vector.js";

export interface Gains {
  readonly p: number;
  readonly i: number;
  readonly d: number;
  /** The most that the integral may add, so that it cannot wind up. */
  readonly maxIntegral: number;
}

export class Pid {
  private integral = 0;
  private lastError: number | undefined;

  constructor(private readonly gains: Gains) {}

  step(error: number, dtS: number): number {
    const { p, i, d, maxIntegral } = this.gains;
    this.integral = clamp(this.integral + i * error * dtS, -maxIntegral, maxIntegral);
    const rate = (error - (this.lastError ?? error)) / dtS;
    this.lastError = error;
    return p * error + this.integral + d * rate;
  }

  reset(): void {
    this.integral = 0;
    this.lastError = undefined;
  }
}
