import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildRoadMesh, RoadSurface, roadToJson } from "../../src/road/index.js";
import { lacksCorpus, SHARED } from "../support/programs.js";
import { distanceToLine, heightsOver, lane, openDrive, read, readFile, road, trianglesOf, triples } from "./support.js";

const readOne = (options) => read(openDrive(road(options)));
const laneOf = (network, id, roadId = "1") => network.lanes.find((one) => one.lane === id && one.road === roadId);
const near = (values, digits = 3) => values.map((value) => expect.closeTo(value, digits));
/** The end of the reference line, which is lane -1's left border. */
const endOf = (options) => triples(laneOf(readOne(options), -1).borders.left).at(-1);

describe("geometry", () => {
  test.each([
    ["an arc", '<arc curvature="0.01"/>', 100, [100 * Math.sin(1), 100 * (1 - Math.cos(1))]],
    ["an arc with no curvature", '<arc curvature="0"/>', 100, [100, 0]],
    [
      "a spiral of equal curvatures",
      '<spiral curvStart="-0.01" curvEnd="-0.01"/>',
      100,
      [100 * Math.sin(1), 100 * (Math.cos(1) - 1)],
    ],
    ["a spiral with no curvature", '<spiral curvStart="0" curvEnd="0"/>', 100, [100, 0]],
    // The Fresnel integrals C(1) and S(1).
    ["a clothoid", `<spiral curvStart="0" curvEnd="${Math.PI / 100}"/>`, 100, [77.98934, 43.825915]],
    // The length of the parabola v = u² / 100 up to u = 50 is 25 (√2 + asinh 1).
    ["a poly3", '<poly3 a="0" b="0" c="0.01" d="0"/>', 25 * (Math.SQRT2 + Math.asinh(1)), [50, 25]],
    [
      "a paramPoly3, normalized by default",
      '<paramPoly3 aU="0" bU="50" cU="0" dU="0" aV="0" bV="0" cV="25" dV="0"/>',
      57.39,
      [50, 25],
    ],
    [
      "a paramPoly3 by arc length",
      '<paramPoly3 pRange="arcLength" aU="0" bU="0.6" cU="0" dU="0" aV="0" bV="0.8" cV="0" dV="0"/>',
      100,
      [60, 80],
    ],
  ])("%s ends where its formula does", (_, curve, length, [x, y]) => {
    expect(endOf({ curve, length })).toEqual(near([x, y, 0]));
  });

  test("a drawn arc stays within 5 mm of the circle between its points", () => {
    const line = triples(laneOf(readOne({ curve: '<arc curvature="0.05"/>' }), -1).points);
    for (let angle = 0; angle < 5; angle += 0.037) {
      expect(distanceToLine([22 * Math.sin(angle), 20 - 22 * Math.cos(angle), 0], line)).toBeLessThan(0.005);
    }
  });

  test("banking turns the lanes about the reference line, except a level one", () => {
    const network = readOne({
      lanes: `<left>${lane(1)}${lane(2).replace("<lane ", '<lane level="true" ')}</left>`,
      more: '<lateralProfile><superelevation s="0" a="0.2" b="0" c="0" d="0"/></lateralProfile>',
    });
    const [sin, cos] = [Math.sin(0.2), Math.cos(0.2)];
    expect(triples(laneOf(network, 1).points).at(-1)).toEqual(near([0, 2 * cos, 2 * sin]));
    expect(triples(laneOf(network, 2).points).at(-1)).toEqual(near([0, 4 * cos + 2, 4 * sin]));
    const { z, normal } = new RoadSurface(network).sample(50, 1);
    expect([z, normal.x, normal.y, normal.z]).toEqual(near([Math.tan(0.2), 0, -sin, cos]));
  });

  const cubic = (name, where, a, b = 0) => `<${name} ${where} a="${a}" b="${b}" c="0" d="0"/>`;
  const cambered = (...records) =>
    new RoadSurface(readOne({ more: `<lateralProfile>${records.join("")}</lateralProfile>` }));

  test("a shape crowns the road, and changes linearly from one cross section to the next", () => {
    const crown = [cubic("shape", 's="0" t="-4"', 0, 0.1), cubic("shape", 's="0" t="0"', 0.4, -0.05)];
    const surface = cambered(...crown, cubic("shape", 's="80" t="-4"', 0));
    const heights = (s) => [-2, 0, 2].map((t) => surface.sample(s, t).z);
    expect([0, 40, 90].map(heights)).toEqual([near([0.2, 0.4, 0.3]), near([0.1, 0.2, 0.15], 2), near([0, 0, 0])]);
  });

  test("a crossfall lowers its own side, away from the reference line", () => {
    const surface = cambered(cubic("crossfall", 's="0" side="right"', 0.03));
    expect([surface.sample(50, -3).z, surface.sample(50, 3).z]).toEqual(near([-3 * Math.tan(0.03), 0]));
  });

  test("the other side's lanes and paint run on through a singleSide section", () => {
    const widening = lane(1, 4, '<roadMark sOffset="0" type="solid"/>').replace('b="0"', 'b="0.01"');
    const network = readOne({
      lanes: `<left>${widening}</left><right>${lane(-1)}</right></laneSection>
        <laneSection s="60" singleSide="true"><right>${lane(-1)}${lane(-2)}</right>`,
    });
    expect([network.lanes.map(({ id }) => id), network.warnings]).toEqual([
      ["1_0_1", "1_0_-1", "1_1_1", "1_1_-1", "1_1_-2"],
      [],
    ]);
    expect(network.links).toMatchObject([{ from: 2, to: 0 }]);
    expect(network.markings.map(({ points }) => [triples(points)[0], triples(points).at(-1)])).toEqual([
      [near([0, 4, 0]), near([60, 4.6, 0])],
      [near([60, 4.6, 0]), near([100, 5, 0])],
    ]);
  });

  test("a temporary layer of lanes is left out, with a warning", () => {
    const network = readOne({
      more: `<lanes layer="temporary"><laneSection s="20" length="10"><right>${lane(-1, 2)}</right></laneSection></lanes>`,
    });
    expect(network.lanes.map(({ length }) => length)).toEqual(near([100, 100]));
    expect(network.warnings).toEqual([expect.stringMatching(/temporary layer/)]);
  });

  test("a border is a place, not a width, and a lane's height is a step", () => {
    const pavement =
      '<lane id="-2" type="sidewalk"><border sOffset="0" a="-6" b="0" c="0" d="0"/><height sOffset="0" inner="0.15" outer="0.15"/></lane>';
    const network = readOne({ lanes: `<right>${pavement}${lane(-1)}</right>` });
    expect(triples(laneOf(network, -2).points)[0]).toEqual(near([0, -5, 0.15]));
    const surface = new RoadSurface(network);
    expect([surface.sample(9, -3.99).z, surface.sample(9, -4.01).z]).toEqual(near([0, 0.15]));
  });
});

describe("traffic", () => {
  test.each([
    ["RHT", 0],
    ["LHT", 100],
  ])("under %s, lane -1 starts at x = %d", (rule, x) => {
    const network = readOne({ attributes: `rule="${rule}"`, lanes: `<right>${lane(-1)}${lane(-2)}</right>` });
    expect(laneOf(network, -1).points[0]).toBeCloseTo(x);
    expect(network.lanes[laneOf(network, -1)[rule === "RHT" ? "right" : "left"]].lane).toBe(-2);
    expect(network.leftHand).toBe(rule === "LHT");
  });

  const access = (rule, restriction, sOffset = 0) =>
    `<access sOffset="${sOffset}" ${rule} restriction="${restriction}"/>`;
  const [ALLOW, DENY] = ['rule="allow"', 'rule="deny"'];
  const walkOrCycle = `<access sOffset="0" ${ALLOW}><restriction type="bicycle"/><restriction type="pedestrian"/></access>`;

  test.each([
    ["driving", access(ALLOW, "bus") + access(ALLOW, "bicycle"), "bus bicycle", "asphalt"],
    ["driving", access(DENY, "truck"), "passenger bus bicycle", "asphalt"],
    ["driving", access("", "truck"), "passenger bus bicycle", "asphalt"],
    ["driving", access(ALLOW, "bus") + access(DENY, "none", 10), "passenger bus truck bicycle", "asphalt"],
    ["driving", access(ALLOW, "autonomousTraffic"), "passenger bus truck bicycle", "asphalt"],
    ["shared", "", "passenger bus truck bicycle pedestrian", "asphalt"],
    ["shared", walkOrCycle, "bicycle pedestrian", "pavement"],
  ])("a %s lane with the rules '%s' is for %s", (type, rules, users, surface) => {
    const { allows, material } = laneOf(readOne({ lanes: `<right>${lane(-1, 4, rules, type)}</right>` }), -1);
    const allowed = ["passenger", "bus", "truck", "bicycle", "pedestrian"].filter((name) => allows.has(name));
    expect([allowed.join(" "), material]).toEqual([users, surface]);
  });

  test.each([
    ['dynamic="yes" type="274" value="80"', { signal: undefined }, []],
    ['dynamic="no" type="206"', { priority: "stop" }, []],
    ['dynamic="no" type="206" invalidated="true"', { priority: "major" }, []],
    ['dynamic="yes" type="1000001"', { signal: "S" }, ["S"]],
  ])("a signal with %s makes its link %j", (attributes, link, lights) => {
    const network = readOne({
      lanes: `<right>${lane(-1, 4, '<link><successor id="-1"/></link>')}</right></laneSection>
        <laneSection s="60"><right>${lane(-1)}</right>`,
      more: `<signals><signal id="S" s="50" t="-5" orientation="+" ${attributes}/></signals>`,
    });
    expect([network.links, network.signals.map(({ id }) => id)]).toMatchObject([[link], lights]);
  });

  test("a link runs through a junction's lanes, with its turn, signal and stop line", () => {
    const network = read(
      openDrive(
        road({
          id: "in",
          more: `<link><successor elementType="junction" elementId="J"/></link><type s="0" type="town"><speed max="36" unit="km/h"/></type>
            <signals><signal id="S" s="96" t="-5" dynamic="yes" orientation="+" zOffset="2" height="1" type="1000001"/></signals>`,
        }),
        road({
          id: "turn",
          attributes: 'junction="J"',
          start: 'x="100" y="0" hdg="0"',
          curve: '<arc curvature="0.1"/>',
          length: 5 * Math.PI,
          lanes: `<right>${lane(-1, 4, '<link><successor id="1"/></link>')}</right>`,
          more: '<link><successor elementType="road" elementId="out" contactPoint="end"/></link>',
        }),
        road({ id: "out", start: `x="110" y="110" hdg="${-Math.PI / 2}"` }),
        '<junction id="J"><connection id="0" incomingRoad="in" connectingRoad="turn" contactPoint="start"><laneLink from="-1" to="-1"/></connection></junction>',
      ),
    );
    const approach = laneOf(network, -1, "in");
    const [link, ...others] = approach.links.map((index) => network.links[index]);
    expect([others, network.warnings]).toEqual([[], []]);
    expect(link).toMatchObject({ turn: "left", signal: "S", linkIndex: 0, stopOffset: 4 });
    expect([...link.via, link.to].map((index) => network.lanes[index].id)).toEqual(["turn_0_-1", "out_0_1"]);
    expect(approach.speedLimit).toBeCloseTo(10);
    const [head] = buildRoadMesh(network).signalHeads;
    expect([head.y, head.z, Math.cos(head.heading)]).toEqual(near([-5, 2.52, -1]));
  });
});

describe("what is drawn", () => {
  test("a double line is named from the inside out, and keeps its colour", () => {
    const mark = '<roadMark sOffset="0" type="solid broken" color="yellow" width="0.1"/>';
    const [solid, ...dashes] = readOne({ lanes: `<right>${lane(-1, 4, mark)}</right>` }).markings;
    expect([triples(solid.points)[0], triples(solid.points).at(-1)]).toEqual([
      near([0, -3.9, 0]),
      near([100, -3.9, 0]),
    ]);
    expect(dashes.length).toBeGreaterThan(5);
    for (const dash of dashes) expect(dash.points[1]).toBeCloseTo(-4.1);
    expect(solid.color & 0xff).toBeLessThan(0x60);
  });

  test("a line's own pattern sets its dashes", () => {
    const mark =
      '<roadMark sOffset="10" type="broken"><type><line length="2" space="28" tOffset="0" sOffset="1"/></type></roadMark>';
    const { markings } = readOne({ lanes: `<right>${lane(-1, 4, mark)}</right>` });
    expect(markings.flatMap(({ points }) => [points[0], points.at(-3)])).toEqual(near([11, 13, 41, 43, 71, 73]));
  });

  test.each([
    ['<positionRoad roadId="2" s="10" t="-6" zOffset="3" hOffset="0"/>', [10, 44, 3.35]],
    ['<positionInertial x="70" y="-9" z="4" hdg="0"/>', [70, -9, 4.35]],
  ])("a sign stands at its %s, and not where it applies", (position, place) => {
    const more = `<signals><signal id="S" s="50" t="0" type="206" width="0.7" height="0.7">${position}</signal></signals>`;
    const [{ at }] = read(openDrive(road({ more }), road({ id: 2, start: 'x="0" y="50" hdg="0"' }))).objects;
    expect([at.x, at.y, at.z]).toEqual(near(place));
  });

  test("objects repeat, and a building stands on its outline", () => {
    const network = readOne({
      more: `<objects><object id="1" type="tree" s="0" t="9" height="7"><repeat s="10" length="40" distance="20" tStart="8" tEnd="12"/></object>
        <object id="2" type="building" s="50" t="-20" length="20" width="18" height="30"/></objects>`,
    });
    const trees = network.objects.filter(({ kind }) => kind === "tree");
    expect(trees.flatMap(({ at }) => [at.x, at.y])).toEqual(near([10, 8, 30, 10, 50, 12]));
    expect(heightsOver(trianglesOf(buildRoadMesh(network), "building"), 58, -14)).toEqual(near([30]));
  });
});

describe("a faulty file", () => {
  test("loses only the road with a missing attribute, and names it and the line", () => {
    const network = read(openDrive(road(), road({ id: "B", start: 'x="0" y="50"' })));
    expect(network.lanes.map((one) => one.road)).toEqual(["1", "1"]);
    expect(network.warnings).toEqual([expect.stringMatching(/^road B, line 6: <geometry> has no "hdg"/)]);
  });

  test("keeps a road with a dangling link", () => {
    const network = readOne({
      more: '\n<link><successor elementType="road" elementId="9" contactPoint="start"/></link>',
    });
    expect(network.lanes).toHaveLength(2);
    expect(network.warnings).toEqual([expect.stringMatching(/^road 1, line 5: .*road "9", which is missing/)]);
  });

  test("is refused, with the cause, if no road is left", () => {
    expect(() => readOne({ start: 'x="1,5" y="0" hdg="0"' })).toThrow(
      /road 1, line 3: .*x="1,5", which is not a number/,
    );
  });
});

describe.skipIf(lacksCorpus)("against esmini's road library", () => {
  const folders = lacksCorpus ? [] : [join(SHARED, "corpus", "opendrive"), join(SHARED, "samples", "esmini")];
  const files = folders.flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith(".xodr") ? [[name, folder]] : [])),
  );

  test.each(files)("%s has its lanes within 2 cm, on asphalt that is above the ground", (name, folder) => {
    const network = readFile(folder, name);
    const { lanes } = roadToJson(network);
    const mesh = buildRoadMesh(network);
    const [asphalt, ground] = [trianglesOf(mesh, "road"), trianglesOf(mesh, "ground")];
    const rows = readFileSync(join(folder, name.replace(".xodr", ".lanes.csv")), "utf8")
      .trim()
      .split("\n")
      .slice(1);
    expect(network.warnings).toEqual([]);
    expect(rows.length).toBeGreaterThan(0);
    for (const row of rows) {
      const [roadId, ...numbers] = row.split(",");
      const [laneId, , x, y, z] = numbers.map(Number);
      const own = lanes.filter((one) => one.road === roadId && one.lane === laneId);
      expect(Math.min(...own.map(({ points }) => distanceToLine([x, y, z], points))), row).toBeLessThan(0.02);
      expect(Math.abs(Math.max(...heightsOver(asphalt, x, y)) - z), row).toBeLessThan(0.02);
      expect(Math.max(...heightsOver(ground, x, y)), row).toBeLessThan(z + 0.005);
    }
    for (const { from, via, to } of network.links.filter((link) => network.lanes[link.from].type === "driving")) {
      const next = triples(network.lanes[via[0] ?? to].points);
      expect(distanceToLine(triples(network.lanes[from].points).at(-1), next.slice(0, 2))).toBeLessThan(0.05);
    }
  });
});
