import {
  headerOffsetRemover,
  Inputs,
  readRecordedScenario,
  readRoadFile,
  unrecordedChanges,
} from "../../formats/index.js";
import { type Control, InputError } from "../../frame/index.js";
import { Publisher, type PublisherOptions } from "../../mqtt/index.js";
import type { RoadFile } from "../../road/index.js";
import { type PacedOptions, publishAtPace } from "../paced-publishing.js";
import { untilStopped, whenStopped } from "../stopping.js";
import { EsminiListener, type EsminiListenerOptions } from "./esmini-listener.js";
import { EsminiPlayer, type EsminiPlayerOptions } from "./esmini-player.js";

interface RoadOptions {
  /** The road to publish, in place of the scenario's. */
  net?: string;
  /** `.xosc` files that only supply the road and the types. */
  types?: readonly string[];
}

/** esmini's positions are in an OpenDRIVE road's coordinates, whatever else is drawn. */
const openDriveOf = ({ roads }: Inputs) => roads.find(({ format }) => format === "opendrive")?.path;

/** An esmini player that passes its road to `attach`, at the start and whenever a variant has another. */
export async function esminiPlayerWithRoad(
  options: Omit<EsminiPlayerOptions, "onScenario"> & RoadOptions,
  attach: (road: RoadFile) => void,
): Promise<EsminiPlayer> {
  const { net, types, notify } = options;
  const given = await Inputs.of([], { net, types }, notify);
  let attached: RoadFile | undefined;
  return EsminiPlayer.open({
    ...options,
    async onScenario({ road: own, missingRoad }) {
      const path = openDriveOf(given) ?? own ?? given.roads[0]?.path;
      if (missingRoad && path === undefined) notify(missingRoad);
      const road = path === undefined ? undefined : await readRoadFile(path);
      if (road && !attached?.equals(road)) {
        attached = road;
        attach(road);
      }
      return headerOffsetRemover(road && attached);
    },
  });
}

/** Publishes an esmini that we start until it ends, or until `stop` is aborted. */
export async function bridgeEsmini(
  options: Parameters<typeof esminiPlayerWithRoad>[0] &
    Pick<PacedOptions, "mqtt" | "json" | "speed" | "afterFirstFrame" | "connect">,
  stop: AbortSignal,
): Promise<void> {
  let attach: (road: RoadFile) => void;
  const player = await esminiPlayerWithRoad({ ...options, flatOut: options.speed === "max" }, (road) => attach(road));
  await publishAtPace({ ...options, isRealTime: () => player.isRealTime }, stop, (toBroker) => {
    attach = ({ bytes, name }) => toBroker("road", bytes, name);
    whenStopped(stop, () => void player.stop());
    return player.frames();
  }).catch((error) => {
    const lacksFileName = error instanceof InputError && error.message.startsWith("esmini");
    throw lacksFileName ? new InputError(`${options.scenario}: ${error.message}`) : error;
  });
}

/** Publishes what an esmini that someone else starts sends over UDP, until `stop` is aborted. */
export async function listenToEsmini(
  options: Pick<EsminiListenerOptions, "controller" | "udpPort" | "udpHost" | "notify"> &
    RoadOptions &
    Pick<PublisherOptions, "mqtt" | "json">,
  stop: AbortSignal,
): Promise<void> {
  const { net, types, notify } = options;
  const inputs = await Inputs.of([], { net, types }, notify);
  const scenarios = await Promise.all(
    inputs.typeScenarios.map((path) => readRecordedScenario(path, undefined, notify)),
  );
  for (const scenario of scenarios) unrecordedChanges(scenario, "osi").forEach(notify);
  const path = openDriveOf(inputs) ?? inputs.roads[0]?.path;
  const file = path === undefined ? undefined : await readRoadFile(path);
  let publisher: Publisher | undefined;
  let road = file?.bytes;
  const onOwnRoad = (bytes: Uint8Array) => {
    road = bytes;
    publisher?.attach("road", bytes);
  };
  const listener = await EsminiListener.listen({
    ...options,
    types: new Map(scenarios.flatMap((scenario) => [...scenario.types])),
    place: headerOffsetRemover(file),
    onOwnRoad: file ? undefined : onOwnRoad,
  });
  const onControl = ({ command }: Control) => {
    if (command !== "drive") notify(`esmini keeps its own pace here, and does not obey "${command}"`);
  };
  const removeListener = whenStopped(stop, () => listener.stop());
  try {
    publisher = await Publisher.connect({ ...options, onControl });
    if (road) publisher.attach("road", road);
    notify(`listening for esmini's OSI on UDP port ${listener.port}`);
    let next = 0;
    for await (const frame of listener.frames()) {
      await untilStopped(publisher.publish(frame, frame.sequence! - next), stop);
      next = frame.sequence! + 1;
    }
  } catch (error) {
    listener.stop();
    await publisher?.close("lost");
    throw error;
  } finally {
    removeListener();
  }
  await publisher.close();
}
