import { computed, type ReadonlySignal } from "@preact/signals";

/** A computed value that stays the same object for as long as it says the same. It must be plain JSON. */
export function steady<Value extends object>(compute: () => Value): ReadonlySignal<Value> {
  const json = computed(() => JSON.stringify(compute()));
  return computed(() => JSON.parse(json.value));
}
