import { existsSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { TableAnswers } from "../api/index.js";
import { besideFile, FileSource, findWriter, readText } from "../files/index.js";
import { InputError, withFile } from "../frame/index.js";
import { ROAD_KINDS, type RoadNetwork, recogniseRoad } from "../road/index.js";
import { isScenario } from "../simulator/index.js";
import { decodeHead, xmlRootOf } from "../text/index.js";
import { isSidecar } from "./background/georeference.js";
import { isPicture } from "./background/picture-file.js";
import { filesOf } from "./bundled.js";
import type { ReadContext } from "./context.js";
import { isOpenScenario } from "./open-scenario/open-scenario.js";
import { readRecordedScenario, VARIANT_NAME } from "./open-scenario/recorded-scenario.js";
import type { FormatReader } from "./reader.js";
import { READERS } from "./registry.js";
import { readScenarioFile, type ScenarioFile } from "./scenario-file.js";
import { isSumoConfig, parseSumoConfig } from "./sumo/config.js";
import { isViewSettings } from "./sumo/view-settings.js";
import { ownerOf } from "./supplements.js";
import { isMetaFile } from "./table/meta-files.js";

const SUMO_EXTRAS = ["routes", "additional", "additionals", "add", "shapes", "vTypes", "types", "vTypeDistribution"];

/** A program that has only just begun a file may not have written enough to tell its format by. */
const FIRST_BYTES = { enough: 64 * 1024, patienceMs: 60_000, lookEveryMs: 200 };

class UnknownFormat extends InputError {}

export interface Recording {
  source: FileSource;
  reader: FormatReader<ReadContext>;
  /** See `ReadContext.sequel`. */
  sequel?: FileSource;
  /** Those that it has given so far, by their names in the run. */
  controllers?: Set<string>;
}

/** Files, sorted by what their content says that they are. */
export class Inputs {
  readonly recordings: Recording[] = [];
  readonly roads: { path: string; format: RoadNetwork["format"] }[] = [];
  /** SUMO's route and additional files: types, colours, buildings and stops. */
  readonly sumoExtras: string[] = [];
  /** Those that are to be run. */
  readonly sumoConfigs: string[] = [];
  /** Also those that only supply a road and types. */
  readonly allSumoConfigs: string[] = [];
  /** View settings, pictures and their world files. */
  readonly backgrounds: string[] = [];
  /** The `.xosc` files that are to be run. */
  readonly openScenarios: string[] = [];
  /** The other `.xosc` files, which only supply a road and types. */
  readonly typeScenarios: string[] = [];
  /** The internal simulator's. */
  readonly scenarios: ScenarioFile[] = [];
  /** The simulators that have been started, each with the controller that it got. */
  readonly started: { path: string; controller: string }[] = [];
  /** Those of a data set, which its tracks find beside them by themselves. */
  private readonly metaFiles: string[] = [];
  /** Every file that was looked at. */
  readonly paths: string[] = [];
  /** Whether a configuration that is not to be run is that of a mesoscopic run. */
  mesoscopic = false;
  /** See `ReadContext.plane`. */
  readonly plane: Pick<TableAnswers, "origin"> = {};

  constructor(private readonly answers: TableAnswers = {}) {}

  /**
   * `net` and `types` are the options of those names. Beside a recording, a configuration starts nothing. With
   * `onWaiting`, a file that has only just been begun is waited for, and that is told.
   */
  static async of(
    files: readonly string[],
    { net, types = [], ...answers }: { net?: string; types?: readonly string[] } & TableAnswers,
    warn: (text: string) => void,
    onWaiting?: (text: string) => void,
  ): Promise<Inputs> {
    const inputs = new Inputs(answers);
    if (net) {
      await inputs.add(net);
      if (inputs.roads.length + inputs.simulators === 0) {
        throw new InputError(`${net}: --net takes ${ROAD_KINDS}, and this is none of them`);
      }
    }
    for (const path of types) await inputs.add(path);
    if (inputs.recordings[0])
      throw new InputError(`${inputs.recordings[0].source.path}: this is a recording, and holds no types`);
    const variant = files.find((path) => VARIANT_NAME.test(path));
    await inputs.takeFromConfigs(warn, variant);
    for (const path of files.flatMap((file) => filesOf(file, warn)))
      await (onWaiting ? inputs.addOnceBegun(path, onWaiting) : inputs.add(path));
    if (inputs.scenarios[0] && inputs.recordings.length + inputs.simulators + inputs.roads.length > 1) {
      throw new InputError(`${inputs.scenarios[0].path}: a scenario has its own road and traffic, and opens alone`);
    }
    inputs.joinSequels();
    if (inputs.metaFiles.length === files.length && files[0])
      throw new InputError(`${files[0]}: this is a data set's meta file; open the _tracks.csv beside it`);
    if (inputs.recordings.length > 0) await inputs.takeFromConfigs(warn, variant);
    for (const { doubt } of inputs.recordings.map((one) => ownerOf(one, inputs.recordings))) if (doubt) warn(doubt);
    return inputs;
  }

  /** INTERACTION keeps one recording's pedestrians in a file of their own. As two runs, they would meet no vehicle. */
  private joinSequels(): void {
    for (const recording of [...this.recordings]) {
      const path = recording.source.path.replace(/vehicle(?=_tracks_\d+\.csv$)/, "pedestrian");
      const at = this.recordings.findIndex((other) => other !== recording && other.source.path === path);
      if (at >= 0 && path !== recording.source.path) recording.sequel = this.recordings.splice(at, 1)[0]!.source;
    }
  }

  /** How many simulators are to be run. */
  get simulators(): number {
    return this.sumoConfigs.length + this.openScenarios.length + this.scenarios.length;
  }

  private async addOnceBegun(path: string, onWaiting: (text: string) => void): Promise<void> {
    const giveUpAtMs = performance.now() + FIRST_BYTES.patienceMs;
    let isStillOpen: ReturnType<typeof findWriter>;
    for (let mayWait = true; ; await sleep(FIRST_BYTES.lookEveryMs)) {
      try {
        return await this.add(path);
      } catch (error) {
        if (!(error instanceof UnknownFormat) || !mayWait || statSync(path).size >= FIRST_BYTES.enough) throw error;
        const isFirst = !isStillOpen;
        isStillOpen ??= findWriter(path);
        if (!isStillOpen) throw error;
        if (isFirst) onWaiting(`${path} has only just been begun; waiting for its first records`);
        mayWait = isStillOpen() && performance.now() < giveUpAtMs;
        this.paths.pop();
      }
    }
  }

  async add(path: string): Promise<void> {
    const source = await FileSource.open(path);
    const head = decodeHead(source.head);
    if (isPicture(source.head) || isSidecar(path) || isViewSettings(head)) {
      this.paths.push(path);
      this.backgrounds.push(path);
      return;
    }
    const road = recogniseRoad(source.head);
    const root = xmlRootOf(head);
    const isExtra = SUMO_EXTRAS.includes(root ?? "");
    const isMeta = !road && !root && isMetaFile(source.head);
    const found =
      road || isMeta || isExtra ? undefined : READERS.find((candidate) => candidate.recognises(source.head));
    const reader = (await withFile(path, () => found?.passOn?.(source, this.answers))) ?? found;
    this.paths.push(path);
    if (isScenario(head) || (!reader && path.endsWith("scenario.json"))) {
      this.scenarios.push(await readScenarioFile(path));
      this.paths.push(...this.scenarios.at(-1)!.paths);
    } else if (road) this.roads.push({ path, format: road });
    else if (reader) this.recordings.push({ source, reader });
    else if (isMeta) this.metaFiles.push(path);
    else if (isSumoConfig(head)) for (const list of [this.sumoConfigs, this.allSumoConfigs]) list.push(path);
    else if (isOpenScenario(head)) this.openScenarios.push(path);
    else if (isExtra || /<(vType|poly) /.test(head)) this.sumoExtras.push(path);
    else throw new UnknownFormat(`${path}: ${whyUnknown(source, head)}`);
  }

  /** Takes the road and the types of each configuration, which is then not run. `recording` may tell its variant. */
  async takeFromConfigs(warn: (text: string) => void, recording?: string): Promise<void> {
    for (const path of this.openScenarios.splice(0)) {
      // Whoever takes its types tells what is wrong with them.
      const { road, missingRoad } = await readRecordedScenario(path, recording, () => {});
      this.typeScenarios.push(path);
      if (this.roads.some(({ format }) => format === "opendrive")) continue;
      if (road) await this.add(road);
      else if (missingRoad) warn(missingRoad);
    }
    for (const path of this.sumoConfigs.splice(0)) {
      const config = await withFile(path, async () => parseSumoConfig(await readText(path)));
      const { nets, additionals, routes, unsetVariables } = config;
      this.mesoscopic ||= config.mesoscopic;
      const unset = unsetVariables.map((name) => `; the variable ${name} is not set`).join("");
      const wanted = this.roads.some(({ format }) => format === "sumo-net") ? [] : nets;
      for (const named of [...wanted, ...additionals, ...routes]) {
        const found = besideFile(path, named);
        if (!existsSync(found)) warn(`${path}: it names ${named}, which is not there${unset}`);
        else if (wanted.includes(named)) await this.add(found);
        else {
          this.sumoExtras.push(found);
          this.paths.push(found);
        }
      }
    }
  }
}

function whyUnknown(source: FileSource, head: string): string {
  if (source.gzipFault) return `its gzip is cut off or damaged: ${source.gzipFault}`;
  if (head.trim() === "") return "the file is empty";
  if (head.startsWith("PK")) return "this is a zip archive or a workbook; unpack it, or save it as CSV";
  const root = xmlRootOf(head);
  if (root) return `XML with the root <${root}> is no recording, road or configuration that Roadstage reads`;
  const firstLine = head.includes("\u0000")
    ? ""
    : ` Its first line is: ${head
        .trimStart()
        .split(/[\r\n]/)[0]!
        .slice(0, 80)}`;
  return `its format is not known. A CSV recording needs a header with time, name, x and y.${firstLine}`;
}
