import { type Inputs, type ReadOptions, readRecordings, withPlacementWarnings } from "../../formats/index.js";
import { type Frame, InputError, numberedController, type ReadItem } from "../../frame/index.js";
import { type Attach, esminiPlayerWithRoad, sumoPlayerWithRoad, whenStopped } from "../../players/index.js";
import { Clocks } from "../../timeline/index.js";
import { VehicleManager } from "../../vehicle-manager/index.js";
import { scenarioItems } from "../internal/headless.js";
import { Notices } from "../notices.js";
import { Run, type SimulatorOptions } from "../runs/run.js";
import { type SavedItem, savedItemsOf } from "../runs/saving.js";

export interface BatchOptions extends ReadOptions, SimulatorOptions {
  /** Seconds on a simulator's own clock, at which it is stopped. */
  end?: number;
  /** Ends the simulators' runs where they are. */
  stop?: AbortSignal;
  /** A simulator that has to be run stops after this time. */
  until?: number;
  /** Or after this many seconds from its start. */
  longestRunS?: number;
}

const SUMO_WARNING = "SUMO: Warning: ";
/** SUMO can warn of every vehicle. */
const MOST_SUMO_WARNINGS = 5;

type StartPlayer = (
  notify: (message: string) => void,
  attach: Attach,
) => Promise<{ frames(): AsyncIterable<Frame>; stop(): Promise<void> }>;

async function* runPlayer(controller: string, options: BatchOptions, start: StartPlayer): AsyncGenerator<ReadItem> {
  if (options.stop?.aborted) return;
  const pending: ReadItem[] = [];
  let sumoWarnings = 0;
  const notify = (message: string) => {
    if (!message.startsWith(SUMO_WARNING) || ++sumoWarnings <= MOST_SUMO_WARNINGS)
      pending.push({ kind: "warning", message: message.replace(SUMO_WARNING, "SUMO: ") });
  };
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
  if (sumoWarnings > MOST_SUMO_WARNINGS) {
    const message = `SUMO gave ${sumoWarnings - MOST_SUMO_WARNINGS} more warnings; \`roadstage events\` lists what they tell of`;
    yield { kind: "warning", message };
  }
}

/** Arguments that nobody takes would be lost without a word. */
export function demandSimulatorFor({ simulatorArguments = [] }: SimulatorOptions, inputs: Inputs): void {
  if (simulatorArguments.length === 0 || inputs.sumoConfigs.length + inputs.openScenarios.length > 0) return;
  throw new InputError(
    `what follows -- (${simulatorArguments.join(" ")}) is for SUMO or esmini, and neither is started. Give a .sumocfg or an .xosc, and no recording`,
  );
}

/** What the recordings say. With none, the simulators are run with no broker between, as fast as they go. */
export async function* runItems(inputs: Inputs, options: BatchOptions, withRoad: boolean): AsyncGenerator<ReadItem> {
  const { keepOutputs = false, simulatorArguments = [], attributes, esmini, net, end, until } = options;
  // A simulator's vehicles are on its own road. They can only miss another that is drawn in its place.
  const checked = (items: AsyncIterable<ReadItem>) =>
    inputs.roads.length > 0 ? withPlacementWarnings(items, { inputs, options }) : items;
  demandSimulatorFor(options, inputs);
  yield* readRecordings(inputs, options, withRoad);
  for (const [index, config] of inputs.sumoConfigs.entries()) {
    const controller = numberedController("sumo", index);
    inputs.started.push({ path: config, controller });
    const own = { config, controller, end, keepOutputs, attributes, sumoArguments: simulatorArguments };
    yield* checked(runPlayer(controller, options, (notify, attach) => sumoPlayerWithRoad({ ...own, notify }, attach)));
  }
  for (const file of inputs.scenarios) {
    for await (const item of scenarioItems(file, options.definitions, end ?? until ?? options.longestRunS)) {
      if (options.stop?.aborted) break;
      yield item;
    }
  }
  for (const [index, scenario] of inputs.openScenarios.entries()) {
    const controller = numberedController("esmini", index);
    inputs.started.push({ path: scenario, controller });
    const own = { scenario, controller, esmini, net, end, esminiArguments: simulatorArguments };
    yield* checked(
      runPlayer(controller, options, (notify, attach) =>
        esminiPlayerWithRoad({ ...own, notify, flatOut: until === undefined }, ({ bytes }) => attach("road", bytes)),
      ),
    );
  }
}

export function demandVehicles(inputs: Inputs): void {
  if (inputs.recordings.length + inputs.simulators > 0) return;
  throw new InputError(`${inputs.paths.at(-1)}: this is not a recording, and holds no vehicles`);
}

export type OrderedItem = SavedItem | Extract<ReadItem, { kind: "warning" }>;

/** In the order of the scene's time. One file is streamed; several have to meet in a run first. */
export async function* orderedItems(inputs: Inputs, options: BatchOptions): AsyncGenerator<OrderedItem> {
  demandVehicles(inputs);
  const items = runItems(inputs, options, true);
  for (const { source, reader } of inputs.recordings)
    if (reader.format === "edge-data")
      yield { kind: "warning", message: `${source.path}: a recording has no place for edgeData, so it is left out` };
  if (inputs.recordings.length + inputs.simulators > 1) return yield* mergedItems(items, inputs, options);
  const clocks = new Clocks(options.offset);
  for await (const item of items) {
    if (item.kind === "edge-data") continue;
    if (item.kind === "offset") clocks.record(item.controller, { offset: item.seconds, held: item.held });
    else yield item.kind === "frame" ? { ...item, episode: clocks.clockOf(item.frame) } : item;
  }
}

async function* mergedItems(
  items: AsyncIterable<ReadItem>,
  inputs: Inputs,
  options: BatchOptions,
): AsyncGenerator<OrderedItem> {
  const notices = new Notices(() => {});
  const run = Object.assign(new Run(new VehicleManager([]), options, notices), { inputs });
  try {
    for await (const item of items) {
      if (item.kind === "warning") yield item;
      else run.take(item);
    }
    for (const { level, text } of notices.all) if (level === "error") yield { kind: "warning", message: text };
    yield* savedItemsOf(run);
  } finally {
    await run.close();
  }
}
