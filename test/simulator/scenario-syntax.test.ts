import { expect, it } from "vitest";
import { parseScenario } from "../../src/simulator/index.js";

it.each([
  ['  "road": "a.xml"\n  "seed": 1\n}', /^line 4, column 3: not valid JSON: Expected ','/],
  ['  "road": a.xml\n}', /^line 3, column 11: not valid JSON: Unexpected token 'a'$/],
  ['  "scenery": [\r\n"a",\r\n]\n}', /^line 5, column 1: not valid JSON/],
  ['  "road": "a.xml"', /^line 3, column 18: the file is cut off/],
])("a syntax error in a scenario gives its line: %j", (rest, message) => {
  expect(() => parseScenario(`{\n  "roadstageScenario": 1,\n${rest}`)).toThrow(message);
});
