import { expect, test } from "vitest";
import { readRoad } from "../../src/road/index.js";
import { Clearances } from "../../src/simulator/map/clearances.js";
import { LARGE, SMALL } from "../../src/simulator/map/swept-path.js";
import { Ways } from "../../src/simulator/map/ways.js";

/** A lane of 100 m eastward, which the map says goes on into another as long, turned left by some degrees. */
function bendOf(degrees) {
  const end = [Math.cos, Math.sin].map((part) => (100 * part((degrees * Math.PI) / 180)).toFixed(2));
  const net = `<net>
    <edge id="in"><lane id="in_0" index="0" speed="10" shape="-100,0 0,0"/></edge>
    <edge id="out"><lane id="out_0" index="0" speed="10" shape="0,0 ${end}"/></edge>
    <connection from="in" to="out" fromLane="0" toLane="0" dir="l"/>
  </net>`;
  const { stopLine, start } = new Clearances(new Ways(readRoad(Buffer.from(net))));
  return { beforeM: 100 - stopLine[0], afterM: start[1] };
}

test.each([165, 170])("where a left turn of %d° doubles back, nobody stands where the two lanes overlap", (degrees) => {
  // Nearer to the corner than this, the lanes' middles are less than a car's width apart.
  const overlapM = SMALL.width / Math.sin(((180 - degrees) * Math.PI) / 180);
  const { beforeM, afterM } = bendOf(degrees);
  expect(beforeM).toBeGreaterThan(overlapM);
  expect(afterM).toBeGreaterThan(overlapM);
});

test.each([0, 90])("at a turn of %d°, traffic stands within a car's length of the corner", (degrees) => {
  expect(Math.max(...Object.values(bendOf(degrees)))).toBeLessThan(SMALL.length);
});

test("a connector that starts back along its own lane is replaced by one that does not", () => {
  const net = `<net>
    <edge id="in"><lane id="in_0" index="0" speed="10" shape="0,-100 0,0"/></edge>
    <edge id=":j_0" function="internal"><lane id=":j_0_0" index="0" speed="10" shape="0,0 -0.7,-4.6 -4,-6 -10,-4 -18,0"/></edge>
    <edge id="out"><lane id="out_0" index="0" speed="10" shape="-18,0 -100,55"/></edge>
    <connection from="in" to="out" fromLane="0" toLane="0" via=":j_0_0" dir="l"/>
    <connection from=":j_0" to="out" fromLane="0" toLane="0" dir="l"/>
  </net>`;
  const ways = new Ways(readRoad(Buffer.from(net)));
  // The lane runs north, and so must the start of the connector.
  expect(Math.sin(ways.startHeading(ways.laneCount))).toBeGreaterThan(0.8);
});

test("no turn is open to a large vehicle whose rear corner would swing into a car in the next lane", () => {
  const turns = [60, 70, 80, 90].flatMap((degrees) => [6, 7, 8, 9, 10, 12, 30].map((radius) => ({ degrees, radius })));
  const outcomes = turns.map(({ degrees, radius }) => {
    const angle = (degrees * Math.PI) / 180;
    /** A right turn on a circle, from a lane that runs east along y = 0. */
    const pathAt = (metres) => {
      const turned = Math.max(0, Math.min(angle, metres / radius));
      const straight = metres - radius * turned;
      return [
        radius * Math.sin(turned) + straight * Math.cos(turned),
        radius * (Math.cos(turned) - 1) - straight * Math.sin(turned),
      ];
    };
    const shape = (metres) => metres.map((at) => pathAt(at).join()).join(" ");
    const arcM = radius * angle;
    const net = `<net>
      <edge id="in"><lane id="in_0" index="0" speed="10" shape="-100,0 0,0"/><lane id="in_1" index="1" speed="10" shape="-100,3.2 0,3.2"/></edge>
      <edge id=":j_0" function="internal"><lane id=":j_0_0" index="0" speed="10" shape="${shape([0, 1, 2, 3, 4, 5, 6].map((k) => (k * arcM) / 6))}"/></edge>
      <edge id="out"><lane id="out_0" index="0" speed="10" shape="${shape([arcM, arcM + 100])}"/></edge>
      <connection from="in" to="out" fromLane="0" toLane="0" via=":j_0_0" dir="r"/>
      <connection from=":j_0" to="out" fromLane="0" toLane="0" dir="r"/>
    </net>`;
    const ways = new Ways(readRoad(Buffer.from(net)));
    const { isTight, stopLine } = new Clearances(ways);
    // The body keeps two points on the path, a tenth of its length from either end.
    let swingsIn = false;
    for (let at = 0; at < 30; at += 0.1) {
      const [front, rear] = [pathAt(at), pathAt(at - 0.8 * LARGE.length)];
      const heading = Math.atan2(front[1] - rear[1], front[0] - rear[0]);
      const x = front[0] - 0.9 * LARGE.length * Math.cos(heading) - (LARGE.width / 2) * Math.sin(heading);
      const y = front[1] - 0.9 * LARGE.length * Math.sin(heading) + (LARGE.width / 2) * Math.cos(heading);
      swingsIn ||= x < stopLine[1] - 100 && y > 3.2 - SMALL.width / 2;
    }
    return { degrees, radius, swingsIn, isOpen: !isTight[ways.laneCount] };
  });
  expect(outcomes.filter(({ swingsIn, isOpen }) => swingsIn && isOpen)).toEqual([]);
  expect(outcomes.filter(({ radius, isOpen }) => radius === 30 && !isOpen)).toEqual([]);
});
