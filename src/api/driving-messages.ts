import * as z from "zod";

/** The controller of the user's own vehicle in another player's run. */
export const DRIVER = "driver";

const pedal = z.number().min(0).max(1);
const coordinate = z.number().min(-1e8).max(1e8);

const settingsSchema = z.object({
  /** A sequential gearbox is shifted by hand, and works its clutch by itself. */
  gearbox: z.enum(["automatic", "sequential", "manual"]),
  abs: z.boolean(),
  tractionControl: z.boolean(),
  differential: z.enum(["as-built", "open", "limited-slip", "locked"]),
});
export type DrivingSettings = z.output<typeof settingsSchema>;

export const DRIVING_COMMANDS = [
  /** Where the levels of detail are measured from. */
  z.object({ command: z.literal("camera"), x: coordinate, y: coordinate, z: coordinate }),
  /** Takes over the named vehicle. With no name, adds one on the lane nearest to the point. */
  z.object({ command: z.literal("take-wheel"), name: z.string().optional(), x: coordinate, y: coordinate }),
  z.object({ command: z.literal("leave-wheel") }),
  /** `steer` is positive to the left. */
  z.object({
    command: z.literal("controls"),
    throttle: pedal,
    brake: pedal,
    handbrake: pedal,
    clutch: pedal,
    steer: z.number().min(-1).max(1),
  }),
  z.object({ command: z.literal("shift"), by: z.literal([1, -1]) }),
  z.object({ command: z.literal("settings"), settings: settingsSchema.partial() }),
] as const;

export interface Dashboard {
  name: string;
  /** m/s. */
  speed: number;
  rpm: number;
  redLineRpm: number;
  /** 0 is neutral, and -1 reverse. */
  gear: number;
  throttle: number;
  isElectric: boolean;
  isStalled: boolean;
  settings: DrivingSettings;
  /** Axle by axle from the front, left first. Loads are newtons; a slip of 1 is a locked wheel's. */
  axles: { load: number; slip: number }[][];
}

export interface PhysicsStatus {
  /** The names of the vehicles at each level. All others are kinematic. */
  full: string[];
  light: string[];
  driven?: Dashboard;
}
