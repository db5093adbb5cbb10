import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { SumoTypes } from "../../../src/formats/index.js";
import { readDefinitions, readUpdates, VehicleManager } from "../../../src/index.js";
import { bendingPartsOf } from "../../../src/scene/index.js";
import { runOrFail } from "../../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../../support/programs.js";
import { copyHill, SUMOS, writeFcdWith } from "../../support/sumo.js";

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
  "bus/coach": "coach",
  "bus/flexible": "bus",
  "bus/trolley": "bus",
  rail: "rail-car",
  "rail/railcar": "rail-car",
  "rail/cargo": "freight-wagon",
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

/** Asks SUMO for the size of a type of each vClass that it knows, and of each of its own types. */
const SIZES_SCRIPT = `
import json, os, sys
sys.path.append(os.path.join(os.environ["SUMO_HOME"], "tools"))
import traci
from sumolib.net.lane import SUMO_VEHICLE_CLASSES
with open("types.add.xml", "w") as out:
    out.write("<additional>%s</additional>" % "".join('<vType id="%s" vClass="%s"/>' % (c, c) for c in SUMO_VEHICLE_CLASSES))
traci.start([sys.argv[1], "-n", "hill.net.xml", "-a", "types.add.xml", "-X", "never"])
t = traci.vehicletype
with open("sizes.json", "w") as out:
    json.dump({name: dict(length=t.getLength(name), width=t.getWidth(name), height=t.getHeight(name)) for name in t.getIDList()}, out)
traci.close()`;

describe.each(SUMOS)("$name", (sumo) => {
  it.skipIf(sumo.missing || lacks("python3"))("gives each vClass and default type the size that we do", async () => {
    const config = copyHill(folder);
    await runOrFail("python3", ["-c", SIZES_SCRIPT, sumo.program], { cwd: folder, env: sumo.env });
    const sizes = JSON.parse(readFileSync(join(folder, "sizes.json"), "utf8"));
    expect(Object.keys(sizes)).toEqual(expect.arrayContaining([...CLASSES, "DEFAULT_CONTAINERTYPE"]));
    // One vehicle of each type, below this SUMO's own header, which tells its version.
    const log = await writeFcdWith(sumo, config, join(folder, "fcd.xml"), "-a", join(folder, "types.add.xml"), "-e", 0);
    const rows = Object.keys(sizes).map((type) => `<vehicle id="${type}" type="${type}" x="0" y="0" angle="0"/>`);
    const [header] = readFileSync(log, "utf8").split("<fcd-export");
    writeFileSync(log, `${header}<fcd-export><timestep time="0">${rows.join("")}</timestep></fcd-export>`);
    const ours = {};
    for await (const { name, boundingBox } of readUpdates(log)) ours[name] = boundingBox;
    expect(ours).toEqual(sizes);
  });
});

describe("SUMO's vehicle classes and shapes", () => {
  it.each(CLASSES.slice(1))("vClass %s has a row", (name) => {
    expect(manager.resolve("v", describeType(`vClass="${name}"`)).matchedBy).toMatch(
      name === "motorcycle" || name === "bus" ? /box/ : /tag/,
    );
  });

  it("a cargo train is a locomotive with mixed wagons, a long ship a cargo ship, and a wheelchair one", () => {
    const drawn = (attributes) => manager.appearanceOf("sumo", "v", describeType(attributes));
    const train = 'vClass="rail" guiShape="rail/cargo" length="162.46"';
    const [first, ...others] = bendingPartsOf(drawn(train), describeType(train)).map(
      ({ appearance }) => appearance.asset,
    );
    // sumo-gui draws 13.86 m for each part, with gaps of 1 m.
    expect([first, others.length]).toEqual(["locomotive", 10]);
    expect(new Set(others)).toEqual(new Set(["freight-wagon", "container-wagon", "tank-wagon"]));
    expect(drawn('vClass="ship" length="110"').asset).toBe("cargo-ship");
    expect(drawn('vClass="wheelchair"').asset).toBe("wheelchair");
  });

  it("a size alone makes no child a wheelchair, and no train a freight train or a ship", () => {
    const assetOf = (vehicleClass, length, width, height) =>
      manager.resolve("v", { class: vehicleClass, boundingBox: { length, width, height } }).definition.asset;
    expect(assetOf("pedestrian", 0.7, 0.3, 1.15)).toBe("pedestrian");
    for (const length of [25, 200]) expect(assetOf("train", length, 2.9, 4)).toBe("rail-car");
    expect(assetOf(undefined, 120, 2.9, 4)).toBe("rail-car");
  });

  it.each(Object.entries(SHAPES))("guiShape %s is drawn as %s", (shape, asset) => {
    expect(manager.resolve("v", describeType(`guiShape="${shape}"`)).definition.asset).toBe(asset);
  });
});
