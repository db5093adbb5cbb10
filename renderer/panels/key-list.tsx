import { ACTIONS } from "./actions.js";

const CAMERA_INPUT = [
  { key: "Drag", label: "Orbit; also Shift and arrows" },
  { key: "Right-drag", label: "Pan; also the arrows" },
  { key: "Wheel", label: "Zoom; also + and -" },
  { key: "Click", label: "Select a vehicle; twice to follow it" },
];

export function KeyList() {
  return (
    <ul class="keys">
      {[...CAMERA_INPUT, ...Object.values(ACTIONS)].map(({ key, label }) => (
        <li key={key}>
          <kbd>{key}</kbd>
          {label}
        </li>
      ))}
    </ul>
  );
}
