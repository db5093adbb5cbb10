import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ROADS, startHost } from "../support/host.js";
import { until } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const interval = (begin, end, ...edges) =>
  `<interval begin="${begin}" end="${end}" id="e">\n${edges.join("\n")}\n</interval>`;
function meandata(name, ...intervals) {
  writeFileSync(join(folder, name), `<meandata>\n${intervals.join("\n")}\n</meandata>\n`);
  return join(folder, name);
}
const FIRST = interval(
  0,
  60,
  '<edge id="AB" sampledSeconds="100" speed="10" entered="3"/>',
  '<edge id="BC" sampledSeconds="0" entered="0"/>',
);
const SECOND = interval(60, 120, '<edge id="AB" sampledSeconds="300" speed="2" entered="4"/>');

async function open(...paths) {
  const host = await startHost(folder);
  await host.open([ROADS.lane, ...paths]);
  const ask = (request) =>
    until(async () => {
      const answer = await host.post("measures", { at: 0, ...request });
      return answer.progress === 1 && answer;
    });
  const values = async (request) => (await ask(request)).sides[0].worst.map(({ id, value }) => [id, value]);
  return { ...host, ask, values };
}

describe("an edgeData file", () => {
  it("gives the interval at a time, and no speed for an edge that had no vehicle", async () => {
    const host = await open(meandata("a.xml", FIRST, SECOND));
    expect(await host.values({ measure: "speed", at: 30 })).toEqual([["AB", 10]]);
    expect(await host.ask({ measure: "speed", at: 90 })).toMatchObject({
      isRead: true,
      span: { begin: 60, end: 120 },
      sides: [{ values: [2, 2] }],
    });
  });

  it("weighs speeds by vehicle-seconds over a longer period, and adds counts up", async () => {
    const host = await open(meandata("a.xml", FIRST, SECOND));
    expect(await host.values({ measure: "speed", period: 0 })).toEqual([["AB", (100 * 10 + 300 * 2) / 400]]);
    expect((await host.values({ measure: "entered", period: 0 }))[0]).toEqual(["AB", 7]);
  });

  it("gives the second less the first", async () => {
    const other = interval(0, 60, '<edge id="AB" sampledSeconds="100" speed="6.5"/>');
    const host = await open(meandata("a.xml", FIRST), meandata("b.xml", other));
    const sides = host.state().sides.map(({ controllers }) => controllers);
    expect(await host.values({ measure: "speed", sides, isDifference: true })).toEqual([["AB", -3.5]]);
  });

  it("says how many ids the net lacks, and where a value is bad", async () => {
    const edges = ['<edge id="AB" speed="3"/>', '<edge id="far" speed="4"/>', '<edge id="BC" speed="fast"/>'];
    const host = await open(meandata("other.xml", interval(0, 60, ...edges)));
    expect(await host.values({ measure: "speed" })).toEqual([["AB", 3]]);
    expect(host.texts().join("\n")).toMatch(/other.xml: 1 of its 3 ids (is|are) not in this net: far/);
    expect(host.texts().join("\n")).toMatch(/other.xml.*line 5: speed "fast" is not a number/);
  });
});
