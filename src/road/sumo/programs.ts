import type { XmlElement } from "../../text/index.js";
import type { SignalProgram } from "../network.js";

export const readPhase = (phase: XmlElement): SignalProgram["phases"][number] => ({
  durationS: phase.number("duration"),
  state: phase.text("state"),
});

/** A `tlLogic`, with those of its phases that have been parsed. */
export function readProgram(element: XmlElement): SignalProgram {
  return {
    id: element.text("programID", "0"),
    type: element.text("type", "static"),
    offsetS: element.attributes.offset === "begin" ? 0 : element.number("offset", 0),
    phases: element.all("phase").map(readPhase),
  };
}
