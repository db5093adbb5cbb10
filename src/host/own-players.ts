import type { PublisherOptions } from "../mqtt/index.js";
import { InputError, numberedController } from "../protocol/index.js";
import { bridgeEsmini } from "./esmini-bridge.js";
import type { Inputs } from "./inputs.js";
import type { Notices } from "./notices.js";
import type { RunOptions } from "./run-items.js";
import { bridgeSumo, sumoNotifier } from "./sumo-bridge.js";

/** Runs the SUMOs and esminis that the user opened, as players on the viewer's broker like any other. */
export async function runOwnPlayers(
  { sumoConfigs, openScenarios }: Inputs,
  { keepOutputs = false, esmini, udpPort, net }: RunOptions,
  mqtt: PublisherOptions["mqtt"],
  notices: Notices,
  stop: AbortSignal,
): Promise<void> {
  const notify = sumoNotifier(notices);
  const sumos = sumoConfigs.map((config, index) => {
    const controller = numberedController("sumo", index);
    return bridgeSumo({ config, controller, keepOutputs, notify, sumoArguments: [], speed: 1, mqtt }, stop).catch(
      (error) => {
        throw error instanceof InputError ? new InputError(`${config}: ${error.message}`) : error;
      },
    );
  });
  // One after another, since every esmini sends to the same port.
  const runEsminis = async () => {
    for (const [index, scenario] of openScenarios.entries()) {
      const controller = numberedController("esmini", index);
      if (!stop.aborted) await bridgeEsmini({ scenario, controller, esmini, udpPort, net, notify, mqtt }, stop);
    }
  };
  await Promise.all([...sumos, runEsminis()]);
}
