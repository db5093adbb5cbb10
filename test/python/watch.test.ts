import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { fcdAttributes } from "../players/sumo/support.js";
import { fixturePath } from "../support/host.js";
import { dump, freePort, roadstageOrFail, run, runOrFail, startRecorder } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";
import { copyHill, expectAtFcdPoses, fcdRows } from "../support/sumo.js";
import { itemsOf, LIBRARIES, script } from "./support.js";

const folder = temporaryFolder();
const config = copyHill(join(folder, "hill"));

const framesIn = (items) => items.flatMap((item) => (item.kind === "frame" ? [item.frame] : []));

/** Records what `work` publishes. It is given the broker's address. */
async function recorded(work) {
  const [port, path] = [await freePort(), join(mkdtempSync(join(folder, "run-")), "run.mcap")];
  const recorder = await startRecorder(path, ["--broker-port", port, "--until-end"]);
  const result = await work(`mqtt://127.0.0.1:${port}`);
  expect(result.stderr).not.toMatch(/roadstage|Traceback/);
  expect((await recorder.ended).stderr).not.toContain("warning");
  return { path, result };
}

describe.each(LIBRARIES)("watch on $name", ({ module, sumo, python, env, missing }) => {
  it.skipIf(missing)("changes nothing over three episodes, and records their FCD", async () => {
    const [alone, watched] = ["alone-", "watched-"].map((name) => mkdtempSync(join(folder, name)));
    const play = (cwd, ...more) => run(python, [script("episodes.py"), module, config, ".", ...more], { env, cwd });
    const [expected, { path, result }] = await Promise.all([play(alone), recorded((mqtt) => play(watched, mqtt))]);

    // Whether traci's first attempt to connect comes too early is chance.
    const seen = ({ status, stdout, stderr }) => [status, stdout.replace(/^( Retrying|Could not).*\n/gm, ""), stderr];
    expect(seen(result)).toEqual(seen(expected));
    expect([expected.status, expected.stdout]).toEqual([7, expect.stringContaining("3 ('left',)")]);
    // The header has the date and TraCI's port.
    const written = (place, name) => readFileSync(join(place, name), "utf8").replace(/<!--.*?-->/s, "");
    for (const name of ["trace.txt", ...[1, 2, 3].flatMap((number) => [`fcd${number}.xml`, `trips${number}.xml`])])
      expect(written(watched, name), name).toBe(written(alone, name));

    const [updates, items] = await Promise.all([dump(path), itemsOf(path)]);
    for (const number of [1, 2, 3]) {
      const fcd = join(alone, `fcd${number}.xml`);
      const isOfEpisode = ({ runLabel }) => runLabel === `episode ${number}`;
      const own = updates.filter(isOfEpisode);
      // The second leaps by 4 s in steps of 0.5 s, and is seen at the last step of each leap.
      expectAtFcdPoses(
        own,
        fcdRows(fcd).filter(({ time }) => number !== 2 || time % 4 === 3.5),
      );
      const rows = fcdAttributes(fcd);
      for (const { time, name, speed, acceleration, lights = [], attributes } of own) {
        const row = rows.get(`${time} ${name}`);
        expect(speed).toBeCloseTo(+row.speed, 2);
        // TraCI tells no lane of a parked vehicle.
        if (name !== "parks") expect(attributes.pos).toBeCloseTo(+row.pos, 3);
        if (name.startsWith("person:") || name === "parks") continue;
        expect([attributes.lane, acceleration]).toEqual([row.lane, expect.closeTo(+row.acceleration, 2)]);
        expect(["right", "left", "brake"].map((light) => lights.includes(light))).toEqual(
          [1, 2, 8].map((bit) => (row.signals & bit) > 0),
        );
      }
      const notes = framesIn(items)
        .filter(isOfEpisode)
        .flatMap(({ time, events = [] }) => events.map((event) => ({ time, ...event })));
      expect(notes).toEqual([
        { kind: "note", time: number === 2 ? 39.5 : 39, text: `end of </b>${number}`, value: number },
      ]);
    }

    // What the script does at 4 s on SUMO's clock shows in the next step, which FCD calls 4 s.
    const at = (time) => framesIn(items).find((frame) => frame.time === time);
    expect(at(4).shapes).toMatchObject({
      zone: { kind: "polygon", color: "#0000ff80" },
      "poi:zone": { kind: "circle", points: [[3, 4]], color: "#ff0000" },
      west_hl0: { kind: "polygon", color: "#00ff00" },
      "values at the centre": { kind: "label", text: "reward 0.5" },
    });
    expect(at(8).shapes.zone).toBeNull();
    expect(updates.find(({ name, time }) => name === "lorry" && time === 4)).toMatchObject({
      color: "#010203",
      attributes: { clock: 4, isLate: false },
    });
    const [, firstState] = /<phase [^>]*state="(\w+)"/.exec(readFileSync(fixturePath("hill", "hill.net.xml"), "utf8"));
    expect(Object.values(at(0).signals)).toEqual([firstState]);
    expect(items.filter(({ kind }) => kind === "road")).toHaveLength(1);
  });

  it.skipIf(missing)(
    "describes every class and shape, and tells collisions and teleports, as the bridge does",
    async () => {
      const classes =
        `passenger private emergency authority army vip pedestrian hov taxi bus coach delivery truck trailer
      motorcycle moped bicycle evehicle tram rail_urban rail rail_electric rail_fast ship custom1`.split(/\s+/);
      if (sumo.name.includes("newest"))
        classes.push("wheelchair", "scooter", "subway", "drone", "aircraft", "cable_car");
      const shapes = ["passenger/van", "bus/flexible", "truck/semitrailer", "rail/cargo", "delivery", "firebrigade"];
      const types = [
        ...classes.map((name) => `vClass="${name}">`),
        ...shapes.map((name) => `guiShape="${name}" color="0,9,0">`),
        'vClass="tram"><param key="carriageLength" value="7"/><param key="carriageGap" value="0"/>',
      ];
      const place = mkdtempSync(join(folder, "types-"));
      const edges =
        '<edge id="e" from="a" to="b" numLanes="2" speed="20"><lane index="0" speed="0.01" changeLeft="emergency"/></edge>';
      writeFileSync(join(place, "e.xml"), `<edges>${edges}</edges>`);
      writeFileSync(join(place, "n.xml"), '<nodes><node id="a" x="0" y="0"/><node id="b" x="9000" y="0"/></nodes>');
      await runOrFail("netconvert", "-X never -n n.xml -e e.xml -o net.xml".split(" "), { env, cwd: place });
      // An id of over 255 bytes has TraCI's long form of answers.
      const vehicle = (at) =>
        `<vehicle id="v${at}${"_".repeat(at === 3 ? 300 : 0)}" type="t${at}" route="r" depart="${at >> 4}" departLane="1" departPos="${8500 - 210 * at}" departSpeed="0" insertionChecks="none"/>`;
      const rest = `<vehicle id="stands" route="r" depart="0" departPos="40"/>
      <vehicle id="hit" route="r" depart="0" departLane="1" departPos="30" departSpeed="0"/>
      <vehicle id="hits" route="r" depart="0" departLane="1" departPos="22" departSpeed="15" insertionChecks="none"/>`;
      const routes = types.map((type, at) => `<vType id="t${at}" ${type}</vType>${vehicle(at)}`).join("\n");
      writeFileSync(join(place, "r.xml"), `<routes><route id="r" edges="e"/>${rest}${routes}</routes>`);
      writeFileSync(join(place, "a.xml"), '<additional><poi id="mast" x="1" y="2"/></additional>');
      const options = {
        n: "net.xml",
        r: "r.xml",
        a: "a.xml",
        end: 9,
        "time-to-teleport": 3,
        "xml-validation": "never",
      };
      const elements = Object.entries(options).map(([name, value]) => `<${name} value="${value}"/>`);
      const sumocfg = join(place, "run.sumocfg");
      writeFileSync(sumocfg, `<configuration>${elements.join("")}<no-warnings value="true"/></configuration>`);

      const code = `import sys, roadstage, ${module} as sumo
sumo.start(["sumo", "-c", "run.sumocfg"])
roadstage.watch(sumo, mqtt=sys.argv[1])
for _ in range(9): sumo.simulationStep()
sumo.close()`;
      const [watched, bridged] = await Promise.all([
        recorded((mqtt) => runOrFail(python, ["-c", code, mqtt], { env, cwd: place })),
        recorded((mqtt) => roadstageOrFail(["bridge", "sumo", sumocfg, "--speed", "max", "--mqtt", mqtt], { env })),
      ]);
      const [ours, theirs] = [await itemsOf(watched.path), await itemsOf(bridged.path)];
      const told = (items) =>
        framesIn(items).map(({ time, count, names, descriptions, flags, events, shapes }) => ({
          ...{ time, events, shapes },
          vehicles: Object.fromEntries(names.slice(0, count).map((name, at) => [name, [descriptions[at], flags[at]]])),
        }));
      expect(told(ours)).toEqual(told(theirs));
      expect(framesIn(ours)[2].count).toBeGreaterThan(types.length);
      expect(told(ours).flatMap(({ events = [] }) => events.map(({ kind }) => kind))).toEqual(
        expect.arrayContaining(["collision", "teleport"]),
      );
      const scenery = (items) =>
        items.filter(({ kind }) => kind === "scenery").map((item) => String(gunzipSync(item.bytes)));
      expect(scenery(ours)).toEqual([expect.stringContaining("mast")]);
    },
  );
});
