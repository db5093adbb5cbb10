import { Readable } from "node:stream";
import { answersOf, type TableAnswers } from "../api/index.js";
import { cacheKey, FileSource, findWriter, readingCache } from "../files/index.js";
import { type Frame, InputError, inFile, LIMITS, type ReadItem, withTravelHeadings } from "../frame/index.js";
import type { RoadFile } from "../road/index.js";
import { withoutStrayTimes } from "../timeline/index.js";
import type { ReadContext } from "./context.js";
import { headerOffsetRemover } from "./esmini/header-offset.js";
import type { Inputs, Recording } from "./inputs.js";
import { scenariosOfRecording } from "./open-scenario/of-recording.js";
import { cachedItems, caching } from "./outline/cache.js";
import { withPlacementWarnings } from "./placement.js";
import { namedOpenDrive, ownRoadAmong, referencedBy } from "./referenced.js";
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
