import { type Frame, InputError, numberedController, type ReadItem } from "../protocol/index.js";
import { Clocks, Timeline } from "../timeline/index.js";
import { type EsminiOptions, esminiPlayerWithRoad } from "./esmini-bridge.js";
import type { Inputs } from "./inputs.js";
import { scenarioItems } from "./internal/headless.js";
import type { Attach } from "./paced-publishing.js";
import { type ReadOptions, readRecordings } from "./read-recording.js";
import { sumoPlayerWithRoad } from "./sumo-bridge.js";

export interface RunOptions extends ReadOptions, EsminiOptions {
  keepOutputs?: boolean;
  /** A simulator that has to be run stops after this time. */
  until?: number;
  /** Or after this many seconds from its start. */
  longestRunS?: number;
}

type StartPlayer = (notify: (message: string) => void, attach: Attach) => Promise<{ frames(): AsyncIterable<Frame> }>;

async function* runPlayer(controller: string, options: RunOptions, start: StartPlayer): AsyncGenerator<ReadItem> {
  const pending: ReadItem[] = [];
  const notify = (message: string) => pending.push({ kind: "warning", message });
  const player = await start(notify, (kind, bytes) => pending.push({ kind, controller, bytes }));
  let { until } = options;
  for await (const frame of player.frames()) {
    until ??= frame.time + (options.longestRunS ?? Number.POSITIVE_INFINITY);
    const isLast = frame.time >= until;
    yield* pending.splice(0);
    yield { kind: "frame", frame };
    if (isLast) break;
  }
  yield* pending;
}

/** What the recordings say. With none, the simulators are run with no broker between: SUMO as fast as it goes. */
export async function* runItems(inputs: Inputs, options: RunOptions, withRoad: boolean): AsyncGenerator<ReadItem> {
  yield* readRecordings(inputs, options, withRoad);
  for (const [index, config] of inputs.sumoConfigs.entries()) {
    const controller = numberedController("sumo", index);
    const sumoOptions = { config, controller, sumoArguments: [], keepOutputs: options.keepOutputs ?? false };
    yield* runPlayer(controller, options, (notify, attach) => sumoPlayerWithRoad({ ...sumoOptions, notify }, attach));
  }
  for (const file of inputs.scenarios)
    yield* scenarioItems(file, options.definitions, options.until ?? options.longestRunS);
  for (const [index, scenario] of inputs.openScenarios.entries()) {
    const controller = numberedController("esmini", index);
    const { esmini, udpPort, net } = options;
    yield* runPlayer(controller, options, (notify, attach) =>
      esminiPlayerWithRoad({ scenario, controller, esmini, udpPort, net, notify }, (bytes) => attach("road", bytes)),
    );
  }
}

export function demandVehicles(inputs: Inputs): void {
  if (inputs.recordings.length + inputs.simulators > 0) return;
  throw new InputError(`${inputs.paths.at(-1)}: this is not a recording, and holds no vehicles`);
}

export type OrderedItem =
  | Exclude<ReadItem, { kind: "frame" | "offset" }>
  /** `offset` is the seconds from the frame's own clock to the scene's. */
  | (Extract<ReadItem, { kind: "frame" }> & { offset: number });

/** In the order of the scene's time. One file is streamed; several have to meet in a timeline first. */
export async function* orderedItems(inputs: Inputs, options: RunOptions): AsyncGenerator<OrderedItem> {
  demandVehicles(inputs);
  const isMerged = inputs.recordings.length + inputs.simulators > 1;
  const timeline = isMerged ? new Timeline({ offsets: options.offset }) : undefined;
  const clocks = timeline?.clocks ?? new Clocks(options.offset);
  try {
    for await (const item of runItems(inputs, options, true)) {
      if (item.kind === "offset") clocks.record(item.controller, item.seconds);
      else if (item.kind !== "frame") yield item;
      else if (timeline) timeline.append(item.frame);
      else yield { ...item, offset: clocks.runOf(item.frame, false).offset };
    }
    for (const { frame, track } of timeline?.frames() ?? []) yield { kind: "frame", frame, offset: track.run.offset };
  } finally {
    timeline?.close();
  }
}
