import type { SignalHistory } from "../../../src/api/index.js";
import type { SignalPlan } from "../../../src/road/index.js";
import { useSession } from "../controls.js";
import { FactList } from "./fact-list.js";
import { SignalBands } from "./signal-bands.js";
import { recordedTiming, toldTiming } from "./signal-timing.js";
import { useSignalHistory } from "./use-signal-history.js";

/** A player's word holds until its next step, and the clock on screen may trail it or be between two. */
const SAME_TIME_S = 1e-3;

function Timing({ plan, history }: { plan: SignalPlan; history: SignalHistory }) {
  const { toldScene, state } = useSession();
  const { time } = toldScene.value;
  const details = state.value?.details;
  const told =
    details?.signal?.id === plan.id && Math.abs(details.time - time) < SAME_TIME_S ? details.signal : undefined;
  const isCovered = time >= history.from && time <= history.to;
  const timing = told ? toldTiming(plan, told, time) : isCovered ? recordedTiming(plan, history, time) : undefined;
  const { program = "…", phase = "…", nextSwitch = "…", note } = timing ?? {};
  const facts = Object.entries({ Program: program, Phase: phase, "Next switch": nextSwitch });
  return (
    <>
      <FactList facts={facts.map(([name, value]) => ({ name, values: [value] }))} />
      {history.changes.some((change) => change.state) && <SignalBands plan={plan} history={history} />}
      {note && <p class="quiet note">{note}</p>}
    </>
  );
}

/** A signal's program, phase and next switch, and its links' states over time. */
export function SignalSection({ plan }: { plan: SignalPlan }) {
  const history = useSignalHistory(plan.id);
  return history ? <Timing plan={plan} history={history} /> : null;
}
