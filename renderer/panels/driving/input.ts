import { CAMERA_MODES } from "../../../src/api/index.js";
import type { PageState } from "../../session/page-state.js";
import { nextOf } from "../action.js";
import { isTextField } from "../keys.js";
import { tellSimulator } from "../simulator/actions.js";
import { dashboardOf, isManual } from "./actions.js";
import { readGamepad } from "./gamepad.js";

/** By place on the keyboard, so that W, A, S and D lie together in every layout. */
const HELD = {
  throttle: ["KeyW", "ArrowUp"],
  brake: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  handbrake: ["Space"],
  clutch: ["ShiftLeft", "ShiftRight"],
};
const POLL_MS = 16;

/** Sends keyboard and gamepad input to the driven vehicle. Returns a function that stops it. */
export function listenForDrivingInput(session: PageState, vehicle: string): () => void {
  const down = new Set<string>();
  const listening = new AbortController();
  const shift = (by: 1 | -1) => tellSimulator(session, { command: "shift", by });
  const nextCamera = () => session.setCamera(nextOf(CAMERA_MODES, session.camera.value), vehicle);
  const pressed: Record<string, () => void> = {
    KeyC: nextCamera,
    KeyE: () => shift(1),
    KeyQ: () => shift(-1),
    Escape: () => tellSimulator(session, { command: "leave-wheel" }),
  };
  let sent = "";
  let presses = readGamepad(undefined).presses;

  function send(): void {
    const pad = readGamepad(navigator.getGamepads?.().find((one) => one?.mapping === "standard") ?? undefined);
    const key = (control: keyof typeof HELD) => Number(HELD[control].some((code) => down.has(code)));
    if (pad.presses.up && !presses.up) shift(1);
    if (pad.presses.down && !presses.down) shift(-1);
    if (pad.presses.camera && !presses.camera) nextCamera();
    presses = pad.presses;
    const controls = {
      throttle: key("throttle") || pad.throttle,
      brake: key("brake") || pad.brake,
      handbrake: key("handbrake") || pad.handbrake,
      clutch: key("clutch") || pad.clutch,
      steer: key("left") - key("right") || pad.steer,
    };
    if (JSON.stringify(controls) === sent) return;
    sent = JSON.stringify(controls);
    tellSimulator(session, { command: "controls", ...controls });
  }

  function onKey(event: KeyboardEvent): void {
    const { code, target } = event;
    const isDown = event.type === "keydown";
    const isTyping = target instanceof HTMLElement && (isTextField(target) || target.closest("dialog"));
    if (!pressed[code] && !Object.values(HELD).flat().includes(code)) return;
    // Escape closes the panel that has the focus first.
    if (code === "Escape" && target instanceof HTMLElement && target.closest(".settings, .drawer, dialog")) return;
    if (isDown && (isTyping || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    const isExit = isDown && !event.repeat && event.shiftKey && event.key.toUpperCase() === "D";
    if (isExit && !isManual(dashboardOf(session))) {
      pressed.Escape!();
      return;
    }
    if (isDown && !event.repeat) pressed[code]?.();
    // A key that was down before the wheel was taken, as the D of Shift+D, does not count.
    if (!isDown) down.delete(code);
    else if (!event.repeat) down.add(code);
    send();
  }

  function releaseKeys(): void {
    down.clear();
    send();
  }

  const options = { capture: true, signal: listening.signal };
  addEventListener("keydown", onKey, options);
  addEventListener("keyup", onKey, options);
  for (const name of ["blur", "pagehide"]) addEventListener(name, releaseKeys, { signal: listening.signal });
  const timer = setInterval(send, POLL_MS);
  return () => {
    clearInterval(timer);
    listening.abort();
  };
}
