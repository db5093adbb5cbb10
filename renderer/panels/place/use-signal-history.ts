import { useComputed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SignalHistory } from "../../../src/api/index.js";
import { runSource } from "../../session/host-link.js";
import { useSession } from "../controls.js";

/** Seconds of the run that are read on each side of the time on screen, and the steps in which that span moves. */
const REACH_S = 150;
const STEP_S = 30;

/** A signal's states around the time on screen. The host is asked when the span or the run has changed, never twice at once. */
export function useSignalHistory(signal: string, side?: number): SignalHistory | undefined {
  const { playback, state } = useSession();
  const { opening, sceneRevision, range, busy } = state.value ?? {};
  const middle = useComputed(() => Math.round(playback.time.value / STEP_S) * STEP_S).value;
  const query = { signal, side, from: middle - REACH_S, to: middle + REACH_S };
  const subject = `${opening} ${side} ${signal}`;
  const signature = `${subject} ${sceneRevision} ${Boolean(busy)} ${middle} ${Math.min(query.to, range?.end ?? 0)}`;
  const [answer, setAnswer] = useState<{ history?: SignalHistory; subject: string; signature: string }>();
  const isWaiting = useRef(false);
  useEffect(() => {
    if (isWaiting.current || answer?.signature === signature) return;
    isWaiting.current = true;
    // A host that has stopped is told of elsewhere.
    void runSource("GET signal", { query })
      .catch(() => undefined)
      .then((history) => {
        isWaiting.current = false;
        setAnswer({ history, subject, signature });
      });
  }, [signature, answer]);
  return answer?.subject === subject ? answer.history : undefined;
}
