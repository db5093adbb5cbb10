import type { ReadField } from "../../src/analysis/index.js";
import {
  type Appearance,
  type AttributeValue,
  nameOfKey,
  printed,
  type Scene,
  wholeKey,
} from "../../src/frame/index.js";
import { formatCsv, guardText } from "../../src/text/index.js";

export interface Spawned {
  key: string;
  name: string;
  appearance: Appearance;
  slot: number;
}

/** Vehicles of one type that no row names. */
export interface Guess {
  name: string;
  appearance: Appearance;
  count: number;
}

/** It has no row of its own. One that matched by `asset` would leave its row as soon as that row got another. */
export const isGuessed = ({ matchedBy }: Appearance): boolean =>
  ["asset", "box", "class", "default"].includes(matchedBy);

/** What a row must be called to take a vehicle over: its type, or with none its name. */
export const rowNameFor = (name: string, { type }: Appearance): string => type?.split("@")[0] || name;

export function spawnedIn({ names, descriptions, count }: Scene): Spawned[] {
  const spawned: Spawned[] = [];
  for (let slot = 0; slot < count; slot++) {
    const key = names[slot]!;
    if (wholeKey(key) === key) spawned.push({ key, name: nameOfKey(key), appearance: descriptions[slot]!, slot });
  }
  return spawned;
}

/** Those that hold each of the words somewhere. */
export function search(spawned: readonly Spawned[], text: string, more: readonly ReadField[] = []): readonly Spawned[] {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return spawned;
  return spawned.filter(({ name, slot, appearance: { controller, type = "", definition, asset, matchedBy } }) => {
    const all =
      `${name} ${controller} ${type} ${definition} ${asset} ${matchedBy} ${more.map((read) => read(slot) ?? "").join(" ")}`.toLowerCase();
    return words.every((word) => all.includes(word));
  });
}

const IN_NATURAL_ORDER = new Intl.Collator("en", { numeric: true });

/** Those without a value come last, either way. */
export function sorted(spawned: readonly Spawned[], read: ReadField, direction: 1 | -1): Spawned[] {
  const keyed = spawned.map((one) => ({ one, value: read(one.slot) }));
  keyed.sort(({ value: a }, { value: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return direction * (typeof a === "string" ? IN_NATURAL_ORDER.compare(a, String(b)) : Number(a) - Number(b));
  });
  return keyed.map(({ one }) => one);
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

/** `more` are further columns, by their headers. */
export function mappingCsv(spawned: readonly Spawned[], more: readonly [string, ReadField][] = []): string {
  const header = [
    "controller",
    "name",
    "type",
    "class",
    "definition",
    "asset",
    "matchedBy",
    "why",
    ...more.map(([name]) => name),
  ];
  const rows = spawned.map(
    ({ name, slot, appearance: { controller, type, definition, asset, matchedBy, why, ...rest } }) => [
      controller,
      name,
      type,
      rest.class,
      definition,
      asset,
      matchedBy,
      why,
      ...more.map(([, read]) => read(slot)),
    ],
  );
  const cellOf = (value: AttributeValue | undefined) =>
    typeof value === "number" ? printed(value) : guardText(String(value ?? ""));
  // Excel reads UTF-8 only after this mark.
  return `\ufeff${formatCsv([header, ...rows].map((row) => row.map(cellOf)))}`;
}
