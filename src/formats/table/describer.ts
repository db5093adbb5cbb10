import {
  describe,
  describeUpdate,
  InputError,
  parseJson,
  parsePayload,
  printed,
  type ReadItem,
  type VehicleDataUpdate,
  type VehicleDescription,
  vehicleClassOf,
} from "../../frame/index.js";
import { firstFew, type Row } from "../../text/index.js";
import type { SumoTypes } from "../sumo/types.js";
import { badCell, flagOf, listOf, numberIn, textIn, withoutPoint } from "./cells.js";
import type { Column } from "./columns.js";
import { CARLA_BLUEPRINT, type Plan, type Spelling } from "./plan.js";

const DESCRIBING = [
  "type",
  "class",
  "length",
  "width",
  "height",
  "color",
  "tags",
  "anchor",
  "ghost",
  "carriages",
] as const;
const OBSTACLE = { length: 0.6, width: 0.6, height: 1 };
const LONGEST_M = 1e5;

const CAUSES = {
  type: "is too long",
  class: "is too long",
  color: "is no colour; write it as #rrggbb",
  tags: "holds too many tags",
  anchor: "is none of center, front and rear-axle",
  carriages: "does not give a locomotiveLength, a carriageLength and a carriageGap",
  lights: "names a light that is none of left, right, brake, head, reverse and beacon",
};

/** A cell's value as a message would give it. */
export function fieldOf<Key extends keyof typeof CAUSES>(
  key: Key,
  row: Row,
  column: Column | undefined,
): VehicleDataUpdate[Key] {
  const text = textIn(row, column);
  if (!text || (key === "carriages" && !text.startsWith("{"))) return undefined;
  try {
    const value = key === "tags" || key === "lights" ? listOf(text) : key === "carriages" ? parseJson(text) : text;
    return parsePayload({ name: "a", position: [0, 0], [key]: value }).vehicles![0]![key];
  } catch (error) {
    throw error instanceof InputError ? badCell(column!, text, CAUSES[key]) : error;
  }
}

/** Reads what a row says a vehicle is. */
export class Describer {
  /** The columns that it reads. While a vehicle's cells there stay the same, so does its description. */
  readonly indexes: number[];
  private readonly strangeClasses = new Set<string>();

  constructor(
    private readonly plan: Plan,
    private readonly spelling: Spelling,
    private readonly sumoTypes: SumoTypes,
    /** The user's, which beats a column. */
    private readonly anchor: VehicleDescription["anchor"],
  ) {
    this.indexes = DESCRIBING.flatMap((field) => plan.columns[field]?.index ?? []);
  }

  private sizeIn(row: Row, column: Column | undefined): number {
    const metres = column ? numberIn(row, column, this.spelling.mark) : Number.NaN;
    if (metres < 0 || metres > LONGEST_M)
      throw badCell(column!, row.cell(column!.index), metres < 0 ? "is below zero" : "is too large");
    return printed(metres);
  }

  /** What the row leaves out stays as `known` has it. */
  describe(row: Row, name: string, known: VehicleDescription | undefined): VehicleDescription {
    const { columns, layout, meta } = this.plan;
    const [type, word] = [
      fieldOf("type", row, columns.type),
      fieldOf("class", row, columns.class) ?? meta?.classes.get(name),
    ];
    const sizes = [columns.length, columns.width, columns.height].map((column) => this.sizeIn(row, column));
    const [length = 0, width = 0, height = 0] = sizes.map((size) => size || 0);
    const isObstacle = layout?.obstacles?.includes(type ?? "");
    const own = this.spelling.sumoSign && type ? this.sumoTypes.describe("vehicle", name, type) : undefined;
    const classOf = (text = "") =>
      layout?.classes && Object.hasOwn(layout.classes, withoutPoint(text))
        ? layout.classes[withoutPoint(text)]
        : vehicleClassOf(text);
    if (word && !classOf(word) && this.strangeClasses.size < 100) this.strangeClasses.add(word);
    const update: VehicleDataUpdate = {
      name,
      type,
      class: isObstacle
        ? "other"
        : (classOf(word) ?? word ?? (own ? undefined : classOf(CARLA_BLUEPRINT.exec(type ?? "")?.[1] ?? type))),
      boundingBox: !sizes.every(Number.isNaN) ? { length, width, height } : isObstacle ? OBSTACLE : undefined,
      color: fieldOf("color", row, columns.color),
      tags: fieldOf("tags", row, columns.tags),
      anchor: this.anchor ?? fieldOf("anchor", row, columns.anchor) ?? this.spelling.anchor,
      ghost: (columns.ghost && flagOf(textIn(row, columns.ghost), columns.ghost)) || undefined,
      carriages: fieldOf("carriages", row, columns.carriages),
    };
    return describeUpdate(update, known ?? own ?? describe({}));
  }

  warnings(): ReadItem[] {
    const list = firstFew([...this.strangeClasses].map((word) => `"${word}"`));
    const message = `${list} ${this.strangeClasses.size > 1 ? "are" : "is"} no class that Roadstage knows. Unless the definition table has a row of that name, the size decides the model`;
    return this.strangeClasses.size > 0 ? [{ kind: "warning", message }] : [];
  }
}
