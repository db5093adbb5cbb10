import type { BoundingBox, MatchedBy, VehicleDescription } from "../frame/index.js";
import { isModelFile } from "./assets.js";
import type { Definition } from "./table.js";

export interface Resolution {
  readonly definition: Definition;
  readonly matchedBy: MatchedBy;
  /** A sentence for the user. */
  readonly why: string;
}

const SIZES = ["length", "width", "height"] as const;

const DEFAULT: Resolution = {
  definition: { line: 0, name: "default", asset: "box", aliases: [], boundingBox: { length: 0, width: 0, height: 0 } },
  matchedBy: "default",
  why: "No row fits its name, type, tags, size or class.",
};

/** Letter case, padding, and the way that an accent was typed change nothing. */
const folded = (text: string) => text.normalize("NFKC").trim().toLowerCase();

/** `parts` are the pieces of a pattern between its stars. */
function matchesPattern(text: string, parts: readonly string[]): boolean {
  if (!text.startsWith(parts[0]!)) return false;
  let from = parts[0]!.length;
  for (let at = 1; at < parts.length - 1; at++) {
    const found = text.indexOf(parts[at]!, from);
    if (found < 0) return false;
    from = found + parts[at]!.length;
  }
  const last = parts.at(-1)!;
  return text.length - last.length >= from && text.endsWith(last);
}

/** The sum of squared differences over the sizes that both have; infinite when they share none. */
function boxDistance(a: BoundingBox, b: BoundingBox): number {
  const shared = SIZES.filter((size) => a[size] > 0 && b[size] > 0);
  return shared.length ? shared.reduce((sum, size) => sum + (a[size] - b[size]) ** 2, 0) : Number.POSITIVE_INFINITY;
}

/** Picks a vehicle's row, in the order that docs/definitions.md gives. */
export class Resolver {
  private readonly byName = new Map<string, Definition>();
  private readonly byAsset = new Map<string, Definition>();
  private readonly patterns: { alias: string; parts: string[]; definition: Definition }[] = [];
  private readonly byBoxOrClass = new WeakMap<VehicleDescription, Resolution>();

  constructor(private readonly definitions: readonly Definition[]) {
    const claim = (index: Map<string, Definition>, text: string, definition: Definition) => {
      if (!index.has(folded(text))) index.set(folded(text), definition);
    };
    // A row's own name beats another row's alias, or a new row could never take a name over.
    for (const definition of definitions) claim(this.byName, definition.name, definition);
    for (const definition of definitions) {
      claim(this.byAsset, definition.asset, definition);
      for (const alias of definition.aliases) {
        if (alias.includes("*")) this.patterns.push({ alias, parts: folded(alias).split("*"), definition });
        else claim(this.byName, alias, definition);
      }
    }
  }

  resolve(name: string, description: VehicleDescription): Resolution {
    // SUMO calls a type that was changed for one vehicle `type@vehicle`.
    const types = description.type ? [description.type, description.type.split("@")[0]!] : [];
    // In SUMO, whose vehicles are placed by their front and tagged with their shape, a "trailer" has its lorry.
    const isWholeLorry =
      description.anchor === "front" && (description.class === "truck" || Boolean(description.tags?.length));
    const fitting = (found: Resolution | undefined) =>
      isWholeLorry && found?.definition.class === "trailer" && !isModelFile(found.definition.asset) ? undefined : found;
    return (
      fitting(this.named("name", [name])) ??
      fitting(this.named("type", types.slice(0, 1), false)) ??
      fitting(this.named("type", types.toReversed())) ??
      fitting(this.withAsset("name", [name])) ??
      fitting(this.withAsset("type", types)) ??
      this.named("tag", description.tags ?? []) ??
      this.alike(description)
    );
  }

  private named(matchedBy: MatchedBy, texts: readonly string[], withPatterns = true): Resolution | undefined {
    for (const text of texts) {
      if (!text) continue;
      const lower = folded(text);
      const exact = this.byName.get(lower);
      if (exact) {
        const what = folded(exact.name) === lower ? "the name" : "an alias";
        return { definition: exact, matchedBy, why: `Its ${matchedBy} "${text}" is ${what} of this row.` };
      }
      const pattern = withPatterns ? this.patterns.find(({ parts }) => matchesPattern(lower, parts)) : undefined;
      if (pattern) {
        return {
          definition: pattern.definition,
          matchedBy,
          why: `Its ${matchedBy} fits the alias "${pattern.alias}".`,
        };
      }
    }
    return undefined;
  }

  private withAsset(what: string, texts: readonly string[]): Resolution | undefined {
    for (const text of texts) {
      const definition = this.byAsset.get(folded(text));
      if (definition) return { definition, matchedBy: "asset", why: `Its ${what} "${text}" is this row's asset.` };
    }
    return undefined;
  }

  private alike(description: VehicleDescription): Resolution {
    let resolution = this.byBoxOrClass.get(description);
    if (!resolution) {
      resolution = this.nearest(description);
      this.byBoxOrClass.set(description, resolution);
    }
    return resolution;
  }

  private nearest({ class: vehicleClass, boundingBox: box }: VehicleDescription): Resolution {
    const ofClass = vehicleClass ? this.definitions.filter((row) => row.class === vehicleClass) : [];
    let nearest: Definition | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const row of ofClass.length ? ofClass : this.definitions) {
      const distance = box ? boxDistance(box, row.boundingBox) : least;
      // The margin keeps a tie a tie, whichever way the two sums were rounded.
      if (distance < least - 1e-9) [nearest, least] = [row, distance];
    }
    if (box && nearest) {
      const size = SIZES.map((key) => (box[key] ? Number(box[key].toFixed(2)) : "?")).join(" × ");
      const among = ofClass.length ? `the ${vehicleClass} rows` : "all rows";
      return { definition: nearest, matchedBy: "box", why: `Its box, ${size} m, is nearest to this one of ${among}.` };
    }
    if (!ofClass[0]) return DEFAULT;
    return { definition: ofClass[0], matchedBy: "class", why: `This is the first row of its class, ${vehicleClass}.` };
  }
}
