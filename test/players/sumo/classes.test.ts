import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readDefinitions, VehicleManager } from "../../../src/index.js";
import { SumoTypes } from "../../../src/players/index.js";
import { runOrFail } from "../../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../../support/programs.js";
import { copyHill, SUMO_TOOLS } from "../../support/sumo.js";

const folder = temporaryFolder();
const CLASSES =
  "passenger private emergency authority army vip pedestrian hov taxi bus coach delivery truck trailer motorcycle moped bicycle evehicle tram rail_urban rail rail_electric rail_fast ship custom1 custom2".split(
    " ",
  );
/** From SUMO's page on vehicle types, with what a user expects to see. */
const SHAPES = {
  pedestrian: "pedestrian",
  bicycle: "bicycle",
  moped: "motorcycle",
  motorcycle: "motorcycle",
  scooter: "scooter",
  "passenger/sedan": "saloon",
  "passenger/hatchback": "hatchback",
  "passenger/wagon": "estate",
  "passenger/van": "suv",
  taxi: "saloon",
  delivery: "van",
  truck: "truck",
  "truck/semitrailer": "tractor-unit",
  "truck/trailer": "truck",
  bus: "bus",
  "bus/coach": "bus",
  "bus/flexible": "bus",
  "bus/trolley": "bus",
  rail: "rail-car",
  "rail/railcar": "rail-car",
  "rail/cargo": "rail-car",
  evehicle: "hatchback",
  ship: "boat",
  emergency: "ambulance",
  firebrigade: "truck",
  police: "police",
};

function describeType(attributes) {
  const types = new SumoTypes();
  types.add(`<routes><vType id="t" ${attributes}/></routes>`);
  return types.describe("vehicle", "v", "t");
}
const manager = new VehicleManager(await readDefinitions({ definitions: join(ROOT, "definitions", "vehicles.csv") }));

describe("SUMO's vehicle classes and shapes", () => {
  it.skipIf(lacks("sumo", "python3"))("have the sizes that SUMO itself gives them", async () => {
    const routes = join(folder, "types.rou.xml");
    writeFileSync(
      routes,
      `<routes>${CLASSES.map((name) => `<vType id="${name}" vClass="${name}"/>`).join("")}</routes>`,
    );
    const script = `
import sys, json
sys.path.append(${JSON.stringify(SUMO_TOOLS)})
import traci
traci.start(["sumo", "-c", sys.argv[1], "-r", sys.argv[2]])
t = traci.vehicletype
json.dump({name: dict(length=t.getLength(name), width=t.getWidth(name), height=t.getHeight(name)) for name in t.getIDList()}, open(sys.argv[3], "w"))
traci.close()`;
    await runOrFail("python3", ["-c", script, copyHill(folder), routes, join(folder, "sizes.json")]);
    const sizes = JSON.parse(readFileSync(join(folder, "sizes.json"), "utf8"));
    for (const name of CLASSES)
      expect([name, describeType(`vClass="${name}"`).boundingBox]).toEqual([name, sizes[name]]);
  });

  it.each(CLASSES.slice(1))("vClass %s has a row", (name) => {
    expect(manager.resolve("v", describeType(`vClass="${name}"`)).matchedBy).toMatch(
      name === "motorcycle" || name === "bus" ? /box/ : /tag/,
    );
  });

  it.each(Object.entries(SHAPES))("guiShape %s is drawn as %s", (shape, asset) => {
    expect(manager.resolve("v", describeType(`guiShape="${shape}"`)).definition.asset).toBe(asset);
  });
});
