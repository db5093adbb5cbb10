import type { InternalRole } from "../../api/index.js";
import type { ScenarioFile } from "../../formats/index.js";
import { inFile } from "../../frame/index.js";
import { plainScenario } from "../../simulator/index.js";
import { Notices } from "../notices.js";
import type { Run } from "../runs/run.js";
import { loadDefinitions } from "../table/definitions.js";
import { InternalPlayer } from "./internal-player.js";
import type { Job } from "./messages.js";

/** Plain traffic on a run's newest road. Its notices were given when the table was first read. */
export async function jobFor({ roads, options }: Run): Promise<Job> {
  const definitions = await loadDefinitions(options.definitions, new Notices(() => {}));
  const { drawn, scenery } = roads.latest;
  return {
    ...{ road: drawn!.bytes, scenery: scenery.map(({ xml }) => xml), scenario: plainScenario() },
    ...{ definitions, table: options.definitions, warmUpS: 0, startS: 0 },
  };
}

/** Has the internal simulator play a run. It settles when that is closed, or the simulator has failed. */
export function playInternally(
  run: Run,
  job: Job,
  role: InternalRole,
  adopted: string[],
  notices: Notices,
): Promise<void> {
  const player = new InternalPlayer(job, run, (level, text) => notices.add(level, text, "internal simulator"));
  run.internal = { player, role, adopted };
  return player.done;
}

export async function playScenario(run: Run, { path, road, scenery, scenario }: ScenarioFile): Promise<void> {
  run.journal = undefined;
  run.roads.give([road], scenery);
  const job = { ...(await jobFor(run)), scenario };
  if (run.closed.aborted) return;
  await playInternally(run, job, "scenario", [], run.notices).catch((error) => {
    run.internal?.player.stop();
    run.internal = undefined;
    throw inFile(path, error);
  });
}
