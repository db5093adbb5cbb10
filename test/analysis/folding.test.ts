import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { Folding } from "../../src/analysis/folding.js";
import { createFrame } from "../../src/frame/index.js";
import { Roads } from "../../src/scene/index.js";
import { Timeline } from "../../src/timeline/index.js";
import { VehicleManager } from "../../src/vehicle-manager/index.js";

/** Over 100 frames, each of which takes so long on a clock that stands still otherwise. */
function foldingThatTakes(frameMs) {
  let nowMs = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  onTestFinished(() => clock.mockRestore());
  const [timeline, seen] = [new Timeline(), []];
  for (let time = 0; time < 100; time++) timeline.append(createFrame("a", time, true));
  const source = { timeline, roads: new Roads(() => {}), manager: new VehicleManager([]), breathe: () => nextTurn() };
  const add = ({ time }) => {
    seen.push(time);
    nowMs += frameMs;
  };
  return { folding: new Folding(source, () => ({ add })), seen };
}

test("work whose frames each take seconds is not done until it has seen them all", async () => {
  const { folding, seen } = foldingThatTakes(3000);
  do await folding.advance();
  while (folding.progress < 1);
  expect(seen).toHaveLength(100);
});

test("work that nobody asks about stops, and does not count as done", async () => {
  const { folding, seen } = foldingThatTakes(100);
  await folding.advance();
  for (let turn = 0; turn < 200; turn++) await nextTurn();
  expect(seen.length).toBeLessThan(30);
  expect(folding.progress).toBeCloseTo((seen.length - 1) / 99);
});
