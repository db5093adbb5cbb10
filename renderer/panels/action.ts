import type { Signal } from "@preact/signals";
import type { Session } from "../session/session.js";

export interface Action {
  label: string;
  /** As `keyOf` in keys.ts names it. */
  key: string;
  run(session: Session): unknown;
}

export const action = (label: string, key: string, run: Action["run"]): Action => ({ label, key, run });

/** The choice after this one, and after the last the first. */
export const nextOf = <Choice>(choices: readonly Choice[], choice: Choice): Choice =>
  choices[(choices.indexOf(choice) + 1) % choices.length]!;

export function flip(setting: Signal<boolean>): void {
  setting.value = !setting.value;
}
