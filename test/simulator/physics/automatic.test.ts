import { describe, expect, test } from "vitest";
import { releasedControls } from "../../../src/simulator/physics/controls.js";
import { DriverInput } from "../../../src/simulator/physics/driver-input.js";
import { GOLF, slope, start } from "./support.js";

/** `drive` holds the given pedals down for some seconds, and calls `see` before each step. */
function driverOf(name, options) {
  const started = start(name, options);
  const input = new DriverInput("you", started.car);
  const drive = (seconds, pedals, see) => {
    input.command({ command: "controls", ...releasedControls(), ...pedals });
    started.run(seconds, {}, () => {
      input.step(started.world.stepS);
      see?.();
    });
  };
  return { ...started, drive };
}

describe("an automatic", () => {
  test.each([
    [GOLF, 0.2],
    [GOLF, -0.2],
    ["VW_ID3", 0.2],
    ["Semi_40t", 0.08],
  ])("%s holds on a slope of %d with no pedal down, and pulls away without rolling back", (name, rise) => {
    const { car, pose, drive } = driverOf(name, slope(rise));
    drive(3, {});
    const { x } = pose;
    drive(5, {});
    expect(Math.abs(pose.x - x)).toBeLessThan(0.01);
    let least = x;
    drive(6, { throttle: 1 }, () => (least = Math.min(least, pose.x)));
    expect(x - least).toBeLessThan(0.05);
    expect(car.speed).toBeGreaterThan(1);
  });

  test("reverses up a hill without rolling down it", () => {
    const { car, pose, drive } = driverOf(GOLF, slope(-0.2));
    drive(3, {});
    const { x } = pose;
    let most = x;
    drive(4, { brake: 1 }, () => (most = Math.max(most, pose.x)));
    expect(most - x).toBeLessThan(0.05);
    expect(car.speed).toBeLessThan(-1);
  });

  test("stays stopped under the pedal that stopped it, and changes direction at a fresh press", () => {
    const { car, transmission, drive } = driverOf(GOLF, { speed: 10 });
    for (const [pedal, gear] of [
      ["brake", -1],
      ["throttle", 1],
    ]) {
      drive(5, { [pedal]: 1 });
      expect(Math.abs(car.speed)).toBeLessThan(0.01);
      expect(Math.sign(transmission.gear)).toBe(-gear);
      drive(0.1, {});
      drive(2, { [pedal]: 1 });
      expect(gear * car.speed).toBeGreaterThan(1);
    }
  });
});

test("a sequential gearbox has no hill hold", () => {
  const { car, drive } = driverOf(GOLF, { ...slope(0.2), settings: { gearbox: "sequential" } });
  drive(3, {});
  expect(car.speed).toBeLessThan(-1);
});
