import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { InputError } from "../../src/frame/index.js";
import { buildRoadMesh, lonLatToRoad, readRoad, readScenery, recogniseRoad, roadToRoad } from "../../src/road/index.js";
import { lineOf } from "../../src/road/lane-span.js";
import { temporaryFolder } from "../support/programs.js";
import { SUMOS } from "../support/sumo.js";
import {
  bytes,
  convertWith,
  heightsOver,
  openDrive,
  read,
  readFile,
  road,
  TOWN,
  trianglesOf,
  triples,
} from "./support.js";

const folder = temporaryFolder();
const UTM_33 = "+proj=utm +zone=33 +ellps=WGS84 +datum=WGS84 +units=m +no_defs";
const NET = `<?xml version="1.0" encoding="UTF-8"?>
<!-- made with <net-file/> -->
<net>
<location netOffset="-500000,-4000000" projParameter="${UTM_33}"/>
<edge id="Straße"><lane id="Straße_0" index="0" speed="10" length="50" shape="0,0 50,0,2 100,0"/></edge>
</net>`;

describe("reading", () => {
  test.each([
    ["UTF-8", bytes(NET)],
    ["a BOM and CRLF", bytes(`\ufeff${NET.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\ufeff${NET}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${NET}`, "utf16le").swap16()],
    ["Latin-1", Buffer.from(NET.replace("UTF-8", "ISO-8859-1"), "latin1")],
    ["a blank first line", bytes(`\n${NET}`)],
  ])("takes %s, and shapes that mix 2D and 3D", (_, file) => {
    expect(recogniseRoad(file)).toBe("sumo-net");
    const [lane] = readRoad(file).lanes;
    expect(lane).toMatchObject({ road: "Straße", lane: 0, width: 3.2, length: 50, speedLimit: 10 });
    expect([...lane.points]).toEqual([0, 0, 0, 50, 0, 2, 100, 0, 0]);
  });

  test.each([
    ["", /it is empty/],
    ["<routes/>", /root element is <routes>/],
    [NET.slice(0, -30), /^line 5: the file is cut off/],
    [NET.replace("50,0,2", "50;0"), /line 5: <lane id="Straße_0"> has "50;0" in its shape/],
  ])("refuses a bad file with its cause (%#)", (text, message) => {
    expect(() => read(text)).toThrow(InputError);
    expect(() => read(text)).toThrow(message);
  });

  test("leaves out a dangling connection, and names its line", () => {
    const network = read(NET.replace("</net>", '<connection from="Straße" to="x" fromLane="0" toLane="0"/></net>'));
    expect(network.links).toEqual([]);
    expect(network.warnings).toEqual([expect.stringMatching(/^line 6: .*"x_0"/)]);
  });
});

describe("projections", () => {
  test("the two formats' offsets have opposite signs", () => {
    const header = `<header><geoReference><![CDATA[${UTM_33}]]></geoReference><offset x="499900" y="4000050" z="0" hdg="0"/></header>`;
    expect(roadToRoad(read(NET), read(openDrive(header, road()))).point(1, 2)).toEqual([101, -48]);
  });

  test("a header's heading turns the road", () => {
    const turned = read(
      openDrive(`<header><offset x="500000" y="4000000" z="3" hdg="${Math.PI / 2}"/></header>`, road()),
    );
    const { point, turn, rise } = roadToRoad(turned, read(NET));
    expect([...point(10, 0), turn, rise]).toEqual([0, 10, Math.PI / 2, 3].map((value) => expect.closeTo(value, 5)));
  });

  test("between projections, UTM's scale of 0.9996 on its meridian applies", () => {
    const header =
      "<header><geoReference>+proj=tmerc +lat_0=0 +lon_0=15 +k=1 +datum=WGS84 +geoidgrids=egm96_15.gtx</geoReference></header>";
    const [x, y] = roadToRoad(read(openDrive(header, road())), read(NET)).point(0, 10_000);
    expect([x, y + 4e6]).toEqual([expect.closeTo(0, 3), expect.closeTo(9996, 3)]);
  });
});

describe("scenery", () => {
  test("gives heights, stops by SUMO's lane length, and a warning for each fault", () => {
    const { objects, warnings } = readScenery(
      bytes(`<additional>
        <poly id="a" type="building.yes" fill="1" shape="0,9 9,9 9,19"><param key="building:levels" value="4"/></poly>
        <poly id="b" type="building" fill="1" shape="0,9 9,9 9,19"><param key="height" value="7.5 m"/></poly>
        <busStop id="c" lane="Straße_0" startPos="5" endPos="-30"/>
        <parkingArea id="d" lane="nowhere_0"/>
      </additional>`),
      read(NET),
    );
    expect(objects.slice(0, 2).map(({ height }) => height)).toEqual([12, 7.5]);
    expect(triples(lineOf(objects[2].facility.spans[0])).map(([x]) => x)).toEqual([10, 40]);
    expect(warnings).toEqual([expect.stringMatching(/^line 5: <parkingArea id="d">.*"nowhere_0"/)]);
  });

  test("takes a polygon's height attribute before its parameters", () => {
    const { objects, warnings } = readScenery(
      bytes(`<additional>
        <poly id="a" type="building" height="42" fill="1" shape="0,9 9,9 9,19"><param key="height" value="4"/></poly>
        <poly id="b" height="2.5" fill="1" shape="0,9 9,9 9,19"/>
        <poly id="c" type="building" height="0" fill="1" shape="0,9 9,9 9,19"><param key="height" value="4"/></poly>
        <poly id="d" type="building" height="tall" fill="1" shape="0,9 9,9 9,19"/>
      </additional>`),
      read(NET),
    );
    expect(objects.map(({ kind, height }) => `${kind} ${height}`)).toEqual([
      "building 42",
      "building 2.5",
      "building 4",
    ]);
    expect(warnings).toEqual([expect.stringMatching(/^line 5: <poly id="d"> has height="tall"/)]);
  });

  test("keeps a colour that a polygon's author chose, and not one of polyconvert's", () => {
    const polygons = [
      ['type="building.yes"', "255,230,230"],
      ['type="building.yes"', "blue"],
      ['type="myZone"', "1,0.5,0"],
      ['type="amenity.bar"', "237,199,199"],
    ].map(([type, color]) => `<poly id="p" ${type} color="${color}" fill="1" shape="0,9 9,9 9,19"/>`);
    const { objects } = readScenery(bytes(`<additional>${polygons.join("")}</additional>`), read(NET));
    expect(objects.map(({ kind, color }) => [kind, color])).toEqual([
      ["building", undefined],
      ["building", 0x0000ff],
      ["area", 0xff8000],
      ["area", undefined],
    ]);
  });

  test("projects lon/lat, and says so if the net cannot", () => {
    const file = bytes('<additional><poi id="t" type="tree" lon="15" lat="0"/></additional>');
    const { at } = readScenery(file, read(NET)).objects[0];
    expect([at.x, at.y]).toEqual([expect.closeTo(0, 3), expect.closeTo(-4e6, 3)]);
    expect(readScenery(file, read(NET.replace(UTM_33, "!"))).warnings[0]).toMatch(/no projection/);
  });
});

describe.each(SUMOS)("against $name", (sumo) => {
  beforeEach(({ skip }) => skip(sumo.missing));
  const env = { ...process.env, ...sumo.env };
  const convert = (...parameters) => convertWith(sumo, ...parameters);
  const cross = (type) =>
    `<node id="C" x="0" y="0" type="${type}"/><node id="W" x="-99" y="0"/><node id="E" x="99" y="0"/><node id="S" x="0" y="-99"/><node id="N" x="0" y="99"/>`;
  const arms = [..."WESN"]
    .flatMap((end) => [`${end}C`, `C${end}`])
    .map((id) => `<edge id="${id}" from="${id[0]}" to="${id[1]}" numLanes="2" priority="${/[WE]/.test(id) ? 2 : 1}"/>`)
    .join("");
  const linkOf = ({ lanes, links }, from, to) =>
    links.find((link) => lanes[link.from].road === from && lanes[link.to].road === to);

  test("a left turn waits inside the junction and yields to oncoming traffic", () => {
    const network = convert(folder, cross("priority"), arms, "--sidewalks.guess", "--crossings.guess");
    const [left, oncoming] = [linkOf(network, "WC", "CN"), linkOf(network, "EC", "CW")];
    expect(left).toMatchObject({ turn: "left", priority: "minor", via: [expect.any(Number), expect.any(Number)] });
    expect(left.yieldsTo).toContain(network.links.indexOf(oncoming));
    expect(oncoming.foes).toContain(network.links.indexOf(left));
    expect(oncoming.yieldsTo).not.toContain(network.links.indexOf(left));
  });

  test.each([
    ["false", "left", -1],
    ["true", "right", 1],
  ])("with lefthand=%s, lane 1 is to the %s of lane 0, and the mast is at the kerb", (leftHand, side, kerb) => {
    const network = convert(
      folder,
      cross("traffic_light"),
      arms,
      "--lefthand",
      leftHand,
      "--offset.disable-normalization",
    );
    const outer = network.lanes.find(({ id }) => id === "WC_0");
    expect(network.lanes[outer[side]].id).toBe("WC_1");
    const ownLinks = network.links
      .filter(({ from }) => network.lanes[from].road === "WC")
      .map((link) => link.linkIndex);
    const heads = buildRoadMesh(network).signalHeads.filter(({ heading }) => Math.cos(heading) < -0.99);
    expect(heads.length).toBeGreaterThan(2);
    for (const head of heads) expect(ownLinks).toContain(head.linkIndex);
    expect(heads.find(({ z }) => z < 4).y * kerb).toBeGreaterThan(6.4);
  });

  test("a net without internal lanes has paved junctions", () => {
    const network = convert(folder, cross("priority"), arms, "--no-internal-links", "--offset.disable-normalization");
    expect(linkOf(network, "WC", "CE").via).toEqual([]);
    expect(heightsOver(trianglesOf(buildRoadMesh(network), "road"), 0.3, 0.1)).toEqual([0]);
  });

  test("lon/lat lands where netconvert puts it", () => {
    const nodes = '<node id="A" x="13.4" y="52.5"/><node id="B" x="13.41" y="52.51"/>';
    const network = convert(folder, nodes, '<edge id="e" from="A" to="B" spreadType="center"/>', "--proj.utm");
    const [x, y] = triples(network.lanes[0].points).at(-1);
    expect(lonLatToRoad(network)(13.41, 52.51)).toEqual([expect.closeTo(x, 1), expect.closeTo(y, 1)]);
  });

  test("a net from netgenerate is read with all its lanes, signals and crossings", () => {
    const options = "--grid --grid.number 3 -j traffic_light --sidewalks.guess --crossings.guess -o grid.net.xml";
    execFileSync("netgenerate", options.split(" "), { cwd: folder, stdio: "pipe", env });
    const xml = readFileSync(join(folder, "grid.net.xml"), "utf8");
    const idsOf = (element) => Array.from(xml.matchAll(new RegExp(`<${element} id="(.+?)"`, "g")), ([, id]) => id);
    const network = read(xml);
    expect(network.warnings).toEqual([]);
    expect(network.lanes.map(({ id }) => id).sort()).toEqual(idsOf("lane").sort());
    expect(network.signals.map(({ id }) => id).sort()).toEqual(idsOf("tlLogic").sort());
  });

  test("a house from polyconvert stands on its place, as high as OpenStreetMap says", () => {
    const nodes = '<node id="A" x="13.4" y="52.5"/><node id="B" x="13.41" y="52.51"/>';
    const network = convert(folder, nodes, '<edge id="e" from="A" to="B"/>', "--proj.utm");
    const corners = [
      [13.401, 52.501],
      [13.402, 52.501],
      [13.402, 52.502],
    ];
    writeFileSync(
      join(folder, "house.osm"),
      `<osm>${corners.map(([lon, lat], id) => `<node id="${id + 1}" lon="${lon}" lat="${lat}"/>`).join("")}
      <way id="9"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="1"/><tag k="building" v="yes"/><tag k="height" v="17"/></way></osm>`,
    );
    const options = "--osm-files house.osm -n net.xml --all-attributes -o house.poly.xml -X never";
    execFileSync("polyconvert", options.split(" "), { cwd: folder, stdio: "pipe", env });
    const { objects, warnings } = readScenery(readFileSync(join(folder, "house.poly.xml")), network);
    expect(warnings).toEqual([]);
    expect(objects).toMatchObject([{ kind: "building", height: 17, color: undefined }]);
    const expected = lonLatToRoad(network)(...corners[0]).map((metres) => expect.closeTo(metres, 1));
    expect([...objects[0].outline].slice(0, 2)).toEqual(expected);
  });

  test("the town's traffic drives on the drawn road", () => {
    const fcd = join(folder, "fcd.xml");
    execFileSync(
      "sumo",
      ["-c", join(TOWN, "town.sumocfg"), "--end", "60", "--fcd-output", fcd, "--device.fcd.period", "4"],
      { stdio: "pipe", env },
    );
    const triangles = trianglesOf(buildRoadMesh(readFile(TOWN, "town.net.xml")), "road");
    const rows = [...readFileSync(fcd, "utf8").matchAll(/<vehicle id="\S+ x="(\S+)" y="(\S+)" z="(\S+)"/g)];
    expect(rows.filter(([, , , z]) => z > 5).length).toBeGreaterThan(10);
    for (const [row, x, y, z] of rows) {
      const gaps = heightsOver(triangles, Number(x), Number(y)).map((height) => Math.abs(height - z));
      expect(Math.min(...gaps), row).toBeLessThan(0.02);
    }
  });

  test("the town runs to its end with no collision or teleport", () => {
    const { status, stderr } = spawnSync("sumo", ["-c", join(TOWN, "town.sumocfg"), "--collision.check-junctions"], {
      encoding: "utf8",
      env,
    });
    expect(status).toBe(0);
    expect(stderr).not.toMatch(/collision|teleport/i);
  });
});

test("a connection finds a lane by its id where an old net misstates its index", () => {
  const lanes = [0, 1].map((at) => `<lane id="b_${at}" index="0" shape="100,${3 * at} 200,${3 * at}"/>`).join("");
  const connections = [0, 1].map((at) => `<connection from="Straße" to="b" fromLane="0" toLane="${at}"/>`).join("");
  const more = `<edge id="b">${lanes}</edge>${connections}</net>`;
  const net = readRoad(bytes(NET.replace("</net>", more)));
  expect(net.warnings).toEqual([]);
  expect(net.links.map(({ to }) => net.lanes[to].id)).toEqual(["b_0", "b_1"]);
});

test("a net's shape may have exponents and more than one space, and its names entities", () => {
  const odd = NET.replace("0,0 50,0,2 100,0", " 0,0  5e1,+0,2.0\n100,0 100,0 ").replace(
    "<edge ",
    '<edge name="A &amp; B" ',
  );
  const [lane] = readRoad(bytes(odd)).lanes;
  expect([...lane.points]).toEqual([0, 0, 0, 50, 0, 2, 100, 0, 0]);
  expect(lane.street).toBe("A & B");
});
