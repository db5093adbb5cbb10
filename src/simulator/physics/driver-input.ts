import type { Dashboard, SimulatorCommand } from "../../api/index.js";
import { releasedControls } from "./controls.js";
import { RPM } from "./design.js";
import { GRAVITY, toward } from "./vector.js";
import type { Vehicle } from "./vehicle.js";

/** Full steering input gives this lateral acceleration in g, so that an on/off key is usable at any speed. */
const MAX_LATERAL_G = 1.2;
/** How fast the steering moves away from the centre, and back, in full inputs a second. */
const [STEER_RATE, RETURN_RATE] = [2.5, 5];
/** m/s below which the vehicle counts as stopped. */
const STOPPED_SPEED = 0.3;

/** Turns the user's input into a vehicle's controls. */
export class DriverInput {
  private input = releasedControls();
  private steer = 0;
  /** The pedals that went down since the last step. */
  private readonly newlyPressed = { throttle: false, brake: false };
  private isHolding = false;

  constructor(
    readonly name: string,
    readonly vehicle: Vehicle,
  ) {}

  command(command: SimulatorCommand): void {
    const { settings, drivetrain } = this.vehicle;
    if (command.command === "controls") {
      for (const pedal of ["throttle", "brake"] as const)
        this.newlyPressed[pedal] ||= command[pedal] > 0 && this.input[pedal] === 0;
      this.input = command;
    } else if (command.command === "settings") Object.assign(settings, command.settings);
    else if (command.command === "shift") {
      if (settings.gearbox === "automatic") settings.gearbox = "sequential";
      drivetrain.transmission.select(drivetrain.transmission.gear + command.by);
    }
  }

  step(dtS: number): void {
    const { input, vehicle } = this;
    const { controls, design, speed } = vehicle;
    const { transmission } = vehicle.drivetrain;
    const isAutomatic = vehicle.settings.gearbox === "automatic";
    if (isAutomatic) this.selectDirection();
    this.newlyPressed.throttle = this.newlyPressed.brake = false;
    const isSwapped = isAutomatic && transmission.gear < 0;
    controls.throttle = isSwapped ? input.brake : input.throttle;
    this.isHolding = isAutomatic && this.needsHillHold();
    controls.brake = this.isHolding ? 1 : isSwapped ? input.throttle : input.brake;
    controls.handbrake = input.handbrake;
    controls.clutch = input.clutch;
    this.steer = toward(this.steer, input.steer, (input.steer * this.steer > 0 ? STEER_RATE : RETURN_RATE) * dtS);
    const useful = (design.wheelbase * MAX_LATERAL_G * GRAVITY) / Math.max(1, speed ** 2) + 0.02;
    controls.steer = this.steer * Math.min(1, useful / design.lock);
  }

  /**
   * With an automatic, a new press of the brake pedal at a standstill selects reverse, in which the pedals swap.
   * A pedal that was held down while the vehicle stopped only keeps it stopped.
   */
  private selectDirection(): void {
    const { input, newlyPressed, vehicle } = this;
    const { transmission } = vehicle.drivetrain;
    if (transmission.gear === 0) transmission.select(1);
    if (Math.abs(vehicle.speed) >= STOPPED_SPEED) return;
    if (newlyPressed.brake && input.brake > input.throttle && !input.handbrake) transmission.select(-1);
    else if (newlyPressed.throttle && input.throttle > input.brake && transmission.gear < 0) transmission.select(1);
  }

  /** The brakes hold a stopped vehicle until the throttle is down and the drive force outweighs the slope. */
  private needsHillHold(): boolean {
    const { controls, speed, drivetrain, design, poses } = this.vehicle;
    if (Math.abs(speed) >= STOPPED_SPEED) return false;
    if (controls.throttle === 0) return true;
    const direction = Math.sign(drivetrain.transmission.gear);
    // Pitch is positive with the nose down.
    const slopeForce = -direction * design.massKg * GRAVITY * Math.sin(poses[0]!.pitch);
    return (this.isHolding || direction * speed < 0) && drivetrain.driveForce < slopeForce;
  }

  dashboard(): Dashboard {
    const { speed, drivetrain, settings, controls, axles, design } = this.vehicle;
    const { motor, transmission } = drivetrain;
    return {
      name: this.name,
      speed,
      rpm: Math.abs(motor.speed) / RPM,
      redLineRpm: motor.redLine / RPM,
      gear: transmission.gear,
      throttle: controls.throttle,
      isElectric: design.build.motor.kind === "electric",
      isStalled: motor.isStalled,
      settings,
      axles: axles.map(({ wheels }) => wheels.map(({ load, slip }) => ({ load, slip }))),
    };
  }
}
