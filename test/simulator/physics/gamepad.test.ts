import { expect, test } from "vitest";
import { readGamepad } from "../../../renderer/panels/driving/gamepad.js";

const pad = (stick, values) => ({
  axes: [stick, 0],
  buttons: Array.from({ length: 17 }, (_, at) => ({ value: values[at] ?? 0 })),
});

test("a gamepad is read by the W3C's standard mapping", () => {
  expect(readGamepad(pad(-1, { 7: 0.6, 0: 1, 5: 1 }))).toMatchObject({
    ...{ throttle: 0.6, brake: 0, handbrake: 1, steer: 1 },
    presses: { up: true, down: false, camera: false },
  });
  expect(readGamepad(pad(0.05, { 6: 1, 4: 1, 3: 1 }))).toMatchObject({
    ...{ throttle: 0, brake: 1, steer: 0 },
    presses: { up: false, down: true, camera: true },
  });
});
