import { COLORINGS, THEMES } from "../../../src/api/index.js";
import { action, nextOf } from "../action.js";

export const DISPLAY_ACTIONS = {
  nextView: action("Next saved view", "Shift+H", (session) => session.settings.goToNext()),
  nextColoring: action("Next colouring", "U", ({ display }) =>
    display.change({ colorBy: nextOf<string>(COLORINGS, display.colorBy.value), colorRange: undefined }),
  ),
  nextTheme: action("Next theme", "Shift+Q", ({ display }) =>
    display.change({ theme: nextOf(THEMES, display.options.value.theme ?? "day") }),
  ),
  labels: action("Labels", "Shift+L", ({ display }) => display.toggle("labels")),
  trails: action("Trails", "Shift+T", ({ display }) => display.toggle("trails")),
  boxes: action("Bounding boxes", "Z", ({ display }) => display.toggle("boxes")),
  picture: action("Save a picture", "P", (session) => session.exporter.save()),
};
