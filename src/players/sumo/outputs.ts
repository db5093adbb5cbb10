import { copyFileSync, existsSync, readdirSync, realpathSync, rmdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, parse, resolve } from "node:path";
import { outputsFolder } from "../../files/index.js";

/** SUMO's options that name a file to write, with their short forms. */
const OUTPUT_OPTION =
  /^(-l|--(.*(output|dump|log)|device\.\w+\.file|save-state\.files|tripinfo|summary|vehroutes|netstate))$/;

/** The files that a command line asks SUMO to write. */
function outputsNamedIn(sumoArguments: readonly string[]): string[] {
  const words = sumoArguments.flatMap((word) => /^(--[^=]+)=(.*)$/s.exec(word)?.slice(1) ?? word);
  return words.flatMap((word, at) => (OUTPUT_OPTION.test(words[at - 1] ?? "") ? word.split(",") : []));
}

/**
 * A fresh folder for a configuration's outputs, so that looking at a run does not overwrite the results of another.
 * SUMO puts `--output-prefix` between each output's folder and its name, also for the detectors of additional files.
 * So a prefix that climbs to the root and down again moves every output, wherever it was to go.
 */
export class RedirectedOutputs {
  readonly folder: string;
  readonly prefix: string;

  constructor(
    config: string,
    private readonly sumoArguments: readonly string[],
  ) {
    const { root } = parse(resolve(config));
    const parent = parse(tmpdir()).root === root ? tmpdir() : dirname(resolve(config));
    this.folder = realpathSync(outputsFolder(parent));
    const depth = Math.max(...[config, "."].map((path) => realpathSync(path).split(/[\\/]/).length));
    this.prefix = `${"../".repeat(depth + 12)}${this.folder.slice(root.length).replaceAll("\\", "/")}/`;
  }

  /** Once SUMO has ended. What the user asked for by name goes where they said. False if other outputs are left. */
  tidy(): boolean {
    for (const path of outputsNamedIn(this.sumoArguments)) {
      const written = join(this.folder, basename(path));
      if (!basename(path) || !existsSync(written)) continue;
      try {
        copyFileSync(written, path);
        rmSync(written);
      } catch {
        // It stays in the folder, which the user is then told of.
      }
    }
    if (readdirSync(this.folder).length > 0) return false;
    rmdirSync(this.folder);
    return true;
  }
}
