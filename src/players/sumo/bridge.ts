import { existsSync } from "node:fs";
import { Inputs, packScenery, readRoadFile, readSumoExtras } from "../../formats/index.js";
import { type Control, InputError } from "../../frame/index.js";
import type { RoadFile } from "../../road/index.js";
import { type Attach, type Outlet, type PacedOptions, publishAtPace } from "../paced-publishing.js";
import { whenStopped } from "../stopping.js";
import { SumoPlayer, type SumoPlayerOptions } from "./sumo-player.js";

export interface SumoBridgeOptions
  extends Omit<SumoPlayerOptions, "onFiles" | "onDetails">,
    Pick<PacedOptions, "mqtt" | "json" | "speed" | "afterFirstFrame" | "connect"> {
  /** The road to publish, where SUMO's own net file cannot be read. */
  net?: string;
}

/** A SUMO player that passes its road and scenery to `attach`, at the start and whenever a script loads another net. */
export async function sumoPlayerWithRoad(
  options: Omit<SumoBridgeOptions, "speed"> & Pick<SumoPlayerOptions, "onDetails">,
  attach: Attach,
): Promise<SumoPlayer> {
  const { config, net, notify } = options;
  // A bad configuration is left for SUMO to report, since its message is more exact.
  const files = await Inputs.of([], { types: config ? [config] : [] }, () => {}).catch((error) => {
    if (error instanceof InputError && existsSync(config ?? "")) return new Inputs();
    throw error;
  });
  const given = net ? await readRoadFile(net) : undefined;
  let attached: RoadFile | undefined;
  const onFiles: SumoPlayerOptions["onFiles"] = async ({ net: named, additionals }) => {
    const path = named && existsSync(named) ? named : files.roads[0]?.path;
    const road = given ?? (path ? await readRoadFile(path).catch(() => undefined) : undefined);
    if (!road)
      return notify(
        `SUMO's net${named ? `, ${named},` : ""} cannot be read from here; give --net FILE to show the road`,
      );
    if (attached?.equals(road)) return;
    // SUMO's own list also has what its command line or a script gave it.
    const extras = additionals?.every((path) => existsSync(path)) ? additionals : files.sumoExtras;
    const scenery = await readSumoExtras(extras, undefined, notify);
    attached = road;
    attach("road", road.bytes, road.name);
    if (scenery.length > 0) attach("scenery", packScenery(scenery));
  };
  return new SumoPlayer({ ...options, onFiles });
}

/** Publishes a SUMO run until it ends, or until `stop` is aborted. */
export async function bridgeSumo(options: SumoBridgeOptions, stop: AbortSignal): Promise<void> {
  let outlet: Pick<Outlet, "attach" | "answer">;
  const runsAhead = options.speed === "max";
  const player = await sumoPlayerWithRoad(
    { ...options, runsAhead, onDetails: (details) => outlet.answer(details) },
    (...attachment) => outlet.attach(...attachment),
  );
  const onControl = (control: Control) => {
    if (control.command === "drive") player.drivenVehicle.update(control);
    if (control.command === "inspect") player.inspector.inspect(control);
  };
  const paced = { ...options, onControl, accepts: ["inspect"], nextTime: () => player.nextTimeS };
  await publishAtPace(paced, stop, (attach, answer) => {
    outlet = { attach, answer };
    whenStopped(stop, () => void player.stop());
    return player.frames();
  });
}
