import { Publisher, type PublisherOptions } from "../mqtt/index.js";
import { EsminiPlayer, type EsminiPlayerOptions } from "../players/index.js";
import { type Control, InputError } from "../protocol/index.js";
import { headerOffsetRemover } from "./header-offset.js";
import { Inputs } from "./inputs.js";
import { RoadFile } from "./road-file.js";
import { untilStopped, whenStopped } from "./stopping.js";

/** For whatever may have to run an `.xosc`. */
export type EsminiOptions = Pick<EsminiPlayerOptions, "esmini" | "udpPort">;

interface PlayerOptions extends Omit<EsminiPlayerOptions, "types" | "onOwnRoad" | "place"> {
  /** The road to publish, in place of the scenario's. */
  net?: string;
  /** `.xosc` files that only supply the road and the types. */
  types?: readonly string[];
}

/** A listening esmini player that hands its road to `attach`: the `.xodr`, or else OSI's own lane boundaries. */
export async function esminiPlayerWithRoad(
  options: PlayerOptions,
  attach: (road: Uint8Array) => void,
): Promise<EsminiPlayer> {
  const { scenario, net, notify } = options;
  const types = [...(scenario === undefined ? [] : [scenario]), ...(options.types ?? [])];
  const { roads, entityTypes } = await Inputs.of([], { net, types }, notify);
  // esmini's positions are in an OpenDRIVE road's coordinates, whatever else is drawn.
  const path = (roads.find(({ format }) => format === "opendrive") ?? roads[0])?.path;
  const road = path === undefined ? undefined : await RoadFile.read(path);
  const player = await EsminiPlayer.listen({
    ...options,
    types: entityTypes,
    place: headerOffsetRemover(road),
    onOwnRoad: road ? undefined : attach,
  });
  if (road) attach(road.bytes);
  return player;
}

/** Publishes what esmini sends until the esmini that we started ends, or until `stop` is aborted. */
export async function bridgeEsmini(
  options: PlayerOptions & Pick<PublisherOptions, "mqtt" | "json">,
  stop: AbortSignal,
): Promise<void> {
  const { scenario, notify } = options;
  let publisher: Publisher | undefined;
  let road: Uint8Array | undefined;
  const player = await esminiPlayerWithRoad(options, (bytes) => {
    road = bytes;
    publisher?.attach("road", bytes);
  });
  const onControl = ({ command }: Control) => {
    if (command === "drive") return;
    const paused = command === "pause";
    if ((paused || command === "resume") && player.setPaused(paused))
      publisher?.setStatus(paused ? "paused" : "running");
    else notify(`esmini keeps its own pace here, and does not obey "${command}"`);
  };
  const callOff = whenStopped(stop, () => void player.stop());
  try {
    publisher = await Publisher.connect({ ...options, onControl });
    if (road) publisher.attach("road", road);
    if (scenario === undefined) notify(`listening for esmini's OSI on UDP port ${player.port}`);
    let next = 0;
    for await (const frame of player.frames()) {
      await untilStopped(publisher.publish(frame, frame.sequence! - next), stop);
      next = frame.sequence! + 1;
    }
  } catch (error) {
    const wasRunning = publisher !== undefined && scenario !== undefined;
    await Promise.all([player.stop(), publisher?.close("lost")]);
    throw wasRunning && error instanceof InputError ? new InputError(`${scenario}: ${error.message}`) : error;
  } finally {
    callOff();
  }
  await publisher.close();
}
