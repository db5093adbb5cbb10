import * as z from "zod";

/** The gravest first. A player may also send kinds of its own. */
export const EVENT_KINDS = [
  "collision",
  "overlap",
  "ttc",
  "pet",
  "braking",
  "stuck",
  "teleport",
  "warning",
  "story",
  "note",
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** The kinds that take long to find, and are looked for only when someone asks. */
export const CONFLICT_KINDS: readonly string[] = ["ttc", "pet"] satisfies EventKind[];

/** Seconds. A value under its threshold is a conflict. */
export const thresholdsSchema = z.object({ ttc: z.number().positive(), pet: z.number().positive() });
export type Thresholds = z.output<typeof thresholdsSchema>;

/** Those of SUMO's SSM device. The viewer searches up to these, and can list fewer. */
export const DEFAULT_THRESHOLDS: Thresholds = { ttc: 3, pet: 2 };
/** What safety studies usually take for critical. */
export const CRITICAL_THRESHOLDS: Thresholds = { ttc: 1.5, pet: 1.5 };

export const comparedEventsRequestSchema = z.object({
  /** The controllers of each. */
  sides: z.array(z.array(z.string())),
  span: z.object({ begin: z.number(), end: z.number() }).optional(),
  thresholds: thresholdsSchema.optional(),
});
export type ComparedEventsRequest = z.output<typeof comparedEventsRequestSchema>;

/** One figure for each side, all from the same kind of source. */
export interface ComparedCounts {
  counts: number[];
  /** Whether SUMO's own files count too, as they do when each side has one. */
  withFiles: boolean;
  /** Where only one side has such a file: that side, and its count with the file. */
  leftOut?: { side: number; count: number };
}

export interface ComparedEvents {
  progress: number;
  conflicts: ComparedCounts;
  collisions: ComparedCounts;
}

export interface EventCounts {
  /** From 0 to 1. */
  progress: number;
  /** By controller, and then by kind. A kind that did not occur is left out. */
  counts: Record<string, Record<string, number>>;
}

/** Its times are on the scene's clock, and its position is on the drawn road. */
export interface ListedEvent {
  /** It stays the same for as long as the event does. */
  id: string;
  controller: string;
  kind: string;
  time: number;
  end?: number;
  /** Their keys. */
  vehicles: string[];
  position?: [x: number, y: number, z: number];
  value?: number;
  text?: string;
  /** Its file or player, where there are several. */
  run?: string;
  /** Set for a note of the user's own, which can be changed. */
  note?: number;
}

/** It keeps the events of the other kinds that hold each word of `text`, and of the conflicts those under `thresholds`. */
export const eventFilterSchema = z.object({
  hidden: z.array(z.string()).default([]),
  text: z.string().default(""),
  thresholds: thresholdsSchema.optional(),
});
export type EventFilter = z.output<typeof eventFilterSchema>;

/** `gravity` is by kind, and within a kind the worst first. */
export const eventOrderSchema = z.enum(["time", "gravity"]);
export type EventOrder = z.output<typeof eventOrderSchema>;

/**
 * What is to be looked for, for the next two seconds. `others` leaves out the conflicts. So does `quietly`, which
 * also takes only a small share of the time.
 */
export const eventWorkSchema = z.enum(["none", "quietly", "others", "all"]);
export type EventWork = z.output<typeof eventWorkSchema>;

export interface EventSummary {
  /** It changes when the events do. */
  revision: number;
  /** More has been found than is told here. Ask again. */
  isStale: boolean;
  /** From 0 to 1: how much of the run has been searched for conflicts too, and how much for the rest. */
  progress: { conflicts: number; others: number };
  /** Of the events that hold the filter's text, hidden or not. */
  byKind: [kind: string, count: number][];
  /** The same, whatever the text. */
  overall: [kind: string, count: number][];
  /** How many pass the filter. */
  total: number;
  /** For the time bar: the gravest of each short span, and how many that span has. */
  ticks: { event: ListedEvent; count: number }[];
  /** Whatever the filter. `times` has the first thousand. */
  collisions: { count: number; times: number[]; first?: ListedEvent; latest?: ListedEvent };
  /** Set while live players are paused at a collision. `at` is the last one for which they were. */
  pausing?: { at?: ListedEvent };
}

export const LONGEST_NOTE = 2000;

export const noteSchema = z.object({
  text: z.string().min(1).max(LONGEST_NOTE),
  /** On the scene's clock. The note goes to the step at or before it. */
  time: z.number(),
  /** A key. */
  vehicle: z.string().optional(),
  /** The key of a second one, as in a collision. */
  other: z.string().optional(),
  position: z.array(z.number().min(-1e8).max(1e8)).length(3).optional(),
});
export type NewNote = z.output<typeof noteSchema>;
