import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { withNewRow, withoutRows, withValues } from "../../renderer/session/table/edits.js";
import { Notices } from "../../src/host/notices.js";
import { TableStore } from "../../src/host/table/table-store.js";
import { temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const TEXT = "name;Owner;asset;length\r\nZebra;'=me;van;5,5\r\nAnt;you;bus;12\r\nOld;;nothing;1\r\n";
const path = join(folder, "table.csv");
const inFile = () => readFileSync(path, "utf8");

async function open(text = TEXT) {
  writeFileSync(path, text);
  const notices = new Notices(() => {});
  const table = await TableStore.open(path, notices);
  return { table, notices, set: (row, values) => table.apply(withValues(table.sheet, row, values)) };
}

it("saves one edit and changes nothing else, though the file had a faulty row before", async () => {
  const { table, set } = await open();
  set(1, { asset: "truck" });
  expect(table.manager.resolve("ant", {}).definition.asset).toBe("truck");
  table.save(false);
  expect(inFile()).toBe(TEXT.replace("bus", "truck"));
  expect(readdirSync(folder)).toEqual(["table.csv"]);
});

it.each([
  [{ length: "long" }, /line 3: length: "long" is not a number/],
  [{ name: "zebra" }, /line 3: name: "zebra" is already the name on line 2/],
  [{ asset: "../car.glb" }, /must lie beside the table/],
])("does not save %j", async (values, cause) => {
  const { table, set } = await open();
  set(1, values);
  expect(() => table.save(false)).toThrow(cause);
  expect(inFile()).toBe(TEXT);
});

it("saves a new column, though a row had a cell too many before", async () => {
  const { table, set } = await open("name,asset\nA,van\nB,bus,stray\n");
  set(0, { length: "5" });
  table.save(false);
  expect(inFile()).toBe("name,asset,length\nA,van,5\nB,bus,,stray\n");
});

it("does not take edits that were made to an earlier revision", async () => {
  const { table, set } = await open();
  const [earlier, { revision }] = [table.sheet, table.summary()];
  set(1, { asset: "truck" });
  expect(table.apply(withValues(earlier, 0, { asset: "suv" }), revision)).toBeUndefined();
  table.save(false);
  expect(inFile()).toBe(TEXT.replace("bus", "truck"));
});

describe("a file that changes under unsaved edits", () => {
  const lines = (text) => `${text.replaceAll(" ", "\n")}\n`;
  const BASE = lines("name,asset,length A,van,5 B,bus,12");
  const EDITS = {
    lengthen: (sheet) => withValues(sheet, 1, { length: "13" }),
    rename: (sheet) => withValues(sheet, 1, { name: "C", asset: "tram" }),
    insert: (sheet) => withNewRow(sheet, 1, ["N", "suv", "4"]),
    remove: (sheet) => withoutRows(sheet, [1]),
    paint: (sheet) => withValues(sheet, 0, { color: "#102030" }),
  };
  async function changed(edit, theirs) {
    const { table } = await open(BASE);
    table.apply(EDITS[edit](table.sheet));
    writeFileSync(path, lines(theirs));
    return table;
  }

  it.each([
    ["lengthen", "name,asset,length X,suv,4 A,van,5 B,truck,12", "name,asset,length X,suv,4 A,van,5 B,truck,13"],
    ["lengthen", "name,asset,length Renamed,bus,12 A,van,5", "name,asset,length Renamed,bus,13 A,van,5"],
    ["lengthen", "length,name,asset 5,A,van 12,B,bus", "length,name,asset 5,A,van 13,B,bus"],
    ["lengthen", "name,asset,length A,van,5 B,bus,13", "name,asset,length A,van,5 B,bus,13"],
    ["rename", "name,asset,length A,van,5 B,bus,14", "name,asset,length A,van,5 C,tram,14"],
    ["insert", "name,asset,length B,bus,12 Z,tram,30", "name,asset,length N,suv,4 B,bus,12 Z,tram,30"],
    ["insert", "name,asset,length(cm) A,van,500 B,bus,1200", "name,asset,length(cm) A,van,500 N,suv,400 B,bus,1200"],
    ["remove", "name,asset,length,note A,van,5,x B,bus,12,", "name,asset,length,note A,van,5,x"],
    ["paint", "name,asset,note A,van,x B,bus,y", "name,asset,note,color A,van,x,#102030 B,bus,y,"],
  ])("is merged: %s, and %s", async (edit, theirs, merged) => {
    (await changed(edit, theirs)).save(false);
    expect(inFile()).toBe(lines(merged));
  });

  // biome-ignore format: a table
  describe.each([
    ["lengthen", "name,asset,length A,suv,5 B,bus,14", 'length of B: yours is "13", theirs "14"', "name,asset,length A,suv,5 B,bus,13"],
    ["lengthen", "name,asset,length A,suv,5", "B: you changed it, they deleted it", "name,asset,length A,suv,5 B,bus,13"],
    ["remove", "name,asset,length A,suv,5 B,bus,14", "B: you deleted it, they changed it", "name,asset,length A,suv,5"],
    ["lengthen", "name,asset,length(cm) A,van,500 B,bus,1200", 'length(cm) of B: yours is "1300", theirs "1200"', "name,asset,length(cm) A,van,500 B,bus,1300"],
  ])("conflicts: %s, and %s", (edit, theirs, conflict, mine) => {
    it.each([["mine", mine], ["theirs", theirs]])("until %s wins", async (winner, merged) => {
      const table = await changed(edit, theirs);
      expect(() => table.save(false)).toThrow(/changed on disk/);
      expect([inFile(), table.summary().conflicts]).toEqual([lines(theirs), [conflict]]);
      table.resolve(winner);
      table.save(false);
      expect(inFile()).toBe(lines(merged));
    });
  });

  it("is merged once it is whole, though it was read while half written", async () => {
    const table = await changed("lengthen", "name,asset,length A,van,5");
    table.refresh();
    writeFileSync(path, BASE.replace("van", "suv"));
    table.save(false);
    expect(inFile()).toBe(lines("name,asset,length A,suv,5 B,bus,13"));
  });

  it.each(["no header at all", ""])("and is now %j is written over only when told to", async (broken) => {
    const { table, set } = await open();
    set(1, { asset: "truck" });
    writeFileSync(path, broken);
    expect(() => table.save(false)).toThrow(/changed on disk/);
    expect(inFile()).toBe(broken);
    table.save(true);
    expect(inFile()).toBe(TEXT.replace("bus", "truck"));
  });
});

it.each(["no header at all", "name,asset\nA,nothing at all\n"])(
  "forgets %j once the file is restored",
  async (broken) => {
    const { table, notices } = await open("name,asset\nA,van\n");
    for (const [text, count] of [
      [broken, 1],
      ["name,asset\nA,van\n", 0],
    ]) {
      writeFileSync(path, text);
      table.refresh();
      expect(notices.open).toHaveLength(count);
    }
    expect(table.summary()).toMatchObject({ conflict: false, unsaved: false });
  },
);

it("takes back what it said at load of a row that is then mended", async () => {
  const { table, notices } = await open();
  expect(notices.open).toMatchObject([{ text: expect.stringContaining("line 4: asset") }]);
  writeFileSync(path, TEXT.replace("nothing", "box"));
  table.refresh();
  expect(notices.open).toEqual([]);
});
