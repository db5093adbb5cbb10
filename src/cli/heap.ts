import { setFlagsFromString } from "node:v8";

/** Left to itself, V8 lets the heap grow to several times what is in use, which for a city is gigabytes. */
export function keepHeapSmall(growthPercent: number): void {
  setFlagsFromString(`--heap-growing-percent=${growthPercent}`);
}
