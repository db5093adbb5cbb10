import type { Inputs } from "../../formats/index.js";
import { InputError, numberedController } from "../../frame/index.js";
import { bridgeEsmini, bridgeSumo, type PacedOptions } from "../../players/index.js";
import type { RunOptions } from "../batch/run-items.js";
import { type Notices, sumoNotifier } from "../notices.js";

/** Runs the SUMOs and esminis that the user opened, as players on the viewer's broker like any other. */
export async function runOwnPlayers(
  { sumoConfigs, openScenarios }: Inputs,
  { keepOutputs = false, esmini, net, simulatorArguments = [] }: RunOptions,
  shared: Pick<PacedOptions, "mqtt" | "afterFirstFrame">,
  notices: Notices,
  stop: AbortSignal,
): Promise<void> {
  const common = { ...shared, notify: sumoNotifier(notices), speed: 1 };
  const sumos = sumoConfigs.map((config, index) => {
    const controller = numberedController("sumo", index);
    return bridgeSumo({ ...common, config, controller, keepOutputs, sumoArguments: simulatorArguments }, stop).catch(
      (error) => {
        throw error instanceof InputError ? new InputError(`${config}: ${error.message}`) : error;
      },
    );
  });
  const esminis = openScenarios.map((scenario, index) => {
    const controller = numberedController("esmini", index);
    return bridgeEsmini({ ...common, scenario, controller, esmini, net, esminiArguments: simulatorArguments }, stop);
  });
  await Promise.all([...sumos, ...esminis]);
}
