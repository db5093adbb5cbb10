import shippedText from "../../definitions/vehicles.csv?raw";
import { folded } from "./aliases.js";
import type { Definition } from "./definition.js";
import { parseDefinitionTable } from "./table.js";

const keyOf = (row: Definition, alias: string) => `${folded(row.name)}|${folded(alias)}`;
let shipped: Set<string> | undefined;

/** Whether the shipped table gives this row this alias. A user's copy of that table has them too, unasked. */
export function isShippedAlias(row: Definition, alias: string): boolean {
  shipped ??= new Set(
    parseDefinitionTable(shippedText).definitions.flatMap((own) => own.aliases.map((text) => keyOf(own, text))),
  );
  return shipped.has(keyOf(row, alias));
}
