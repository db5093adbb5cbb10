import * as z from "zod";
import { check, parseJson } from "../../frame/index.js";

const between = (low: number, high: number) => z.number().min(low).max(high);
const curve = (mostX: number, mostY: number) =>
  z
    .array(z.tuple([between(0, mostX), between(0, mostY)]))
    .min(2)
    .refine(
      (points) => points.every(([x], at) => at === 0 || x > points[at - 1]![0]),
      "the curve is out of order: each point's first number must be above the one before",
    )
    .refine((points) => points.some(([x, y]) => x > 0 && y > 0), "the curve never rises above zero");
const friction = curve(10, 3).refine(([first]) => first?.[0] === 0 && first[1] === 0, "the curve must start at [0, 0]");

export const LOCKS = ["open", "limited-slip", "locked"] as const;
const differential = z.enum(LOCKS);

const tyreSchema = z.strictObject({
  longitudinal: friction,
  lateral: friction,
  rollingResistance: between(0, 0.2),
});
const axleSchema = z.strictObject({
  at: between(-0.5, 0.5),
  wheels: z.strictObject({
    count: z.literal([1, 2]),
    radius: between(0.1, 1.5),
    inertia: between(0.1, 200),
    tyre: z.string(),
  }),
  steering: between(-1, 1).default(0),
  differential: differential.optional(),
  suspension: z.strictObject({ frequency: between(0.5, 3), damping: between(0.1, 1), travel: between(0.03, 0.5) }),
  antiRollBar: between(0, 3).default(0),
  brake: between(0, 5),
  handbrake: between(0, 5).default(0),
});
const body = {
  centreOfMass: z.strictObject({ at: between(-0.4, 0.4), height: between(0.05, 0.7) }),
  axles: z.array(axleSchema).min(1, "a build needs at least one axle").max(8),
};

const buildSchema = z
  .strictObject({
    roadstageBuild: z.literal(1, "this version of Roadstage reads version 1"),
    massKg: between(50, 200_000),
    dragCoefficient: between(0, 2),
    leans: z.boolean().default(false),
    ...body,
    tyres: z.record(z.string(), tyreSchema),
    motor: z.strictObject({
      kind: z.enum(["combustion", "electric"]),
      torque: curve(30_000, 50_000),
      idleRpm: between(0, 3000).default(0),
      inertia: between(0.005, 20),
      limitKmh: between(5, 600).optional(),
    }),
    transmission: z.strictObject({
      kind: z.enum(["automatic", "manual"]),
      gears: z
        .array(between(0.1, 50))
        .min(1)
        .refine((gears) => gears.every((gear, at) => at === 0 || gear < gears[at - 1]!), "the gears are out of order"),
      finalDrive: between(0.1, 50),
      efficiency: between(0.3, 1),
      shiftS: between(0, 3),
    }),
    centreDifferential: differential.default("open"),
    trailer: z.strictObject({ definition: z.string().min(1), massShare: between(0.05, 0.9), ...body }).optional(),
  })
  .superRefine(({ axles, trailer, tyres, centreOfMass, motor, leans }, context) => {
    const fault = (message: string, ...path: (string | number)[]) =>
      context.addIssue({ code: "custom", message, path });
    for (const [path, list] of [
      [["axles"], axles],
      [["trailer", "axles"], trailer?.axles ?? []],
    ] as const) {
      list.forEach(({ wheels: { tyre } }, at) => {
        if (!Object.hasOwn(tyres, tyre)) fault(`\`tyres\` has no tyre "${tyre}"`, ...path, at, "wheels", "tyre");
      });
    }
    if (axles.length === 0) return;
    if (!axles.some(({ at }) => at > centreOfMass.at) || !axles.some(({ at }) => at < centreOfMass.at))
      fault("it must lie between two axles", "centreOfMass", "at");
    if (trailer?.axles.some(({ at }) => at >= trailer.centreOfMass.at))
      fault("it must lie ahead of the trailer's axles", "trailer", "centreOfMass", "at");
    if (!axles.some((axle) => axle.differential)) fault("no axle is driven: give one a `differential`", "axles");
    if (!axles.some((axle) => axle.steering > 0)) fault("no axle steers: give the front one `steering`", "axles");
    if (!leans && axles.every(({ wheels }) => wheels.count === 1)) fault("a single track must lean", "leans");
    if (motor.kind === "combustion" && !(motor.idleRpm >= 100 && 2 * motor.idleRpm <= (motor.torque.at(-1)?.[0] ?? 0)))
      fault("an engine idles between 100 rpm and half of its curve's end", "motor", "idleRpm");
  });

/** The data from which a vehicle is assembled. docs/reference/physics.md gives each key's meaning. */
export type Build = z.output<typeof buildSchema>;
export type AxleData = Build["axles"][number];
export type BodyData = Pick<Build, "centreOfMass" | "axles">;
export type Lock = (typeof LOCKS)[number];

export const parseBuild = (text: string): Build => check(buildSchema, parseJson(text));
