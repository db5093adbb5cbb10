import { type AttributeSummary, STANDING_TIME, WAIT_NAMES } from "../api/index.js";
import {
  type AttributeColumn,
  type AttributeKind,
  type ControllerTotals,
  FLAG,
  type Frame,
  LIGHTS,
  meansNone,
  type VehicleDescription,
} from "../frame/index.js";

/** More than a legend can show. */
const MOST_TEXTS = 64;
/** Where the colours of a worked-out wait end, as its longest is not known. In seconds. */
const USUAL_LONG_WAIT = 120;

const ANY_LIGHT = LIGHTS.reduce((bits, light) => bits | FLAG[light], 0);

function tellsOfLights({ count, flags, attributes }: Frame): boolean {
  for (let slot = 0; slot < count; slot++) if (flags[slot]! & ANY_LIGHT) return true;
  return attributes?.has("signals") === true;
}

type CatalogTotals = Pick<ControllerTotals, "types" | "hasSpeeds" | "hasLights" | "attributes">;

interface Entry {
  kind: AttributeKind;
  min: number;
  max: number;
  texts: Set<string>;
}

/** Which attributes and types a run has, and their ranges. It takes each frame once, in any order. */
export class AttributeCatalog {
  /** A frame cannot say "unknown" of a light, so these are the controllers that had one on, or gave SUMO's `signals`. */
  readonly withLights = new Set<string>();
  private readonly entries = new Map<string, Entry>();
  private readonly seenTypes = new Set<string>();
  private lastDescriptions: readonly VehicleDescription[] = [];
  private hasSpeeds = false;

  see(frame: Frame): void {
    const { count, descriptions, attributes } = frame;
    const { seenTypes, lastDescriptions } = this;
    this.hasSpeeds ||= count > 0 && !Number.isNaN(frame.speed[0]);
    for (let slot = 0; slot < count && seenTypes.size < MOST_TEXTS; slot++) {
      const description = descriptions[slot]!;
      if (description !== lastDescriptions[slot] && description.type) seenTypes.add(description.type);
    }
    this.lastDescriptions = descriptions;
    if (!this.withLights.has(frame.controller) && tellsOfLights(frame)) this.withLights.add(frame.controller);
    if (attributes) for (const [name, column] of attributes) this.seeColumn(name, column, count);
  }

  private entryOf(name: string, kind: AttributeKind): Entry {
    const [min, max] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    const entry = this.entries.get(name) ?? { kind, min, max, texts: new Set() };
    this.entries.set(name, entry);
    // A scene holds the values of players that disagree as text.
    if (entry.kind !== kind) entry.kind = "text";
    return entry;
  }

  /** For a catalog of one controller. */
  get totals(): CatalogTotals {
    return {
      types: this.types,
      hasSpeeds: this.hasSpeeds,
      hasLights: this.withLights.size > 0,
      attributes: this.given,
    };
  }

  /** In place of seeing a controller's frames. */
  add(controller: string, { types, hasSpeeds, hasLights, attributes }: CatalogTotals): void {
    this.hasSpeeds ||= hasSpeeds;
    if (hasLights) this.withLights.add(controller);
    for (const type of types) if (this.seenTypes.size < MOST_TEXTS) this.seenTypes.add(type);
    for (const { name, kind, min, max, texts = [] } of attributes) {
      const entry = this.entryOf(name, kind);
      entry.min = Math.min(entry.min, min ?? entry.min);
      entry.max = Math.max(entry.max, max ?? entry.max);
      for (const text of texts) if (entry.texts.size < MOST_TEXTS) entry.texts.add(text);
    }
  }

  private seeColumn(name: string, column: AttributeColumn, count: number): void {
    const entry = this.entryOf(name, column.kind);
    if (column.kind === "text") {
      const { values } = column;
      for (let slot = 0; slot < count && entry.texts.size < MOST_TEXTS; slot++)
        if (values[slot] !== undefined && values[slot] !== values[slot - 1]) entry.texts.add(values[slot]!);
    } else {
      const { values } = column;
      let { min, max } = entry;
      for (let slot = 0; slot < count; slot++) {
        const value = values[slot]!;
        if (value < min && !meansNone(name, value)) min = value;
        if (value > max && !meansNone(name, value)) max = value;
      }
      [entry.min, entry.max] = [min, max];
    }
  }

  get types(): string[] {
    return [...this.seenTypes];
  }

  /** Those that its sources give. */
  get given(): AttributeSummary[] {
    return [...this.entries].map(([name, { kind, min, max, texts }]) => ({
      ...{ name, kind },
      ...(kind === "text" ? { texts: [...texts] } : kind === "number" && min <= max ? { min, max } : {}),
    }));
  }

  /** With the one that is worked out. */
  get offered(): AttributeSummary[] {
    if (!this.hasSpeeds || WAIT_NAMES.some((name) => this.entries.has(name))) return this.given;
    return [...this.given, { name: STANDING_TIME, kind: "number", min: 0, max: USUAL_LONG_WAIT }];
  }
}
