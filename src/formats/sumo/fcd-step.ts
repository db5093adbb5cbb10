import {
  addSlot,
  createFrame,
  type Frame,
  headingFromSumoAngle,
  LIMITS,
  RADIANS_PER_DEGREE,
  type ReadItem,
} from "../../frame/index.js";
import { firstFew } from "../../text/index.js";
import type { LogItem } from "../coordinates.js";
import { FcdAttributes } from "./fcd-attributes.js";
import type { SumoTypes } from "./types.js";
import { flagsFromSumoSignals, SUMO_INVALID, type SumoKind, sumoName } from "./vehicle-type.js";

/** The numbers of one FCD row, in SUMO's own units. A row is a Float64Array in this order, with NaN for "not given". */
export const FCD_NUMBERS = ["x", "y", "z", "angle", "slope", "speed", "acceleration", "signals"] as const;
enum At {
  X = 0,
  Y = 1,
  Z = 2,
  ANGLE = 3,
  SLOPE = 4,
  SPEED = 5,
  ACCELERATION = 6,
  SIGNALS = 7,
}

/** The lights show only some of the bits of `signals`, so that is an attribute too. */
export const isPoseOnly = (name: string): boolean =>
  name === "id" || name === "type" || (name !== "signals" && FCD_NUMBERS.some((number) => number === name));

const given = (value: number) => (value !== SUMO_INVALID && Math.abs(value) <= LIMITS.coordinate ? value : Number.NaN);

/** Why this row has no valid position, or undefined if it has one. */
export function rowFault(id: string, row: Float64Array): string | undefined {
  if (!id || id.length > LIMITS.nameLength - 10) return "the id is missing or too long";
  return Number.isNaN(given(row[At.X]!) + given(row[At.Y]!)) ? `"${id}" has no x and y` : undefined;
}

/** Writes one row into a slot, in our units. The position stays the front bumper's. */
export function writeSumoRow(row: Float64Array, frame: Frame, slot: number): void {
  frame.x[slot] = row[At.X]!;
  frame.y[slot] = row[At.Y]!;
  frame.z[slot] = given(row[At.Z]!) || 0;
  frame.heading[slot] = headingFromSumoAngle(given(row[At.ANGLE]!));
  // SUMO's slope is positive nose up.
  frame.pitch[slot] = -given(row[At.SLOPE]!) * RADIANS_PER_DEGREE || 0;
  frame.speed[slot] = given(row[At.SPEED]!);
  frame.acceleration[slot] = given(row[At.ACCELERATION]!);
  frame.flags[slot] = flagsFromSumoSignals(row[At.SIGNALS]!);
}

/** An empty frame with the last one's capacity. Its lists must be cut to length once it is filled. */
function frameAfter(last: Frame | undefined, controller: string, time: number): Frame {
  if (!last) return createFrame(controller, time, true);
  const frame = createFrame(controller, time, true, last.count + (last.count >> 4) + 1);
  return Object.assign(frame, { names: last.names.slice(), descriptions: last.descriptions.slice() });
}

/** Builds frames from FCD rows, whichever form they came in. */
export class FcdSteps {
  readonly attributes = new FcdAttributes();
  private frame: Frame | undefined;
  private transportables: number[] = [];
  private last: Frame | undefined;

  constructor(
    private readonly controller: string,
    private readonly types: SumoTypes,
  ) {}

  /** The time of the step that is open. */
  get time(): number | undefined {
    return this.frame?.time;
  }

  begin(time: number): void {
    this.frame = frameAfter(this.last, this.controller, time);
    this.transportables = [];
    this.attributes.begin(this.frame);
  }

  /** Gives the slot, for the row's attributes. */
  add(kind: SumoKind, id: string, typeId: string, row: Float64Array): number {
    const frame = this.frame!;
    const name = sumoName(kind, id);
    const slot = addSlot(frame, name, this.types.describe(kind, name, typeId));
    writeSumoRow(row, frame, slot);
    if (kind !== "vehicle") this.transportables.push(slot);
    return slot;
  }

  end(): LogItem {
    const frame = this.frame!;
    this.frame = undefined;
    this.last = frame;
    frame.names.length = frame.descriptions.length = frame.count;
    return { kind: "frame", frame, transportables: this.transportables };
  }

  warnings(): ReadItem[] {
    const missing = [...this.types.missing];
    if (missing.length === 0) return this.attributes.cells.warnings();
    const list = firstFew(missing.map((type) => `"${type}"`));
    const message = `FCD holds no sizes, and no vType was found for ${list}; the definition table's are used. Give --types with the route file or the .sumocfg`;
    return [...this.attributes.cells.warnings(), { kind: "warning", message }];
  }
}
