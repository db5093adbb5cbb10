import { columnKeys, type Definition, type Sheet, tableOfSheet } from "../../../src/vehicle-manager/index.js";

/** A fault leaves its row out. With a warning, the row still works. */
export interface Mark {
  level: "fault" | "warning";
  /** The key of the column to mark. */
  column: string;
  message: string;
}

export interface CheckedRow {
  /** None if the row has a fault. */
  definition?: Definition;
  /** Faults first. */
  marks: Mark[];
}

/** What each row means and what is wrong with it, by its id. `builds` are the names that `physics` can have. */
export function checkRows(sheet: Sheet, builds: readonly string[]): Map<string | undefined, CheckedRow> {
  const [keys, { definitions, faults, warnings }] = [columnKeys(sheet.header), tableOfSheet(sheet)];
  const byLine = new Map(sheet.rows.map(({ line }): [number, CheckedRow] => [line, { marks: [] }]));
  const add = (level: Mark["level"], line: number, column: string | undefined, message: string) =>
    byLine.get(line)!.marks.push({ level, column: column ?? "name", message });
  for (const { line, column = -1, message } of faults) add("fault", line, keys[column], message);
  for (const { line, column = -1, message } of warnings) add("warning", line, keys[column], message);
  for (const definition of definitions) {
    const { line, physics } = definition;
    byLine.get(line)!.definition = definition;
    if (physics && !builds.includes(physics))
      add("warning", line, "physics", `physics: "${physics}" is not one of ${builds.join(", ")}`);
  }
  return new Map(sheet.rows.map(({ id, line }) => [id, byLine.get(line)!]));
}
