import { COLORINGS } from "../../../src/api/index.js";
import type { Session } from "../../session/session.js";
import { action, nextOf } from "../action.js";
import { type Workbench, workbenchOf } from "./workbench.js";

/** Opens a panel, or closes it if it is open. */
function toggle<Place extends "drawer" | "side" | "dialog">(place: Place, panel: Workbench[Place]["value"]) {
  return (session: Session) => {
    const shown: { value: typeof panel } = workbenchOf(session)[place];
    shown.value = shown.value === panel ? undefined : panel;
  };
}

export const WORKBENCH_ACTIONS = {
  home: action("Scenarios and recent files", "O", toggle("dialog", "start")),
  connection: action("Broker and players", "I", toggle("dialog", "connection")),
  vehicles: action("List the vehicles", "L", toggle("drawer", "vehicles")),
  definitions: action("Edit the definition table", "T", toggle("drawer", "definitions")),
  models: action("Gallery of models", "G", toggle("drawer", "models")),
  look: action("Colours, overlays and saved views", "H", toggle("side", "look")),
  nextView: action("Next saved view", "Shift+H", (session) => workbenchOf(session).settings.goToNext()),
  nextColoring: action("Next colouring", "U", ({ looks }) =>
    looks.change({ colorBy: nextOf(COLORINGS, looks.colorBy.value) }),
  ),
  labels: action("Labels", "Shift+L", ({ looks }) => looks.toggle("labels")),
  trails: action("Trails", "Shift+T", ({ looks }) => looks.toggle("trails")),
  boxes: action("Bounding boxes", "Z", ({ looks }) => looks.toggle("boxes")),
  picture: action("Save a picture", "P", (session) => workbenchOf(session).exporter.save()),
  export: action("Pictures and films", "Shift+P", toggle("side", "export")),
  keys: action("List the keys", "?", toggle("dialog", "keys")),
};
