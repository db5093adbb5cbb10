import type { SignalHistory } from "../../../src/api/index.js";
import type { SignalPlan } from "../../../src/road/index.js";
import { useSession } from "../controls.js";
import { FactList } from "./fact-list.js";
import { SignalBands } from "./signal-bands.js";
import { timingAt } from "./signal-timing.js";
import { useSignalHistory } from "./use-signal-history.js";

function Timing({ plan, history }: { plan: SignalPlan; history: SignalHistory }) {
  const { toldScene, state } = useSession();
  const timing = timingAt(plan, history, state.value?.details, toldScene.value.time);
  const { program = "…", phase = "…", nextSwitch = "…", note } = timing ?? {};
  const facts = Object.entries({ Program: program, Phase: phase, "Next switch": nextSwitch });
  return (
    <>
      <FactList facts={facts.map(([name, value]) => ({ name, values: [value] }))} />
      {note && <p class="quiet note">{note}</p>}
      {history.changes.some((change) => change.state) && <SignalBands plan={plan} history={history} />}
    </>
  );
}

/** A signal's program, phase and next switch, and its links' states over time. */
export function SignalSection({ plan }: { plan: SignalPlan }) {
  const history = useSignalHistory(plan.id);
  return history ? <Timing plan={plan} history={history} /> : null;
}
