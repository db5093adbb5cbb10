import { expect, test } from "vitest";
import { SumoTypes } from "../../../src/formats/index.js";

const PLAIN = `<vehicle id="plain" depart="0">
  <route edges="a b"/>
</vehicle>
<trip id="trip" depart="0"
  from="a" to="b"/>`;

test("colours, types and line numbers survive between a route file's plain vehicles", () => {
  const types = new SumoTypes();
  const { warnings } = types.add(`<routes>
${PLAIN}
<vehicle id="red" depart="0" color="1,0,0"><route edges="a b"/></vehicle>
<trip id="blue" line="a>b" color="0,0,1" from="a" to="b"/>
<!-- ${PLAIN} -->
<vType id="long" length="9" width="wide"/>
</routes>`);
  const colors = ["plain", "red", "blue"].map((name) => types.describe("vehicle", name, "long").color);
  expect(colors).toEqual([undefined, "#ff0000", "#0000ff"]);
  expect(types.describe("vehicle", "plain", "long").boundingBox.length).toBe(9);
  expect(warnings).toEqual([expect.stringMatching(/^line 14: vType "long": width "wide"/)]);
});
