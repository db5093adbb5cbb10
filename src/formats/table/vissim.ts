import type { ByteSource } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import { decodeHead, LINE_BREAK, parseNumber, Row } from "../../text/index.js";
import { delimitedBatches } from "./delimited.js";
import type { Table } from "./table.js";

const HEADER = /^\$VEHICLE:/i;
const POSE = ["front x", "front y", "front z", "heading", "pitch"];
/** In a bend, a long vehicle's ends are nearer than its length. So a length only grows, and by more than this share. */
const LONGER = 1.02;

export const isVissim = (head: Uint8Array): boolean => /^\s*\$VISION/.test(decodeHead(head));

/** Vissim's vehicle record. The coordinates of the two ends become a pose and a length. */
export function openVissim(source: ByteSource): Table {
  const lines = decodeHead(source.head).split(LINE_BREAK);
  const line = lines.findIndex((text) => HEADER.test(text)) + 1;
  if (line === 0)
    throw new InputError("this Vissim file is no vehicle record: it has no line that begins with $VEHICLE:");
  const names = lines[line - 1]!.replace(HEADER, "")
    .split(";")
    .map((name) => name.trim().toUpperCase());
  const readerOf = (end: string) => {
    const [whole, ...parts] = ["", "X", "Y", "Z"].map((axis) => names.indexOf(`COORD${end}${axis}`)) as [
      number,
      ...number[],
    ];
    if (whole >= 0) return (row: Row) => row.cell(whole).trim().split(/ +/);
    return parts[0]! < 0 || parts[1]! < 0
      ? undefined
      : (row: Row) => parts.map((part) => (part < 0 ? "" : row.cell(part)));
  };
  const [frontOf, rearOf] = [readerOf("FRONT"), readerOf("REAR")];
  if (!frontOf)
    throw new InputError(
      `line ${line}: the record has no coordinates, only ${names.join(", ")}. In Vissim, add the attributes Coordinates front and Coordinates rear to it`,
    );
  const kept = [...names.keys()].filter((index) => !/^COORD(FRONT|REAR)/.test(names[index]!));
  /** The comments above the header give each column's unit. */
  const titleOf = (name: string) => {
    const comment = lines.find((text) => text.toUpperCase().startsWith(`* ${name}:`)) ?? "";
    const unit = /\[([^\]]+)\]\s*$/.exec(comment)?.[1] ?? (name === "SPEED" ? "km/h" : undefined);
    return unit && /^(SPEED|ACCELERATION|LENGTH|WIDTH|HEIGHT)$/.test(name) ? `${name} [${unit}]` : name;
  };
  const lacksLength = rearOf && !names.includes("LENGTH");
  const [lengths, posed] = [new Map<string, number>(), new Row()];
  const poseOf = (row: Row): string[] => {
    const front = frontOf(row);
    const [dx = Number.NaN, dy = Number.NaN, dz = 0] = (rearOf?.(row) ?? []).map(
      (cell, axis) => parseNumber(front[axis] ?? "") - parseNumber(cell),
    );
    const [name, level] = [row.cell(names.indexOf("NO")), Math.hypot(dx, dy)];
    const length = Math.hypot(level, dz || 0);
    if (length > LONGER * (lengths.get(name) ?? 0)) lengths.set(name, Math.round(100 * length) / 100);
    const angles = level > 0 ? [Math.atan2(dy, dx), -Math.atan2(dz || 0, level)].map(String) : ["", ""];
    return [
      front[0] ?? "",
      front[1] ?? "",
      front[2] ?? "",
      ...angles,
      ...(lacksLength ? [String(lengths.get(name) ?? "")] : []),
    ];
  };
  return {
    header: [...kept.map((index) => titleOf(names[index]!)), ...POSE, ...(lacksLength ? ["length"] : [])],
    noun: "line",
    headerPlace: `line ${line}: `,
    async *batches() {
      for await (const batch of delimitedBatches(source, { separator: ";", cells: names, line }))
        yield (visit) =>
          batch((row) => {
            if (/^\*/.test(row.cell(0)) || (row.count === 1 && !row.cell(0).trim())) return;
            const fault =
              row.count < names.length ? `${row.count} cells, but the header has ${names.length}` : row.fault;
            posed.mayBeCut = row.mayBeCut;
            visit(posed.set([...kept.map((index) => row.cell(index)), ...poseOf(row)], row.line, fault));
          });
    },
  };
}
