import { expect, test } from "vitest";
import { readRoad } from "../../src/road/index.js";
import { Clearances } from "../../src/simulator/map/clearances.js";
import { SMALL } from "../../src/simulator/map/sweep.js";
import { Ways } from "../../src/simulator/map/ways.js";

/** A lane of 100 m eastward, which the map says goes on into another as long, turned left by some degrees. */
function bendOf(degrees) {
  const end = [Math.cos, Math.sin].map((part) => (100 * part((degrees * Math.PI) / 180)).toFixed(2));
  const net = `<net>
    <edge id="in"><lane id="in_0" index="0" speed="10" shape="-100,0 0,0"/></edge>
    <edge id="out"><lane id="out_0" index="0" speed="10" shape="0,0 ${end}"/></edge>
    <connection from="in" to="out" fromLane="0" toLane="0" dir="l"/>
  </net>`;
  const { line, start } = new Clearances(new Ways(readRoad(Buffer.from(net))));
  return { beforeM: 100 - line[0], afterM: start[1] };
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
