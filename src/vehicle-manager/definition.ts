import type { BoundingBox, VehicleClass } from "../frame/index.js";

/** One row of the definition table. */
export interface Definition {
  readonly line: number;
  readonly name: string;
  readonly asset: string;
  readonly class?: VehicleClass;
  readonly aliases: readonly string[];
  readonly boundingBox: BoundingBox;
  readonly color?: string;
  /** Degrees anticlockwise, seen from above, to turn a glTF model so that it faces forward. */
  readonly turn?: number;
  readonly physics?: string;
  readonly powerKw?: number;
  readonly massKg?: number;
  /** Its share among the rows that have a weight and one of its aliases. At 0, only its name gives it. */
  readonly weight?: number;
}
