import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { blockOfClipboard, clipboardOfBlock } from "../../renderer/session/table/clipboard.js";
import { columnsOf } from "../../renderer/session/table/columns.js";
import { withCopy, withRowFor, withValues } from "../../renderer/session/table/edits.js";
import { withPasted, withShippedRows } from "../../renderer/session/table/paste.js";
import { readSheet, tableOfSheet, writeSheet } from "../../src/vehicle-manager/index.js";
import { seed } from "../support/frames.js";

const sheet = readSheet("name,asset,aliases,note\nA,van,a*,first\nB,bus,,\n");
const inMillimetres = readSheet("name;asset;length [mm];width\nA;van;4900;1,9\n");
const linesOf = (edited) => writeSheet(edited).trim().split("\n");

function pasted(table, text, rows = [], column = "name") {
  const keys = columnsOf(table).map(({ key }) => key);
  return linesOf(withPasted(table, blockOfClipboard(text), { rows, columns: keys.slice(keys.indexOf(column)) }));
}

describe("the clipboard", () => {
  // biome-ignore format: a table
  it.each([
    ['"Big" Rig\ttruck\r\nB\t"bus"\r\n', [['"Big" Rig', "truck"], ["B", '"bus"']]],
    ['"Big\ttruck\nB\t12"\n', [['"Big', "truck"], ["B", '12"']]],
    ['A\t"two\nlines, ""quoted"""\nB\t\n', [["A", 'two\nlines, "quoted"'], ["B", ""]]],
    ['A\t"a\ttab"\nB\tx\n', [["A", "a\ttab"], ["B", "x"]]],
    ["\t4.2\n", [["", "4.2"]]],
    ["4,28\n1,79\n", [["4,28"], ["1,79"]]],
    ['name,asset\n"A, B",van\n', [["name", "asset"], ["A, B", "van"]]],
  ])("holds in %j the cells %j", (text, cells) => expect(blockOfClipboard(text)).toEqual(cells));

  it("gives back what was copied", () => {
    const cell = fc.string({ unit: fc.constantFrom(..."a1\"' \n=-,") });
    const blocks = fc.array(fc.tuple(cell, cell), { minLength: 1 });
    const isKept = (block) => expect(blockOfClipboard(clipboardOfBlock(block))).toEqual(block);
    fc.assert(
      fc.property(blocks, (block) => void isKept(block)),
      { seed, numRuns: 2000 },
    );
  });
});

describe("a paste", () => {
  it("follows the rows as they are shown, adds those that it needs, and skips blank ones", () => {
    expect(pasted(sheet, "X\tboat\n\t\n\nY\ttram\n", [1]).slice(1)).toEqual(["A,van,a*,first", "X,boat,,", "Y,tram,,"]);
  });

  it("keeps the gaps in a column of values", () => {
    expect(pasted(sheet, "\nsecond\n", [0, 1], "note").slice(1)).toEqual(["A,van,a*,", "B,bus,,second"]);
  });

  it("into columns that the file lacks adds just those", () => {
    expect(pasted(sheet, "4\t2", [0], "length").slice(0, 2)).toEqual([
      "name,asset,aliases,note,length,width",
      "A,van,a*,first,4,2",
    ]);
  });

  it("with a header goes by names", () => {
    expect(pasted(sheet, "Asset\tName\tOwner\nsuv\tb\tme\nboat\tC\t\n", [0], "aliases")).toEqual([
      "name,asset,aliases,note,Owner",
      "A,van,a*,first,",
      "b,suv,,,me",
      "C,boat,,,",
    ]);
  });

  it.each([
    ["name\tlength (cm)\nA\t386\n", "A;van;3860;1,9"],
    ["length\twidth (mm)\n3.86\t1750\n", "A;van;3860;1,75"],
    ["Length (ft)\n10\n", "A;van;3048;1,9"],
    ["width\n1.75\n", "A;van;4900;1,75"],
  ])("of %j takes the table's units and decimal mark", (text, line) => {
    expect(pasted(inMillimetres, text, [0]).slice(1)).toEqual([line]);
  });

  it("of one name twice keeps both rows", () => {
    expect(pasted(sheet, "name\tasset\nA\tsuv\nA\ttram\n").slice(1)).toEqual(["A,suv,a*,first", "B,bus,,", "A,tram,,"]);
  });

  it.each([
    ["1\t2\t3", "physics", "has 3 columns, and there is room for 1"],
    ["name\tasset\nA\tvan\tstray", "name", "column 3 of the block has values and no header"],
    ["name\tlength (ells)\nA\t3", "name", 'the unit of "length (ells)" cannot be converted'],
    ["name\tlength\tLength (mm)\nA\t3\t3000", "name", 'two columns "Length (mm)"'],
  ])("of %j is refused, and loses no cell", (text, column, cause) => {
    expect(() => pasted(sheet, text, [0], column)).toThrow(cause);
  });
});

it("a copy gets a free name", () => {
  expect(linesOf(withCopy(sheet, 0, 1, "A"))[2]).toBe("A_2,van,,first");
});

it("shipped rows come back in the table's units, without touching the user's", () => {
  const shipped = readSheet("name,asset,length,width\nA,suv,4.5,1.8\nZ,tram,30.25,2.4\n");
  expect(linesOf(withShippedRows(inMillimetres, shipped)).slice(1)).toEqual(["A;van;4900;1,9", "Z;tram;30250;2,4"]);
});

it("a shipped share in a mix does not become a mass", () => {
  const [own, shipped] = [readSheet("name,asset,weight (kg)\n"), readSheet("name,asset,weight\nZ,suv,3\n")];
  expect(linesOf(withShippedRows(own, shipped))[1]).toBe("Z,suv,");
});

it("a row that is made for a type has the table's own unit and decimal mark", () => {
  const german = readSheet("name;asset;class;length;width [mm];height\nA;van;van;4,9;1900;2\n");
  const van = { class: "van", definition: "A", asset: "van", boundingBox: { length: 5.25, width: 2, height: 2 } };
  expect(linesOf(withRowFor(german, "shuttle", van))[2]).toBe("shuttle;van;van;5,25;2000;2");
});

it("a cell beyond the header is shown, is not taken into a new column, and can be cleared", () => {
  const colored = withValues(readSheet("name,asset\nA,van,stray\n"), 0, { color: "#102030" });
  expect(linesOf(colored)).toEqual(["name,asset,color", "A,van,#102030,stray"]);
  const { key } = columnsOf(colored).find(({ at }) => at === 3);
  expect(tableOfSheet(withValues(colored, 0, { [key]: "" })).faults).toEqual([]);
});
