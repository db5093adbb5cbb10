import { expect, it } from "vitest";
import { matcherOf, tryFilter } from "../../src/analysis/index.js";
import { addSlot, createColumns, setAttribute, vehicleKey } from "../../src/frame/index.js";

const VEHICLES = [
  ["bus 7", "bus", 0, { lane: "e1_0", waitingTime: 45, charging: true }],
  ["a", "car", 13.89, { lane: "e1_1", waitingTime: 0, charging: false }],
  ["b", "car", 2, { lane: "-12#3_0", waitingTime: 31, "soc (%)": 5 }],
  ["walker", "pedestrian", 1.2, {}],
];
const ATTRIBUTES = [
  { name: "lane", kind: "text", texts: ["e1_0"] },
  { name: "waitingTime", kind: "number" },
  { name: "soc (%)", kind: "number" },
  { name: "charging", kind: "boolean" },
];
const scene = createColumns();
for (const [name, vehicleClass, speed, attributes] of VEHICLES) {
  const slot = addSlot(scene, vehicleKey("sumo", name), { class: vehicleClass, controller: "sumo" });
  scene.speed[slot] = speed;
  for (const [key, value] of Object.entries(attributes)) setAttribute(scene, key, slot, value);
}

it.each([
  ["class = bus", ["bus 7"]],
  ["class=passenger", ["a", "b"]],
  ['waitingTime > 30 and lane ~ "e1_*"', ["bus 7"]],
  ["waitingTime>30 AND lane ~ “e1_?”", ["bus 7"]],
  ["lane = -12#3_0", ["b"]],
  ["lane != e1_0", ["a", "b", "walker"]],
  ["lane ~ #3", ["b"]],
  ["speed < 5 km/h", ["bus 7", "walker"]],
  ["speed <= 13.89 && speed >= 13.89", ["a"]],
  ["speed > 1,5", ["a", "b"]],
  ["charging", ["bus 7"]],
  ["charging = false", ["a"]],
  ["not charging and class = car or name = 'bus 7'", ["bus 7", "a", "b"]],
  ["not (class = car or class = bus)", ["walker"]],
  ['"soc (%)" < 10', ["b"]],
  [`name ~ "${"*a".repeat(200)}b"`, []],
])("%s", (text, names) => {
  const holds = matcherOf(tryFilter(text, ATTRIBUTES).parsed, scene);
  expect(VEHICLES.filter((_, slot) => holds(slot)).map(([name]) => name)).toEqual(names);
});

it.each([
  ["waitingTime >", 'at character 14: expected a value after ">", but the filter ends'],
  ["waitingtime > 3", 'at character 1: this run has no attribute "waitingtime"; did you mean waitingTime?'],
  ["class = buss", 'at character 9: no class is called "buss"'],
  ["speed > fast", 'at character 9: expected a number for speed, but found "fast"'],
  ["lane > 3", "at character 1: lane is text"],
  ['lane = "e1', "at character 8: this quote is not closed"],
  ["(speed > 1", 'at character 11: expected ")"'],
  ["speed > 1 class = bus", 'at character 11: expected "and" or "or", but found "class"'],
  ["speed > 1 & charging", 'at character 11: write "and" or "or"'],
  ["constructor.constructor('process.exit()')()", 'at character 24: expected "and" or "or"'],
  ["(".repeat(1999), "at character 2000: expected a name"],
])("tells the place of the fault in %s", (text, fault) => {
  expect(tryFilter(text, ATTRIBUTES).fault).toContain(fault);
});
