import type { Sink } from "../../files/index.js";
import { type Frame, readState } from "../../frame/index.js";
import { formatCsv, guardText } from "../../text/index.js";
import { LostEpisodeStarts, type RecordingWriter } from "../writer.js";

/** `complete` is last and never empty, so a reader can tell a row that was cut. */
const HEADER = (
  "time name x y z heading pitch roll speed acceleration steering lights teleported type class tags " +
  "length width height color anchor ghost carriages removed signals controller run complete"
).split(" ");

type Row = Record<string, string | number | boolean | undefined>;

function listCell(items: readonly string[] = []): string {
  return items.some((item) => /^$|\||^\["/.test(item)) ? JSON.stringify(items) : items.join("|");
}

function rowsOf(frame: Frame): Row[] {
  // A row without a name carries the signals, or stands for an empty frame.
  const rows: Row[] =
    frame.signals || frame.count === 0 ? [{ signals: frame.signals && JSON.stringify(frame.signals) }] : [];
  for (let slot = 0; slot < frame.count; slot++) {
    const { position, lights, heading, pitch, roll, speed, acceleration, steering, teleported } = readState(
      frame,
      slot,
    );
    const { boundingBox, tags, carriages, ...description } = frame.descriptions[slot]!;
    rows.push({
      name: frame.names[slot],
      ...position,
      ...{ heading, pitch, roll, speed, acceleration, steering, teleported },
      anchor: "center",
      ...description,
      ...boundingBox,
      lights: listCell(lights),
      tags: listCell(tags),
      carriages: carriages && JSON.stringify(carriages),
    });
  }
  return rows.concat(frame.removed.map((name) => ({ name, removed: true })));
}

export function csvWriter(sink: Sink): RecordingWriter {
  const lost = new LostEpisodeStarts();
  sink.write(formatCsv([HEADER]));
  const cellOf = (value: Row[string]) =>
    typeof value === "string" ? guardText(value) : value === true ? 1 : value === false ? 0 : (value ?? "");
  return {
    frame(frame, episode) {
      const { time, controller, runLabel, complete } = frame;
      // An episode's id may be any text, and the table has no other place for its label.
      const run = runLabel ?? frame.run;
      const common: Row = { time, controller, run, complete };
      lost.see(frame, episode);
      sink.write(formatCsv(rowsOf(frame).map((row) => HEADER.map((column) => cellOf(row[column] ?? common[column])))));
    },
    end: () => lost.warnings(),
  };
}
