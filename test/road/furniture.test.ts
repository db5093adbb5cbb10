import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Occupancy, readRoad, readScenery } from "../../src/road/index.js";
import { fixturePath, reopen } from "../support/host.js";
import { roadstageOrFail, runOrFail } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";
import { fcdRows, forwardOf, NEWEST_SUMO, SUMOS, turnBetween, writeFcdWith } from "../support/sumo.js";

const folder = temporaryFolder();
cpSync(fixturePath("furniture"), folder, { recursive: true });
const [CONFIG, NET] = [join(folder, "run.sumocfg"), join(folder, "n.net.xml")];
const network = readRoad(readFileSync(NET));
const additional = (...elements) => `<additional>${elements.join("\n")}</additional>`;
const sceneryOf = (...elements) => readScenery(additional(...elements), network);
function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe("polygons", () => {
  const SQUARE = 'shape="0,9 9,9 9,19 0,19 0,9"';

  it("keep their alpha, their outline's width, and their side of the road", () => {
    const { shapes, objects } = sceneryOf(
      `<poly id="over" color="255,0,255,90" fill="1" layer="10" ${SQUARE}/>`,
      `<poly id="under" color="0,0,1,0.2" fill="1" ${SQUARE}/>`,
      `<poly id="ring" color="red" lineWidth="2" layer="1" ${SQUARE}/>`,
      '<poly id="line" color="#00ff0080" shape="0,0 5,5"/>',
    );
    expect(objects).toEqual([]);
    expect(shapes.map(({ kind, color, fill, width, layer }) => [kind, color, fill || width, layer > 0])).toEqual([
      ["polygon", "#ff00ff5a", true, true],
      ["polygon", "#0000ff33", true, false],
      ["polygon", "#ff0000ff", 2, true],
      ["line", "#00ff0080", 1, false],
    ]);
  });

  it("that are roofs have no walls", () => {
    const { objects } = sceneryOf(
      `<poly id="a" type="building.roof" fill="1" ${SQUARE}/>`,
      `<poly id="b" type="building" fill="1" ${SQUARE}><param key="building" value="roof"/></poly>`,
    );
    expect(objects.map(({ kind }) => kind)).toEqual(["canopy", "canopy"]);
  });
});

it("counts what is not drawn, and names each fault's line", () => {
  const { warnings } = sceneryOf(
    '<rerouter id="a" edges="AB"/><rerouter id="b" edges="BC"/><poi id="c" x="0" y="0" imgFile="c.png"/>',
    '<e1Detector id="d" lane="AB_0" pos="500"/><e1Detector id="e" lane="AB_0" pos="500" friendlyPos="1"/>',
    '<e3Detector id="f"/>',
  );
  expect(warnings).toEqual([
    'line 2: <e1Detector id="d"> has pos="500", but the lane "AB_0" is 116 m long; it is left out',
    'line 3: <e3Detector id="f"> has no <detEntry> and no <detExit>; it is left out',
    "not drawn: 2 rerouters, 1 POI image",
  ]);
});

it.skipIf(NEWEST_SUMO.missing)("each vehicle that the newest SUMO parks stands in a bay, and along it", async () => {
  const angles = [0, 30, 45, 90, 135, 270];
  const areas = [
    ...angles.map(
      (angle, i) =>
        `startPos="${15 * i + 8}" endPos="${15 * i + 22}" roadsideCapacity="2" angle="${angle}" length="6" width="3">`,
    ),
    'startPos="100" endPos="110" angle="30"><space x="40" y="-22"/><space x="50" y="-22" angle="100" length="7"/>',
  ].map((rest, i) => `<parkingArea id="${i}" lane="AB_0" ${rest}</parkingArea>`);
  const trips = Array.from(
    { length: 2 * areas.length },
    (_, i) =>
      `<trip id="${i}" depart="${10 * i}" from="AB" to="BC"><stop parkingArea="${i >> 1}" duration="900"/></trip>`,
  );
  const files = [
    "-a",
    write("bays.xml", additional(...areas)),
    "-r",
    write("trips.xml", `<routes>${trips.join("")}</routes>`),
  ];
  const fcd = await writeFcdWith(NEWEST_SUMO, CONFIG, join(folder, "parked.xml"), ...files, "--end", "200");
  const bays = sceneryOf(...areas).objects.flatMap(({ facility }) => facility.bays);
  const parked = fcdRows(fcd).filter(({ time }) => time === 199);
  expect(parked).toHaveLength(bays.length);
  for (const car of parked) {
    // SUMO gives the front, and sets that at the bay's far end.
    const [east, north] = forwardOf(car);
    const fits = ({ centre: { x, y, heading }, length }) =>
      Math.hypot(x + (east * length) / 2 - car.x, y + (north * length) / 2 - car.y) < 0.02 &&
      turnBetween(heading, Math.atan2(north, east)) < 0.01;
    expect(bays.filter(fits), JSON.stringify(car)).toHaveLength(1);
  }
});

const DETECTORS = additional(
  '<poi id="beside" lane="AB_0" pos="10" posLat="2"/><poi id="back" lane="BD_0" pos="-10" posLat="-3"/>',
  '<e1Detector id="loop" lane="AB_1" pos="-16.5" period="60" file="NUL"/>',
  '<laneAreaDetector id="onward" lane="AB_0" pos="100" length="40" period="60" file="NUL"/>',
  '<e2Detector id="back" lane="BC_1" endPos="10" length="40" period="60" file="NUL"/>',
  '<laneAreaDetector id="listed" lanes="AB_1 BD_0" pos="90" endPos="20" period="60" file="NUL"/>',
  '<entryExitDetector id="gates" period="60" file="NUL"><detEntry lane="AB_0" pos="60"/><detEntry lane="AB_1" pos="60"/>',
  '<detExit lane="BC_0" pos="20"/><detExit lane="BC_1" pos="20"/><detExit lane="BD_0" pos="20"/></entryExitDetector>',
);
const ASK_SUMO = `
import json, sys
sys.path.append(sys.argv[1])
import traci
from traci import edge, inductionloop, lane, lanearea, multientryexit, poi, vehicle
traci.start(sys.argv[3:])
said = {"pois": [poi.getPosition(id) for id in ("beside", "back")], "steps": {},
  "areas": {id: [lanearea.getLaneID(id), lanearea.getPosition(id), lanearea.getLength(id)] for id in lanearea.getIDList()}}
for time in range(50):
  traci.simulationStep()
  on = {"lane " + id: lane.getLastStepVehicleIDs(id) for id in ("AB_0", "AB_1", "BC_0", "BD_0")}
  on["edge BC"] = edge.getLastStepVehicleIDs("BC")
  on["detector loop"] = [one[0] for one in inductionloop.getVehicleData("loop") if one[3] < 0]
  on["detector onward"] = lanearea.getLastStepVehicleIDs("onward")
  on["detector gates"] = multientryexit.getLastStepVehicleIDs("gates")
  said["steps"][time] = on
traci.close()
json.dump(said, open(sys.argv[2], "w"))`;

describe.each(SUMOS)("$name", (sumo) => {
  it.skipIf(sumo.missing || lacks("python3"))(
    "agrees on POIs, detectors and who is on them, in a saved run",
    async () => {
      const flows = ["BC", "BD"].map(
        (to) => `<flow id="${to}" from="AB" to="${to}" end="50" period="4" departLane="best"/>`,
      );
      const [answers, fcd, saved] = ["said.json", "flows.xml", "flows.mcap"].map((name) => join(folder, name));
      // Files that another includes count too.
      write("detectors.xml", DETECTORS);
      const files = [
        "-a",
        write("all.xml", additional('<include href="detectors.xml"/>')),
        "-r",
        write("flows.rou.xml", `<routes>${flows.join("")}</routes>`),
      ];
      const command = [sumo.program, "-n", NET, ...files, "--fcd-output", fcd, "--precision", "4", "-X", "never"];
      await runOrFail("python3", ["-c", ASK_SUMO, sumo.tools, answers, ...command], { env: sumo.env });
      const said = JSON.parse(readFileSync(answers, "utf8"));

      const { shapes, objects, warnings } = readScenery(DETECTORS, network);
      expect(warnings).toEqual([]);
      const discs = shapes.filter(({ color }) => color === "#ff0000ff");
      expect(discs.flatMap(({ points }) => points[0].slice(0, 2))).toEqual(
        said.pois.flat().map((one) => expect.closeTo(one, 2)),
      );
      const areas = objects.map(({ facility }) => facility).filter(({ type }) => type === "laneAreaDetector");
      expect(areas).toHaveLength(3);
      for (const { id, spans } of areas) {
        const [lane, position, length] = said.areas[id];
        const ours = [
          spans.map(({ lane }) => lane.id),
          spans[0].from,
          spans.reduce((sum, { from, to }) => sum + to - from, 0),
        ];
        expect(ours, id).toEqual([
          expect.arrayContaining([lane]),
          expect.closeTo(position, 2),
          expect.closeTo(length, 2),
        ]);
      }

      await roadstageOrFail(["convert", fcd, saved]);
      const run = await reopen(saved);
      const occupied = new Set();
      for (const [time, on] of Object.entries(said.steps)) {
        for (const [place, names] of Object.entries(on)) {
          const [kind, id] = place.split(" ");
          const keys = new Occupancy(run.places().details({ kind, id })).in(run.sceneAt(Number(time)));
          expect(keys.map((key) => key.split("\0")[1]).sort(), `${place} at ${time} s`).toEqual(names.sort());
          if (keys.length > 0) occupied.add(place);
        }
      }
      expect(occupied.size).toBe(8);
    },
  );
});
