import * as z from "zod";
import type { CaptureJob } from "./capture-job.js";

/** The part of a run that a shared page holds. By default, all of it. */
export const cutSchema = z.object({
  /** On the scene's clock. */
  from: z.number().optional(),
  to: z.number().optional(),
  /** The least seconds between two samples of a vehicle. */
  step: z.number().positive().optional(),
  /** West, south, east and north, in the drawn road's coordinates. */
  area: z.tuple([z.number(), z.number(), z.number(), z.number()]).optional(),
});
export type Cut = z.output<typeof cutSchema>;

/** How a shared page opens: as a picture would be taken, and with `at` paused there. */
export type FirstView = Omit<CaptureJob, "times" | "width" | "height"> & { at?: number; selected?: string };

/** The first view goes only into the page, which is the one that sent it. */
export const shareRequestSchema = z.object({
  cut: cutSchema,
  first: z.custom<FirstView>((value) => value instanceof Object),
});
export type ShareRequest = z.output<typeof shareRequestSchema>;

export interface PageSize {
  /** An estimate, of the whole file. */
  bytes: number;
  /** Set if it is too large: what would fit. */
  tooLarge?: { step?: number; to?: number; why: string };
}

/** The coarser steps that are offered. */
export const STEPS_S = [0.2, 0.5, 1, 2, 5, 10, 30, 60];
