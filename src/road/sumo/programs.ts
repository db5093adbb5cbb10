import type { XmlTag } from "../../text/index.js";
import type { SignalProgram } from "../network.js";

export const readPhase = (phase: XmlTag): SignalProgram["phases"][number] => ({
  durationS: phase.number("duration"),
  state: phase.text("state"),
});

/** A `tlLogic`, with those of its phases that have been parsed. */
export function readProgram(element: XmlTag, phases: readonly XmlTag[] = []): SignalProgram {
  return {
    id: element.text("programID", "0"),
    type: element.text("type", "static"),
    offsetS: element.attribute("offset") === "begin" ? 0 : element.number("offset", 0),
    phases: phases.map(readPhase),
  };
}
