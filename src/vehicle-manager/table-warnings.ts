import { aliasesOf, folded, matchesPattern } from "./aliases.js";
import { absurdSizes, classesAgree, shownClass } from "./classes.js";
import type { Definition } from "./definition.js";

/** `column` is the column's key, as `columnOf` gives it. */
export interface RowWarning {
  row: Definition;
  column: string;
  cause: string;
}

export function sizeWarnings(row: Definition): RowWarning[] {
  const shown = shownClass(row) ?? "other";
  const what = shown === "other" ? "a vehicle" : `a ${shown}`;
  return absurdSizes(row.boundingBox, shown).map(({ size, range }) => ({
    row,
    column: size,
    cause: `${Number(row.boundingBox[size].toPrecision(6))} m is absurd for ${what}, which has ${range[0]} to ${range[1]} m; check the unit`,
  }));
}

/** The aliases that can never give their row, since another row always comes first. */
export function shadowWarnings(definitions: readonly Definition[]): RowWarning[] {
  const named = new Map(definitions.toReversed().map((row) => [folded(row.name), row]));
  const aliases = aliasesOf(definitions);
  const patterns = [...aliases.values()].filter(({ parts }) => parts);
  const where = ({ name, line }: Definition) => `${name} on line ${line}`;

  const causeOf = (row: Definition, text: string) => {
    const [owner, alias] = [named.get(folded(text)), aliases.get(folded(text))!];
    if (owner && owner !== row) return `it is the name of ${where(owner)}`;
    if (!alias.rows.includes(row)) return `${where(alias.rows[0]!)} has it first; give both a weight to mix them`;
    if (!alias.parts) return undefined;
    // With its stars taken as text, a pattern fits only those that cover all that it fits.
    const wider = patterns.slice(0, patterns.indexOf(alias)).find(({ parts, rows }) => {
      const [theirs, ours] = [shownClass(rows[0]!), shownClass(row)];
      const yields = theirs && (!ours || !classesAgree(theirs, ours));
      return !yields && !rows.includes(row) && matchesPattern(folded(text), parts!);
    });
    return wider && `"${wider.text}" of ${where(wider.rows[0]!)} comes first; move this row above it`;
  };

  return definitions.flatMap((row) => {
    const twin = named.get(folded(row.name))!;
    if (twin !== row) return [{ row, column: "name", cause: `never gives this row: it reads as ${where(twin)}` }];
    return (row.weight === 0 ? [] : row.aliases).flatMap((text) => {
      const cause = causeOf(row, text);
      return cause ? [{ row, column: "aliases", cause: `"${text}" never gives this row: ${cause}` }] : [];
    });
  });
}
