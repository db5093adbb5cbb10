import { expect, test } from "vitest";
import { cellOf, withValues } from "../../renderer/session/table/edits.js";
import { readSheet } from "../../src/vehicle-manager/index.js";

test.each([
  [{ asset: "new.glb" }, ""],
  [{ asset: "new.glb", turn: "180" }, "180"],
  [{ asset: "old.glb" }, "90"],
  [{ name: "Other" }, "90"],
])("the edit %o leaves a turn of 90 at '%s'", (values, turn) => {
  const sheet = readSheet(Buffer.from("name,asset,turn\nCar,old.glb,90\n"));
  expect(cellOf(withValues(sheet, 0, values), 0, "turn")).toBe(turn);
});
