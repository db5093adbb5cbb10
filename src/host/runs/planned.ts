import type { Outlook, RequestOf } from "../../api/index.js";
import { Inputs, PlannedDestinations, sumoExtrasOf } from "../../formats/index.js";
import { InputError, nameOfKey, vehicleKey } from "../../frame/index.js";
import { Edges } from "../../road/index.js";
import type { Run } from "./run.js";

/** By the recording, or the simulator that was started. They are read when the first vehicle is asked about. */
const known = new WeakMap<object, Promise<PlannedDestinations>>();

function once(source: object, paths: () => Promise<string[]>): Promise<PlannedDestinations> {
  const passOver = (error: unknown) => (error instanceof InputError ? [] : Promise.reject(error));
  if (!known.has(source)) known.set(source, paths().catch(passOver).then(PlannedDestinations.of));
  return known.get(source)!;
}

function plansOf(run: Run, key: string): Promise<PlannedDestinations> | undefined {
  const isIts = (controller: string) => vehicleKey(controller, nameOfKey(key)) === key;
  for (const inputs of [run.inputs, ...run.added]) {
    const recording = inputs.recordings.find(({ controllers = [] }) => [...controllers].some(isIts));
    if (recording) return once(recording, () => sumoExtrasOf(recording, inputs));
    const started = inputs.started.find(({ controller }) => isIts(controller));
    if (started)
      return once(started, async () => (await Inputs.of([], { types: [started.path] }, () => {})).sumoExtras);
  }
  return undefined;
}

/** Where a vehicle goes. If the run ends before it arrives, SUMO's route files may still tell. */
export async function outlookOf(
  run: Run,
  { key, at, route }: RequestOf<"POST outlook", never>["body"],
): Promise<Outlook> {
  const outlook = await run.outlooks.of(key, at, route);
  const network = run.roads.at(at).drawn?.network;
  const edge = outlook.destination?.isRunEnd ? (await plansOf(run, key))?.edgeOf(nameOfKey(key)) : undefined;
  if (edge === undefined) return outlook;
  const edges = network && Edges.of(network);
  return { ...outlook, planned: { edge, street: edges?.all[edges.byId.get(edge) ?? -1]?.street } };
}
