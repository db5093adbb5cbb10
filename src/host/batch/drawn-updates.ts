import { formatOfRoad, type Inputs, isMovedByRoad, roadsAhead } from "../../formats/index.js";
import {
  attributesAt,
  type Frame,
  nameOfKey,
  printed,
  type ReadItem,
  readState,
  type Scene,
} from "../../frame/index.js";
import { suppliesHeights } from "../../scene/index.js";
import type { Run } from "../runs/run.js";
import { type BatchOptions, demandVehicles, runItems } from "./run-items.js";

function updatesOf(scene: Scene, runOf: (controller: string) => { time: number; runLabel?: string }) {
  return scene.descriptions.slice(0, scene.count).map((appearance, slot) => {
    const { controller, type, boundingBox, color, ghost, definition, asset, matchedBy } = appearance;
    const { time, runLabel } = runOf(controller);
    const attributes = attributesAt(scene, slot);
    return {
      controller,
      ...(runLabel ? { runLabel } : {}),
      name: nameOfKey(scene.names[slot]!),
      time: printed(time),
      type,
      class: appearance.class,
      ...readState(scene, slot),
      boundingBox,
      color,
      ghost,
      definition,
      asset,
      matchedBy,
      ...(attributes ? { attributes } : {}),
    };
  });
}

/** A valid update, with a centre pose, the box as drawn, and what the table chose. */
export type DrawnUpdate = ReturnType<typeof updatesOf>[number];

/** Leaves out the roads unless they move a vehicle, since reading a city's takes longer than all the rest. */
async function* itemsThatPlace(run: Run, inputs: Inputs, options: BatchOptions): AsyncGenerator<ReadItem> {
  demandVehicles(inputs);
  let matters = Boolean(run.options.drape) || inputs.recordings.length > 1 || inputs.roads.length > 1;
  for (const recording of inputs.recordings) matters ||= await isMovedByRoad(recording, inputs);
  if (matters) await run.loadRoads(inputs);
  let first: ReadItem | undefined;
  for await (const item of runItems(inputs, options, matters)) {
    if (item.kind === "scenery") continue;
    // A lone road moves nobody, unless it gives heights. A second one may, and then the first is needed after all.
    if (item.kind !== "road" || matters) yield item;
    else if (!first && inputs.roads.length === 0 && !suppliesHeights(formatOfRoad(item.bytes))) first = item;
    else {
      matters = true;
      await run.loadRoads(inputs);
      yield* first ? [first, item] : [item];
    }
  }
}

/** Each frame in turn, with its vehicles as they are drawn. */
export async function* drawnFrames(
  run: Run,
  inputs: Inputs,
  options: BatchOptions,
): AsyncGenerator<{ frame: Frame; updates: DrawnUpdate[] }> {
  // No controller has an empty name, so this road is only there to be the drawn one.
  const drawn = (await roadsAhead(inputs, options)).find(({ format }) => format === "opendrive");
  if (drawn) run.take({ kind: "road", controller: "", bytes: drawn.bytes });
  for await (const item of itemsThatPlace(run, inputs, options)) {
    if (item.kind === "frame")
      yield { frame: item.frame, updates: updatesOf(run.sceneOf(item.frame), () => item.frame) };
    else run.take(item);
  }
}

/** The scene at one time on its clock. Each update has its own controller's time. */
export async function drawnAt(
  run: Run,
  inputs: Inputs,
  options: BatchOptions,
  time: number,
  onItem?: () => void,
): Promise<DrawnUpdate[]> {
  for await (const item of itemsThatPlace(run, inputs, { ...options, until: time, takesMarks: true })) {
    run.take(item);
    onItem?.();
  }
  return updatesOf(run.sceneAt(time, { attributes: "all" }), (controller) => {
    const { offset = 0, label } =
      run.timeline.episodes.findLast(
        ({ clock, start }) => clock.controller === controller && start + clock.offset <= time + 1e-6,
      )?.clock ?? {};
    return { time: time - offset, runLabel: label };
  });
}
