import type { PageState } from "../session/page-state.js";
import { actionsWith } from "./actions.js";

function keyOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const isLetter = /^[a-z]$/i.test(key);
  // On many keyboards, signs such as [ are typed with Alt or AltGr.
  const modifiers = [
    (ctrlKey && !altKey) || metaKey ? "Ctrl+" : "",
    isLetter && altKey ? "Alt+" : "",
    isLetter && shiftKey ? "Shift+" : "",
  ];
  return modifiers.join("") + (key === " " ? "Space" : isLetter ? key.toUpperCase() : key);
}

export const isTextField = (element: HTMLElement): boolean =>
  element.matches("input:not([type=range], [type=checkbox]), textarea, [contenteditable]");

/** Whether the focused control needs this key itself. */
function isTaken(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("dialog[open]") && key !== "?") return true;
  if (key.startsWith("Ctrl+")) return false;
  // A list's search field has the focus as soon as the list opens, and no search begins with a space.
  if (key === "Space" && target instanceof HTMLInputElement && target.type === "search") return target.value !== "";
  if (isTextField(target)) return true;
  // Arrows choose in a list, move a slider and scroll a panel.
  if (key.startsWith("Arrow")) return target.closest("#panels") !== null;
  return key === "Space" && target.matches("button, select, summary, [type=checkbox]");
}

export function listenForKeys(session: PageState): void {
  const actions = actionsWith(session.panels);
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const found = Object.values(actions).find((candidate) => candidate.key === key);
    if (!found || event.defaultPrevented || isTaken(event.target, key)) return;
    event.preventDefault();
    // A key that is held steps or skips on. It must not flip a switch to and fro.
    if (!event.repeat || /^([,.JKN[\]]|Shift\+N|ArrowUp)$/.test(key)) found.run(session);
  });
  window.roadstageWindow?.onAction((name) => actions[name]?.run(session));
}
