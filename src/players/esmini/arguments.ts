import { basename, extname, join } from "node:path";
import { InputError } from "../../frame/index.js";

/** The user's arguments for esmini, with those taken out that we have to act on ourselves. */
export class EsminiArguments {
  private words: string[];
  readonly distribution: string | undefined;
  private readonly permutation: string | undefined;
  private readonly record: string | undefined;

  constructor(words: readonly string[]) {
    this.words = [...words];
    this.distribution = this.take("--param_dist");
    this.permutation = this.take("--param_permutation");
    this.record = this.take("--record");
  }

  /** The words that go to esmini as they are. */
  get passedOn(): readonly string[] {
    return this.words;
  }

  has(option: string): boolean {
    return this.words.includes(option);
  }

  /** The places of an option's values: all that follow it, up to the next option. */
  private placesOf(option: string): number[] {
    let current = "";
    return this.words.flatMap((word, at) => {
      if (word.startsWith("--")) current = word;
      return current === option && word !== option ? at : [];
    });
  }

  valuesOf(option: string): string[] {
    return this.placesOf(option).map((at) => this.words[at]!);
  }

  /** Its last value, which is empty if it has none. */
  private take(option: string): string | undefined {
    const value = this.has(option) ? (this.valuesOf(option).at(-1) ?? "") : undefined;
    const places = this.placesOf(option);
    this.words = this.words.filter((word, at) => word !== option && !places.includes(at));
    return value;
  }

  /** The first and the last variant to run, of so many. */
  variantRange(count: number): [first: number, last: number] {
    if (this.permutation === undefined) return [0, count - 1];
    const index = /^\d+$/.test(this.permutation) ? Number(this.permutation) : count;
    if (index < count) return [index, index];
    throw new InputError(`--param_permutation ${this.permutation}: give a number from 0 to ${count - 1}`);
  }

  /** Where esmini would have put the recording that the user asked for. It writes only one, and that one is ours. */
  recordingPath(scenario: string, variantSuffix: string): string | undefined {
    if (this.record === undefined) return undefined;
    const path = /[\\/]$/.test(this.record)
      ? join(this.record, `${basename(scenario, extname(scenario))}.dat`)
      : this.record || "sim.dat";
    return path.slice(0, path.length - extname(path).length) + variantSuffix + (extname(path) || ".dat");
  }
}
