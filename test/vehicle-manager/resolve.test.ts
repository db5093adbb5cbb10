import { describe, expect, it } from "vitest";
import { addSlot, createFrame, describe as describeVehicle } from "../../src/frame/index.js";
import { parseDefinitionTable, VehicleManager } from "../../src/vehicle-manager/index.js";

const TABLE = `name,asset,class,aliases,length,width,height,color
Pattern,saloon,car,golf*,4.7,1.8,1.4,
Golf,hatchback,car,golf_7|passenger/hatchback,4.2,1.8,1.4,#c0392b
Twin,estate,car,,4.2,1.8,1.4,
Van,van,van,,5.3,2,2.3,
Tram,tram,tram,,,,,`;
const managerOf = (table = TABLE) => new VehicleManager(parseDefinitionTable(table).definitions);
const box = (length, width, height) => ({ boundingBox: { length, width, height } });

describe("the order of matching", () => {
  it.each([
    ["a name in any case beats a type", "VAN", { type: "Golf" }, "Van", "name"],
    ["an exact alias beats an earlier pattern", "Golf_7", {}, "Golf", "name"],
    ["padding and full-width letters change nothing", "v", { type: " ｖａｎ " }, "Van", "type"],
    ["a pattern", "golf_8", {}, "Pattern", "name"],
    ["a type beats an asset", "estate", { type: "tram" }, "Tram", "type"],
    ["the part of a type before its @", "v", { type: "golf_7@v" }, "Golf", "type"],
    ["an asset beats a tag", "v", { type: "estate", tags: ["van"] }, "Twin", "asset"],
    [
      "the first tag that fits beats the box",
      "v",
      { tags: ["odd", "passenger/hatchback", "van"], ...box(5.3, 2, 2.3) },
      "Golf",
      "tag",
    ],
    ["the nearest box", "v", box(5.1, 2, 2), "Van", "box"],
    ["the nearest box of its class", "v", { class: "car", ...box(5.3, 2, 2.3) }, "Pattern", "box"],
    ["any row's box when its class has none", "v", { class: "bus", ...box(12, 2.5, 3) }, "Van", "box"],
    ["only the sizes that both have", "v", box(0, 0, 2.2), "Van", "box"],
    ["the earlier row in a tie", "v", box(4.2, 1.8, 1.4), "Golf", "box"],
    ["the class when its rows have no size", "v", { class: "tram", ...box(30, 2.4, 3) }, "Tram", "class"],
    ["the default", "v", { class: "drone" }, "default", "default"],
  ])("%s", (_what, name, description, definition, matchedBy) => {
    expect(managerOf().resolve(name, description)).toMatchObject({ definition: { name: definition }, matchedBy });
  });

  it("gives the marked box for an empty table", () => {
    expect(managerOf("").resolve("golf", box(4, 2, 1))).toMatchObject({
      definition: { asset: "box" },
      matchedBy: "default",
    });
  });
});

describe("spawned vehicles", () => {
  function frameOf(controller, complete, vehicles) {
    const frame = createFrame(controller, 0, complete);
    for (const [name, description] of Object.entries(vehicles)) addSlot(frame, name, describeVehicle(description));
    return frame;
  }

  it("are known by controller and name, and go when removed or missing from a complete frame", () => {
    const manager = managerOf();
    manager.apply(frameOf("a", true, { one: {}, two: {}, three: {} }));
    const [first] = manager.spawnedVehicles;
    manager.apply(frameOf("b", true, { one: {} }));
    manager.apply(frameOf("a", true, { one: {}, two: {} }));
    manager.apply({ ...frameOf("a", false, {}), removed: ["two"] });
    expect(manager.spawnedVehicles.map(({ controller, name }) => `${controller}/${name}`)).toEqual(["a/one", "b/one"]);
    expect(manager.spawnedVehicles[0]).toBe(first);
  });

  it("take size and colour from the message, else from the row, and the front anchor uses that length", () => {
    const vehicles = { golf: { anchor: "front" }, golf_7: { anchor: "front", color: "#010203", ...box(6, 0, 0) } };
    const { descriptions, x } = managerOf().apply(frameOf("a", true, vehicles));
    expect(descriptions).toMatchObject([
      { color: "#c0392b", ...box(4.2, 1.8, 1.4) },
      { color: "#010203", ...box(6, 1.8, 1.4) },
    ]);
    expect([...x]).toEqual([-2.1, -3]);
  });

  it("change at once with the table", () => {
    const manager = managerOf();
    manager.apply(frameOf("a", true, { golf: {} }));
    manager.setDefinitions(parseDefinitionTable("name,asset\ngolf,bus").definitions);
    expect(manager.spawnedVehicles[0].appearance).toMatchObject({
      asset: "bus",
      why: expect.stringContaining('name "golf"'),
    });
  });
});

describe("the table", () => {
  it("tells a thousands separator by the file's other numbers, and otherwise asks", () => {
    for (const row of ['a,bus,4.28,"1,330"', 'a,bus,"4,28",1.330', 'a,bus,"4,28",1\u00a0330']) {
      expect(parseDefinitionTable(`name,asset,length,mass_kg\n${row}`).definitions[0].massKg).toBe(1330);
    }
    expect(parseDefinitionTable("name,asset,mass_kg\na,bus,1.330").faults[0].message).toContain("two ways");
  });

  it("reports each faulty row by its line, and keeps the others", () => {
    const { definitions, faults } = parseDefinitionTable(
      "name,asset,length,color\na,bus,12,\nb,zeppelin,,\n\nc,bus,long,\nA,van,,\nd,bus,,red\ne,../x.glb,,\nf,van,5,",
    );
    expect(definitions.map(({ name }) => name)).toEqual(["a", "f"]);
    expect(faults.map(({ line, message }) => `${line} ${message}`)).toEqual(
      [
        /^3 asset: "zeppelin"/,
        /^5 length: "long"/,
        /^6 name: .*line 2/,
        /^7 color/,
        /^8 asset: .*beside the table/,
      ].map((text) => expect.stringMatching(text)),
    );
  });

  it.each([
    ["Unreal's headers", '---,VehicleAsset,OSI_Bounding_Box\nKäfer,hatchback,"(X=4.08,Y=1.55,Z=1.5)"'],
    [
      "a German spreadsheet in Windows-1252",
      Buffer.from(
        "Fuhrpark;;\r\n\r\nName;Asset;Length;Width;Height\r\nKäfer;hatchback;4,08;1,55;1,5\r\n;;;;\r\n",
        "latin1",
      ),
    ],
    [
      "UTF-16 with tabs",
      Buffer.from("\ufeffname\tasset\tlength\twidth\theight\nKäfer\tHatchback\t4.08\t1.55\t1.5", "utf16le"),
    ],
    ["millimetres", "name,asset,length (mm),width (mm),height (mm)\nKäfer,hatchback,4080,1550,1500"],
  ])("reads %s", (_form, content) => {
    expect(parseDefinitionTable(content)).toMatchObject({
      faults: [],
      definitions: [{ name: "Käfer", asset: "hatchback", ...box(4.08, 1.55, 1.5) }],
    });
  });
});
