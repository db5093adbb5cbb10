import { rounded } from "../../frame/index.js";
import { Autopilot } from "./autopilot.js";
import { straightState } from "./controls.js";
import type { Design } from "./design.js";
import { clamp, GRAVITY, magnitude, vector } from "./vector.js";
import { Vehicle } from "./vehicle.js";
import { PhysicsWorld, type Rapier } from "./world.js";

const HUNDRED = 100 / 3.6;
const SKID_PAD_RADIUS_M = 40;

export interface TestDrive {
  /** Null if it never gets there. */
  zeroTo100s: number | null;
  topSpeedKmh: number;
  braking100to0m: number;
  /** The diameter that its outermost wheel draws. */
  turningCircleM: number;
  lateralG: number;
}

/** Gives a function that drives a new vehicle from a speed until `shouldContinue` says no, or the time is up. */
function trackFor(rapier: Rapier, design: Design, stepS?: number) {
  return (speed: number, mostS: number, shouldContinue: (car: Vehicle, timeS: number, dtS: number) => boolean) => {
    const world = new PhysicsWorld(rapier, undefined, stepS);
    const car = new Vehicle(world, design, straightState(design, speed));
    car.settings.gearbox = "automatic";
    for (let timeS = 0; timeS < mostS && shouldContinue(car, timeS, world.stepS); timeS += world.stepS)
      world.advance(world.stepS);
    world.free();
    return car;
  };
}

export function driveStraight(rapier: Rapier, design: Design, stepS?: number) {
  const drive = trackFor(rapier, design, stepS);
  let zeroTo100s: number | null = null;
  let [topSpeed, gainedAtS, gainedTo] = [0, 0, 0];
  const straight = new Autopilot();
  drive(0, 400, (car, timeS, dtS) => {
    car.controls.throttle = 1;
    straight.steer(car, vector(car.poses[0]!.x + 10 + 2 * car.speed, 0, 0), dtS);
    if (car.speed >= HUNDRED) zeroTo100s ??= timeS;
    topSpeed = Math.max(topSpeed, car.speed);
    if (car.speed > gainedTo + 0.05) [gainedAtS, gainedTo] = [timeS, car.speed];
    return timeS < gainedAtS + 5;
  });

  const stopped = drive(HUNDRED, 120, (car) => {
    car.controls.brake = 1;
    return car.speed > 0.01;
  });

  return {
    zeroTo100s: zeroTo100s === null ? null : rounded(zeroTo100s, 2),
    topSpeedKmh: rounded(3.6 * topSpeed, 1),
    braking100to0m: rounded(stopped.poses[0]!.x, 1),
  };
}

function driveInCircles(rapier: Rapier, design: Design) {
  const drive = trackFor(rapier, design);
  const walking = new Autopilot();
  const circling = drive(1.5, 3, (car, _, dtS) => {
    walking.controlSpeed(car, 1.5, 0, dtS);
    car.controls.steer = 1;
    return true;
  });
  const body = circling.chassis[0]!;
  const radii = circling.wheels
    .slice(0, 2)
    .map(({ foot }) => magnitude(body.velocityAt(foot)) / Math.max(1e-6, Math.abs(body.angularVelocity.z)));

  // Ever faster around the skid pad, until it runs wide, spins or tips.
  const cornering = new Autopilot();
  let [lateral, best] = [0, 0];
  drive(8, 90, (car, timeS, dtS) => {
    const { x, y } = car.poses[0]!;
    const angle = Math.atan2(x, SKID_PAD_RADIUS_M - y) + Autopilot.lookaheadM(car) / SKID_PAD_RADIUS_M;
    const target = vector(SKID_PAD_RADIUS_M * Math.sin(angle), SKID_PAD_RADIUS_M * (1 - Math.cos(angle)), 0);
    cornering.steer(car, target, dtS);
    cornering.controlSpeed(car, 8 + 0.2 * timeS, 0.2, dtS);
    const { velocity, angularVelocity, up, left } = car.chassis[0]!;
    const sideslip = (velocity.x * left.x + velocity.y * left.y) / magnitude(velocity);
    lateral += (magnitude(velocity) * angularVelocity.z - lateral) * clamp(dtS, 0, 1);
    best = Math.max(best, lateral);
    const isUpright = design.build.leans || up.z > 0.97;
    return Math.hypot(x, y - SKID_PAD_RADIUS_M) < SKID_PAD_RADIUS_M + 8 && Math.abs(sideslip) < 0.2 && isUpright;
  });

  return { turningCircleM: rounded(2 * Math.max(...radii), 1), lateralG: rounded(best / GRAVITY, 2) };
}

/** Measures a design by driving it on level, dry asphalt in still air. */
export function testDrive(rapier: Rapier, design: Design): TestDrive {
  return { ...driveStraight(rapier, design), ...driveInCircles(rapier, design) };
}
