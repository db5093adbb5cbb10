import * as z from "zod";
import { check, InputError, parseJsonFile } from "../../frame/index.js";
import { coordinate, flowSchema } from "../flow-field/schema.js";

/** Vehicles for each kilometre of driving lane. */
export const BUSY_PER_KM = 15;
const seconds = z.number().min(0);
const count = z.int().min(0).max(1_000_000);
const name = z.string().min(1);

/** A road's or a lane's id, or a point near a lane. */
const placeSchema = z.union([name, z.tuple([coordinate, coordinate])], "expected a road's id, a lane's id or [x, y]");
export type PlaceName = z.output<typeof placeSchema>;

const splineSchema = z.strictObject({
  id: z.string().regex(/^\w[\w.-]*$/, "expected letters, digits, _, . or -"),
  points: z.array(z.tuple([coordinate, coordinate, coordinate.optional()])).min(2),
  lanes: z.int().min(1).max(8).default(1),
  width: z.number().min(2.6).max(6).default(3.5),
  speed: z.number().positive().max(100).default(13.89),
  twoWay: z.boolean().default(false),
  closed: z.boolean().default(false),
});
const connectionSchema = z.strictObject({
  from: name,
  to: z.union([name.transform((id) => [id]), z.array(name)], "expected a spline's id, or a list of them"),
  fromLane: z.int().min(0).default(0),
  toLane: z.int().min(0).default(0),
  sign: z.enum(["stop", "give-way"]).optional(),
});
const splineRoadSchema = z.strictObject({
  splines: z.array(splineSchema).min(1),
  connections: z.array(connectionSchema).default([]),
  leftHand: z.boolean().default(false),
});
export type SplineRoad = z.output<typeof splineRoadSchema>;

const driverSchema = z.strictObject({
  desiredSpeed: z.number().positive().max(100),
  timeGap: z.number().min(0.5).max(10),
  minGap: z.number().min(0.5).max(20),
  acceleration: z.number().min(0.1).max(10),
  braking: z.number().min(0.5).max(4),
  politeness: z.number().min(0).max(1),
  spread: z.number().min(0).max(0.5),
});
const thresholdsSchema = z.strictObject({
  overtakeDeficit: z.number().min(0),
  obstacleDistanceM: z.number().min(0),
  sirenDistanceM: z.number().min(0),
  acceptedGapS: seconds,
  patienceS: seconds,
  stopS: seconds,
});
const vehicleFields = {
  definition: name,
  trailer: name.optional(),
  tree: name.default("default"),
  siren: z.boolean().optional(),
  driver: driverSchema.partial().optional(),
};
export type VehicleEntry = z.output<z.ZodObject<typeof vehicleFields>>;

const eventSchema = z
  .strictObject({
    at: seconds,
    close: placeSchema.optional(),
    obstacle: placeSchema.optional(),
    until: seconds.optional(),
    vehicles: count.optional(),
  })
  .refine(
    ({ close, obstacle, vehicles }) => [close, obstacle, vehicles].filter((one) => one !== undefined).length === 1,
    "expected exactly one of close, obstacle and vehicles",
  )
  .refine(({ at, until }) => until === undefined || until > at, { path: ["until"], error: "must be later than at" });

const physicsSchema = z.strictObject({
  focus: z.tuple([coordinate, coordinate, coordinate.optional()]).optional(),
  fullM: z.number().min(0).default(60),
  lightM: z.number().min(0).default(250),
  mostFull: z.int().min(0).max(1000).default(16),
  mostLight: count.default(200),
});
export const DEFAULT_BUDGET = physicsSchema.parse({});

export const scenarioSchema = z
  .strictObject({
    roadstageScenario: z.literal(1, "this version of Roadstage reads version 1"),
    description: z.string().optional(),
    road: name.optional(),
    waypoints: splineRoadSchema.optional(),
    scenery: z.array(name).default([]),
    seed: z.int().default(1),
    step: z.number().min(0.001).max(1).default(0.1),
    duration: seconds.default(60),
    vehicles: count.optional(),
    density: z.number().min(0).optional(),
    pedestrians: count.optional(),
    flow: flowSchema.optional(),
    lateralAcceleration: z.number().positive().default(2.5),
    driver: driverSchema.partial().optional(),
    fleet: z
      .array(z.strictObject({ ...vehicleFields, share: z.number().positive().default(1) }))
      .min(1)
      .optional(),
    trees: z
      .record(name, z.strictObject({ root: z.unknown().optional(), thresholds: thresholdsSchema.partial().optional() }))
      .default({}),
    routes: z
      .array(
        z.strictObject({
          ...vehicleFields,
          name,
          from: placeSchema,
          to: placeSchema,
          at: seconds.default(0),
          every: z.number().min(0.5).optional(),
        }),
      )
      .default([]),
    events: z.array(eventSchema).default([]),
    physics: physicsSchema.optional(),
  })
  .refine(({ vehicles, density }) => vehicles === undefined || density === undefined, {
    path: ["density"],
    error: "give either vehicles or density, not both",
  });
export type Scenario = z.output<typeof scenarioSchema>;

/** The scenario for a road alone: the default fleet, at a busy density. */
export const plainScenario = (fields: object = {}): Scenario =>
  check(scenarioSchema, { roadstageScenario: 1, ...fields });

/** Judges by a file's first characters. */
export const isScenario = (head: string): boolean =>
  /(^|[\s{,])"roadstageScenario"\s*:/.test(head) && !head.includes("\0");

export function parseScenario(text: string): Scenario {
  const scenario = check(scenarioSchema, parseJsonFile(text));
  if (!scenario.road === !scenario.waypoints) throw new InputError("road: give either a road file, or waypoints");
  return scenario;
}
