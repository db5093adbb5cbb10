import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { packagePath } from "../files/index.js";
import { bundledScenarios } from "../formats/index.js";
import { InputError, withFile } from "../frame/index.js";
import { output } from "./terminal.js";

function copyOut(from: string, to: string): void {
  const isCopied = (name: string) =>
    existsSync(join(to, name)) && readFileSync(join(to, name)).equals(readFileSync(join(from, name)));
  const names = readdirSync(from, { recursive: true, encoding: "utf8" }).filter(
    (name) => statSync(join(from, name)).isFile() && !isCopied(name),
  );
  const taken = names.find((name) => existsSync(join(to, name)));
  if (taken)
    throw new InputError(`it holds another ${taken} already, and nothing is overwritten; choose another folder`);
  for (const name of names) {
    mkdirSync(dirname(join(to, name)), { recursive: true });
    // A plain copy of a read-only install would be read-only too.
    writeFileSync(join(to, name), readFileSync(join(from, name)));
  }
}

export function exampleCommand(program: Command): void {
  program
    .command("example")
    .description("list the bundled scenarios, or copy one out")
    .argument("[name]")
    .argument("[folder]", "where to put it (default: its name)")
    .action(async (name: string | undefined, folder: string | undefined) => {
      const names = bundledScenarios();
      if (name === undefined) return output(`${names.join("\n")}\n`);
      if (!names.includes(name)) throw new InputError(`no scenario is called "${name}"; there are ${names.join(", ")}`);
      const target = folder ?? name;
      await withFile(target, () => copyOut(packagePath("scenarios", name), target));
      await output(`${target}\n`);
    });
}
