import type { Command } from "commander";
import { InputError } from "../frame/index.js";
import { loadDefinitions, loadPhysics } from "../host/index.js";
import { designOf, ownTrailer, testDrive } from "../simulator/index.js";
import { output, terminalNotices } from "./terminal.js";

export function testDriveCommand(program: Command): void {
  program
    .command("test-drive")
    .description("measure a definition's physics by driving it")
    .argument("<definition>", "a row of the definition table")
    .option("--definitions <file>", "the definition table")
    .option("--json", "print JSON")
    .action(async (name: string, flags: { definitions?: string; json?: boolean }) => {
      const table = await loadDefinitions(flags.definitions, terminalNotices());
      const row = table.find((other) => other.name.toLowerCase() === name.toLowerCase());
      if (!row) throw new InputError(`the definition table has no row "${name}"`);
      const { rapier, builds } = await loadPhysics([row], flags.definitions);
      const design = designOf(row, builds, ownTrailer(row, builds, table));
      if (!design) throw new InputError(`${row.name}: its physics column names no build`);
      const result = testDrive(rapier, design);
      const lines = [
        `${row.name}: ${row.physics}, ${Math.round(design.powerW / 1000)} kW, ${Math.round(design.massKg)} kg`,
        `0–100 km/h      ${result.zeroTo100s === null ? "not reached" : `${result.zeroTo100s} s`}`,
        `top speed       ${result.topSpeedKmh} km/h`,
        `100–0 km/h      ${result.braking100to0m} m`,
        `turning circle  ${result.turningCircleM} m`,
        `cornering       ${result.lateralG} g`,
      ];
      await output(`${flags.json ? JSON.stringify(result) : lines.join("\n")}\n`);
    });
}
