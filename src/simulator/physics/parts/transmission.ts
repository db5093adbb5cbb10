import type { Build } from "../build.js";
import { clamp } from "../vector.js";
import type { Shaft } from "./shaft.js";

/** An automatic keeps a gear for at least this long, unless the motor is at an end of its range. */
const HOLD_S = 1.2;
/** It shifts down only to where it is this far below shifting up again. */
const HYSTERESIS = 0.78;

/** The motor's working range, in radians a second. */
export interface Range {
  readonly idle: number;
  readonly redLine: number;
}

/** As a shaft, it is its own input. Gear 0 is neutral, and -1 reverse. */
export class Transmission implements Shaft {
  gear = 1;
  private sinceShiftS = HOLD_S + 10;
  /** The throttle with a slow decay, so that briefly lifting off causes no upshift. */
  private demand = 0;

  constructor(
    private readonly data: Build["transmission"],
    private readonly output: Shaft,
    private readonly range: Range,
  ) {}

  get ratio(): number {
    return this.ratioOf(this.gear);
  }

  get speed(): number {
    return this.output.speed * this.ratio;
  }

  get inverseInertia(): number {
    return this.output.inverseInertia * this.ratio ** 2;
  }

  get isShifting(): boolean {
    return this.sinceShiftS < this.data.shiftS;
  }

  /** It loses a share of what it passes to the wheels. */
  applyImpulse(impulse: number): void {
    this.output.applyImpulse(impulse * this.ratio * (impulse > 0 ? this.data.efficiency : 1));
  }

  private ratioOf(gear: number): number {
    return gear === 0 ? 0 : Math.sign(gear) * this.data.gears[Math.abs(gear) - 1]! * this.data.finalDrive;
  }

  select(gear: number): void {
    const next = clamp(gear, -1, this.data.gears.length);
    if (next !== this.gear) this.sinceShiftS = 0;
    this.gear = next;
  }

  /** For a vehicle that is already moving. */
  preselect(rolling: number): void {
    while (this.gear < this.data.gears.length && this.wantsHigher(rolling)) this.gear++;
  }

  private shiftsUpAt(demand: number): number {
    const { idle, redLine } = this.range;
    const easy = idle + 0.3 * (redLine - idle);
    return easy + (0.96 * redLine - easy) * Math.min(1, demand) ** 2;
  }

  /** It judges by the throttle that the higher gear would need for the same pull, and so does not hunt on a hill. */
  private wantsHigher(rolling: number): boolean {
    const next = this.ratioOf(this.gear + 1);
    const isSmooth = rolling * next > 1.3 * this.range.idle;
    return isSmooth && rolling * this.ratio > this.shiftsUpAt((this.demand * this.ratio) / next);
  }

  /** `rolling` is the wheels' speed if they did not slip, so that wheelspin earns no higher gear. */
  step(throttle: number, rolling: number, isAutomatic: boolean, dtS: number): void {
    this.sinceShiftS += dtS;
    this.demand = Math.max(throttle, this.demand - dtS / 2);
    if (!isAutomatic || this.gear < 1 || this.isShifting) return;
    const { gear, range } = this;
    const input = rolling * this.ratio;
    const isLabouring = input < 1.15 * range.idle;
    if (this.sinceShiftS < HOLD_S + this.data.shiftS && !isLabouring && input < 0.95 * range.redLine) return;
    if (gear < this.data.gears.length && this.wantsHigher(rolling)) {
      this.select(gear + 1);
      return;
    }
    const fits = (lower: number) => rolling * this.ratioOf(lower) < HYSTERESIS * this.shiftsUpAt(throttle);
    let lower = gear;
    while (lower > 1 && (fits(lower - 1) || (isLabouring && lower === gear))) lower--;
    this.select(lower);
  }
}
