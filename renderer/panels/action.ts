import type { Signal } from "@preact/signals";
import type { PageState, Panel } from "../session/page-state.js";

export interface Action {
  label: string;
  /** As `keyOf` in keys.ts names it. */
  key: string;
  run(session: PageState): unknown;
  /** A shared page does not have it. */
  needsHost?: boolean;
}

export const action = (label: string, key: string, run: Action["run"]): Action => ({ label, key, run });

/** Marks actions that change the run, or the user's files. */
export function needingHost<Name extends string>(actions: Record<Name, Action>): Record<Name, Action> {
  for (const one of Object.values<Action>(actions)) one.needsHost = true;
  return actions;
}

/** Opens a panel, or closes it if it is open. */
export const toggleOf = ({ id, label, key, place }: Panel): Action =>
  action(label, key, ({ [place]: open }) => {
    open.value = open.value === id ? undefined : id;
  });

/** The choice after this one, and after the last the first. */
export const nextOf = <Choice>(choices: readonly Choice[], choice: Choice): Choice =>
  choices[(choices.indexOf(choice) + 1) % choices.length]!;

export function flip(setting: Signal<boolean>): void {
  setting.value = !setting.value;
}
