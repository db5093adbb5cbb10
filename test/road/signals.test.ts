import { execFileSync } from "node:child_process";
import { PerspectiveCamera } from "three";
import { describe, expect, test } from "vitest";
import { RoadView } from "../../renderer/scene/road/index.js";
import { buildRoadMesh, roadToGlb, signalHousings } from "../../src/road/index.js";
import { lacks, temporaryFolder } from "../support/programs.js";
import { signalledCross } from "./signalled-cross.js";
import { lane, openDrive, read, readFile, road } from "./support.js";

const folder = temporaryFolder();
const TURNS = { t: "u-turn", T: "u-turn", l: "left", s: "straight", r: "right" };
const movementsOf = (mesh) => mesh.signalJunctions.flatMap(({ movements }) => movements);

describe.skipIf(lacks("netconvert", "netgenerate"))("a SUMO net's signals", () => {
  test.each([false, true])("have a head over its lane for each link, in order (left-hand: %s)", (leftHand) => {
    const { network, approaches } = signalledCross(folder, { leftHand });
    const { signalHeads } = buildRoadMesh(network);
    expect(approaches.flatMap(({ links }) => links)).toHaveLength(20);
    for (const { links, offsetOf } of approaches) {
      const over = signalHeads
        .map((head) => ({ ...head, ...offsetOf(head) }))
        .filter(({ z, ahead, left }) => z > 4 && Math.abs(ahead) < 1 && Math.abs(left) < 1.6)
        .sort((a, b) => b.left - a.left);
      expect(over.map(({ linkIndex, arrows }) => [linkIndex, arrows])).toEqual(
        links.map(({ linkIndex, dir }) => [linkIndex, [TURNS[dir]]]),
      );
    }
  });

  test("share a round head where a lane's links have one index", () => {
    const { network, approaches } = signalledCross(folder, {
      options: ["--tls.group-signals", "--tls.layout", "incoming"],
    });
    const grouped = approaches.filter(({ links }) => new Set(links.map(({ linkIndex }) => linkIndex)).size === 1);
    expect(grouped.length).toBeGreaterThan(3);
    const { signalHeads } = buildRoadMesh(network);
    for (const { links, offsetOf } of grouped) {
      const over = signalHeads.filter((head) => head.z > 4 && Math.hypot(...Object.values(offsetOf(head))) < 1.6);
      expect(over.map(({ linkIndex, arrows }) => [linkIndex, arrows])).toEqual([[links[0].linkIndex, undefined]]);
    }
  });

  test("show every index: both ways over a crossing, a cycle lane, and an indirect turn's second stop", () => {
    const { network, links, approaches, shapes } = signalledCross(folder, {
      edge: 'sidewalkWidth="2" bikeLaneWidth="1"',
      connections: `<crossing node="C" edges="WC CW" linkIndex="50" linkIndex2="51"/>
        <connection from="NC" to="CE" fromLane="1" toLane="1" indirect="true"/>
        <connection from="NC" to="CS" fromLane="1" toLane="1"/>
        <connection from="NC" to="CS" fromLane="2" toLane="2"/>`,
    });
    const mesh = buildRoadMesh(network);
    const indicesOf = (things) => new Set(things.map(({ linkIndex }) => linkIndex));
    expect(indicesOf(movementsOf(mesh))).toEqual(indicesOf(links));
    expect(indicesOf(mesh.signalHeads)).toEqual(indicesOf(links));

    const [start, end] = shapes.get(":C_c0_0");
    const nearest = (things, [x, y]) =>
      things.toSorted((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y))[0].linkIndex;
    const kerbs = movementsOf(mesh).filter(({ turn }) => !turn);
    const heads = mesh.signalHeads.filter(({ lamps }) => lamps === 2);
    expect([nearest(kerbs, start), nearest(heads, end)]).toEqual([50, 50]);
    expect([nearest(kerbs, end), nearest(heads, start)]).toEqual([51, 51]);

    const inside = approaches.find(({ id }) => /^:C_\d/.test(id));
    const second = movementsOf(mesh).filter((one) => Math.hypot(...Object.values(inside.offsetOf(one))) < 0.6);
    expect(second.map(({ linkIndex }) => linkIndex)).toEqual([inside.links[0].linkIndex]);
  });

  test("take as many draw calls in a large net as in a small one, and one over a whole city", () => {
    const drawn = (size, height) => {
      const grid = ["--grid", "--grid.number", size, "--grid.length", 80, "-j", "traffic_light", "-o", "grid.xml"];
      execFileSync("netgenerate", grid.map(String), { cwd: folder, stdio: "pipe" });
      const network = readFile(folder, "grid.xml");
      const view = new RoadView(buildRoadMesh(network), { x: 80, y: 80, z: 0 });
      const camera = new PerspectiveCamera(36, 1.5, 1, 10_000);
      camera.position.set(0, 0, height);
      view.update(camera, Object.fromEntries(network.signals.map(({ id }) => [id, "rG".repeat(10)])), 720);
      const meshes = [];
      for (const { object } of [view.lamps, view.movements])
        object.traverseVisible((one) => one.isMesh && meshes.push(one));
      return meshes.length;
    };
    for (const height of [60, 1500]) {
      const few = drawn(3, height);
      expect(few).toBeGreaterThan(0);
      expect(drawn(8, height)).toBe(few);
    }
    // 169 junctions.
    expect(drawn(13, 3000)).toBe(1);
  });
});

test("an OpenDRIVE arrow light governs its own turn, and the round light beside it the rest", () => {
  const light = (id, kind) => `<signal id="${id}" s="96" t="-5" dynamic="yes" orientation="+" ${kind}/>`;
  const through = (id, curve, length, to) =>
    road({
      ...{ id, curve, length, attributes: 'junction="J"', start: 'x="100" y="0" hdg="0"' },
      lanes: `<right>${lane(-1, 4, '<link><successor id="-1"/></link>')}</right>`,
      more: `<link><successor elementType="road" elementId="${to}" contactPoint="start"/></link>`,
    });
  const connection = (id) =>
    `<connection id="${id}" incomingRoad="in" connectingRoad="${id}" contactPoint="start"><laneLink from="-1" to="-1"/></connection>`;
  const network = read(
    openDrive(
      road({
        id: "in",
        more: `<link><successor elementType="junction" elementId="J"/></link>
          <signals>${light("round", 'type="1000001"')}${light("arrow", 'type="1000011" subtype="10"')}</signals>`,
      }),
      through("turn", '<arc curvature="0.1"/>', 5 * Math.PI, "north"),
      through("on", "<line/>", 20, "east"),
      road({ id: "north", start: `x="110" y="10" hdg="${Math.PI / 2}"` }),
      road({ id: "east", start: 'x="120" y="0" hdg="0"' }),
      `<junction id="J">${connection("turn")}${connection("on")}</junction>`,
    ),
  );
  const mesh = buildRoadMesh(network);
  expect(mesh.signalHeads.map(({ signal, arrows }) => [signal, arrows])).toEqual([
    ["round", undefined],
    ["arrow", ["left"]],
  ]);
  // The lane lies between y = 0 and y = -4, and its stop line at x = 96.
  expect(movementsOf(mesh)).toMatchObject([
    { signal: "arrow", turn: "left", x: expect.closeTo(96, 0), y: expect.closeTo(-1) },
    { signal: "round", turn: "straight", x: expect.closeTo(96, 0), y: expect.closeTo(-3) },
  ]);
});

test("signal housings are left out of the mesh that is sent to the page, and are in the exported model", async () => {
  const mesh = buildRoadMesh(signalledCross(folder).network);
  const head = mesh.signalHeads[0];
  const nearHead = (tiles) =>
    tiles.some(({ positions, origin }) =>
      positions.some(
        (x, i) =>
          i % 3 === 0 &&
          Math.hypot(
            x + origin.x - head.x,
            positions[i + 1] + origin.y - head.y,
            positions[i + 2] + origin.z - head.z,
          ) < 0.15,
      ),
    );
  expect(nearHead(mesh.tiles)).toBe(false);
  expect(nearHead(signalHousings(mesh.signalHeads, mesh.bounds))).toBe(true);
  const [whole, headless] = await Promise.all([mesh, { ...mesh, signalHeads: [] }].map(roadToGlb));
  // A box alone has 24 corners, of three floats each.
  expect(whole.length - headless.length).toBeGreaterThan(mesh.signalHeads.length * 24 * 12);
});
