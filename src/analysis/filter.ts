import type { AttributeSummary } from "../api/index.js";
import { type AttributeValue, InputError, type Scene, VEHICLE_CLASSES, vehicleClassOf } from "../frame/index.js";
import { parseNumber } from "../text/index.js";
import { type Filter, filterFault, parseFilter, type Test, testsOf } from "./filter-syntax.js";
import { fieldOf, isAttributeName, summaryOf, unknownNameText } from "./scene-fields.js";

/** In metres and seconds. NaN for text. */
function numberOf(written: string): number {
  const [, digits = "", unit] = /^(.*?)(km\/h|m\/s|s|m)?$/s.exec(written)!;
  return parseNumber(digits) / (unit === "km/h" ? 3.6 : 1);
}

/** `*` stands for any characters, and `?` for one. It takes at most the product of the two lengths in steps. */
function matchesPattern(pattern: string, text: string): boolean {
  let [at, inText, star, resume] = [0, 0, -1, 0];
  while (inText < text.length) {
    if (pattern[at] === "*") [star, resume] = [at++, inText];
    else if (pattern[at] === "?" || pattern[at] === text[inText]) [at, inText] = [at + 1, inText + 1];
    else if (star < 0) return false;
    else [at, inText] = [star + 1, ++resume];
  }
  while (pattern[at] === "*") at++;
  return at === pattern.length;
}

/** What a test asks of a value that is there. For `!=` and `!~`, it is the opposite. */
function checkOf({ name, comparison, value: written }: Test): (value: AttributeValue) => boolean {
  if (!comparison) return Boolean;
  const text = name === "class" ? (vehicleClassOf(written) ?? written) : written;
  // A scene holds these as float32, in which 13.89 is a little more than that.
  const number = name === "speed" || name === "acceleration" ? Math.fround(numberOf(written)) : numberOf(written);
  const pattern = /[*?]/.test(text) ? text : `*${text}*`;
  switch (comparison) {
    case "=":
    case "!=":
      return (value) =>
        typeof value === "string"
          ? value === text
          : typeof value === "number"
            ? value === number
            : String(value) === text.toLowerCase() || Number(value) === number;
    case "~":
    case "!~":
      return (value) => matchesPattern(pattern, String(value));
    case "<":
      return (value) => Number(value) < number;
    case "<=":
      return (value) => Number(value) <= number;
    case ">":
      return (value) => Number(value) > number;
    case ">=":
      return (value) => Number(value) >= number;
  }
}

/** Tells for each slot of the scene whether the filter holds. A missing value passes only `!=` and `!~`. */
export function matcherOf(filter: Filter, scene: Scene): (slot: number) => boolean {
  if (filter.kind === "test") {
    const [read, check, isOpposite] = [fieldOf(scene, filter.name), checkOf(filter), filter.comparison?.[0] === "!"];
    return (slot) => {
      const value = read(slot);
      return (value !== undefined && check(value)) !== isOpposite;
    };
  }
  if (filter.kind === "not") {
    const holds = matcherOf(filter.part, scene);
    return (slot) => !holds(slot);
  }
  return filter.parts
    .map((part) => matcherOf(part, scene))
    .reduce((a, b) => (filter.kind === "and" ? (slot) => a(slot) && b(slot) : (slot) => a(slot) || b(slot)));
}

export const attributesOfFilter = (filter: Filter): string[] =>
  testsOf(filter)
    .map(({ name }) => name)
    .filter(isAttributeName);

/** Throws for a test that no vehicle of this run could pass, since an empty road would look like an answer. */
function checkFilter(filter: Filter, attributes: readonly AttributeSummary[]): void {
  for (const { name, at, comparison, value, valueAt } of testsOf(filter)) {
    const { kind, texts } = summaryOf(name, attributes) ?? {};
    if (!kind) throw filterFault(at, unknownNameText(name, attributes));
    if (!comparison || comparison.endsWith("~")) continue;
    const isOrder = !["=", "!="].includes(comparison);
    if (isOrder && kind === "text" && name !== "name" && !texts?.some((text) => Number.isFinite(Number(text))))
      throw filterFault(at, `${name} is text; compare it with =, != or ~`);
    if ((isOrder || kind === "number") && Number.isNaN(numberOf(value)))
      throw filterFault(valueAt, `expected a number for ${name}, but found "${value}"`);
    if (kind === "boolean" && !/^(true|false|0|1)$/i.test(value))
      throw filterFault(valueAt, `expected true or false for ${name}, but found "${value}"`);
    if (name === "class" && !vehicleClassOf(value))
      throw filterFault(valueAt, `no class is called "${value}"; there are ${VEHICLE_CLASSES.join(", ")}`);
  }
}

/** The filter for a run with these attributes, or else the place and the cause of its fault. Without them, only its form is checked. */
export function tryFilter(text: string, attributes?: readonly AttributeSummary[]): { parsed?: Filter; fault?: string } {
  try {
    const parsed = parseFilter(text);
    if (attributes) checkFilter(parsed, attributes);
    return { parsed };
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
}
