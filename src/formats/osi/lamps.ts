import type { SignalStates } from "../../frame/index.js";
import type { TrafficLight } from "./osi.generated.js";
import { signalIdOf } from "./references.js";
import { LAMP_COLOR, LAMP_MODE } from "./schema.js";

/** Each lamp's `LAMP_MODE`, which esmini's `.dat` shares with OSI. */
export type HeadModes = Partial<Record<keyof typeof LAMP_COLOR, number>>;

/** A head's lamps as SUMO's letter for them. */
export function signalLetter({ red = 0, amber = 0, green = 0 }: HeadModes): string {
  if (red >= LAMP_MODE.on) return amber >= LAMP_MODE.on ? "u" : "r";
  if (amber >= LAMP_MODE.on) return amber === LAMP_MODE.flashing ? "o" : "y";
  return green >= LAMP_MODE.on ? "G" : "O";
}

export function modesOfLetter(letter: string): Required<HeadModes> {
  const litBy = (letters: string) => (letters.includes(letter) ? LAMP_MODE.on : LAMP_MODE.off);
  return { red: litBy("rsu"), amber: letter === "o" ? LAMP_MODE.flashing : litBy("yYu"), green: litBy("gG") };
}

/** OSI lists lamps. Where they name no OpenDRIVE signal, those above one another make a head. */
export function lampsBySignal(lamps: readonly TrafficLight[]): Map<string, TrafficLight[]> {
  const signals = new Map<string, TrafficLight[]>();
  for (const lamp of lamps) {
    const { position: { x = 0, y = 0 } = {}, orientation: { yaw = 0 } = {} } = lamp.base ?? {};
    const id = signalIdOf(lamp) ?? [x, y, yaw].map((value) => value.toFixed(1)).join(" ");
    signals.set(id, [...(signals.get(id) ?? []), lamp]);
  }
  return signals;
}

export function signalStatesOf(lamps: readonly TrafficLight[]): SignalStates {
  const states = [...lampsBySignal(lamps)].map(([id, head]) => {
    const modeOf = (color: number) =>
      Math.max(0, ...head.map(({ classification: lamp }) => (lamp?.color === color ? lamp.mode : 0)));
    const { red, amber, green } = LAMP_COLOR;
    return [id, signalLetter({ red: modeOf(red), amber: modeOf(amber), green: modeOf(green) })];
  });
  return Object.fromEntries(states);
}
