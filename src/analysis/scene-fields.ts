import type { AttributeSummary } from "../api/index.js";
import { type AttributeKind, type AttributeValue, nameOfKey, type Scene, valueAt } from "../frame/index.js";

/** A slot's value, if it has one. */
export type ReadField = (slot: number) => AttributeValue | undefined;

const given = (value: number) => (Number.isNaN(value) ? undefined : value);

/** What every vehicle has beside its attributes, in metres and seconds. These names win over an attribute's. */
const FIELDS = new Map<string, [AttributeKind, (scene: Scene, slot: number) => AttributeValue | undefined]>([
  ["name", ["text", ({ names }, slot) => nameOfKey(names[slot]!)]],
  ["type", ["text", ({ descriptions }, slot) => descriptions[slot]!.type]],
  ["class", ["text", ({ descriptions }, slot) => descriptions[slot]!.class]],
  ["controller", ["text", ({ descriptions }, slot) => descriptions[slot]!.controller]],
  ["definition", ["text", ({ descriptions }, slot) => descriptions[slot]!.definition]],
  ["speed", ["number", ({ speed }, slot) => given(Math.abs(speed[slot]!))]],
  ["acceleration", ["number", ({ acceleration }, slot) => given(acceleration[slot]!)]],
  [
    "length",
    ["number", ({ descriptions }, slot) => descriptions[slot]!.wholeLength ?? descriptions[slot]!.boundingBox.length],
  ],
]);

export const isAttributeName = (name: string): boolean => !FIELDS.has(name);

export function fieldOf(scene: Scene, name: string): ReadField {
  const [, read] = FIELDS.get(name) ?? [];
  const column = scene.attributes?.get(name);
  return read ? (slot) => read(scene, slot) : (slot) => valueAt(column, slot);
}

/** Undefined for a name that is neither every vehicle's nor one of this run's attributes. */
export function summaryOf(name: string, attributes: readonly AttributeSummary[]): AttributeSummary | undefined {
  const [kind] = FIELDS.get(name) ?? [];
  return kind ? { name, kind } : attributes.find((known) => known.name === name);
}

/** `others` are the further names that would have been right. */
export function unknownNameText(
  name: string,
  attributes: readonly AttributeSummary[],
  others: Iterable<string> = FIELDS.keys(),
): string {
  const known = [...attributes.map((attribute) => attribute.name), ...others];
  const like = (part: number) =>
    known.find((one) => one.toLowerCase().slice(0, part) === name.toLowerCase().slice(0, part));
  const meant = like(Number.POSITIVE_INFINITY) ?? like(4);
  return `this run has no attribute "${name}"; ${meant ? `did you mean ${meant}?` : `there are ${known.join(", ")}`}`;
}
