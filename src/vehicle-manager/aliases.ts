import type { Definition } from "./definition.js";
import { chanceOf, hashOf } from "./hash.js";

/** Letter case, padding, and the way that an accent was typed change nothing. */
export const folded = (text: string): string => text.normalize("NFKC").trim().toLowerCase();

/** An alias, and the rows that it can give: one, or several that have a weight. */
export interface Alias {
  /** As its first row writes it. */
  readonly text: string;
  /** Of a pattern, the folded pieces between its stars. */
  readonly parts: readonly string[] | undefined;
  readonly rows: Definition[];
}

export function matchesPattern(text: string, parts: readonly string[]): boolean {
  if (!text.startsWith(parts[0]!)) return false;
  let from = parts[0]!.length;
  for (let at = 1; at < parts.length - 1; at++) {
    const found = text.indexOf(parts[at]!, from);
    if (found < 0) return false;
    from = found + parts[at]!.length;
  }
  const last = parts.at(-1)!;
  return text.length - last.length >= from && text.endsWith(last);
}

/** By folded text. The first row to give an alias has it, and shares it if it has a weight, with others that have. */
export function aliasesOf(definitions: readonly Definition[]): Map<string, Alias> {
  const aliases = new Map<string, Alias>();
  for (const row of definitions) {
    if (row.weight === 0) continue;
    for (const text of row.aliases) {
      const key = folded(text);
      const known = aliases.get(key);
      if (!known) aliases.set(key, { text, parts: key.includes("*") ? key.split("*") : undefined, rows: [row] });
      else if (row.weight && known.rows[0]!.weight && known.rows.at(-1) !== row) known.rows.push(row);
    }
  }
  return aliases;
}

/**
 * Draws a row by weight, with the vehicle's name as the lot. Each row runs an exponential race (rendezvous hashing),
 * so that editing one row moves vehicles only to or from that row.
 */
export function drawByWeight(rows: readonly Definition[], name: string): Definition {
  let winner = rows[0]!;
  if (rows.length === 1) return winner;
  const lot = hashOf(name);
  let least = Number.POSITIVE_INFINITY;
  for (const row of rows) {
    const time = -Math.log(chanceOf(lot, Math.imul(hashOf(row.name), 0x9e3779b1))) / row.weight!;
    if (time < least) [winner, least] = [row, time];
  }
  return winner;
}
