import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Readable } from "node:stream";
import { answersOf, type TableAnswers } from "../api/index.js";
import { besideFile, cacheKey, FileSource, findWriter, readingCache } from "../files/index.js";
import {
  type Frame,
  InputError,
  inFile,
  LIMITS,
  numberedController,
  type ReadItem,
  withTravelHeadings,
} from "../frame/index.js";
import type { RoadFile } from "../road/index.js";
import { suppliesHeights } from "../scene/index.js";
import { withoutStrayTimes } from "../timeline/index.js";
import type { ReadContext } from "./context.js";
import { headerOffsetRemover } from "./esmini/header-offset.js";
import { Inputs, type Recording } from "./inputs.js";
import { scenariosOfRecording } from "./open-scenario/of-recording.js";
import { cachedItems, caching } from "./outline/cache.js";
import { givenRoadOf, withPlacementWarnings } from "./placement.js";
import { packScenery, readRoadFile } from "./road-files.js";
import { readSumoExtras } from "./sumo/extras.js";
import { SumoTypes } from "./sumo/types.js";

/** The options of every command that reads vehicles. */
export interface ReadOptions extends TableAnswers {
  definitions?: string;
  net?: string;
  types?: readonly string[];
  /** Seconds from a controller's clock to the scene's. */
  offset?: ReadonlyMap<string, number>;
  /** Sets vehicles on the drawn road's surface: those of one controller, or with `true` all. */
  drape?: boolean | string;
  /** The items go into a timeline, or are only counted. So marks will do in place of frames, where they are quicker. */
  takesMarks?: boolean;
}

const ROAD_ADVICE = {
  opendrive: "beside it or in ../xodr; give the .xodr with --net",
  "sumo-net": "beside it or in the folder above; give the .sumocfg too, or the net with --net",
};

/** A smaller file is read in about the time that the program takes to start. */
const CACHED_FROM_BYTES = 8e6;

const passOver = (error: unknown) => (error instanceof InputError ? undefined : Promise.reject(error));

/** The files that a recording's header names. Its writer ran elsewhere, so they are looked for near it too. */
async function referencedBy({ source, reader }: Recording): Promise<Inputs> {
  const referenced = new Inputs();
  const names = reader.references?.(source.head) ?? [];
  // An OSI trace or dat2csv's table names no road, but often shares its name with one.
  if (reader.roadFormat === "opendrive" && !names[0]) names.push(`${source.stem}.xodr`);
  for (const named of names) {
    const name = named.split(/[\\/]/).at(-1)!;
    const places = [named, name, join("..", "xodr", name), join("..", named), join("..", name)].map((path) =>
      besideFile(source.path, path),
    );
    const found = [...places, named, besideFile(source.path, join("..", "xosc", name))].find(existsSync);
    // A header may name anything. Only what turns out to be a road or to hold types is used.
    if (found) await referenced.add(found).catch(passOver);
  }
  for (const map of (reader.mapsBeside?.(resolve(source.path)) ?? []).map((name) => besideFile(source.path, name)))
    if (existsSync(map)) await referenced.add(map).catch(passOver);
  if (referenced.openScenarios.length > 0) await referenced.takeFromConfigs(() => {}, source.path).catch(passOver);
  return referenced;
}

/** SUMO's route and additional files for a recording: those that its header names, and those that were given. */
export async function sumoExtrasOf(recording: Recording, inputs: Inputs): Promise<string[]> {
  return [...new Set([...(await referencedBy(recording)).sumoExtras, ...inputs.sumoExtras])];
}

/** The road whose coordinates a recording is in: one of its own kind, or else the user's. */
const ownRoadAmong = ({ reader }: Recording, inputs: Inputs, referenced: Inputs) =>
  [...inputs.roads, ...referenced.roads].find(({ format }) => format === reader.roadFormat) ??
  inputs.roads[0] ??
  (reader.mapsBeside && referenced.roads[0]);

/** With no road given, the OpenDRIVE road that one of several recordings names is drawn for them all. */
async function namedOpenDrive(inputs: Inputs): Promise<string | undefined> {
  for (const recording of inputs.roads.length === 0 && inputs.recordings.length > 1 ? inputs.recordings : []) {
    const own = ownRoadAmong(recording, inputs, await referencedBy(recording));
    if (own?.format === "opendrive") return own.path;
  }
  return undefined;
}

/** Whether the road changes where a recording's vehicles are drawn, as far as is known before it is read. */
export async function isMovedByRoad(recording: Recording, inputs: Inputs): Promise<boolean> {
  const own = ownRoadAmong(recording, inputs, await referencedBy(recording));
  const drawn = givenRoadOf(inputs) ?? own;
  return own?.path !== drawn?.path || suppliesHeights(drawn?.format);
}

async function* eachFrame(items: AsyncIterable<ReadItem>, change: (frame: Frame) => void): AsyncGenerator<ReadItem> {
  for await (const item of items) {
    if (item.kind === "frame") change(item.frame);
    yield item;
  }
}

/** A second reading, through a source of its own so that the first one's progress stays true. */
async function* readAgain(
  { source, reader }: Recording,
  inputs: Inputs,
  options: ReadOptions,
): AsyncGenerator<ReadItem> {
  yield* readRecording(
    { source: await FileSource.open(source.path), reader },
    inputs,
    { ...options, takesMarks: false },
    false,
  );
}

/** Only for one of the inputs themselves: a second reading starts no third. */
function otherFcdLogs(recording: Recording, inputs: Inputs, options: ReadOptions): AsyncIterable<ReadItem>[] {
  if (!inputs.recordings.includes(recording)) return [];
  return inputs.recordings
    .filter((other) => other !== recording && other.reader.format.startsWith("fcd-"))
    .map((other) => readAgain(other, inputs, options));
}

/**
 * All that a recording says, in the road's coordinates. With `withRoad`, each controller's first frame is preceded
 * by the road and the scenery that were given or found for it. Warnings and errors name the file.
 */
export async function* readRecording(
  recording: Recording,
  inputs: Inputs,
  options: ReadOptions,
  withRoad: boolean,
): AsyncGenerator<ReadItem> {
  const { source, reader } = recording;
  const referenced = await referencedBy(recording);
  const outlined = options.takesMarks ? await reader.readOutline?.(source.path) : undefined;
  const items = readWith(referenced, recording, inputs, options, withRoad, outlined);
  const mayBeCached = options.takesMarks && !outlined && reader.isCached && source.size >= CACHED_FROM_BYTES;
  const cache = mayBeCached && !findWriter(source.path) && readingCache();
  if (!cache) return yield* items;
  // A warning has the path as it was typed.
  const facts = [source.path, withRoad, answersOf(options), options.drape, inputs.simulators];
  // A file that another includes joins these paths while it is read, so such a recording is not kept.
  const keyOf = () => cacheKey(facts, [source.path, ...inputs.paths, ...referenced.paths]);
  const key = keyOf();
  const isSettled = () => keyOf() === key && !source.isStopped;
  yield* (await cachedItems(cache, key, source.path)) ?? caching(items, cache, key, isSettled);
}

async function* readWith(
  referenced: Inputs,
  recording: Recording,
  inputs: Inputs,
  options: ReadOptions,
  withRoad: boolean,
  outlined: readonly ReadItem[] | undefined,
): AsyncGenerator<ReadItem> {
  const { source, reader } = recording;
  const ownRoad = ownRoadAmong(recording, inputs, referenced);
  let reading: Promise<RoadFile> | undefined;
  const road = () => {
    reading ??= ownRoad && readRoadFile(ownRoad.path, options.origin);
    return reading;
  };

  const warnings: ReadItem[] = [];
  const sumoTypes = new SumoTypes();
  // What the user gives is read last, and so wins.
  const extras = [...referenced.sumoExtras.filter((path) => !inputs.sumoExtras.includes(path)), ...inputs.sumoExtras];
  const warn = (message: string) => warnings.push({ kind: "warning", message });
  const scenery = await readSumoExtras(extras, sumoTypes, warn, (included) => referenced.paths.push(included));
  yield* warnings;
  const [namedRoad] = reader.references?.(source.head) ?? [];
  if (withRoad && namedRoad && reader.roadFormat && !ownRoad) {
    const message = `${source.path}: its road was not found by way of ${namedRoad}, ${ROAD_ADVICE[reader.roadFormat]}`;
    yield { kind: "warning", message };
  }
  const {
    entityTypes,
    runLabel,
    warnings: ofScenarios,
  } = await scenariosOfRecording(recording, referenced.typeScenarios, inputs.typeScenarios);
  for (const message of ofScenarios) yield { kind: "warning", message };
  const context: ReadContext = {
    road: async () => (await road())?.network,
    roadFormat: ownRoad?.format,
    sumoTypes,
    mesoscopic: inputs.mesoscopic,
    otherFcdLogs: () => otherFcdLogs(recording, inputs, options),
    entityTypes,
    path: source.path,
    sequel: recording.sequel,
    plane: inputs.plane,
    ...answersOf(options),
  };

  const removeOffset = reader.roadFormat === "opendrive" ? headerOffsetRemover(await road()) : undefined;

  const placed = new Set<string>();
  const bringsRoad = !reader.isSupplement || inputs.recordings.every((other) => other.reader.isSupplement);
  try {
    const items = outlined ? Readable.from(outlined) : reader.read(source, context);
    const inOrder = reader.mayHaveStrayTimes ? withoutStrayTimes(items) : items;
    const headed = withTravelHeadings(inOrder, () => source.isGrowing);
    const setting = {
      inputs,
      options,
      road,
      roadFormat: reader.roadFormat,
      drawnPath: ownRoad?.format === "opendrive" ? undefined : await namedOpenDrive(inputs),
    };
    for await (const item of withPlacementWarnings(removeOffset ? eachFrame(headed, removeOffset) : headed, setting)) {
      if (item.kind === "frame" && item.frame.count > LIMITS.vehiclesInFrame) {
        const { time, count } = item.frame;
        throw new InputError(
          `the frame at ${time} s has ${count} vehicles, and the limit is ${LIMITS.vehiclesInFrame}`,
        );
      }
      if (item.kind === "frame" && runLabel) item.frame.runLabel ??= runLabel;
      if (item.kind === "road") placed.add(item.controller);
      if (item.kind === "frame" && withRoad && !placed.has(item.frame.controller) && bringsRoad) {
        const { controller } = item.frame;
        placed.add(controller);
        if (ownRoad) yield { kind: "road", controller, bytes: (await road())!.bytes };
        if (scenery.length > 0) yield { kind: "scenery", controller, bytes: packScenery(scenery) };
      }
      yield item.kind === "warning" ? { kind: "warning", message: `${source.path}: ${item.message}` } : item;
    }
  } catch (error) {
    throw inFile(source.path, error);
  }
  if (source.gzipFault) {
    yield {
      kind: "warning",
      message: `${source.path}: its gzip is cut off or damaged (${source.gzipFault}); it is read up to there`,
    };
  }
}

/** Keeps the recordings' controllers apart. One whose name is taken, as by an earlier file, gets a number. */
export class ControllerNames {
  private readonly taken: Set<string>;
  private readonly given = new Map<Recording, Map<string, string>>();

  constructor(takenBefore: readonly string[] = []) {
    this.taken = new Set(takenBefore);
  }

  /** A recording that is read again gets the same names. */
  async *apply(recording: Recording, items: AsyncIterable<ReadItem>): AsyncGenerator<ReadItem> {
    const { taken } = this;
    const names = this.given.get(recording) ?? new Map<string, string>();
    this.given.set(recording, names);
    const rename = (controller: string) => {
      if (!names.has(controller)) {
        let name = controller;
        for (let index = 1; taken.has(name); index++) name = numberedController(controller, index);
        taken.add(name);
        names.set(controller, name);
        recording.controllers = new Set(names.values());
      }
      return names.get(controller)!;
    };
    for await (const item of items) {
      if (item.kind === "frame") item.frame.controller = rename(item.frame.controller);
      yield "controller" in item ? { ...item, controller: rename(item.controller) } : item;
    }
  }

  /** Once the recordings are read: warnings of the options that name none of them. */
  *warnings(inputs: Inputs, options: ReadOptions): Generator<ReadItem> {
    if (this.taken.size > 0 && inputs.simulators === 0) yield* unknownControllers(options, this.taken);
  }
}

/** The recordings one after another, as far as they are written. */
export async function* readRecordings(
  inputs: Inputs,
  options: ReadOptions,
  withRoad: boolean,
): AsyncGenerator<ReadItem> {
  const names = new ControllerNames();
  for (const recording of inputs.recordings)
    yield* names.apply(recording, readRecording(recording, inputs, options, withRoad));
  yield* names.warnings(inputs, options);
}

function* unknownControllers({ offset, drape }: ReadOptions, known: ReadonlySet<string>): Generator<ReadItem> {
  const named = { "--offset": [...(offset?.keys() ?? [])], "--drape": typeof drape === "string" ? [drape] : [] };
  for (const [flag, names] of Object.entries(named)) {
    for (const name of names.filter((one) => !known.has(one))) {
      const message = `${flag}: no controller is called "${name}"; there are ${[...known].join(", ")}`;
      yield { kind: "warning", message };
    }
  }
}

/** How much of the recordings has been read, from 0 to 1. */
export function progressOf({ recordings }: Inputs): number {
  const size = recordings.reduce((sum, { source }) => sum + source.size, 0);
  return recordings.reduce((sum, { source }) => sum + source.progress * source.size, 0) / (size || 1);
}
