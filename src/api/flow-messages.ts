import * as z from "zod";

const point = { x: z.number(), y: z.number() };

const flowViewSchema = z.object({
  directions: z.boolean(),
  cells: z.boolean(),
  /** The one height that is shown, if not all. */
  cutZ: z.number().optional(),
  /** The square that is looked at: its middle, and half of its side. */
  ...point,
  reach: z.number().positive(),
});
export type FlowView = z.output<typeof flowViewSchema>;

/** To the flow field of the internal simulator. */
export const FLOW_COMMANDS = [
  /** With no `z`, a little above the ground. `adds` keeps the targets that there are. */
  z.object({ command: z.literal("flow-target"), ...point, z: z.number().optional(), adds: z.boolean().optional() }),
  z.object({ command: z.literal("flow-random-target") }),
  z.object({ command: z.literal("flow-spawn") }),
  z.object({ command: z.literal("flow-remove") }),
  /** Moves the user's block there, or with no place takes it away. */
  z.object({ command: z.literal("flow-block"), at: z.object(point).optional() }),
  /** The vehicle whose sound is traced. With no name, none. */
  z.object({ command: z.literal("flow-sound"), name: z.string().optional() }),
  z.object({ command: z.literal("flow-view"), view: flowViewSchema }),
] as const;

/** `arrows` and `boxes` are 16-bit integers in base64, which count `unitM` from `origin`. */
export interface FlowOverlay {
  origin: number[];
  unitM: number;
  /** Seven each: the middle, the direction times 1,000, and the path's length in metres or else -1. */
  arrows: string;
  arrowM: number;
  /** The longest of the sound's paths. */
  longestM: number;
  /** Seven each: two corners, and 1 if impassable or 0 if rough. */
  boxes: string;
}

/** Points are x, y and z in the road's coordinates. */
export interface FlowStatus {
  kind: "drones" | "crowd";
  agents: number;
  arrived: number;
  /** How many have no way to a target, and where the first of them are. */
  stranded: number;
  strandedAt: number[][];
  targets: number[][];
  arrivalM: number;
  /** The solid volumes that are not part of the scenery, by two corners. */
  blocks: number[][];
  hasOwnBlock: boolean;
  isComputing: boolean;
  minZ: number;
  maxZ: number;
  cellM: number;
  soundOf: string | undefined;
  overlay: FlowOverlay | undefined;
}

export const packIntegers = (values: readonly number[]): string =>
  btoa(Array.from(new Uint8Array(Int16Array.from(values).buffer), (byte) => String.fromCharCode(byte)).join(""));

export const unpackIntegers = (text: string): Int16Array =>
  new Int16Array(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer);
