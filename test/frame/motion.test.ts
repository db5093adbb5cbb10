import { describe, expect, it } from "vitest";
import { createColumns, FLAG, Motion } from "../../src/frame/index.js";
import { turnBetween } from "../support/sumo.js";

/** The state at time t between two samples that are one second apart. */
function between(from, to, t) {
  const [pair, out, motion] = [createColumns(2), createColumns(1), new Motion()];
  for (const [slot, sample] of [from, to].entries()) for (const key in sample) pair[key][slot] = sample[key];
  motion.move(pair, 0, 0, pair, 1, 1);
  motion.evaluate(t, out);
  return { x: out.x[0], y: out.y[0], heading: out.heading[0] };
}

describe("motion between samples a second apart", () => {
  it("follows a bend of 10 m radius to within a centimetre, through the heading of π", () => {
    const onCircle = (turn) => ({
      x: 10 * Math.cos(turn),
      y: 10 * Math.sin(turn),
      heading: Math.atan2(Math.cos(turn), -Math.sin(turn)),
      speed: 8,
    });
    for (const t of [0, 0.25, 0.5, 0.75, 1]) {
      const [{ x, y, heading }, wanted] = [between(onCircle(1.2), onCircle(2), t), onCircle(1.2 + 0.8 * t)];
      expect(Math.abs(Math.hypot(x, y) - 10)).toBeLessThan(0.01);
      expect(turnBetween(heading, wanted.heading)).toBeLessThan(1e-4);
    }
  });

  it("accelerates evenly: s = a t² / 2", () => {
    expect(between({ x: 0, heading: 0, speed: 0 }, { x: 1.5, heading: 0, speed: 3 }, 0.5).x).toBeCloseTo(0.375, 6);
  });

  it("makes SUMO's 3.2 m hop a lane change that leaves and arrives along the lane", () => {
    const at = (t) => between({ x: 0, y: 0, heading: 0, speed: 14 }, { x: 14, y: 3.2, heading: 0, speed: 14 }, t);
    expect([at(0), at(1)]).toEqual([
      { x: 0, y: 0, heading: 0 },
      { x: 14, y: expect.closeTo(3.2, 9), heading: 0 },
    ]);
    expect(at(0.01).y / at(0.01).x).toBeLessThan(0.01);
    expect(at(0.5).y).toBeCloseTo(1.6, 6);
    expect(at(0.5).heading).toBeGreaterThan(0.1);
  });

  it("waits and then jumps where a vehicle teleported, said or not", () => {
    const from = { x: 0, heading: 0, speed: 10 };
    expect(between(from, { ...from, x: 10, flags: FLAG.teleported }, 0.9).x).toBe(0);
    expect(between(from, { ...from, x: 200 }, 0.9).x).toBe(0);
  });
});
