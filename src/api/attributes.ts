import * as z from "zod";
import type { AttributeKind } from "../frame/index.js";

/** What a whole run says of one attribute, so that its colours mean the same at every time. */
export interface AttributeSummary {
  name: string;
  kind: AttributeKind;
  /** Of a number. */
  min?: number;
  max?: number;
  /** Of a text: its first few values, in the order in which they came. */
  texts?: string[];
}

/** Seconds for which a vehicle has stood. It is worked out from the speeds, and offered where no source gives a wait. */
export const STANDING_TIME = "standingTime";
/** TraCI's name, FCD's, and ours. */
export const WAIT_NAMES = ["waitingTime", "waiting", STANDING_TIME] as const;

/** A scene has only the attributes that are asked for, as a city's would outweigh its poses. */
export const wantedSchema = z.object({
  attributes: z.union([z.literal("all"), z.array(z.string())]).optional(),
  /** The key of a vehicle of which all are wanted. */
  vehicle: z.string().optional(),
});
export type Wanted = z.output<typeof wantedSchema>;

/** Only of names that are SUMO's or ours alone. Anybody's `distance` may be in feet. */
const UNITS = new Map([
  ...[...WAIT_NAMES, "accumulatedWaitingTime", "timeLoss"].map((name) => [name, "s"] as const),
  ...["leaderGap", "posLat"].map((name) => [name, "m"] as const),
  ["leaderSpeed", "m/s"],
  ["acceleration", "m/s²"],
]);

export const unitOf = (name: string): string | undefined => UNITS.get(name);
