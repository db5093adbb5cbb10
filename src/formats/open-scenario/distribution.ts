import { besideFile } from "../../files/index.js";
import { InputError, LIMITS, withFile } from "../../frame/index.js";
import type { XmlElement } from "../../text/index.js";
import { type Parameters, parameterName, readXosc } from "./parameters.js";

/** One run of a parameter distribution. */
export interface Variant {
  /** From zero, as `--param_permutation` counts. */
  index: number;
  values: Parameters;
  /** As in `2 of 6: Speed = 30, Kind = van`. */
  label: string;
  /** What esmini adds to the names of this variant's outputs. */
  suffix: string;
}

/** The alternatives of one choice. Each sets one parameter or several. */
type Choice = [name: string, value: string][][];

/** esmini adds up a range's steps, and allows this much past its end. */
const RANGE_SLACK = 1e-6;
const MAX_IN_RANGE = 100_000;

function valuesOfRange(distribution: XmlElement): string[] {
  const range = distribution.first("Range");
  if (!range) throw distribution.fault("has no <Range>");
  const [step, lower, upper] = [
    distribution.number("stepWidth"),
    range.number("lowerLimit"),
    range.number("upperLimit"),
  ];
  if (!(step > 0 && upper >= lower && (upper - lower) / step < MAX_IN_RANGE))
    throw distribution.fault(`does not lead from ${lower} to ${upper} in at most ${MAX_IN_RANGE} steps of ${step}`);
  const values: string[] = [];
  for (let value = lower; value < upper + RANGE_SLACK; value += step) values.push(value.toFixed(6));
  return values;
}

function choiceOf(element: XmlElement): Choice {
  if (element.name === "DeterministicMultiParameterDistribution") {
    return element
      .all("ValueSetDistribution", "ParameterValueSet")
      .map((set) =>
        set.all("ParameterAssignment").map((one) => [parameterName(one.text("parameterRef")), one.text("value")]),
      );
  }
  const range = element.first("DistributionRange");
  const values = range
    ? valuesOfRange(range)
    : element.all("DistributionSet", "Element").map((one) => one.text("value"));
  return values.map((value) => [[parameterName(element.text("parameterName")), value]]);
}

/** A `ParameterValueDistribution`, with its variants in esmini's order: the last choice changes fastest. */
export class Distribution {
  readonly count: number;
  /** The parameters that differ among the variants. */
  private readonly varied: ReadonlySet<string>;

  private constructor(
    readonly path: string,
    /** The scenario that it varies. */
    readonly scenario: string,
    private readonly choices: readonly Choice[],
  ) {
    this.count = choices.reduce((count, { length }) => count * length, 1);
    const differing = (choice: Choice) =>
      choice.flat().filter(([name, value]) => choice.some((set) => new Map(set).get(name) !== value));
    this.varied = new Set(choices.flatMap(differing).map(([name]) => name));
  }

  /** Undefined for an `.xosc` of another kind. */
  static async read(path: string): Promise<Distribution | undefined> {
    const root = (await readXosc(path)).first("ParameterValueDistribution");
    if (!root) return undefined;
    return withFile(path, async () => {
      const file = root.first("ScenarioFile");
      if (!file) throw root.fault("has no <ScenarioFile>");
      const scenario = besideFile(path, file.text("filepath").replaceAll("\\", "/"));
      const elements = root.first("Deterministic")?.children ?? [];
      if (elements.length === 0)
        throw new InputError(
          `esmini runs only deterministic distributions, and this has none. Open ${scenario} itself`,
        );
      const choices = elements.map(choiceOf);
      const empty = elements.find((_, at) => choices[at]!.length === 0);
      if (empty) throw empty.fault("has no set or range of values");
      return new Distribution(path, scenario, choices);
    });
  }

  /** The parameters that are the same in every variant. The others are unknown. */
  get commonValues(): Parameters {
    return new Map([...this.variant(0).values, ...[...this.varied].map((name) => [name, undefined] as const)]);
  }

  variant(index: number): Variant {
    let stride = this.count;
    const values = new Map(
      this.choices.flatMap((choice) => {
        stride /= choice.length;
        return choice[Math.floor(index / stride) % choice.length]!;
      }),
    );
    const assignments = [...values]
      .filter(([name]) => this.varied.size === 0 || this.varied.has(name))
      .map(([name, value]) => `${name} = ${/^-?\d+\.\d+$/.test(value) ? Number(value) : value}`);
    const label = `${index + 1} of ${this.count}: ${assignments.join(", ")}`.slice(0, LIMITS.nameLength);
    return { index, values, label, suffix: `_${index + 1}_of_${this.count}` };
  }
}
