import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadPhysics } from "../../../src/host/index.js";
import { Autopilot } from "../../../src/simulator/physics/autopilot.js";
import { addWall } from "../../../src/simulator/physics/static-colliders.js";
import { driveStraight } from "../../../src/simulator/physics/test-drive.js";
import { seededRandom } from "../../../src/simulator/random.js";
import { ROOT, temporaryFolder } from "../../support/programs.js";
import { design, GOLF, kit, slope, start } from "./support.js";

const UP = { x: 0, y: 0, z: 1 };
const stepAt = (x, height) => (at) => ({ z: at.x > x ? height : 0, normal: UP, grip: 1 });
const off = (value, right) => Math.abs(value / right - 1);

describe("the makers' figures", () => {
  test.each([
    [GOLF, { zeroTo100s: 8.5, topSpeedKmh: 224, braking100to0m: 37 }],
    ["Mercedes_G400d", { zeroTo100s: 6.4 }],
    ["VW_ID3", { zeroTo100s: 7.3, topSpeedKmh: 160 }],
  ])("%s meets them, at the step and at half of it", (name, figures) => {
    const [whole, half] = [1 / 120, 1 / 240].map((step) => driveStraight(kit.rapier, design(name), step));
    for (const [key, right] of Object.entries(figures)) {
      expect(off(whole[key], right), `${key} ${whole[key]}`).toBeLessThan(key === "topSpeedKmh" ? 0.03 : 0.1);
      expect(off(half[key], whole[key]), `${key} ${half[key]}`).toBeLessThan(0.02);
    }
  });

  test("a tractor and semitrailer turn between circles of 12.5 m and 5.3 m", () => {
    const inner = [1 / 120, 1 / 240].map((stepS) => {
      const { car, world, run } = start("Semi_40t", { speed: 2 });
      Object.assign(world, { stepS });
      const [tractor, trailer] = car.chassis;
      const pilot = new Autopilot();
      const radius = (body, x, y) => {
        const velocity = body.velocityAt(body.pointAt({ x, y, z: 0 }));
        return Math.hypot(velocity.x, velocity.y) / Math.abs(body.angularVelocity.z);
      };
      run(45, { steer: 0.55 }, (time) => {
        pilot.controlSpeed(car, 2, 0, stepS);
        if (time > 5) car.controls.steer += 0.02 * (radius(tractor, 2.95, -1.25) - 12.5) * stepS;
      });
      expect(radius(tractor, 2.95, -1.25)).toBeCloseTo(12.5, 1);
      return Math.min(...Array.from({ length: 28 }, (_, at) => radius(trailer, at / 2 - 6.8, 1.275)));
    });
    expect(inner[0]).toBeGreaterThan(5.3);
    expect(inner[0]).toBeLessThan(6.5);
    expect(off(inner[1], inner[0])).toBeLessThan(0.02);
  });

  test("two rows with one asset and two engines drive differently", () => {
    const [golf, gti] = [GOLF, "VW_Golf_GTI_245PS"].map((name) => {
      const { car, run } = start(name);
      run(10, { throttle: 1 });
      return car.speed;
    });
    expect(gti).toBeGreaterThan(1.1 * golf);
  });
});

describe("contact", () => {
  test("a kerb stops a wheel that rolls up to it, and lifts one that is driven at it", () => {
    const { car, run, pose, transmission } = start(GOLF, { speed: 0.5, ground: stepAt(2, 0.15) });
    transmission.select(0);
    car.settings.gearbox = "sequential";
    let furthest = 0;
    run(4, {}, () => (furthest = Math.max(furthest, car.wheels[0].foot.x)));
    // A wheel of radius r touches an edge of height h from √(2rh − h²) away: 0.27 m.
    expect(furthest).toBeGreaterThan(2 - 0.28);
    expect(furthest).toBeLessThan(2 - 0.1);
    const fast = start(GOLF, { speed: 5, ground: stepAt(2, 0.15) });
    fast.run(4);
    expect(fast.pose.z).toBeCloseTo(0.15, 2);
    expect(pose.z).toBeCloseTo(0, 2);
  });

  test("a wheel cannot climb a step of its own radius, and a wall wrecks the body", () => {
    const step = start(GOLF, { speed: 10, ground: stepAt(6, 0.35) });
    step.run(4, { throttle: 0.5 });
    expect(step.car.wheels[0].foot.x).toBeLessThan(6);
    const { world, car, run, pose } = start(GOLF, { speed: 20 });
    addWall(world, { x: 10, y: -9, z: 0 }, { x: 10, y: 9, z: 0 }, 3, 0.4);
    run(3);
    expect(pose.x + 4.28 / 2).toBeLessThan(10);
    expect(car.isWrecked).toBe(true);
  });

  test.each([GOLF, "Semi_40t"])("a braked %s on a 20 percent slope neither creeps nor shakes", (name) => {
    const { run, pose } = start(name, slope(0.2));
    run(6, { brake: 1 });
    const from = { ...pose };
    let most = 0;
    run(10, {}, () => (most = Math.max(most, Math.hypot(pose.x - from.x, pose.y - from.y, pose.z - from.z))));
    expect(most).toBeLessThan(0.002);
  });
});

describe("the drivetrain and the brakes", () => {
  test("the automatic goes up gear by gear, late at full throttle, and holds its gear on any hill", () => {
    const { run, transmission, motor } = start(GOLF);
    const shifts = [];
    run(20, { throttle: 1 }, () => {
      if (transmission.gear !== (shifts.at(-1)?.gear ?? 1))
        shifts.push({ gear: transmission.gear, share: motor.speed / motor.redLine });
    });
    expect(shifts.map(({ gear }) => gear).slice(0, 3)).toEqual([2, 3, 4]);
    expect(Math.min(...shifts.map(({ share }) => share))).toBeGreaterThan(0.85);
    for (const rise of [0.04, 0.1, 0.2]) {
      const hill = start(GOLF, { speed: 20, ...slope(rise) });
      const [pilot, gears] = [new Autopilot(), new Set()];
      hill.run(30, {}, (time) => {
        pilot.controlSpeed(hill.car, 20, 0, hill.world.stepS);
        if (time > 15) gears.add(hill.transmission.gear);
      });
      expect([...gears], `${rise}`).toHaveLength(1);
    }
  });

  test.each([true, false])("ten times the torque still pulls away (traction control: %s)", (tractionControl) => {
    const { car, run, transmission } = start(GOLF, { changes: { powerKw: 1100 }, settings: { tractionControl } });
    run(3, { throttle: 1 });
    expect(car.speed).toBeGreaterThan(8);
    expect(transmission.gear).toBeLessThan(3);
  });

  test("a clutch slips when it is eased in, and a manual stalls when it is dropped", () => {
    const { car, run, motor, transmission } = start(GOLF, { settings: { gearbox: "manual" } });
    run(0.4, { clutch: 1, throttle: 0.5 });
    run(0.5, { clutch: 0.75 });
    expect(car.speed).toBeGreaterThan(0.5);
    expect(motor.speed).toBeGreaterThan(2 * transmission.speed);
    run(2, { clutch: 0 });
    expect(motor.speed / transmission.speed).toBeCloseTo(1, 1);
    run(4, { throttle: 0, brake: 1 });
    expect([motor.isStalled, Math.round(Math.abs(motor.speed))]).toEqual([true, 0]);
    run(1, { clutch: 1 });
    expect(motor.speed / motor.idle).toBeCloseTo(1, 1);
  });

  test("ABS keeps the wheels turning, and the car steerable", () => {
    const [on, without] = [true, false].map((abs) => {
      const { car, run, pose } = start(GOLF, { speed: 25, settings: { abs } });
      run(0.5, { brake: 1 });
      let slowest = 1;
      run(1.3, { steer: 0.25 }, () => (slowest = Math.min(slowest, car.wheels[0].treadSpeed / car.speed)));
      return { slowest, aside: pose.y };
    });
    expect(on.slowest).toBeGreaterThan(0.7);
    expect(on.aside).toBeGreaterThan(2);
    expect(without.slowest).toBeLessThan(0.05);
    expect(Math.abs(without.aside)).toBeLessThan(0.5);
  });

  test("with one side on ice, locking the differential while driving gets the car going", () => {
    const ground = ({ y }) => ({ z: 0, normal: UP, grip: y > 0 ? 0.03 : 1 });
    const { car, run } = start(GOLF, { ground, settings: { tractionControl: false } });
    run(2, { throttle: 0.5 });
    expect(car.speed).toBeLessThan(0.6);
    car.settings.differential = "locked";
    run(2);
    expect(car.speed).toBeGreaterThan(3);
  });

  test("a motorcycle leans into a bend by atan(a / g)", () => {
    const { car, run, pose } = start("BMW_R1250", { speed: 15 });
    run(4, { steer: 0.06, throttle: 0.05 });
    const lateral = car.speed * car.chassis[0].angularVelocity.z;
    expect(lateral).toBeGreaterThan(2);
    expect(off(-pose.roll, Math.atan(lateral / 9.81))).toBeLessThan(0.2);
  });
});

describe("bad input", () => {
  const ROWS = [GOLF, "BMW_330i", "VW_ID3", "Mercedes_G400d", "Mercedes_Citaro", "MAN_TGS_6x4", "Semi_40t", "Moped"];
  test.each([
    ...ROWS.map((name) => [name, {}]),
    ["BMW_R1250", {}],
    ["Trike", {}],
    ["Estate_With_Trailer", {}],
    [GOLF, { powerKw: 1e6, massKg: 1 }],
  ])("random controls keep %s %j on the ground", (name, changes) => {
    const random = seededRandom(7);
    const pick = (...all) => all[Math.floor(random() * all.length)];
    const { car, run, transmission } = start(name, { changes, speed: 20 });
    let highest = 0;
    for (let turn = 0; turn < 30; turn++) {
      const pedal = () => pick(0, 0, 0, 0, 1, random(), Number.NaN, -9, 1e9);
      car.settings.gearbox = pick("automatic", "sequential", "manual");
      car.settings.differential = pick("open", "limited-slip", "locked");
      car.settings.abs = car.settings.tractionControl = pick(true, false);
      if (random() < 0.3) transmission.select(pick(-1, 0, 1, 2, 5, 99));
      const controls = { throttle: pick(1, pedal()), brake: pick(0, pedal()), handbrake: pick(0, pedal()) };
      run(0.5, { ...controls, clutch: pedal(), steer: pick(-1, 1, pedal()) }, () => {
        for (const { centre, design } of car.chassis)
          highest = Math.max(highest, Math.abs(centre.z) / design.box.height);
      });
    }
    expect(highest).toBeLessThan(1.2);
    expect([car.speed, car.drivetrain.motor.speed, ...Object.values(car.poses.at(-1))].every(Number.isFinite)).toBe(
      true,
    );
  });

  test.each([
    [(build) => (build.axles = []), /mine\.json: axles: a build needs at least one axle/],
    [(build) => delete build.axles[1].wheels.tyre, /mine\.json: axles.1.\.?wheels\.tyre is missing/],
    [(build) => (build.axles[0].wheels.tyre = "slick"), /mine\.json: axles.0.\.?wheels\.tyre: .*no tyre "slick"/],
    [(build) => build.motor.torque.reverse(), /mine\.json: motor\.torque: the curve is out of order/],
  ])("a faulty build names the file and the part (%#)", async (spoil, message) => {
    const folder = temporaryFolder();
    const build = JSON.parse(readFileSync(join(ROOT, "definitions", "builds", "compact-fwd.json"), "utf8"));
    spoil(build);
    mkdirSync(join(folder, "builds"));
    writeFileSync(join(folder, "builds", "mine.json"), JSON.stringify(build));
    await expect(loadPhysics([{ name: "Mine", physics: "mine" }], join(folder, "t.csv"))).rejects.toThrow(message);
  });
});
