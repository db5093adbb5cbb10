import { actionsWith } from "./actions.js";
import { useSession } from "./controls.js";

const CAMERA_INPUT = [
  { key: "Drag", label: "Orbit; also Shift and arrows" },
  { key: "Right-drag", label: "Pan; also the arrows" },
  { key: "Wheel", label: "Zoom; also + and -" },
  { key: "Click", label: "Select a vehicle; twice to follow it" },
];

export function KeyList() {
  const actions = actionsWith(useSession().panels);
  return (
    <ul class="keys">
      {[...CAMERA_INPUT, ...Object.values(actions)].map(({ key, label }) => (
        <li key={key}>
          <kbd>{key}</kbd>
          {label}
        </li>
      ))}
    </ul>
  );
}
