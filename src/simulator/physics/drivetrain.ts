import type { DrivingSettings } from "../../api/index.js";
import type { Controls, MotionState } from "./controls.js";
import type { Design } from "./design.js";
import type { Axle } from "./parts/axle.js";
import { tractionLimit } from "./parts/brake.js";
import { automaticEngagement, Clutch } from "./parts/clutch.js";
import { Differential } from "./parts/differential.js";
import { Motor } from "./parts/motor.js";
import type { Shaft } from "./parts/shaft.js";
import { Transmission } from "./parts/transmission.js";
import type { Wheel } from "./parts/wheel.js";
import { clamp } from "./vector.js";

/** Times the motor's peak torque. */
const CLUTCH_CAPACITY = 1.5;
const NO_LIMIT = Number.POSITIVE_INFINITY;

/** Connects a motor to the driven axles, and passes each part the readings that it needs of the others. */
export class Drivetrain {
  readonly motor: Motor;
  readonly transmission: Transmission;
  readonly driven: Wheel[];
  private readonly clutch: Clutch;
  private readonly differentials: Differential[] = [];
  private readonly radius: number;
  private lastStepS = 1;

  constructor(
    private readonly design: Design,
    axles: readonly Axle[],
    speed: number,
  ) {
    const { build } = design;
    const join = (...given: ConstructorParameters<typeof Differential>) =>
      this.differentials[this.differentials.push(new Differential(...given)) - 1]!;
    const driven = axles.filter(({ data }) => data.differential);
    const output = driven
      .map(({ wheels: [left, right], data }): Shaft => (right ? join(left!, right, data.differential!) : left!))
      .reduce((before, axle, at) => join(axle, before, build.centreDifferential, 1 / (at + 1)));
    this.driven = driven.flatMap(({ wheels }) => wheels);
    this.radius = this.driven[0]!.radius;
    this.motor = new Motor(build.motor, design.torqueScale);
    this.transmission = new Transmission(build.transmission, output, this.motor);
    this.clutch = new Clutch(this.motor, this.transmission, CLUTCH_CAPACITY * this.motor.peakTorque);
    this.transmission.preselect(speed / this.radius);
    this.motor.speed = Math.max(this.motor.idle, this.transmission.speed);
  }

  /** Newtons at full throttle, in this gear. */
  get thrust(): number {
    const { motor, transmission, design } = this;
    const torque = motor.torqueAt(clamp(motor.speed, 2 * motor.idle, 0.9 * motor.redLine));
    return (torque * Math.abs(transmission.ratio) * design.build.transmission.efficiency) / this.radius;
  }

  /** Newtons that the clutch passed to the tyres in the last step, in the direction of the gear. */
  get driveForce(): number {
    const { clutch, transmission, design } = this;
    const torque = clutch.impulse / this.lastStepS;
    return (torque * Math.abs(transmission.ratio) * design.build.transmission.efficiency) / this.radius;
  }

  begin(controls: Controls, settings: DrivingSettings, { speed, acceleration }: MotionState, dtS: number): void {
    const { motor, transmission, driven } = this;
    const { limitKmh = NO_LIMIT } = this.design.build.motor;
    this.lastStepS = dtS;
    const isManual = settings.gearbox === "manual";
    transmission.step(controls.throttle, Math.abs(speed) / this.radius, settings.gearbox === "automatic", dtS);
    const isOpen = transmission.gear === 0 || transmission.isShifting;
    if (motor.isStalled && (!isManual || transmission.gear === 0 || controls.clutch > 0.9)) motor.start();

    // An open differential gives each wheel what the weakest takes.
    const limits = driven.map(tractionLimit);
    const lock = (differential: Differential) =>
      settings.differential === "as-built" ? differential.builtAs : settings.differential;
    const isAllOpen = this.differentials.every((differential) => lock(differential) === "open");
    const atTheWheels = isAllOpen ? limits.length * Math.min(...limits) : limits.reduce((sum, one) => sum + one);
    const { efficiency } = this.design.build.transmission;
    const allowed =
      settings.tractionControl && !isOpen ? atTheWheels / Math.abs(transmission.ratio) / efficiency : NO_LIMIT;

    const wanted = controls.throttle * clamp((limitKmh + 0.5 - 3.6 * Math.abs(speed)) / 1.5, 0, 1);
    // While it shifts, the motor is brought to the new gear's speed.
    const blip = clamp((10 * (transmission.speed - motor.speed)) / motor.redLine, 0, 1);
    const engagementSpeed = 1.3 * motor.idle + 0.35 * controls.throttle * (motor.redLine - motor.idle);
    const isLaunching = transmission.speed < engagementSpeed && motor.speed < engagementSpeed;
    const toSpinUp = Math.max(0, (acceleration * transmission.ratio) / this.radius / motor.inverseInertia);
    const maxTorque = isLaunching && motor.idle > 0 ? NO_LIMIT : allowed + toSpinUp;
    motor.step(transmission.isShifting ? blip : wanted, maxTorque, dtS);
    const closed = isManual
      ? 1 - controls.clutch
      : automaticEngagement(
          motor.speed,
          motor.idle,
          Math.min(engagementSpeed, Math.max(1.3 * motor.idle, 2 * engagementSpeed - 2 * transmission.speed)),
        );
    for (const differential of this.differentials) differential.begin(lock(differential));
    this.clutch.engage(isOpen ? 0 : closed, motor.idle > 0 ? allowed : NO_LIMIT, dtS);
  }

  solve(): void {
    this.clutch.solve();
    for (const { plates } of this.differentials) plates.solve();
  }
}
