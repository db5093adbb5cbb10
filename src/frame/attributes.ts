/** All that a source says about a vehicle beyond its pose, under the source's own names. */
export type AttributeValue = number | string | boolean;
export type Attributes = Readonly<Record<string, AttributeValue>>;
/** As an update gives them: what it leaves out holds, and `null` or an empty text clears. */
export type AttributeChanges = Readonly<Record<string, AttributeValue | null>>;

export const ATTRIBUTE_KINDS = ["number", "text", "boolean"] as const;
export type AttributeKind = (typeof ATTRIBUTE_KINDS)[number];

/** One attribute of every slot. A slot without a value has NaN, or no text. A boolean is 0 or 1. */
export type AttributeColumn =
  | { readonly kind: "number" | "boolean"; values: Float64Array }
  | { readonly kind: "text"; values: (string | undefined)[] };

/** The part of `Columns` that matters here. The length of `x` is their capacity. */
interface Slots {
  x: Float64Array;
  attributes?: Map<string, AttributeColumn>;
}

export function kindOf(value: AttributeValue): AttributeKind {
  return typeof value === "string" ? "text" : typeof value === "number" ? "number" : "boolean";
}

export function createAttributeColumn(kind: AttributeKind, capacity: number): AttributeColumn {
  if (kind === "text") return { kind, values: new Array<string | undefined>(capacity).fill(undefined) };
  return { kind, values: new Float64Array(capacity).fill(Number.NaN) };
}

/** A copy with room for so many slots, which may be fewer. */
export function resizedColumn(column: AttributeColumn, capacity: number): AttributeColumn {
  const resized = createAttributeColumn(column.kind, capacity);
  const kept = Math.min(capacity, column.values.length);
  for (let slot = 0; slot < kept; slot++) resized.values[slot] = column.values[slot];
  return resized;
}

export function valueAt(column: AttributeColumn | undefined, slot: number): AttributeValue | undefined {
  const value = column?.values[slot];
  if (typeof value !== "number") return value;
  if (Number.isNaN(value)) return undefined;
  return column!.kind === "boolean" ? value === 1 : value;
}

/** Undefined for a slot that has none. */
export function attributesAt({ attributes }: Pick<Slots, "attributes">, slot: number): Attributes | undefined {
  if (!attributes) return undefined;
  const entries: [string, AttributeValue][] = [];
  for (const [name, column] of attributes) {
    const value = valueAt(column, slot);
    if (value !== undefined) entries.push([name, value]);
  }
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The column for values of this kind. Where two players disagree about a kind, it holds the values of both as text. */
export function attributeColumn(slots: Slots, name: string, kind: AttributeKind): AttributeColumn {
  slots.attributes ??= new Map();
  const known = slots.attributes.get(name);
  if (known && (known.kind === kind || known.kind === "text")) return known;
  const column: AttributeColumn = known
    ? { kind: "text", values: Array.from(known.values, (_, slot) => valueAt(known, slot)?.toString()) }
    : createAttributeColumn(kind, slots.x.length);
  slots.attributes.set(name, column);
  return column;
}

export function setAttribute(slots: Slots, name: string, slot: number, value: AttributeValue | null | undefined): void {
  if (value === undefined || value === null || value === "") {
    const column = slots.attributes?.get(name);
    if (column) column.values[slot] = column.kind === "text" ? undefined : Number.NaN;
    return;
  }
  const column = attributeColumn(slots, name, kindOf(value));
  column.values[slot] = column.kind === "text" ? String(value) : Number(value);
}

/** Gives a slot the attributes of another, and no others. */
export function copyAttributes(from: Slots, fromSlot: number, to: Slots, toSlot: number): void {
  if (to.attributes)
    for (const name of to.attributes.keys()) if (!from.attributes?.has(name)) setAttribute(to, name, toSlot, undefined);
  if (from.attributes)
    for (const [name, column] of from.attributes) setAttribute(to, name, toSlot, valueAt(column, fromSlot));
}

/** SUMO writes -1 for a vehicle that has no leader. Files keep that, but as a gap it would mislead a colour or a filter. */
export const meansNone = (name: string, value: AttributeValue | undefined): boolean =>
  value === -1 && (name === "leaderGap" || name === "leaderSpeed");
