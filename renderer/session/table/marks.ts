import { columnKeys, type DefinitionTable, type Sheet } from "../../../src/vehicle-manager/index.js";

/** A fault leaves its row out. With a warning, the row still works. */
export interface Mark {
  level: "fault" | "warning";
  /** The key of the column to mark. */
  column: string;
  message: string;
}

/** What is wrong with each row, by its line, faults first. `builds` are the names that `physics` can have. */
export function marksOf({ header }: Sheet, table: DefinitionTable, builds: readonly string[]): Map<number, Mark[]> {
  const keys = columnKeys(header);
  const marks = new Map<number, Mark[]>();
  const add = (level: Mark["level"], line: number, column: string | undefined, message: string) =>
    marks.set(line, [...(marks.get(line) ?? []), { level, column: column ?? "name", message }]);
  for (const { line, column = -1, message } of table.faults) add("fault", line, keys[column], message);
  for (const { line, column = -1, message } of table.warnings) add("warning", line, keys[column], message);
  for (const { line, physics } of table.definitions) {
    if (physics && !builds.includes(physics))
      add("warning", line, "physics", `physics: "${physics}" is not one of ${builds.join(", ")}`);
  }
  return marks;
}
