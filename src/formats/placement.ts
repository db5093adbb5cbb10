import { InputError, type ReadItem } from "../frame/index.js";
import type { RoadFile } from "../road/index.js";
import { type Placement, PlacementCheck } from "../scene/index.js";
import type { Inputs } from "./inputs.js";
import { readRoadFile, roadFileOf } from "./road-files.js";

interface Setting {
  inputs: Inputs;
  options: { drape?: boolean | string; origin?: [lat: number, lon: number] };
  /** A recording's, for the controllers that bring none among the items. */
  road?(): Promise<RoadFile> | undefined;
  /** The kind of road file that the source's program runs on. */
  roadFormat?: string;
  /** The road of another source that is drawn, where the user gave none. */
  drawnPath?: string;
}

/** The road that the user gave to be drawn. OpenDRIVE says more than the others. */
export const givenRoadOf = ({ roads }: Inputs) => roads.find(({ format }) => format === "opendrive") ?? roads[0];

/** The same items, and a warning for each controller whose vehicles miss the road. */
export async function* withPlacementWarnings(
  items: AsyncIterable<ReadItem>,
  setting: Setting,
): AsyncGenerator<ReadItem> {
  const { inputs, options, roadFormat } = setting;
  const checks = new Map<string, PlacementCheck>();
  const changedRoad = new Set<string>();
  const brought = new Map<string, { bytes: Uint8Array; file?: RoadFile }>();
  const givenPath = givenRoadOf(inputs)?.path ?? setting.drawnPath;
  let given: RoadFile | undefined;

  async function placementOf(controller: string): Promise<Placement> {
    const [supplied, found] = [brought.get(controller), await setting.road?.()];
    for (const road of brought.values())
      if (road.bytes.length > 0) road.file ??= roadFileOf("the recorded road", road.bytes);
    const own = supplied ? supplied.file : found;
    if (givenPath) given ??= found?.name === givenPath ? found : await readRoadFile(givenPath, options.origin);
    const openDrive = [own, ...[...brought.values()].map(({ file }) => file)].find(
      (road) => road?.format === "opendrive",
    );
    const drawn = given ?? openDrive ?? own;
    // Another source may yet bring the road to drape on.
    const mayGetRoad = !drawn && inputs.recordings.length + inputs.simulators > 1;
    const isDraped = !mayGetRoad && (options.drape === true || options.drape === controller);
    return {
      own,
      drawn,
      isDraped,
      isNative: Boolean(own?.equals(drawn!) && (supplied || own.format === roadFormat)),
    };
  }

  async function* look(controller: string, isOver: boolean): AsyncGenerator<ReadItem> {
    // A road that cannot be read is reported by whoever needs it.
    const placement = await placementOf(controller).catch((error) =>
      error instanceof InputError ? undefined : Promise.reject(error),
    );
    const text = placement && checks.get(controller)?.warning(placement, isOver);
    if (text) yield { kind: "warning", message: checks.size > 1 || !setting.road ? `${controller}: ${text}` : text };
  }

  for await (const item of items) {
    if (item.kind === "frame") {
      const { controller } = item.frame;
      if (!checks.has(controller)) checks.set(controller, new PlacementCheck());
      if (checks.get(controller)!.see(item.frame)) yield* look(controller, false);
      // The sample is of the whole run, and so tells nothing where that had several roads.
      const sample = changedRoad.has(controller) ? undefined : item.mark?.totals?.sample;
      if (sample) checks.get(controller)!.takeSample(sample);
    } else if (item.kind === "road") {
      // What was seen so far was on the road before.
      if (brought.has(item.controller) && checks.has(item.controller)) {
        yield* look(item.controller, true);
        checks.delete(item.controller);
        changedRoad.add(item.controller);
      }
      brought.set(item.controller, { bytes: item.bytes });
    }
    yield item;
  }
  for (const controller of checks.keys()) yield* look(controller, true);
}
