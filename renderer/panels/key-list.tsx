import { ACTIONS, showsKeys } from "./actions.js";
import { Dialog } from "./controls.js";

const CAMERA_INPUT = [
  { key: "Drag", label: "Orbit; also Shift and arrows" },
  { key: "Right-drag", label: "Pan; also the arrows" },
  { key: "Wheel", label: "Zoom; also + and -" },
  { key: "Click", label: "Select a vehicle; twice to follow it" },
];

export function KeyList() {
  if (!showsKeys.value) return null;
  return (
    <Dialog title="Keys" onClose={() => (showsKeys.value = false)}>
      <ul class="keys">
        {[...CAMERA_INPUT, ...Object.values(ACTIONS)].map(({ key, label }) => (
          <li key={key}>
            <kbd>{key}</kbd>
            {label}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
