import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { buildRoadMesh, Edges, lonLatToRoad, Places, RoadFile, RoadSurface } from "../../src/road/index.js";
import { fixturePath, reopen, startHost } from "../support/host.js";
import { dump, roadstageOrFail, until } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";
import { bytes, heightsOver, read, readFile, trianglesOf, triples } from "./support.js";

const folder = temporaryFolder();
const map = (name) => fixturePath("maps", name);
const text = (name) => readFileSync(map(name), "utf8");
const written = (name, content) => {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
};
const laneOf = ({ lanes }, id) => lanes.find((lane) => lane.id === id);
const ends = ({ points }) => [triples(points)[0], triples(points).at(-1)];
const near = (values) => values.map((value) => expect.closeTo(value, 2));
const isPainted = (mesh, x, y) => heightsOver(trianglesOf(mesh, "paint"), x, y).length > 0;

/** One lanelet, whose left border starts at this place. */
const laneletAt = (lat, lon, tags = () => "") =>
  `<?xml version="1.0"?>\n<osm>${[
    [0, 0],
    [0, 0.001],
    [-0.00003, 0],
    [-0.00003, 0.001],
  ]
    .map(([north, east], i) => `<node id="${i}" lat="${lat + north}" lon="${lon + east}">${tags(i)}</node>`)
    .join("")}
<way id="1"><nd ref="0"/><nd ref="1"/></way><way id="2"><nd ref="2"/><nd ref="3"/></way>
<relation id="3"><member type="way" ref="1" role="left"/><member type="way" ref="2" role="right"/><tag k="type" v="lanelet"/></relation></osm>`;
const startOf = ({ lanes }) => [...lanes[0].borders.left.subarray(0, 2)];

describe("Lanelet2", () => {
  const network = readFile(map("crossing.osm"));

  it("runs each lane with its left border on the left, whichever way its ways run", () => {
    expect(ends(laneOf(network, "201"))).toEqual([
      [-40, -1.75, 0],
      [-5, -1.75, 0],
    ]);
    expect(ends(laneOf(network, "203"))).toEqual([
      [-5, -1.75, 0],
      [5, -1.75, 0],
    ]);
    expect(network.warnings).toEqual([]);
  });

  it("has edges, limits, a junction where lanes cross, and a signalled link through it", () => {
    const edges = Edges.of(network).all.map(({ id, lanes, length }) => [id, lanes.length, length]);
    expect(edges).toEqual([
      ["201", 2, 35],
      ["204", 1, 35],
    ]);
    expect(["201", "202"].map((id) => laneOf(network, id).speedLimit)).toEqual(near([10, 11.176]));
    const [{ via, to, signal }] = laneOf(network, "201").links.map((index) => network.links[index]);
    expect([...via, to].map((index) => network.lanes[index].id)).toEqual(["203", "204"]);
    expect(signal).toBe("301");
    const places = new Places(network, [], () => new RoadSurface(network));
    expect(places.at({ x: -20, y: 2, z: 0 }, 0.1)).toEqual({ kind: "lane", id: "202" });
    expect(places.details(places.at({ x: 2, y: -2, z: 0 }, 0.1)).noun).toBe("Junction");
  });

  it("paints its lines, no tangle in the junction, and stripes only on the carriageway", () => {
    const mesh = buildRoadMesh(network);
    // `solid_dashed` is solid on the left, looking along the way.
    expect([isPainted(mesh, -35, 0.12), isPainted(mesh, -35, -0.12), isPainted(mesh, -39, -0.12)]).toEqual([
      true,
      false,
      true,
    ]);
    expect([isPainted(mesh, 4, 0), isPainted(mesh, 0, -7)]).toEqual([false, false]);
    expect([isPainted(mesh, 22.1, -1.5), isPainted(mesh, 22.1, -5.5)]).toEqual([true, false]);
    expect(mesh.signalHeads).toMatchObject([{ signal: "301", heading: expect.closeTo(-Math.PI) }]);
  });

  // The metres are pyproj's.
  it("is in UTM less its origin, which near 0°, 0° is that place", () => {
    expect(startOf(read(laneletAt(0.009, 0.009)))).toEqual(near([1002.858, 996.137]));
    expect(startOf(read(laneletAt(-0.009, 0.009)))).toEqual(near([1002.858, -996.137]));
    const file = new RoadFile("map", bytes(laneletAt(49.002, 8.41)));
    expect(startOf(file.around([49, 8.4]).network)).toEqual(near([733.148, 216.596]));
    expect(file.network.projection.offset).toMatchObject({ x: 456_800, y: 5_427_800 });
    expect(startOf(file.network)).toEqual(near([47.744, 45.8]));
    expect(() => file.around([8.4, 49]).network).toThrow(/map: the origin 8.4,49 is over 500 km .* 49.0020,8.41/);
  });

  it("takes Autoware's local metres, and finds their projection", () => {
    const local = [
      [56_847.744, 27_845.8],
      [56_920.883, 27_845.232],
      [56_847.718, 27_842.465],
      [56_920.857, 27_841.897],
    ];
    const autoware = read(
      laneletAt(49.002, 8.41, (i) => `<tag k="local_x" v="${local[i][0]}"/><tag k="local_y" v="${local[i][1]}"/>`),
    );
    expect(startOf(autoware)).toEqual(local[0]);
    expect(lonLatToRoad(autoware)(8.411, 49.002)).toEqual(near(local[1]));
  });

  it("keeps its origin in a recording and over MQTT, and tracks in degrees land on it", async () => {
    const track = written("gps.csv", "time,name,lon,lat\n0,a,8.41,49.002\n1,a,8.4101,49.002\n");
    const files = [track, written("map.osm", laneletAt(49.002, 8.41)), "--origin", "49,8.4"];
    await roadstageOrFail(["convert", ...files, join(folder, "run.mcap")]);
    const run = await reopen(join(folder, "run.mcap"));
    expect(startOf(run.roads.latest.drawn.network)).toEqual(near([733.148, 216.596]));
    expect([run.sceneAt(0).x[0], run.sceneAt(0).y[0]]).toEqual(near([733.148, 216.596]));
    const { viewer, mqtt } = await startHost(folder);
    await roadstageOrFail(["publish", ...files, "--mqtt", mqtt, "--speed", "max"]);
    const drawn = await until(() => viewer.current.roads.latest.drawn);
    expect(startOf(drawn.network)).toEqual(near([733.148, 216.596]));
  });

  it("names what is faulty", () => {
    const { warnings, lanes } = read(text("crossing.osm").replace('ref="107"', 'ref="999"'));
    expect(warnings).toEqual(['line 38: <relation id="204"> names the way 999, which is missing; it is left out']);
    expect(lanes).toHaveLength(5);
    expect(() => read('<osm><node id="1" lat="1" lon="1"/></osm>')).toThrow(/no Lanelet2 map.*netconvert/);
  });
});

describe("an Argoverse 2 map", () => {
  const NAME = "log_map_archive_slope.json";
  const network = readFile(map(NAME));

  it("has its borders' heights, its links and its junction", () => {
    expect(ends(laneOf(network, "1"))).toEqual([
      [0, -2, 20],
      [30, -2, 21.5],
    ]);
    expect(network.links[0]).toMatchObject({ from: 0, via: [1], to: 2 });
    expect(Edges.of(network).all.map(({ id }) => id)).toEqual(["1", "3"]);
  });

  it("paves its drivable area on the slope, with paint over it and kerbs around it", () => {
    const mesh = buildRoadMesh(network);
    const [paved] = heightsOver(trianglesOf(mesh, "road"), 41, -6);
    expect(Math.abs(paved - 22.05)).toBeLessThan(0.1);
    expect(heightsOver(trianglesOf(mesh, "ground"), 41, -6).every((z) => z < paved)).toBe(true);
    const spots = [
      [10, 0.12],
      [10, -0.12],
      [1, -4],
      [5, -4],
      [38, 0],
      [62.1, -5.5],
      [62.1, -9.5],
    ];
    expect(spots.map(([x, y]) => isPainted(mesh, x, y))).toEqual([true, true, true, false, false, true, false]);
    expect(Math.max(...heightsOver(trianglesOf(mesh, "furniture"), 41, -7))).toBeCloseTo(22.05 + 0.13);
  });

  it("gives its heights to tracks that have none", async () => {
    const tracks = written("flat.csv", "time,name,x,y,heading\n0,car,20,-2,0\n0,walker,20,6,0\n");
    const [car, walker] = await dump(tracks, map(NAME));
    expect([car.position.z, car.pitch]).toEqual(near([21, -Math.atan(0.05)]));
    expect(walker.position.z).toBeCloseTo(21, 0);
  });

  it("names what is faulty", () => {
    expect(read(text(NAME).replace(/"left_lane_boundary"/, '"left"')).warnings).toEqual([
      "lane_segments.1.left_lane_boundary is missing; it is left out",
    ]);
    expect(() => read(text(NAME).slice(0, 300))).toThrow(/^line \d+, column \d+: the file is cut off/);
  });
});

describe("highD's lane markings", () => {
  it("make a motorway with y up, whose lanes have the tracks' numbers", () => {
    const network = readFile(map("07_recordingMeta.csv"));
    const lanes = network.lanes.map((lane) => [
      lane.id,
      lane.points[1],
      Math.sign(lane.points[3] - lane.points[0]),
      lane.lane,
    ]);
    expect(lanes).toEqual([
      ["2", -10, -1, 0],
      ["3", -13.75, -1, 1],
      ["5", -22, 1, 2],
      ["6", -25.75, 1, 1],
      ["7", -29.5, 1, 0],
    ]);
    expect(Edges.of(network).all).toMatchObject([{ id: "upper", speedLimit: 33.33 }, { id: "lower" }]);
  });

  it("are refused where they make no lanes", () => {
    expect(() => read(text("07_recordingMeta.csv").replace("12.00", "x"))).toThrow(
      /^line 2: upperLaneMarkings is "8.00;x;15.50"/,
    );
  });
});
