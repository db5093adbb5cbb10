import { copyFileSync, readdirSync, realpathSync, rmdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, parse, resolve } from "node:path";
import { outputsFolder } from "../../files/index.js";
import { InputError } from "../../frame/index.js";

/** SUMO's options that name a file to write, with their synonyms. `--no-step-log` is a switch, and VTK takes no prefix. */
const OUTPUT_OPTION =
  /^(-l|--(?!no-|vtk-)(.*(output|dump|log)|log-file|device\.(ssm|toc)\.file|save-state\.(files|prefix)|(trip|person)info|person-fcd|summary|(veh|person)routes|netstate))$/;
/** SUMO puts no prefix on a standard stream, the null device or HOST:PORT. */
const NOT_A_FILE = /^(|-|stdout|stderr|nul|NUL|\/dev\/null|--.*|[^/\\]{2,}:\d+)$/;

/** The command line, with each file that it asks SUMO to write replaced. */
function withOutputsReplaced(sumoArguments: readonly string[], replace: (path: string) => string): string[] {
  const replaced = (option: string, value: string) => {
    if (!OUTPUT_OPTION.test(option)) return value;
    const paths = option === "--save-state.files" ? value.split(",") : [value];
    return paths.map((path) => (NOT_A_FILE.test(path) ? path : replace(path))).join(",");
  };
  return sumoArguments.map((word, at) => {
    const [, option, value = ""] = /^(--[^=]+)=(.*)$/s.exec(word) ?? [];
    return option ? `${option}=${replaced(option, value)}` : replaced(sumoArguments[at - 1] ?? "", word);
  });
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/**
 * A fresh folder for a configuration's outputs, so that looking at a run does not overwrite the results of another.
 * SUMO puts `--output-prefix` between each output's folder and its name, also for the detectors of additional files.
 * So a prefix that climbs to the root and down again moves every output, wherever it was to go.
 */
export class RedirectedOutputs {
  readonly folder: string;
  /** The user's arguments, with the prefix, and with a unique name for each output that they name. */
  readonly sumoArguments: readonly string[];
  /** The folders of those outputs. Each file's temporary name starts with its folder's index. */
  private readonly destinations: string[] = [];

  constructor(config: string, sumoArguments: readonly string[]) {
    const renamed = withOutputsReplaced(sumoArguments, (path) => this.temporaryName(path));
    const { root } = parse(resolve(config));
    const parent = parse(tmpdir()).root === root ? tmpdir() : dirname(resolve(config));
    this.folder = realpathSync(outputsFolder(parent));
    const depth = Math.max(...[config, "."].map((path) => realpathSync(path).split(/[\\/]/).length));
    const prefix = `${"../".repeat(depth + 12)}${this.folder.slice(root.length).replaceAll("\\", "/")}/`;
    this.sumoArguments = ["--output-prefix", prefix, ...renamed];
  }

  private temporaryName(path: string): string {
    // Otherwise this would show only after the run, when the file is moved.
    if (!isFolder(dirname(path))) throw new InputError(`${path}: SUMO cannot write this, as its folder does not exist`);
    if (isFolder(path)) throw new InputError(`${path}: SUMO cannot write this, as it is a folder`);
    const destination = resolve(dirname(path));
    if (!this.destinations.includes(destination)) this.destinations.push(destination);
    return `roadstage-${this.destinations.indexOf(destination)}-${basename(path)}`;
  }

  /**
   * Once SUMO has ended, moves the outputs that the user named to their folders. They are found by the start of
   * their names, since SUMO may add a time or a suffix. False if other outputs are left.
   */
  moveNamedOutputs(): boolean {
    for (const written of readdirSync(this.folder)) {
      const [, index, name = ""] = /^roadstage-(\d+)-(.+)$/s.exec(written) ?? [];
      const destination = this.destinations[Number(index)];
      if (destination === undefined) continue;
      try {
        copyFileSync(join(this.folder, written), join(destination, name));
        rmSync(join(this.folder, written));
      } catch {
        // It stays in the folder, which the user is then told of.
      }
    }
    if (readdirSync(this.folder).length > 0) return false;
    rmdirSync(this.folder);
    return true;
  }
}
