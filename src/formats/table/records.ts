import { attributeColumn, type Frame, type VehicleDescription } from "../../frame/index.js";
import type { AttributeColumns } from "./attribute-columns.js";
import type { Plan } from "./plan.js";

/** Where a record has what every row gives. */
export enum At {
  TIME = 0,
  VEHICLE = 1,
  DESCRIPTION = 2,
  X = 3,
  Y = 4,
}

/** Beside the bits of `FLAG`. */
export const REMOVED = 256;

export interface TableVehicle {
  /** Its place in `Records.vehicles`. */
  index: number;
  name: string;
  /** Its name's cell, as written. */
  cell: string;
  /** The cells that its description was last read from, and that one's place in `Records.descriptions`. */
  describedBy: string[];
  description: number;
  /** Its first time in this episode, and its latest, in the file's order. */
  first: number;
  last: number;
  episode: object | undefined;
  /** The vehicle of the row after its own last one. A file keeps its order, so this spares most look-ups. */
  follower: TableVehicle | undefined;
  /** The frame that it was last put into, by its number, and its slot there. */
  frame: number;
  slot: number;
}

/** A row is kept as a record of numbers, which has room only for what its table has. Texts are kept here, by number. */
export class Records {
  readonly vehicles: TableVehicle[] = [];
  readonly descriptions: VehicleDescription[] = [];
  readonly texts: string[] = [];
  /** Where a record has each of these, or -1. `direction` is as the file gives it. */
  readonly at: Record<"z" | "direction" | "speed" | "acceleration" | "pitch" | "roll" | "steering" | "flags", number>;
  readonly firstAttribute: number;
  readonly width: number;
  private readonly codes = new Map<string, number>();
  private readonly places = new Map<VehicleDescription, number>();

  constructor(
    { columns, layout }: Plan,
    readonly attributes: AttributeColumns,
  ) {
    let width = At.Y + 1;
    const room = (isNeeded: unknown) => (isNeeded ? width++ : -1);
    const hasVelocity = columns.vx && columns.vy;
    this.at = {
      z: room(columns.z),
      direction: room(columns.heading ?? columns.angle ?? (layout && hasVelocity)),
      speed: room(columns.speed ?? hasVelocity),
      acceleration: room(columns.acceleration),
      pitch: room(columns.pitch),
      roll: room(columns.roll),
      steering: room(columns.steering),
      flags: room(columns.lights ?? columns.teleported ?? columns.removed),
    };
    this.firstAttribute = width;
    this.width = width + attributes.columns.length;
  }

  codeOf(text: string): number {
    let code = this.codes.get(text);
    if (code === undefined) {
      code = this.texts.push(structuredClone(text)) - 1;
      this.codes.set(this.texts[code]!, code);
    }
    return code;
  }

  placeOf(description: VehicleDescription): number {
    if (!this.places.has(description)) this.places.set(description, this.descriptions.push(description) - 1);
    return this.places.get(description)!;
  }

  copyAttributes(values: Float64Array, at: number, frame: Frame, slot: number): void {
    const { columns } = this.attributes;
    for (let index = 0; index < columns.length; index++) {
      const [value, { name, kind }] = [values[at + this.firstAttribute + index]!, columns[index]!];
      const column = Number.isNaN(value) ? frame.attributes?.get(name) : attributeColumn(frame, name, kind!);
      if (column) column.values[slot] = kind === "text" ? this.texts[value] : value;
    }
  }
}
