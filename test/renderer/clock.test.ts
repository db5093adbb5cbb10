import { expect, it } from "vitest";
import { clockAt, parseTypedTime } from "../../renderer/session/clock.js";

const runOf = (start, end, offset = 0) => [{ controller: "sumo", start: start + offset, end: end + offset, offset }];

it.each([
  [12.5, runOf(0, 3600), "12.50 s"],
  [27_015.5, runOf(25_200, 28_800), "07:30:15.50"],
  [27_115.5, runOf(25_200, 28_800, 100), "07:30:15.50"],
  [59.999, runOf(0, 86_400), "00:01:00.00"],
  [90_000, runOf(0, 100_000), "1:01:00:00.00"],
  [1_700_000_000, runOf(1_700_000_000, 1_700_090_000), "22:13:20.00 UTC"],
])("shows %d s as a time of day only where the run is one", (time, runs, text) => {
  expect(clockAt(time, runs)).toBe(text);
});

it.each([
  ["90", false, 90],
  [" 12,5 s", false, 12.5],
  ["5 min", false, 300],
  ["7:30", false, 450],
  ["7:30", true, 27_000],
  ["7:30:15.5", true, 27_015.5],
  ["1:01:00:00", true, 90_000],
  ["+1:30", true, 190],
  ["-10", false, 90],
  ["", false, Number.NaN],
  ["noon", true, Number.NaN],
])("reads %j, typed at 100 s", (text, isTimeOfDay, seconds) => {
  expect(parseTypedTime(text, 100, isTimeOfDay)).toBe(seconds);
});
