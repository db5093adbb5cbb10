import { type Inputs, type ReadOptions, readRecordings } from "../../formats/index.js";
import { type EpisodeStart, type Frame, InputError, numberedController, type ReadItem } from "../../frame/index.js";
import { type Attach, esminiPlayerWithRoad, sumoPlayerWithRoad, whenStopped } from "../../players/index.js";
import { Clocks, Timeline } from "../../timeline/index.js";
import { scenarioItems } from "../internal/headless.js";

/** For whatever may have to run a `.sumocfg` or an `.xosc`. */
export interface SimulatorOptions {
  /** The program, or its folder. */
  esmini?: string;
  /** Lets SUMO write where its configuration says. */
  keepOutputs?: boolean;
  /** What followed `--`. */
  simulatorArguments?: readonly string[];
}

export interface RunOptions extends ReadOptions, SimulatorOptions {
  /** Seconds on a simulator's own clock, at which it is stopped. */
  end?: number;
  /** Ends the simulators' runs where they are. */
  stop?: AbortSignal;
  /** A simulator that has to be run stops after this time. */
  until?: number;
  /** Or after this many seconds from its start. */
  longestRunS?: number;
}

type StartPlayer = (
  notify: (message: string) => void,
  attach: Attach,
) => Promise<{ frames(): AsyncIterable<Frame>; stop(): Promise<void> }>;

async function* runPlayer(controller: string, options: RunOptions, start: StartPlayer): AsyncGenerator<ReadItem> {
  if (options.stop?.aborted) return;
  const pending: ReadItem[] = [];
  const notify = (message: string) => pending.push({ kind: "warning", message });
  const player = await start(notify, (kind, bytes) => pending.push({ kind, controller, bytes }));
  const callOff = options.stop && whenStopped(options.stop, () => void player.stop());
  let { until } = options;
  try {
    for await (const frame of player.frames()) {
      until ??= frame.time + (options.longestRunS ?? Number.POSITIVE_INFINITY);
      const isLast = frame.time >= until;
      yield* pending.splice(0);
      yield { kind: "frame", frame };
      if (isLast) break;
    }
  } catch (error) {
    // They may explain the failure.
    yield* pending;
    throw error;
  } finally {
    callOff?.();
  }
  yield* pending;
}

/** Arguments that nobody takes would be lost without a word. */
export function demandSimulatorFor({ simulatorArguments = [] }: SimulatorOptions, inputs: Inputs): void {
  if (simulatorArguments.length === 0 || inputs.sumoConfigs.length + inputs.openScenarios.length > 0) return;
  throw new InputError(
    `what follows -- (${simulatorArguments.join(" ")}) is for SUMO or esmini, and neither is started. Give a .sumocfg or an .xosc, and no recording`,
  );
}

/** What the recordings say. With none, the simulators are run with no broker between, as fast as they go. */
export async function* runItems(inputs: Inputs, options: RunOptions, withRoad: boolean): AsyncGenerator<ReadItem> {
  const { keepOutputs = false, simulatorArguments = [], esmini, net, end, until } = options;
  demandSimulatorFor(options, inputs);
  yield* readRecordings(inputs, options, withRoad);
  for (const [index, config] of inputs.sumoConfigs.entries()) {
    const controller = numberedController("sumo", index);
    const own = { config, controller, end, keepOutputs, sumoArguments: simulatorArguments };
    yield* runPlayer(controller, options, (notify, attach) => sumoPlayerWithRoad({ ...own, notify }, attach));
  }
  for (const file of inputs.scenarios) {
    for await (const item of scenarioItems(file, options.definitions, end ?? until ?? options.longestRunS)) {
      if (options.stop?.aborted) break;
      yield item;
    }
  }
  for (const [index, scenario] of inputs.openScenarios.entries()) {
    const controller = numberedController("esmini", index);
    const own = { scenario, controller, esmini, net, end, esminiArguments: simulatorArguments };
    yield* runPlayer(controller, options, (notify, attach) =>
      esminiPlayerWithRoad({ ...own, notify, flatOut: until === undefined }, (bytes) => attach("road", bytes)),
    );
  }
}

export function demandVehicles(inputs: Inputs): void {
  if (inputs.recordings.length + inputs.simulators > 0) return;
  throw new InputError(`${inputs.paths.at(-1)}: this is not a recording, and holds no vehicles`);
}

export type OrderedItem =
  Exclude<ReadItem, { kind: "frame" | "offset" }> | (Extract<ReadItem, { kind: "frame" }> & { episode: EpisodeStart });

/** In the order of the scene's time. One file is streamed; several have to meet in a timeline first. */
export async function* orderedItems(inputs: Inputs, options: RunOptions): AsyncGenerator<OrderedItem> {
  demandVehicles(inputs);
  const isMerged = inputs.recordings.length + inputs.simulators > 1;
  const timeline = isMerged ? new Timeline({ offsets: options.offset }) : undefined;
  const clocks = timeline?.clocks ?? new Clocks(options.offset);
  try {
    for await (const item of runItems(inputs, options, true)) {
      if (item.kind === "offset") clocks.record(item.controller, { offset: item.seconds, held: item.held });
      else if (item.kind !== "frame") yield item;
      else if (timeline) timeline.append(item.frame);
      else yield { ...item, episode: clocks.clockOf(item.frame) };
    }
    for (const { frame, episode } of timeline?.frames() ?? []) yield { kind: "frame", frame, episode: episode.clock };
  } finally {
    timeline?.close();
  }
}
