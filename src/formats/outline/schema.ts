import * as z from "zod";
import { ATTRIBUTE_KINDS, frameHeaderSchema } from "../../frame/index.js";

/** A reader leaves an outline of any other version alone, and reads the frames. */
export const OUTLINE_VERSION = 1;

const count = z.number().int().min(0);
/** Where something lies in the file. Each kind of file gives the numbers a meaning of its own. */
const place = z.array(count);
export type Place = z.output<typeof place>;

const episodeSchema = z
  .object({
    /** Each with its first frame's time. */
    chunks: z.array(z.object({ time: z.number(), place })).min(1),
    end: z.number(),
    gaps: z.array(z.object({ from: z.number(), to: z.number() })),
    /** In one frame. */
    mostVehicles: count,
    hasShapes: z.boolean(),
    distant: z.base64().optional(),
  })
  .refine(({ chunks, end }) =>
    chunks.every(({ time }, at) => time <= end && (at === 0 || time > chunks[at - 1]!.time)),
  );

const attributeSchema = z.object({
  name: z.string(),
  kind: z.enum(ATTRIBUTE_KINDS),
  min: z.number().optional(),
  max: z.number().optional(),
  texts: z.array(z.string()).optional(),
});

const totalsSchema = z.object({
  frames: count,
  updates: count,
  vehicles: count,
  types: z.array(z.string()),
  hasSpeeds: z.boolean(),
  hasLights: z.boolean(),
  attributes: z.array(attributeSchema),
  /** A packed key frame. */
  sample: z.base64(),
});

const markSchema = z.object({
  kind: z.literal("mark"),
  header: frameHeaderSchema,
  episode: episodeSchema.optional(),
  totals: totalsSchema.optional(),
});

/** All that a run learns from reading a recording, but for its vehicles. The items are in the recording's order. */
export const outlineSchema = z.object({
  version: z.literal(OUTLINE_VERSION),
  items: z.array(
    z.discriminatedUnion("kind", [
      markSchema,
      z.object({ kind: z.literal("warning"), message: z.string() }),
      z.object({
        kind: z.literal("offset"),
        controller: z.string(),
        seconds: z.number(),
        held: z.boolean().optional(),
      }),
      z.object({ kind: z.enum(["road", "scenery", "side"]), controller: z.string(), place }),
    ]),
  ),
});
export type Outline = z.output<typeof outlineSchema>;
export type OutlineItem = Outline["items"][number];
export type OutlineMark = z.output<typeof markSchema>;
export type OutlineEpisode = z.output<typeof episodeSchema>;
