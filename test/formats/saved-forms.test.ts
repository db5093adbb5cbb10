import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readUpdates } from "../../src/index.js";
import { ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();

async function read(content, options = {}) {
  const path = join(folder, "run.txt");
  writeFileSync(path, content);
  const [rows, warnings] = [[], []];
  for await (const { time, name, position, heading } of readUpdates(path, {
    ...options,
    onWarning: (text) => warnings.push(text),
  })) {
    rows.push([time, name, position.x, position.y, Number(heading.toFixed(3))]);
  }
  return { rows, warnings };
}

const CLEAN = "time,name,x,y\n0,Käfer,200.5,0\n0.5,b,0,0\n1,Käfer,210.5,0\n1.5,b,0,10\n";
/** With no heading given, each faces the way that it travels. */
const ROWS = [
  [0, "Käfer", 200.5, 0, 0],
  [0.5, "b", 0, 0, 1.571],
  [1, "Käfer", 210.5, 0, 0],
  [1.5, "b", 0, 10, 1.571],
];
const LINES = ROWS.map(([time, name, x, y]) => JSON.stringify({ time, name, position: [x, y] }));
const german = CLEAN.replaceAll(",", ";").replaceAll(".", ",").replaceAll("\n", "\r\n");

describe("anyone's file of updates", () => {
  it.each([
    ["plain CSV", CLEAN],
    ["other names, in another order and case", "ID,X,Y,T\nKäfer,200.5,0,0\nb,0,0,0.5\nKäfer,210.5,0,1\nb,0,10,1.5"],
    ["rows sorted by vehicle", "time,name,x,y\n0,Käfer,200.5,0\n1,Käfer,210.5,0\n0.5,b,0,0\n1.5,b,0,10\n"],
    ["semicolons and decimal commas in Windows-1252", Buffer.from(german, "latin1")],
    ["a BOM, a title and empty rows", `\ufeffMy run, of Monday\n\n${CLEAN.replace("0.5,b", ",,,\n\n0.5,b")}\n,,,\n`],
    ["Excel's sep line", `sep=;\r\n${german}`],
    ["UTF-16 with tabs", Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
    [
      "units in the header",
      "time [ms],name,x (cm),y (cm)\n0,Käfer,20050,0\n500,b,0,0\n1000,Käfer,21050,0\n1500,b,0,1000\n",
    ],
    [
      "thousands separators",
      'time,name,x (cm),y (cm)\n0,Käfer,"20,050",0\n0.5,b,0,0\n1,Käfer,"21,050",0\n1.5,b,0,"1,000"\n',
    ],
    ["JSON Lines", LINES.join("\n")],
    ["JSON Lines from PowerShell", Buffer.from(`\ufeff${LINES.join("\r\n\r\n")}`, "utf16le")],
    ["JSON Lines in Windows-1252", Buffer.from(LINES.join("\r\n"), "latin1")],
    [
      "the output of mosquitto_sub -v",
      ['roadstage/a/status {"state":"running"}', ...LINES.map((line) => `roadstage/a/updates ${line}`)].join("\n"),
    ],
    [
      "a JSON array laid out by an editor",
      JSON.stringify(
        LINES.map((line) => JSON.parse(line)),
        null,
        2,
      ),
    ],
  ])("%s", async (_form, content) => {
    expect(await read(content)).toEqual({ rows: ROWS, warnings: [] });
  });

  it.each([" 1", "1.0"])("takes %j for true in a table that `convert` wrote and another program saved", async (yes) => {
    const original = readFileSync(join(ROOT, "test", "fixtures", "formats", "recording-1.csv"), "utf8");
    const { rows, warnings } = await read(original.replace(/,1(?=\r?$)/gm, `,${yes}`));
    expect([rows.map(([time]) => time).sort(), warnings]).toEqual([[0, 0.5, 1], []]);
  });

  it("counts bad rows, and names the first few by line", async () => {
    const { rows, warnings } = await read(`${CLEAN}${"2,c,far,0\n".repeat(20)}`);
    expect(rows).toEqual(ROWS);
    expect(warnings.join("\n")).toMatch(/run\.txt: .*line 6: .*"far"/);
    expect(warnings.join("\n")).toContain("20");
    expect(warnings.join("\n")).not.toContain("line 25");
  });

  it("names the flag that settles degrees or radians", async () => {
    const content = "t,id,x,y,yaw\n0,a,0,0,30\n";
    await expect(read(content)).rejects.toThrow(/run\.txt: line 2: .*--angles/);
    expect((await read(content, { angles: "degrees" })).rows[0][4]).toBe(0.524);
    expect((await read(content, { angles: "sumo" })).rows[0][4]).toBe(1.047);
  });

  it("names the flag that settles lon/lat with no net", async () => {
    await expect(read("time,name,x,y\n0,a,13.4,52.5\n1,a,13.4001,52.5\n")).rejects.toThrow(
      /longitude and latitude.*--net.*--coordinates net/,
    );
  });
});
