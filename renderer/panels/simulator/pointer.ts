import type { Point } from "../../scene/index.js";
import { awaitPoints } from "../../session/await-points.js";
import type { PageState } from "../../session/page-state.js";
import { selectedInternal, stopPointing, tellSimulator } from "./actions.js";

/** Gives the next click on the scene to the simulator. Returns what ends the wait. */
export function awaitPoint(session: PageState): () => void {
  const onPoint = ([x, y]: Point) => {
    const name = selectedInternal(session);
    if (session.pointing.value === "obstacle") tellSimulator(session, { command: "obstacle", x, y });
    else if (name) tellSimulator(session, { command: "send", name, x, y });
    stopPointing(session);
  };
  return awaitPoints(session, onPoint, () => stopPointing(session));
}
