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

export interface EventCounts {
  /** From 0 to 1. */
  progress: number;
  /** By controller, and then by kind. A kind that did not occur is left out. */
  counts: Record<string, Record<string, number>>;
}
