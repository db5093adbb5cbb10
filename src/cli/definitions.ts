import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { readTable, tableInUse } from "../host/index.js";
import { type Definition, isModelFile } from "../vehicle-manager/index.js";
import { output, printable, tell } from "./terminal.js";

function asColumns(definitions: readonly Definition[]): string {
  const header = "name asset class aliases length width height color physics power_kw mass_kg weight".split(" ");
  const rows = definitions.map((row) => {
    const { length, width, height } = row.boundingBox;
    const cells = [row.name, row.asset, row.class, row.aliases.join("|"), length, width, height, row.color];
    return [...cells, row.physics, row.powerKw, row.massKg, row.weight?.toString()].map((cell) =>
      printable(String(cell || "-")),
    );
  });
  // Long lists of aliases would push the rest off the screen.
  const widths = header.map((title, at) =>
    Math.min(
      28,
      rows.reduce((most, row) => Math.max(most, row[at]!.length), title.length),
    ),
  );
  return [header, ...rows]
    .map(
      (row) =>
        `${row
          .map((cell, at) => cell.padEnd(widths[at]!))
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
}

export function definitionsCommand(program: Command): void {
  program
    .command("definitions")
    .description("work with the definition table")
    .command("check")
    .description("list each fault with its line, or print the rows as read")
    .argument("[file]")
    .option("--definitions <file>", "the same as FILE")
    .option("--json", "print the rows as JSON")
    .action(async (file: string | undefined, flags: { definitions?: string; json?: boolean }) => {
      const { path, origin } = tableInUse(file ?? flags.definitions);
      if (origin === "user") tell(`using your own definition table, ${path}`);
      const { definitions, faults, warnings } = await readTable(path);
      for (const { line, asset } of definitions) {
        if (isModelFile(asset) && !existsSync(join(dirname(path), asset))) {
          tell(`warning: ${path}: line ${line}: ${asset} is not there, so the marked box is drawn`);
        }
      }
      for (const { line, message } of warnings) tell(`warning: ${path}: line ${line}: ${message}`);
      for (const { line, message } of faults) tell(`${path}: line ${line}: ${message}`);
      if (faults.length > 0) process.exitCode = 1;
      else await output(flags.json ? `${JSON.stringify(definitions)}\n` : asColumns(definitions));
    });
}
