import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { QualityGovernor } from "../../renderer/scene/quality.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const levelAfter = (governor, frames, frameS) =>
  Array.from({ length: frames }, () => governor.nextLevel(frameS)).at(-1);

test("auto follows the frame rate, and a fixed level does not", () => {
  const governor = new QualityGovernor("high", () => {});
  expect(levelAfter(governor, 100, 1 / 60)).toBe("high");
  expect(levelAfter(governor, 60, 1 / 5)).toBe("low");
  expect(levelAfter(governor, 3000, 1 / 60)).toBe("high");
  governor.quality = "medium";
  expect(levelAfter(governor, 60, 1 / 5)).toBe("medium");
});

test("once still, it asks for one frame at high, and then for nothing", () => {
  const redraw = vi.fn();
  const governor = new QualityGovernor("low", redraw);
  governor.nextLevel(0.02);
  vi.runAllTimers();
  expect(governor.nextLevel(0.02)).toBe("high");
  vi.runAllTimers();
  expect(redraw).toHaveBeenCalledTimes(1);
  expect(governor.nextLevel(0.02)).toBe("low");
});
