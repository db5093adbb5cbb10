import { basename, extname, join } from "node:path";
import { InputError } from "../../frame/index.js";

/** The user's arguments for esmini, with those taken out that we have to act on ourselves. */
export class EsminiArguments {
  private args: string[];
  readonly distribution: string | undefined;
  private readonly permutation: string | undefined;
  private readonly record: string | undefined;

  constructor(args: readonly string[]) {
    this.args = [...args];
    this.distribution = this.take("--param_dist");
    this.permutation = this.take("--param_permutation");
    this.record = this.take("--record");
  }

  /** The arguments that go to esmini unchanged. */
  get passedOn(): readonly string[] {
    return this.args;
  }

  has(option: string): boolean {
    return this.args.includes(option);
  }

  /** The indices of an option's values: all that follow it, up to the next option. */
  private indicesOf(option: string): number[] {
    let current = "";
    return this.args.flatMap((arg, at) => {
      if (arg.startsWith("--")) current = arg;
      return current === option && arg !== option ? at : [];
    });
  }

  valuesOf(option: string): string[] {
    return this.indicesOf(option).map((at) => this.args[at]!);
  }

  /** Removes an option, and returns its last value, which is empty if it has none. */
  private take(option: string): string | undefined {
    const value = this.has(option) ? (this.valuesOf(option).at(-1) ?? "") : undefined;
    const indices = this.indicesOf(option);
    this.args = this.args.filter((arg, at) => arg !== option && !indices.includes(at));
    return value;
  }

  /** The first and the last variant to run, out of `count`. */
  variantRange(count: number): [first: number, last: number] {
    if (this.permutation === undefined) return [0, count - 1];
    const index = /^\d+$/.test(this.permutation) ? Number(this.permutation) : count;
    if (index < count) return [index, index];
    throw new InputError(`--param_permutation ${this.permutation}: give a number from 0 to ${count - 1}`);
  }

  /** Where esmini would have put the recording that the user asked for. It writes only one, so we copy ours there. */
  recordingPath(scenario: string, variantSuffix: string): string | undefined {
    if (this.record === undefined) return undefined;
    const path = /[\\/]$/.test(this.record)
      ? join(this.record, `${basename(scenario, extname(scenario))}.dat`)
      : this.record || "sim.dat";
    return path.slice(0, path.length - extname(path).length) + variantSuffix + (extname(path) || ".dat");
  }
}
