/** Buttons of the standard gamepad mapping. */
const BUTTON = { bottom: 0, left: 2, top: 3, leftShoulder: 4, rightShoulder: 5, leftTrigger: 6, rightTrigger: 7 };
const DEAD_ZONE = 0.08;

type Pad = Pick<Gamepad, "axes"> & { buttons: readonly { value: number }[] };

/** Pedals from 0 to 1, and steering positive to the left. */
export function readGamepad(pad: Pad | undefined) {
  const value = (button: keyof typeof BUTTON) => pad?.buttons[BUTTON[button]]?.value ?? 0;
  const stick = pad?.axes[0] ?? 0;
  const turn = Math.min(1, Math.max(0, Math.abs(stick) - DEAD_ZONE) / (1 - DEAD_ZONE));
  return {
    throttle: value("rightTrigger"),
    brake: value("leftTrigger"),
    handbrake: value("bottom"),
    clutch: value("left"),
    // Finer near the middle.
    steer: (stick < 0 ? 1 : -1) * turn ** 1.5 || 0,
    presses: { up: value("rightShoulder") > 0.5, down: value("leftShoulder") > 0.5, camera: value("top") > 0.5 },
  };
}
