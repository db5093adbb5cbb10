import { InputError } from "../../../frame/index.js";
import { type Answer, DOMAIN } from "./wire.js";

const SIMULATION_RESULT = DOMAIN.simulation + 0x40;
/** The simulation's variables that count or list what happened since the last step, as ranges of TraCI's numbers. */
const EVENT_VARIABLES = [
  [0x24, 0x27], // persons departed and arrived
  [0x3a, 0x3b], // parking manoeuvres
  [0x68, 0x6f], // stops and parking
  [0x71, 0x7a], // vehicles loaded, departed, teleported and arrived
  [0x80, 0x81], // collisions
  [0x89, 0x8a], // emergency stops
] as const;

/** Whether a step's answer, which holds every client's subscriptions, has one to departures, arrivals or the like. */
export function hasEventSubscription(stepAnswer: Answer): boolean {
  try {
    if (stepAnswer.statusError()) return false;
    for (let results = stepAnswer.int32(); results > 0; results--) {
      const end = stepAnswer.commandEnd();
      if (stepAnswer.byte() === SIMULATION_RESULT && listsEvents(stepAnswer)) return true;
      stepAnswer.at = end;
    }
  } catch (error) {
    // A script may subscribe to a type of value that we cannot read. That must not end its run.
    if (!(error instanceof InputError)) throw error;
  }
  return false;
}

function listsEvents(result: Answer): boolean {
  result.string();
  for (let variables = result.byte(); variables > 0; variables--) {
    const variable = result.byte();
    if (EVENT_VARIABLES.some(([first, last]) => variable >= first && variable <= last)) return true;
    result.byte();
    result.value();
  }
  return false;
}
