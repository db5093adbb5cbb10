import * as z from "zod";
import type { Columns } from "./columns.js";
import { InputError } from "./errors.js";
import { LIMITS } from "./limits.js";

/** `z.array` is too slow for a key frame's lists, which every seek reads. */
export function listOf<Item>(isItem: (item: unknown) => boolean, what: string) {
  return z.custom<Item[]>((list) => Array.isArray(list) && list.every(isItem), `expected a list of ${what}`);
}

/**
 * Text is sent only once. A binary message names each slot by a handle, and introduces the handles that are new. Handles
 * count up and are never used again, so `first` tells a receiver for certain whether it has missed an introduction.
 */
export const spawnsSchema = z.object({
  /** A key frame: all earlier handles are void. */
  key: z.boolean(),
  /** The handle of `names[0]`. */
  first: z.number().int().min(0),
  names: listOf<string>((name) => typeof name === "string" && name.length <= 2 * LIMITS.nameLength + 64, "names"),
  /** For each name, an index into `descriptions`. */
  described: listOf<number>((at) => Number.isInteger(at) && Number(at) >= 0, "indexes"),
  descriptions: z.array(z.unknown()),
});
export type Spawns = z.output<typeof spawnsSchema>;

export class NameTableWriter<Description> {
  /** Holds the first `indexed` names. A key frame needs no look-up, and a stored chunk may be nothing more. */
  private readonly indexByName = new Map<string, number>();
  private indexed = 0;
  private descriptions: Description[] = [];
  private names: string[] = [];
  /** Each index's follower in the last message. Vehicles keep their order, so it is a good guess at the next one. */
  private followers: number[] = [];
  private base = 0;
  private started = false;

  /** Names known since the last key frame, gone ones included. */
  get size(): number {
    return this.descriptions.length;
  }

  private indexOf(name: string, guess: number): number | undefined {
    const { names, indexByName } = this;
    if (guess >= 0 && names[guess] === name) return guess;
    for (; this.indexed < names.length; this.indexed++) indexByName.set(names[this.indexed]!, this.indexed);
    return indexByName.get(name);
  }

  /** Fills `indexes` with each slot's handle, less that of the last key frame's first name. */
  write(columns: Columns<Description>, wantKey: boolean, indexes: Uint32Array): Spawns {
    const key = wantKey || !this.started;
    this.started = true;
    if (key) {
      this.base += this.descriptions.length;
      this.descriptions = [];
      this.names = [];
      this.followers = [];
      this.indexByName.clear();
      this.indexed = 0;
    }
    const spawns: Spawns = { key, first: this.base + this.size, names: [], described: [], descriptions: [] };
    const listed = new Map<Description, number>();
    const { names, followers } = this;
    let before = -1;
    for (let slot = 0; slot < columns.count; slot++) {
      const name = columns.names[slot]!;
      const description = columns.descriptions[slot]!;
      let index = key ? undefined : this.indexOf(name, before < 0 ? 0 : followers[before]!);
      if (index === undefined || this.descriptions[index] !== description) {
        index = this.descriptions.push(description) - 1;
        names.push(name);
        followers.push(-1);
        if (!listed.has(description)) listed.set(description, spawns.descriptions.push(description) - 1);
        spawns.names.push(name);
        spawns.described.push(listed.get(description)!);
      }
      if (before >= 0) followers[before] = index;
      indexes[slot] = before = index;
    }
    return spawns;
  }
}

export class NameTableReader<Description> {
  private names: string[] = [];
  private descriptions: Description[] = [];
  private base = Number.NaN;
  private last: { indexes: Uint32Array; names: string[]; descriptions: Description[] } | undefined;

  constructor(private readonly parseDescription: (value: unknown) => Description) {}

  /** False when an introduction was missed: nothing can be read until the next key frame. */
  learn(spawns: Spawns): boolean {
    if (!spawns.key && spawns.first !== this.base + this.names.length) return false;
    const descriptions = spawns.descriptions.map(this.parseDescription);
    if (spawns.described.length !== spawns.names.length || spawns.described.some((at) => at >= descriptions.length)) {
      throw new InputError("its list of new vehicles does not match its descriptions");
    }
    if (spawns.key) {
      this.base = spawns.first;
      this.last = undefined;
    }
    const described = spawns.described.map((at) => descriptions[at]!);
    if (spawns.key) [this.names, this.descriptions] = [spawns.names, described];
    else
      for (let at = 0; at < described.length; at++) {
        this.names.push(spawns.names[at]!);
        this.descriptions.push(described[at]!);
      }
    return true;
  }

  /** Gives `columns` its count, names and descriptions. While the fleet stays the same, so do those two arrays. */
  read(indexes: Uint32Array, columns: Columns<Description>): void {
    const count = indexes.length;
    let same = 0;
    const lastIndexes = this.last?.indexes;
    if (lastIndexes?.length === count) while (same < count && indexes[same] === lastIndexes[same]) same++;
    if (!this.last || lastIndexes?.length !== count || same < count) {
      const [names, descriptions] = [new Array<string>(count), new Array<Description>(count)];
      for (let slot = 0; slot < count; slot++) {
        const index = indexes[slot]!;
        if (index >= this.names.length) throw new InputError(`slot ${slot} names a vehicle that was never introduced`);
        names[slot] = this.names[index]!;
        descriptions[slot] = this.descriptions[index]!;
      }
      this.last = { indexes, names, descriptions };
    }
    Object.assign(columns, { count, names: this.last.names, descriptions: this.last.descriptions });
  }
}
