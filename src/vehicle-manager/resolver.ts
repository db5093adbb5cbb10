import type { BoundingBox, MatchedBy, VehicleDescription } from "../frame/index.js";
import { type Alias, aliasesOf, drawByWeight, folded, matchesPattern } from "./aliases.js";
import { contradicts, SIZES, shownClass, statedClass } from "./classes.js";
import type { Definition } from "./definition.js";
import { isShippedAlias } from "./shipped.js";

export interface Resolution {
  readonly definition: Definition;
  readonly matchedBy: MatchedBy;
  /** A sentence for the user. */
  readonly why: string;
}

/** One row, or several to draw from by weight. */
interface Match extends Omit<Resolution, "definition"> {
  readonly rows: readonly Definition[];
}

/** What a description matches, apart from the vehicle's name, strongest first. */
interface Matches {
  readonly byType: Match | undefined;
  readonly byDefaultType: Match | undefined;
  readonly otherwise: Match;
}

type Fits = (row: Definition) => boolean;

const DEFAULT: Match = {
  rows: [{ line: 0, name: "default", asset: "box", aliases: [], boundingBox: { length: 0, width: 0, height: 0 } }],
  matchedBy: "default",
  why: "No row fits its name, type, tags, size or class.",
};

/** SUMO gives these to vehicles that have no type. */
const DEFAULT_TYPE = /^DEFAULT_[A-Z]+TYPE(@|$)/;
/** In m²: the same box, to a centimetre. */
const SAME_BOX = 3e-4;

/** The sum of squared differences over the sizes that both have; infinite when they share none. */
function boxDistance(a: BoundingBox, b: BoundingBox): number {
  const shared = SIZES.filter((size) => a[size] > 0 && b[size] > 0);
  return shared.length ? shared.reduce((sum, size) => sum + (a[size] - b[size]) ** 2, 0) : Number.POSITIVE_INFINITY;
}

/** A SUMO type that sets at most an everyday length says no more of its look than the default type does. */
const isPlainSumoCar = ({ anchor, class: own, tags, boundingBox: box }: VehicleDescription) =>
  anchor === "front" &&
  own === "car" &&
  !tags?.length &&
  box?.width === 1.8 &&
  box.height === 1.5 &&
  box.length >= 4 &&
  box.length <= 5;

function first<T>(texts: readonly string[], find: (text: string) => T | undefined): T | undefined {
  for (const text of texts) {
    const found = text ? find(text) : undefined;
    if (found) return found;
  }
  return undefined;
}

/** Picks a vehicle's row, in the order that docs/reference/definitions.md gives. */
export class Resolver {
  private readonly byName = new Map<string, Definition>();
  private readonly byAsset = new Map<string, Definition[]>();
  private readonly aliases: Map<string, Alias>;
  private readonly patterns: Alias[];
  private readonly byDescription = new WeakMap<VehicleDescription, Matches>();

  constructor(private readonly definitions: readonly Definition[]) {
    for (const row of definitions) {
      if (!this.byName.has(folded(row.name))) this.byName.set(folded(row.name), row);
      const alike = this.byAsset.get(folded(row.asset));
      if (alike) alike.push(row);
      else this.byAsset.set(folded(row.asset), [row]);
    }
    this.aliases = aliasesOf(definitions);
    this.patterns = [...this.aliases.values()].filter(({ parts }) => parts);
  }

  resolve(name: string, description: VehicleDescription): Resolution {
    const { byType, byDefaultType, otherwise } = this.matchesOf(description);
    const fits: Fits = (row) => !contradicts(description, row);
    const { rows, matchedBy, why } =
      this.exact("name", name) ??
      byType ??
      this.loose("name", name, fits) ??
      byDefaultType ??
      this.withAsset("name", name, fits) ??
      otherwise;
    const drawn = rows.length > 1 ? ` Its name drew it by weight, from ${rows.length} rows.` : "";
    return { definition: drawByWeight(rows, name), matchedBy, why: why + drawn };
  }

  private matchesOf(description: VehicleDescription): Matches {
    let matches = this.byDescription.get(description);
    if (matches) return matches;
    const { type = "", tags = [], anchor } = description;
    const fits: Fits = (row) => !contradicts(description, row);
    // SUMO calls a type that was changed for one vehicle `type@vehicle`.
    const types = [type, type.split("@")[0]!];
    const typed =
      first(types, (text) => this.exact("type", text)) ??
      first(types.toReversed(), (text) => this.loose("type", text, fits)) ??
      first(types, (text) => this.withAsset("type", text, fits));
    // SUMO's class only says where a vehicle may drive, and its `guiShape` what it looks like.
    const fitsTag: Fits = anchor === "front" ? () => true : fits;
    const tagged = first(tags, (tag) => this.exact("tag", tag) ?? this.loose("tag", tag, fitsTag));
    const isDefault = DEFAULT_TYPE.test(type);
    matches = {
      byType: isDefault ? undefined : typed,
      byDefaultType: typed,
      otherwise: tagged ?? this.everyday(description) ?? this.nearest(description),
    };
    this.byDescription.set(description, matches);
    return matches;
  }

  /** A row's name, or an alias that the user wrote. A name beats an alias, or a new row could never take one over. */
  private exact(matchedBy: MatchedBy, text: string): Match | undefined {
    const row = this.byName.get(folded(text));
    if (row) return { rows: [row], matchedBy, why: `Its ${matchedBy} "${text}" is the name of this row.` };
    const alias = this.aliases.get(folded(text));
    if (!alias || alias.parts || alias.rows.every((own) => isShippedAlias(own, text))) return undefined;
    return { rows: alias.rows, matchedBy, why: `Its ${matchedBy} "${text}" is an alias of this row.` };
  }

  /** A shipped alias, else a pattern. */
  private loose(matchedBy: MatchedBy, text: string, fits: Fits): Match | undefined {
    if (!text) return undefined;
    const lower = folded(text);
    const rows = this.aliases.get(lower)?.rows.filter(fits);
    if (rows?.length) return { rows, matchedBy, why: `Its ${matchedBy} "${text}" is an alias of this row.` };
    const pattern = this.patterns.find((alias) => matchesPattern(lower, alias.parts!) && alias.rows.some(fits));
    if (!pattern) return undefined;
    return { rows: pattern.rows.filter(fits), matchedBy, why: `Its ${matchedBy} fits the alias "${pattern.text}".` };
  }

  private withAsset(what: string, text: string, fits: Fits): Match | undefined {
    const row = this.byAsset.get(folded(text))?.find(fits);
    return row && { rows: [row], matchedBy: "asset", why: `Its ${what} "${text}" is this row's asset.` };
  }

  private everyday(description: VehicleDescription): Match | undefined {
    const rows = this.aliases.get("default_vehtype")?.rows.filter((row) => !contradicts(description, row));
    if (!rows || rows.length < 2 || !isPlainSumoCar(description)) return undefined;
    return { rows, matchedBy: "box", why: "It has the width and height of SUMO's default car, DEFAULT_VEHTYPE." };
  }

  private nearest(description: VehicleDescription): Match {
    const [vehicleClass, box] = [statedClass(description), description.boundingBox];
    const ofClass = vehicleClass ? this.definitions.filter((row) => row.class === vehicleClass) : [];
    let nearest: Definition | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const row of ofClass.length ? ofClass : this.definitions) {
      const distance = box ? boxDistance(box, row.boundingBox) : least;
      // A size that is merely near does not make a vehicle a police car, nor put a child in a wheelchair.
      const isEmergency = !vehicleClass && row.class === "other" && (shownClass(row) ?? "other") !== "other";
      if ((isEmergency || row.asset === "wheelchair") && distance > SAME_BOX) continue;
      // The margin keeps a tie a tie, whichever way the two sums were rounded.
      if (distance < least - 1e-9) [nearest, least] = [row, distance];
    }
    if (box && nearest) {
      const size = SIZES.map((key) => (box[key] ? Number(box[key].toFixed(2)) : "?")).join(" × ");
      const among = ofClass.length ? `the ${vehicleClass} rows` : "all rows";
      return { rows: [nearest], matchedBy: "box", why: `Its box, ${size} m, is nearest to this one of ${among}.` };
    }
    if (!ofClass[0]) return DEFAULT;
    return { rows: [ofClass[0]], matchedBy: "class", why: `This is the first row of its class, ${vehicleClass}.` };
  }
}
