import { type Appearance, nameOfKey, type Scene, wholeKey } from "../../src/frame/index.js";
import { formatCsv, guardText } from "../../src/text/index.js";

export interface Spawned {
  key: string;
  name: string;
  appearance: Appearance;
}

/** Vehicles of one type that no row names. */
export interface Guess {
  name: string;
  appearance: Appearance;
  count: number;
}

export const isGuessed = ({ matchedBy }: Appearance): boolean => ["box", "class", "default"].includes(matchedBy);

/** What a row must be called to take a vehicle over: its type, or with none its name. */
export const rowNameFor = (name: string, { type }: Appearance): string => type?.split("@")[0] || name;

export function spawnedIn({ names, descriptions, count }: Scene): Spawned[] {
  const spawned: Spawned[] = [];
  for (let slot = 0; slot < count; slot++) {
    const key = names[slot]!;
    if (wholeKey(key) === key) spawned.push({ key, name: nameOfKey(key), appearance: descriptions[slot]! });
  }
  return spawned;
}

/** Those that hold each of the words somewhere. */
export function search(spawned: readonly Spawned[], text: string): readonly Spawned[] {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return spawned;
  return spawned.filter(({ name, appearance: { controller, type = "", definition, asset, matchedBy } }) => {
    const all = `${name} ${controller} ${type} ${definition} ${asset} ${matchedBy}`.toLowerCase();
    return words.every((word) => all.includes(word));
  });
}

/** The most numerous first. */
export function guessesIn(spawned: readonly Spawned[]): Guess[] {
  const guesses = new Map<string, Guess>();
  for (const { name: vehicle, appearance } of spawned) {
    if (!isGuessed(appearance)) continue;
    const name = rowNameFor(vehicle, appearance);
    const guess = guesses.get(name) ?? { name, appearance, count: 0 };
    guesses.set(name, guess);
    guess.count++;
  }
  return [...guesses.values()].sort((a, b) => b.count - a.count || a.name.localeCompare(b.name));
}

export function mappingCsv(spawned: readonly Spawned[]): string {
  const rows = spawned.map(
    ({ name, appearance: { controller, type = "", definition, asset, matchedBy, why, ...rest } }) =>
      [controller, name, type, rest.class, definition, asset, matchedBy, why].map(guardText),
  );
  // Excel reads UTF-8 only after this mark.
  return `\ufeff${formatCsv([["controller", "name", "type", "class", "definition", "asset", "matchedBy", "why"], ...rows])}`;
}
