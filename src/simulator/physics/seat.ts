import type { Dashboard, SimulatorCommand } from "../../api/index.js";
import { released } from "./controls.js";
import { RPM } from "./design.js";
import { GRAVITY, toward } from "./vector.js";
import type { Vehicle } from "./vehicle.js";

/** Full steering asks for this many g, so that a key, which is all or nothing, can be used at any speed. */
const MOST_LATERAL_G = 1.2;
/** Shares of that in a second. */
const [TURNS_IN, RETURNS] = [2.5, 5];

/** Between the user's hands and a vehicle's controls. */
export class Seat {
  private input = released();
  private steer = 0;

  constructor(
    readonly name: string,
    readonly vehicle: Vehicle,
  ) {}

  command(command: SimulatorCommand): void {
    const { settings, drivetrain } = this.vehicle;
    if (command.command === "controls") this.input = command;
    else if (command.command === "settings") Object.assign(settings, command.settings);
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
    // With an automatic, the brake pedal at rest selects reverse, and then the pedals swap.
    if (isAutomatic && Math.abs(speed) < 0.3 && input.throttle !== input.brake) {
      if (input.brake > input.throttle && !input.handbrake) transmission.select(-1);
      else if (transmission.gear < 1) transmission.select(1);
    } else if (isAutomatic && transmission.gear === 0) transmission.select(1);
    const isSwapped = isAutomatic && transmission.gear < 0;
    controls.throttle = isSwapped ? input.brake : input.throttle;
    controls.brake = isSwapped ? input.throttle : input.brake;
    controls.handbrake = input.handbrake;
    controls.clutch = input.clutch;
    this.steer = toward(this.steer, input.steer, (input.steer * this.steer > 0 ? TURNS_IN : RETURNS) * dtS);
    const useful = (design.wheelbase * MOST_LATERAL_G * GRAVITY) / Math.max(1, speed ** 2) + 0.02;
    controls.steer = this.steer * Math.min(1, useful / design.lock);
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
