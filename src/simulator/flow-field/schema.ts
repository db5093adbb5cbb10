import * as z from "zod";

/** Metres. */
export const coordinate = z.number().min(-1e8).max(1e8);
const point = z.tuple([coordinate, coordinate, coordinate.optional()], "expected [x, y] or [x, y, z]");
const corner = z.tuple([coordinate, coordinate], "expected [x, y]");
export const MAX_AGENTS = 100_000;

const markedSchema = z
  .strictObject({
    from: point,
    to: point,
    cost: z.int().min(2).max(250).optional(),
    at: z.number().min(0).default(0),
    until: z.number().optional(),
  })
  .refine(({ at, until }) => until === undefined || until > at, { path: ["until"], error: "must be later than at" });

/** A scenario's `flow`. */
export const flowSchema = z.strictObject({
  kind: z.enum(["drones", "crowd"]),
  definition: z.string().min(1).optional(),
  agents: z.int().min(0).max(MAX_AGENTS).default(200),
  speed: z.number().min(0.1).max(30).optional(),
  replace: z.boolean().default(true),
  targets: z.array(point).default([]),
  area: z
    .tuple([corner, corner], "expected two corners, each [x, y]")
    .refine(([a, b]) => a[0] !== b[0] && a[1] !== b[1], "the corners must differ in x and in y")
    .optional(),
  cell: z.number().min(0.1).max(1e5).optional(),
  height: z.number().min(10).max(1e4).default(60),
  volumes: z.array(markedSchema).default([]),
});
export type FlowSettings = z.output<typeof flowSchema>;
