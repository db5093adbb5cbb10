import { type AttributeColumn, type AttributeValue, attributeColumn, type Frame } from "../../frame/index.js";
import { AttributeCells, type CellAttribute } from "../attribute-cells.js";
import { SUMO_INVALID } from "./vehicle-type.js";

/** Ids and words, which stay text even where they consist of digits. */
const TEXTS = new Set("lane edge leaderid route eclass stage tag vehicle line speedvec accelerationvec".split(" "));

export interface FcdAttribute extends CellAttribute {
  /** In the step that is open, once that has a value. */
  column: AttributeColumn | undefined;
}

/** All of a log's attributes that are no part of the pose. */
export class FcdAttributes {
  readonly cells = new AttributeCells();
  private readonly byName = new Map<string, FcdAttribute | undefined>();
  private frame!: Frame;

  /** Undefined for one that is past the limit. */
  named(name: string): FcdAttribute | undefined {
    if (!this.byName.has(name)) {
      const kind = TEXTS.has(name.toLowerCase()) ? "text" : undefined;
      this.byName.set(name, name && this.cells.admits(name) ? { name, kind, column: undefined } : undefined);
    }
    return this.byName.get(name);
  }

  begin(frame: Frame): void {
    this.frame = frame;
    for (const attribute of this.byName.values()) if (attribute) attribute.column = undefined;
  }

  /** The value is of the attribute's kind. */
  set(attribute: FcdAttribute, slot: number, value: AttributeValue): void {
    if (value === SUMO_INVALID || value === "") return;
    attribute.column ??= attributeColumn(this.frame, attribute.name, attribute.kind!);
    attribute.column.values[slot] = typeof value === "boolean" ? Number(value) : value;
  }

  setFromText(attribute: FcdAttribute, slot: number, text: string): void {
    const value = this.cells.valueOf(attribute, text, this.frame.names[slot]!);
    if (value !== undefined) this.set(attribute, slot, value);
  }
}
