import type { Build } from "../build.js";
import { peakOf, valueAt } from "../curve.js";

/** The share of its friction that a tyre loses under twice its usual load. */
const LOAD_SENSITIVITY = 0.1;

/** Friction against slip, along and across. The two are combined by their slips as shares of those at the peaks. */
export class Tyre {
  readonly peakSlip: number;
  readonly peakAlong: number;
  readonly peakAngle: number;
  readonly peakAcross: number;
  /** Set by `slip`: friction for each unit of slip. */
  along = 0;
  across = 0;

  constructor(readonly data: Build["tyres"][string]) {
    [this.peakSlip, this.peakAlong] = peakOf(data.longitudinal);
    [this.peakAngle, this.peakAcross] = peakOf(data.lateral);
  }

  /** The load that friction acts on, in newtons, after load sensitivity. */
  effectiveLoad(load: number, usualLoad: number): number {
    return load * Math.max(0.5, 1 - LOAD_SENSITIVITY * (load / usualLoad - 1));
  }

  /** The slip ratio, and the tangent of the slip angle. */
  slip(ratio: number, angle: number): void {
    const { peakSlip, peakAngle, data } = this;
    const combined = Math.max(1e-3, Math.sqrt((ratio / peakSlip) ** 2 + (angle / peakAngle) ** 2));
    this.along = valueAt(data.longitudinal, combined * peakSlip) / (combined * peakSlip);
    this.across = valueAt(data.lateral, combined * peakAngle) / (combined * peakAngle);
  }

  /** The factor that brings two forces within its ellipse of friction. */
  frictionEllipseScale(along: number, across: number, effectiveLoad: number): number {
    const asked = Math.sqrt((along / this.peakAlong) ** 2 + (across / this.peakAcross) ** 2);
    return asked > effectiveLoad ? effectiveLoad / asked : 1;
  }
}
