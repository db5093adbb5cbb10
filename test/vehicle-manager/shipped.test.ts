import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { describeSumo } from "../../src/formats/sumo/vehicle-type.js";
import { parseDefinitionTable, VehicleManager } from "../../src/vehicle-manager/index.js";
import { fixturePath } from "../support/host.js";
import { dump, roadstage } from "../support/processes.js";
import { ROOT } from "../support/programs.js";

const SHIPPED = readFileSync(join(ROOT, "definitions", "vehicles.csv"), "utf8");
const managerOf = (table = SHIPPED) => new VehicleManager(parseDefinitionTable(table).definitions);
const sumo = (id, type = {}) => describeSumo("vehicle", id, { vClass: "passenger", ...type });
const names = Array.from({ length: 8000 }, (_, index) => `flow${index % 7}.${Math.floor(index / 7)}`);
const warningsOf = (table) => parseDefinitionTable(table).warnings.map(({ line, message }) => `${line} ${message}`);

describe("the right model", () => {
  it.each([
    ["a type that names a class", "v", { type: "Passenger" }, "hatchback", "car"],
    ["a type that names a class, with a box", "v", { type: "lorry", boundingBox: { length: 8 } }, "truck", "truck"],
    ["INTERACTION's word", "v", { type: "pedestrian/bicycle" }, "pedestrian", "pedestrian"],
    ["a name that the type's class contradicts", "bike", { type: "car" }, "hatchback", "car"],
    ["a person who is named like an asset", "box", { class: "pedestrian" }, "pedestrian", "pedestrian"],
    [
      "a child",
      "v",
      { class: "pedestrian", boundingBox: { length: 0.7, width: 0.3, height: 1.15 } },
      "pedestrian",
      "pedestrian",
    ],
    ["SUMO's wheelchair", "v", sumo("t", { vClass: "wheelchair" }), "wheelchair", "pedestrian"],
    ["a pattern that the class contradicts", "golf_cart", { class: "bus" }, "bus", "bus"],
    ["a pattern that yields to the type", "golf_1", { type: "pickup" }, "pickup", "car"],
    ["a pattern before SUMO's default type", "police_1", sumo("DEFAULT_VEHTYPE"), "police", "car"],
    ["a row's name against its class", "v", { type: "Tram", class: "car" }, "tram", "car"],
    ["a long SUMO type with no vClass", "v", sumo("bus", { length: 12 }), "bus", "car"],
    ["SUMO's shape against its class", "v", sumo("t", { vClass: "bus", guiShape: "passenger/van" }), "suv", "bus"],
    ["a custom vClass", "v", sumo("bike", { vClass: "custom1", guiShape: "bicycle" }), "bicycle", "bicycle"],
    ["a SUMO type named trailer", "v", sumo("trailer", { vClass: "trailer" }), "truck", "trailer"],
    ["a size near the ambulance's", "v", { boundingBox: { length: 6.3, width: 2.1, height: 2.8 } }, "van", "van"],
  ])("%s", (_what, name, description, asset, vehicleClass) => {
    expect(managerOf().appearanceOf("c", name, description)).toMatchObject({ asset, class: vehicleClass });
  });

  it("holds an alias that the user wrote against type and class", () => {
    const manager = managerOf(`${SHIPPED}Mine,drone,drone,Ego|probe\n`);
    expect(manager.resolve("Ego", { type: "car_white", class: "car" }).definition.name).toBe("Mine");
    expect(manager.resolve("v", { type: "probe", class: "car" }).definition.name).toBe("Mine");
  });

  it("reads esmini's entities as their scenario means them", async () => {
    const files = ["case.dat", "case.xosc"].map((name) => fixturePath("truck-by-name", name));
    const assets = Object.fromEntries((await dump(...files, "--at", 0)).map(({ name, asset }) => [name, asset]));
    expect(assets).toEqual({
      ...{ Truck: "tractor-unit", Lorry: "tractor-unit", Patrol: "police" },
      ...{ Moped: "motorcycle", Rider: "motorcycle" },
    });
  });
});

describe("a mixed fleet", () => {
  const MIX = "name,asset,aliases,weight\nA,hatchback,x|y*,5\nB,suv,x|y*,3\nC,estate,x|y*,2\nD,van,x,0\n";
  const rowsOf = (table, description) => {
    const manager = managerOf(table);
    return names.map((name) => manager.resolve(name, description).definition.name);
  };

  it.each(["x", "y1"])("follows the weights for the type %s, within four standard deviations", (type) => {
    const rows = rowsOf(MIX, { type });
    for (const [row, share] of Object.entries({ A: 0.5, B: 0.3, C: 0.2, D: 0 })) {
      const deviation = Math.sqrt(names.length * share * (1 - share));
      const count = rows.filter((name) => name === row).length;
      expect(Math.abs(count - names.length * share), row).toBeLessThanOrEqual(4 * deviation);
    }
  });

  it("moves vehicles only to a row that is added", () => {
    const [before, after] = [MIX, `${MIX}E,pickup,x,4\n`].map((table) => rowsOf(table, { type: "x" }));
    expect(new Set(after.filter((row, at) => row !== before[at]))).toEqual(new Set(["E"]));
  });

  it.each(["DEFAULT_VEHTYPE", "veh_passenger"])("gives SUMO's %s everyday cars, at SUMO's size", (type) => {
    const manager = managerOf();
    const looks = names.slice(0, 300).map((name) => manager.appearanceOf("sumo", name, sumo(type)));
    expect(new Set(looks.map(({ asset }) => asset))).toEqual(new Set(["hatchback", "saloon", "estate", "suv"]));
    for (const { boundingBox } of looks) expect(boundingBox).toEqual({ length: 5, width: 1.8, height: 1.5 });
  });

  it("keeps the rows of a table whose weight is a mass", () => {
    for (const [header, cell] of [
      ["weight (kg)", "1330"],
      ["weight_kg", "1330"],
      ["Weight", "1.3 t"],
    ]) {
      const { definitions, faults } = parseDefinitionTable(`name,asset,${header}\nA,bus,${cell}`);
      expect([faults, definitions.map(({ weight }) => weight)]).toEqual([[], [undefined]]);
    }
  });
});

describe("warnings", () => {
  it("are none for the shipped table, nor for the first release's", () => {
    expect(warningsOf(SHIPPED)).toEqual([]);
    expect(warningsOf(readFileSync(fixturePath("formats", "table-1.csv")))).toEqual([]);
  });

  it("name each alias that can never give its row", () => {
    const rows = ["A,saloon,x|golf*,", "B,suv,X,2", "C,suv,a,", "D,suv,golf_7*,", "E,bus,golf_bus*,", "F,suv,golf_7,"];
    expect(warningsOf(["name,asset,aliases,weight", ...rows].join("\n"))).toEqual([
      expect.stringMatching(/^3 aliases: "X" never .* A on line 2 has it first; give both a weight/),
      expect.stringMatching(/^4 aliases: "a" never .* the name of A/),
      expect.stringMatching(/^5 aliases: "golf_7\*" never .* "golf\*" of A/),
    ]);
  });

  it("name a size that is absurd for its class", () => {
    expect(warningsOf("name,asset,length (mm),width\nA,saloon,4.28,1.8\nB,bus,12000,25\nC,x.glb,386000,2")).toEqual([
      expect.stringMatching(/^2 length \(mm\): 0.00428 m is absurd for a car/),
      expect.stringMatching(/^3 width: 25 m is absurd for a bus/),
    ]);
  });

  it("are printed by the check, which still passes", async () => {
    const { status, stderr } = await roadstage(["definitions", "check", fixturePath("fleet-mix", "two.csv")]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/warning: .*line 3: .*never gives this row/)]);
  });
});
