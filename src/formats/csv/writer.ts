import type { Sink } from "../../files/index.js";
import {
  type AttributeKind,
  type Attributes,
  type AttributeValue,
  attributesAt,
  type Frame,
  InputError,
  kindOf,
  LIMITS,
  readState,
} from "../../frame/index.js";
import { formatCsv, guardText } from "../../text/index.js";
import { kindOfCell } from "../attribute-cells.js";
import { mapOwnColumns } from "../table/columns.js";
import { LostEpisodeStarts, type RecordingWriter } from "../writer.js";

/** Attributes stand after these. `complete` is last and never empty, so a reader can tell a row that was cut. */
const FIELDS = (
  "time name x y z heading pitch roll speed acceleration steering lights teleported type class tags " +
  "length width height color anchor ghost carriages removed signals controller run events shapes attributes"
).split(" ");
/** The header waits for so many rows. An attribute that first comes later has no column, and goes into `attributes`. */
const ROWS_BEFORE_HEADER = 50_000;
const PLAIN_NAME = /^[\p{L}_]([\p{L}\p{N}_.:/ -]*[\p{L}\p{N}_])?$/u;

interface AttributeColumn {
  name: string;
  kind: AttributeKind;
  header: string;
}

type Cell = string | number | boolean | undefined;
interface Row {
  fields: Record<string, Cell>;
  attributes?: Attributes;
}

function listCell(items: readonly string[] = []): string {
  return items.some((item) => /^$|\||^\["/.test(item)) ? JSON.stringify(items) : items.join("|");
}

function rowsOf(frame: Frame): Row[] {
  const { time, controller, complete, signals, events, shapes } = frame;
  // An episode's id may be any text, and the table has no other place for its label.
  const common = { time, controller, run: frame.runLabel ?? frame.run, complete };
  const rows: Row[] = [];
  // A row without a name carries what is of no one vehicle, or stands for an empty frame.
  if (signals || events || shapes || frame.count === 0) {
    const extras = { signals: JSON.stringify(signals), events: JSON.stringify(events), shapes: JSON.stringify(shapes) };
    rows.push({ fields: { ...common, ...extras } });
  }
  for (let slot = 0; slot < frame.count; slot++) {
    const { position, lights, heading, pitch, roll, speed, acceleration, steering, teleported } = readState(
      frame,
      slot,
    );
    const { boundingBox, tags, carriages, ...description } = frame.descriptions[slot]!;
    const fields = {
      ...common,
      name: frame.names[slot],
      ...position,
      ...{ heading, pitch, roll, speed, acceleration, steering, teleported },
      anchor: "center",
      ...description,
      ...boundingBox,
      lights: listCell(lights),
      tags: listCell(tags),
      carriages: carriages && JSON.stringify(carriages),
    };
    rows.push({ fields, attributes: attributesAt(frame, slot) });
  }
  return rows.concat(frame.removed.map((name) => ({ fields: { ...common, name, removed: true } })));
}

function isReadAsField(name: string): boolean {
  try {
    return Object.values(mapOwnColumns([name, ...FIELDS, "complete"], "")).some((field) => field?.index === 0);
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** A line break would not come back as it was written. */
const fitsCell = (value: AttributeValue) => typeof value !== "string" || !/\p{Cc}/u.test(value);

/** The header states the kind only where a reader would take the column for something else. */
function columnsOf(rows: readonly Row[]): AttributeColumn[] {
  const columns = new Map<string, AttributeColumn>();
  for (const { attributes } of rows) {
    for (const name in attributes) {
      const value = attributes[name]!;
      if (columns.has(name) || !PLAIN_NAME.test(name) || !fitsCell(value)) continue;
      const kind = kindOf(value);
      const isPlain =
        kindOfCell(String(value)) === kind && kindOfCell(String(value), ".") === kind && !isReadAsField(name);
      columns.set(name, { name, kind, header: isPlain ? name : `${name} (${kind})` });
    }
  }
  return [...columns.values()].slice(0, LIMITS.attributes);
}

const cellOf = (value: Cell) =>
  typeof value === "string" ? guardText(value) : value === true ? 1 : value === false ? 0 : (value ?? "");

function cellsOf({ fields, attributes }: Row, columns: readonly AttributeColumn[]): (string | number)[] {
  const others = new Map(Object.entries(attributes ?? {}));
  const inColumns = columns.map(({ name, kind }) => {
    const value = others.get(name);
    if (value === undefined || kindOf(value) !== kind || !fitsCell(value)) return "";
    others.delete(name);
    // Sixteen digits in a row would be read as an id.
    if (typeof value === "number") return Math.abs(value) < 1e15 ? value : value.toExponential();
    return guardText(String(value));
  });
  if (others.size > 0) fields.attributes = JSON.stringify(Object.fromEntries(others));
  return [...FIELDS.map((field) => cellOf(fields[field])), ...inColumns, cellOf(fields.complete)];
}

export function csvWriter(sink: Sink): RecordingWriter {
  const lost = new LostEpisodeStarts();
  let waiting: Row[] = [];
  let columns: AttributeColumn[] | undefined;
  const flush = () => {
    if (!columns) {
      columns = columnsOf(waiting);
      sink.write(formatCsv([[...FIELDS, ...columns.map(({ header }) => header), "complete"]]));
    }
    sink.write(formatCsv(waiting.map((row) => cellsOf(row, columns!))));
    waiting = [];
  };
  return {
    frame(frame, episode) {
      lost.see(frame, episode);
      for (const row of rowsOf(frame)) waiting.push(row);
      if (columns || waiting.length >= ROWS_BEFORE_HEADER) flush();
    },
    end() {
      flush();
      return lost.warnings();
    },
  };
}
