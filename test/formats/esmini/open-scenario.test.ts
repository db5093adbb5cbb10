import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readOpenScenario } from "../../../src/formats/open-scenario/open-scenario.js";
import { temporaryFolder } from "../../support/programs.js";
import { SCENARIO } from "./support.js";

const folder = temporaryFolder();
function write(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `<OpenSCENARIO>\n${content}</OpenSCENARIO>`);
  return path;
}
const declare = (name, value) =>
  `<ParameterDeclarations><ParameterDeclaration name="${name}" value="${value}"/></ParameterDeclarations>`;
const box = (length) =>
  `<BoundingBox><Center x="1" y="0" z="1"/><Dimensions length="${length}" width="2" height="2"/></BoundingBox>`;
const refer = (entry, inside = "") =>
  `<CatalogReference catalogName="Fleet" entryName="${entry}">${inside}</CatalogReference>`;

test("the sample gives its road and its types", async () => {
  const { road, types } = await readOpenScenario(join(SCENARIO, "hill-bend.xosc"), expect.unreachable);
  expect(road).toBe(join(SCENARIO, "hill-bend.xodr"));
  const golfBox = { x: 1.38, y: 0, z: 0.73, length: 4.28, width: 1.79, height: 1.46 };
  expect(types.get("Ego")).toEqual({ type: "VW_Golf_150PS", class: "car", box: golfBox });
  expect(types.get("Walker")).toMatchObject({ type: "adult", class: "pedestrian" });
});

test("catalogues, parameters and trailers", async () => {
  write(
    "xosc/Catalogs/Vehicles/any-name.xosc",
    `<Catalog name="Fleet">
      <Vehicle name="tractor" vehicleCategory="truck">${declare("Length", 6)}${box("$Length")}<Trailer>${refer("tank")}</Trailer></Vehicle>
      <Vehicle name="tank" vehicleCategory="semitrailer">${box(12)}</Vehicle></Catalog>`,
  );
  const road = write("xodr/ring.xodr", "");
  const longer = '<ParameterAssignments><ParameterAssignment parameterRef="Length" value="7"/></ParameterAssignments>';
  const path = write(
    "xosc/run.xosc",
    `${declare("Host", "tractor")}
    <CatalogLocations><VehicleCatalog><Directory path="..\\xosc\\Catalogs\\Vehicles"/></VehicleCatalog></CatalogLocations>
    <RoadNetwork><LogicFile filepath="C:\\elsewhere\\ring.xodr"/></RoadNetwork>
    <Entities><ScenarioObject name="Ego">${refer("$Host")}</ScenarioObject>
    <ScenarioObject name="Long">${refer("tractor", longer)}</ScenarioObject>
    <ScenarioObject name="Lost">${refer("bus_blue")}</ScenarioObject></Entities>`,
  );
  const warnings = [];
  const scenario = await readOpenScenario(path, (text) => warnings.push(text));
  expect(scenario.road).toBe(road);
  expect(Object.fromEntries(scenario.types)).toMatchObject({
    Ego: { type: "tractor", class: "truck", box: { length: 6 } },
    "Ego+": { type: "tank", class: "trailer", box: { length: 12 } },
    Ego_ghost: { type: "tractor" },
    Long: { box: { length: 7 } },
    Lost: { type: "bus_blue" },
  });
  expect(warnings).toEqual([`${path}: line 7: "bus_blue" of "Lost" is in no catalogue "Fleet" that was found`]);
});

test("a catalogue and broken XML are refused, with the file's name", async () => {
  await expect(readOpenScenario(write("c.xosc", "<Catalog/>"), () => {})).rejects.toThrow(/c\.xosc: .*is a catalogue/);
  await expect(readOpenScenario(write("b.xosc", "<Entities>"), () => {})).rejects.toThrow(/b\.xosc: line 2/);
});
