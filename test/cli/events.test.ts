import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseXml } from "../../src/text/index.js";
import { CASES, STAND_IN } from "../formats/esmini/support.js";
import { fixturePath } from "../support/host.js";
import { jsonLines, roadstage, roadstageOrFail, runOrFail } from "../support/processes.js";
import { lacksCorpus, SHARED, temporaryFolder } from "../support/programs.js";
import { SUMOS, SYSTEM_SUMO, writeFcdWith } from "../support/sumo.js";

const folder = temporaryFolder();
const events = async (words, env) => jsonLines((await roadstageOrFail(["events", ...words], { env })).stdout);

function copyOfCase(name) {
  cpSync(fixturePath("collision"), join(folder, name), { recursive: true });
  return (file) => join(folder, name, file);
}

describe("esmini", () => {
  const inCase = (file) => join(CASES, "collision", file);
  const log = readFileSync(inCase("esmini.txt"), "utf8");
  const timeOf = (words) => Number(new RegExp(`\\[([\\d.]+)\\] \\[\\w+\\] ${words}`).exec(log)[1]);
  const story = { kind: "story", time: timeOf("brake standbyState -> start"), text: "brake" };
  const collision = { kind: "collision", time: timeOf("Collision between"), vehicles: ["Ego", "Target"] };

  test("a .dat gives the times of esmini's log, and --fail-on makes a check of them", async () => {
    const { status, stdout } = await roadstage([
      "events",
      inCase("case.dat"),
      "--kinds",
      "story,collision",
      "--fail-on",
      "collision",
    ]);
    // Ego brakes from 10 m/s at 5 m/s².
    expect(jsonLines(stdout)).toMatchObject([story, { ...collision, value: 10 - 5 * (5.65 - 4.9) }]);
    expect(status).toBe(3);
  });

  test("only what lies between --from and --to fails the check, and an unknown kind is refused", async () => {
    expect((await roadstage(["events", inCase("case.dat"), "--fail-on", "collision", "--to", 5])).status).toBe(0);
    expect(await roadstage(["events", inCase("case.dat"), "--fail-on", "crash"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("collision,overlap"),
    });
  });

  test("two runs of one scenario do not collide with each other, and are told apart", async () => {
    const found = await events([inCase("case.dat"), inCase("case.dat"), "--kinds", "collision"]);
    expect(found).toMatchObject([
      { ...collision, run: "case.dat" },
      { ...collision, run: "case.dat (2)" },
    ]);
  });

  test.skipIf(process.platform === "win32")("live, its warnings are events, and its collision is ours", async () => {
    const words = [inCase("case.xosc"), "--kinds", "collision,warning", "--", "--log", "Ego is off the road"];
    expect(await events(words, { ESMINI_HOME: STAND_IN })).toMatchObject([
      collision,
      { kind: "warning", time: 7, text: "Ego is off the road" },
    ]);
  });

  test.skipIf(lacksCorpus).each(["trailer_connect", "trailers"])("%s has no contact", async (name) => {
    expect(await events([join(SHARED, "corpus", "esmini", `${name}.dat`), "--kinds", "collision,overlap"])).toEqual([]);
  });
});

/** As SUMO's files in the fixture have them. */
const RAMMING = [
  { kind: "ttc", time: 5, vehicles: ["rammer", "parked"], value: expect.closeTo(0.26, 1) },
  { kind: "teleport", time: 6, vehicles: ["rammer"] },
  { kind: "collision", time: 6, vehicles: ["rammer", "parked"], value: 10.5 },
];
const byKind = (list) => list.toSorted((a, b) => b.kind.localeCompare(a.kind));

describe.each(SUMOS)("$name", (sumo) => {
  test.skipIf(sumo.missing)("a collision is one event, live and saved, and so is its teleport", async () => {
    const inCase = copyOfCase(sumo.name);
    await roadstageOrFail(["convert", inCase("run.sumocfg"), inCase("run.mcap")], { env: sumo.env });
    const found = byKind(await events([inCase("run.mcap")]));
    expect(found).toMatchObject(RAMMING);
    expect(found[1].text).toBe("collision with vehicle 'parked'");
    expect(found[2].position[0]).toBeGreaterThanOrEqual(55);
    expect(found[2].position[0]).toBeLessThanOrEqual(60);
  });
});

describe.skipIf(SYSTEM_SUMO.missing)("SUMO's logs", () => {
  test("the collision and SSM files add to a log, and repeat nothing", async () => {
    const inCase = copyOfCase("files");
    const outputs = ["--collision-output", inCase("c.xml"), "--collision.action", "warn"];
    await writeFcdWith(SYSTEM_SUMO, inCase("run.sumocfg"), inCase("fcd.xml"), ...outputs);
    expect(await events([inCase("fcd.xml"), inCase("c.xml"), inCase("ssm.xml")])).toMatchObject([
      { ...RAMMING[0], value: 0.26 },
      {
        ...RAMMING[2],
        position: [
          expect.closeTo(Number(/ pos="(.+?)"/.exec(readFileSync(inCase("c.xml"), "utf8"))[1])),
          expect.closeTo(-4.8),
          0,
        ],
      },
    ]);
  });

  test("a faulty row is named, and the others are read", async () => {
    const path = join(folder, "faulty.xml");
    writeFileSync(
      path,
      '<collisions>\n<collision time="soon" collider="a" victim="b"/>\n<collision time="2" collider="a" victim="c"/>\n</collisions>',
    );
    const { stdout, stderr } = await roadstageOrFail(["events", path]);
    expect(jsonLines(stdout)).toMatchObject([{ kind: "collision", time: 2, vehicles: ["a", "c"] }]);
    expect(stderr).toMatch(/faulty\.xml.*line 2.*time/);
  });

  test("across a junction, following TTC goes by the lanes' own lengths, as the SSM device's does", async () => {
    const at = (file) => join(folder, `bend.${file}`);
    const { env, program } = SYSTEM_SUMO;
    writeFileSync(
      at("nod.xml"),
      '<nodes><node id="A" x="0" y="0"/><node id="B" x="100" y="0"/><node id="C" x="150" y="30"/></nodes>',
    );
    writeFileSync(
      at("edg.xml"),
      '<edges><edge id="AB" from="A" to="B" length="130"/><edge id="BC" from="B" to="C" length="80"/></edges>',
    );
    const ahead =
      '<trip id="ahead" depart="0" from="BC" to="BC" departPos="4"><stop lane="BC_0" endPos="4" duration="30"/></trip>';
    writeFileSync(at("rou.xml"), `<routes>${ahead}<trip id="behind" depart="0" from="AB" to="BC"/></routes>`);
    await runOrFail("netconvert", ["-n", at("nod.xml"), "-e", at("edg.xml"), "-o", at("net.xml")], { env });
    const files = [
      "-n",
      at("net.xml"),
      "-r",
      at("rou.xml"),
      "--fcd-output",
      at("xml"),
      "--device.ssm.file",
      at("ssm.xml"),
    ];
    await runOrFail(program, [...files, "--device.ssm.probability", 1, "--precision", 4], { env });
    const [, value] = /<minTTC [^>]*type="2" value="(.+?)"/.exec(readFileSync(at("ssm.xml"), "utf8"));
    expect(await events([at("xml"), "--kinds", "ttc"])).toMatchObject([
      { vehicles: ["behind", "ahead"], value: expect.closeTo(Number(value), 2) },
    ]);
  });

  test("at a signalled cross under a flat bridge, following TTC is the SSM device's, and nothing collides", async () => {
    const at = (file) => join(folder, file);
    const nodes = { W: [-150, 0], E: [150, 0], S: [0, -150], N: [0, 150], P: [-80, -100], Q: [-80, 100] };
    const edges = ["WC", "CE", "EC", "CW", "SC", "CN", "PQ"];
    const rows = Object.entries(nodes).map(([id, [x, y]]) => `<node id="${id}" x="${x}" y="${y}"/>`);
    writeFileSync(at("x.nod.xml"), `<nodes><node id="C" x="0" y="0" type="traffic_light"/>${rows.join("")}</nodes>`);
    writeFileSync(
      at("x.edg.xml"),
      `<edges>${edges.map((id) => `<edge id="${id}" from="${id[0]}" to="${id[1]}"/>`).join("")}</edges>`,
    );
    const flows = ["WC CE", "EC CW", "WC CN", "SC CN", "PQ PQ"].map((way, number) => {
      const [from, to] = way.split(" ");
      return `<flow id="f${number}" from="${from}" to="${to}" end="150" period="${7 + 2 * number}" departSpeed="max"/>`;
    });
    writeFileSync(at("x.rou.xml"), `<routes>${flows.join("")}</routes>`);
    const { env, program } = SYSTEM_SUMO;
    await runOrFail("netconvert", ["-n", at("x.nod.xml"), "-e", at("x.edg.xml"), "-o", at("x.net.xml")], { env });
    const device = [
      "--device.ssm.probability",
      1,
      "--device.ssm.measures",
      "TTC",
      "--device.ssm.file",
      at("x.ssm.xml"),
    ];
    const files = ["-n", at("x.net.xml"), "-r", at("x.rou.xml"), "--fcd-output", at("x.xml")];
    await runOrFail(program, [...files, ...device, "--step-length", 0.5, "--precision", 4], { env });
    const found = await events([at("x.xml")]);
    const expected = parseXml(readFileSync(at("x.ssm.xml"))).children.flatMap(
      ({ attributes: { ego, foe }, children: [least] }) =>
        least.attributes.type === "2" && least.attributes.value < 2.9
          ? { pair: `${ego},${foe}`, value: Number(least.attributes.value) }
          : [],
    );
    const leastOf = (pair) =>
      Math.min(
        ...found.filter(({ kind, vehicles }) => kind === "ttc" && vehicles.join() === pair).map(({ value }) => value),
      );
    expect(expected.length).toBeGreaterThan(20);
    expect(expected.filter(({ pair, value }) => !(Math.abs(leastOf(pair) - value) < 0.05))).toEqual([]);
    expect(found.filter(({ kind }) => kind === "collision")).toEqual([]);
    const onBridge = found.filter(({ vehicles }) => vehicles.some((name) => name.startsWith("f4.")));
    expect([...new Set(onBridge.map(({ kind }) => kind))]).toEqual(["overlap"]);
  });
});
