import type { ByteSource } from "../../files/index.js";
import { LIMITS, type ReadItem } from "../../frame/index.js";
import { columnKey, csvBatches, decodeHead, hasCsvHeader, parseNumber } from "../../text/index.js";
import type { ReadContext } from "../context.js";
import type { FormatReader } from "../reader.js";
import { type Entity, entityFault, isGhostName, stepTime } from "./entity.js";
import { EsminiSteps, frameItems } from "./steps.js";

/** Older releases spell it `Entitity_Name`. */
const isNameKey = (key: string) => /^\d+entit(it)?yname$/.test(key);
const isHeader = (keys: string[]) =>
  keys.includes("timestamp") && keys.some(isNameKey) && keys.includes("1worldpositionx");

/** The header lists only the first step's entities, so every entity is read by the first one's columns. */
class Layout {
  readonly time: number;
  readonly first: number;
  readonly width: number;
  private readonly offsets: Map<string, number>;
  /** How many of an entity's cells must be there. The last, a list of collisions, is usually empty. */
  readonly needed: number;

  constructor(header: readonly string[]) {
    const keys = header.map((cell) => columnKey(cell).key);
    this.time = keys.indexOf("timestamp");
    this.first = keys.findIndex(isNameKey);
    const second = keys.findIndex((key, at) => at > this.first && isNameKey(key));
    this.width = (second < 0 ? keys.findLastIndex(Boolean) + 1 : second) - this.first;
    this.offsets = new Map(keys.slice(this.first, this.first + this.width).map((key, at) => [key.slice(1), at]));
    this.needed = this.offsets.get("collisionids") ?? this.width;
  }

  entityAt(cells: readonly string[], start: number): Entity {
    const number = (key: string, absent = Number.NaN) =>
      this.offsets.has(key) ? parseNumber(cells[start + this.offsets.get(key)!] ?? "") : absent;
    const name = cells[start]!.trim();
    const [x, y, z] = [number("bbx"), number("bby"), number("bbz")];
    const size = { length: number("bblength"), width: number("bbwidth"), height: number("bbheight") };
    return {
      name,
      ghost: isGhostName(name),
      box: this.offsets.has("bblength") ? { x, y, z, ...size } : undefined,
      pose: [
        ...[number("worldpositionx"), number("worldpositiony"), number("worldpositionz", 0)],
        ...[number("worldheadingangle"), number("worldpitchangle", 0), 0],
      ],
      speed: number("currentspeed"),
      // Its header says degrees, and its values are radians.
      steering: number("wheelangle"),
      flags: 0,
      // It names no road, and its "lateral distance" is `t`.
      onRoad: {
        lane: number("laneid"),
        s: number("distancetravelledalongroadsegment"),
        t: number("lateraldistancelanem"),
      },
    };
  }
}

async function* read(source: ByteSource, context: ReadContext): AsyncIterable<ReadItem> {
  const steps = new EsminiSteps(source.stem, context.entityTypes, "rows");
  let layout: Layout | undefined;
  let countAbove = 0;
  let cut: string | undefined;
  for await (const { header, rows, unterminated } of csvBatches(source.chunks(), isHeader)) {
    layout ??= new Layout(header.cells);
    const { first, width, needed } = layout;
    for (const { cells, line, fault: splitFault } of rows) {
      const filled = cells.findLastIndex((cell) => cell.trim() !== "") + 1 - first;
      const count = Math.max(0, Math.ceil(filled / width));
      const isWhole = filled >= 0 && (count === 0 || filled - (count - 1) * width >= needed);
      const time = stepTime(parseNumber(cells[layout.time] ?? ""));
      if (unterminated && line === rows.at(-1)!.line && (source.truncated || !isWhole || count < countAbove)) {
        cut = `line ${line}: the file is cut off, or still being written`;
        break;
      }
      const entities = Array.from({ length: count }, (_, index) => layout!.entityAt(cells, first + index * width));
      // One cell too many or too few shifts all that follow, so a fault anywhere invalidates the whole row.
      const fault =
        splitFault ??
        (isWhole ? undefined : `it does not hold ${width} cells for each entity`) ??
        (Math.abs(time) <= LIMITS.time ? entities.map(entityFault).find(Boolean) : "it has no time");
      if (fault) steps.faults.add(`line ${line}`, fault);
      else yield* frameItems([steps.frameOf(time, entities, `line ${line}`)]);
      countAbove = count;
    }
  }
  yield* steps.end(cut);
}

/** What `esmini --csv_logger` writes: one wide row for each step. */
export const csvLoggerReader: FormatReader<ReadContext> = {
  format: "esmini-csv",
  roadFormat: "opendrive",
  recognises: (head) => hasCsvHeader(head, isHeader),
  references: (head) => /Scenario File Name: *(.*?\.xosc)/i.exec(decodeHead(head))?.slice(1) ?? [],
  read,
};
