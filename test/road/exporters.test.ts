import { describe, expect, it } from "vitest";
import { buildRoadMesh } from "../../src/road/index.js";
import { heightsOver, lane, openDrive, read, road, trianglesOf } from "./support.js";

const withObjects = (objects, signals = "") =>
  read(openDrive(road({ more: `<objects>${objects}</objects><signals>${signals}</signals>` })));
const linksOf = ({ lanes, links }) =>
  links.map(({ from, via, to }) => [from, ...via, to].map((at) => lanes[at].id).join(" "));
const linkTo = (side, id, where) => `<${side} elementType="road" elementId="${id}" ${where}/>`;
const oneLane = (links = "") => `<right>${lane(-1, 4, `<link>${links}</link>`)}</right>`;

describe("OpenDRIVE as exporters write it", () => {
  it.each([
    ["Stencil_ArrowType4L", [["left"]]],
    ["Stencil_ArrowType4R (2)", [["right"]]],
    ["Stencil_ArrowType1_18ft", [["straight"]]],
    ["Stencil_ArrowType7L", [["left", "straight"]]],
    ["Stencil_STOP", []],
  ])("RoadRunner's %s", (name, turns) => {
    const { objects } = withObjects(
      `<object id="1" name="${name}" type="roadMark" s="25" t="-1.75" width="1.9" length="2.5"/>`,
    );
    expect(objects.map((object) => object.turns)).toEqual(turns);
  });

  it("hangs a signal over the road from the file's post, or else from a mast at the nearer kerb", () => {
    const light = '<signal id="1" s="50" t="1" zOffset="5.5" height="1" dynamic="yes" type="1000001" orientation="+"/>';
    const hasArm = (network) =>
      [-3, 3].map((y) => heightsOver(trianglesOf(buildRoadMesh(network), "furniture"), 49.9, y).some((z) => z > 5.5));
    expect(hasArm(withObjects('<object id="2" type="pole" s="49.9" t="-6" height="9"/>', light))).toEqual([
      true,
      false,
    ]);
    expect(hasArm(withObjects("", light))).toEqual([false, true]);
  });

  it("gives a tunnel walls, and a roof that is seen through", () => {
    const roof =
      '<object id="2" s="20" t="0" zOffset="5" width="9" height="1"><repeat s="20" length="60" distance="0"/></object>';
    const mesh = buildRoadMesh(withObjects(`<tunnel id="1" s="20" length="60" type="standard"/>${roof}`));
    const over = (kind, x, y) => heightsOver(trianglesOf(mesh, kind), x, y).length > 0;
    expect([over("glass", 45, 1), over("glass", 15, 1), over("glass", 85, 1)]).toEqual([true, false, false]);
    expect([over("structure", 45, 1), over("structure", 45, 4.5), over("structure", 45, -4.5)]).toEqual([
      false,
      true,
      true,
    ]);
  });

  it("keeps the links through a road of 0.2 µm", () => {
    const both = linkTo("predecessor", 1, 'contactPoint="end"') + linkTo("successor", 3, 'contactPoint="start"');
    const lanes = oneLane('<predecessor id="-1"/><successor id="-1"/>');
    const network = read(
      openDrive(
        road({ lanes: oneLane() }),
        road({ id: 2, length: 2e-7, start: 'x="100" y="0" hdg="0"', lanes, more: `<link>${both}</link>` }),
        road({ id: 3, start: 'x="100" y="0" hdg="0"', lanes: oneLane() }),
      ),
    );
    expect(network.warnings).toEqual([]);
    expect(linksOf(network)).toEqual(["1_0_-1 2_0_-1", "2_0_-1 3_0_-1"]);
    expect(buildRoadMesh(network).tiles.every(({ positions }) => positions.every(Number.isFinite))).toBe(true);
  });

  it.each([1, -1])("branches off in the middle of a road at a virtual junction, with incomingRoad %d", (incoming) => {
    const both =
      linkTo("predecessor", 1, 'elementS="40" elementDir="+"') + linkTo("successor", 3, 'contactPoint="start"');
    const network = read(
      openDrive(
        road(),
        road({
          ...{ id: 2, length: 5 * Math.PI, start: 'x="40" y="0" hdg="0"', curve: '<arc curvature="-0.1"/>' },
          ...{ lanes: oneLane('<successor id="-1"/>'), attributes: 'junction="9"', more: `<link>${both}</link>` },
        }),
        road({ id: 3, start: `x="50" y="-10" hdg="${-Math.PI / 2}"`, lanes: oneLane() }),
        `<junction id="9" type="virtual" mainRoad="1" sStart="40" sEnd="60" orientation="+">
          <connection id="0" incomingRoad="${incoming}" connectingRoad="2" contactPoint="start"><laneLink from="-1" to="-1"/></connection>
          <connection id="1" type="virtual">${linkTo("predecessor", 3, 'contactPoint="end"')}</connection></junction>`,
      ),
    );
    expect(network.warnings).toEqual([]);
    expect(linksOf(network).sort()).toEqual(["1_0_-1 1_1_-1", "1_0_-1 2_0_-1 3_0_-1", "1_1_1 1_0_1", "2_0_-1 3_0_-1"]);
    expect(network.lanes.find(({ id }) => id === "1_0_-1").length).toBeCloseTo(40);
  });

  it("turns a bank about the sloping tangent", () => {
    const more = `<elevationProfile><elevation s="0" a="0" b="0" c="0.15" d="-0.005"/></elevationProfile>
      <lateralProfile><superelevation s="0" a="${Math.PI / 4}" b="0" c="0" d="0"/></lateralProfile>
      <objects><object id="1" type="pole" s="4.3" t="-2.5"/></objects>`;
    const start = `x="0" y="0" hdg="${Math.PI / 2}"`;
    const { lanes, objects } = read(
      openDrive(road({ length: 4.3, start, lanes: `<right>${lane(-1, 5)}</right>`, more })),
    );
    const expected = [1.768, 5.558, 1.134].map((value) => expect.closeTo(value, 2.7));
    expect([...lanes[0].points.subarray(-3)]).toEqual(expected);
    expect([objects[0].at.x, objects[0].at.y, objects[0].at.z]).toEqual(expected);
  });
});
