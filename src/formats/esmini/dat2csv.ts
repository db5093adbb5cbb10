import type { ByteSource } from "../../files/index.js";
import { LIMITS, type ReadItem } from "../../frame/index.js";
import { columnKey, csvBatches, decodeHead, firstFew, hasCsvHeader, parseNumber } from "../../text/index.js";
import type { ReadContext } from "../context.js";
import type { FormatReader } from "../reader.js";
import { type Entity, entityFault, isGhostName, stepTime } from "./entity.js";
import { EsminiSteps, frameItems } from "./steps.js";

const POSE_KEYS = ["x", "y", "z", "h", "p", "r"];
const isHeader = (keys: string[]) => ["time", "name", ...POSE_KEYS].every((key) => keys.includes(key));

async function* read(source: ByteSource, context: ReadContext): AsyncIterable<ReadItem> {
  const steps = new EsminiSteps(source.stem, context.entityTypes, "rows");
  const boxless = new Set<string>();
  let step: { time: number; line: number; entities: Map<string, Entity> } | undefined;
  let cut: string | undefined;
  const endStep = () =>
    frameItems([step && steps.frameOf(step.time, [...step.entities.values()], `line ${step.line}`)]);
  for await (const { header, rows, unterminated } of csvBatches(source.chunks(), isHeader)) {
    const keys = header.cells.map((cell) => columnKey(cell).key);
    const width = keys.findLastIndex(Boolean) + 1;
    for (const { cells, line, fault: splitFault } of rows) {
      if (unterminated && line === rows.at(-1)!.line && (source.truncated || !cells[width - 1]?.trim())) {
        cut = `line ${line}: the file is cut off, or still being written`;
        break;
      }
      const number = (key: string) => parseNumber(cells[keys.indexOf(key)] ?? "");
      const [time, name] = [stepTime(number("time")), cells[keys.indexOf("name")]?.trim() ?? ""];
      const state = { pose: POSE_KEYS.map(number), speed: number("speed"), steering: number("wheelangle"), flags: 0 };
      const onRoad = { road: number("roadid"), lane: number("laneid"), s: number("s"), t: number("t") };
      const entity = { name, ghost: isGhostName(name), ...state, onRoad };
      const isAskew = cells.length < width || cells.slice(width).some((cell) => cell.trim());
      const fault =
        splitFault ??
        (isAskew ? `${cells.length} cells, but the header has ${width}` : undefined) ??
        (Math.abs(time) <= LIMITS.time ? entityFault(entity) : "it has no time");
      if (fault) {
        steps.faults.add(`line ${line}`, fault);
        continue;
      }
      if (step?.time !== time) {
        yield* endStep();
        step = { time, line, entities: new Map() };
      }
      step.entities.set(name, entity);
      if (!context.entityTypes?.get(name)?.box) boxless.add(name);
    }
  }
  if (!cut && !source.truncated) yield* endStep();
  yield* steps.end(cut);
  if (boxless.size === 0) return;
  const names = firstFew([...boxless]);
  const message = `dat2csv holds no bounding box, so for ${names} the size and the origin are taken from the definition table. Give the .xosc with --types, or open the .dat`;
  yield { kind: "warning", message };
}

/** What esmini's `dat2csv` writes: a row for each entity in each step. */
export const dat2csvReader: FormatReader<ReadContext> = {
  format: "esmini-dat2csv",
  roadFormat: "opendrive",
  recognises: (head) => hasCsvHeader(head, isHeader),
  references: (head) => /OpenDRIVE: *(.*?\.xodr)/i.exec(decodeHead(head))?.slice(1) ?? [],
  read,
};
