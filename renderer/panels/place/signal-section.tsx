import type { Side, SignalHistory } from "../../../src/api/index.js";
import type { SignalPlan } from "../../../src/road/index.js";
import { useSession } from "../controls.js";
import { FactList } from "./fact-list.js";
import { SignalBands } from "./signal-bands.js";
import { timingAt } from "./signal-timing.js";
import { useSignalHistory } from "./use-signal-history.js";

function Timing({ plan, history, side }: { plan: SignalPlan; history: SignalHistory; side?: Side }) {
  const { toldScene, state } = useSession();
  // A live player's word does not say which of two runs it is of.
  const timing = timingAt(plan, history, side ? undefined : state.value?.details, toldScene.value.time);
  const { program = "…", phase = "…", nextSwitch = "…", note } = timing ?? {};
  const facts = Object.entries({ Program: program, Phase: phase, "Next switch": nextSwitch });
  return (
    <>
      <FactList facts={facts.map(([name, value]) => ({ name, values: [value] }))} />
      {note && <p class="quiet note">{note}</p>}
      {history.changes.some((change) => change.state) && <SignalBands plan={plan} history={history} side={side} />}
    </>
  );
}

/** A signal's program, phase and next switch, and its links' states over time. */
export function SignalSection({ plan, side }: { plan: SignalPlan; side?: Side }) {
  const sides = useSession().display.comparison.all.value;
  const history = useSignalHistory(plan.id, side && sides.findIndex(({ label }) => label === side.label));
  return history ? <Timing plan={plan} history={history} side={side} /> : null;
}
