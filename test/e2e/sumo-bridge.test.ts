import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, test } from "vitest";
import {
  dump,
  freePort,
  info,
  jsonLines,
  mosquittoPub,
  roadstage,
  roadstageOrFail,
  runOrFail,
  start,
  startMosquitto,
  startRecorder,
  startRoadstage,
  startViewer,
  until,
} from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";
import { copyHill, expectAtFcdPoses, fcdRows, HILL_SIZES, SUMOS, writeFcd, writeFcdWith } from "../support/sumo.js";

const folder = temporaryFolder();
const config = copyHill(folder);
let count = 0;
const fresh = (extension) => join(folder, `${count++}.${extension}`);

/** Records what a bridge publishes, through the recorder's embedded broker unless another is given. */
async function recordBridge(bridgeArguments, mqtt, env) {
  const broker = mqtt ? ["--mqtt", mqtt] : ["--broker-port", await freePort()];
  const path = fresh("mcap");
  const recorder = await startRecorder(path, ["--until-end", ...broker]);
  await roadstageOrFail(["bridge", "sumo", ...broker, "--speed", "max", ...bridgeArguments], { env });
  expect((await recorder.ended).status).toBe(0);
  return path;
}

describe.skipIf(lacks("sumo", "mosquitto", "mosquitto_pub", "mosquitto_sub"))("bridge sumo", () => {
  let rows;
  beforeAll(async () => {
    rows = fcdRows(await writeFcd(config, fresh("xml")));
  });

  it("has a scenario that climbs and descends at all four headings", () => {
    const sloped = new Set(
      rows.filter(({ slope }) => Math.abs(slope) > 4).map(({ angle, slope }) => `${angle} ${Math.sign(slope)}`),
    );
    for (const angle of [0, 90, 180, 270])
      expect([...sloped]).toEqual(expect.arrayContaining([`${angle} 1`, `${angle} -1`]));
  });

  it.each([
    ["the embedded broker", false, []],
    ["Mosquitto", true, []],
    ["Mosquitto, as JSON", true, ["--json"]],
  ])("gives SUMO's own pose for everyone in every step, through %s", async (_name, external, flags) => {
    const updates = await dump(await recordBridge([config, ...flags], external && (await startMosquitto(folder)).mqtt));
    expectAtFcdPoses(updates, rows);
    for (const { type, boundingBox } of updates) expect(boundingBox).toEqual(HILL_SIZES[type]);
    const first = (name) => updates.find((update) => update.name === name);
    expect(first("west")).toMatchObject({
      color: "#ff0000",
      definition: "VW_Golf_150PS",
      matchedBy: "type",
      controller: "sumo",
    });
    expect(first("north").color).toBe("#0000ff");
    expect(first("person:north")).toMatchObject({ class: "pedestrian", asset: "pedestrian" });
  });

  it("obeys pause, step, keyframe and speed, and a late recorder gets the road and every vehicle", async () => {
    const { port, mqtt } = await startMosquitto(folder);
    const listener = start("mosquitto_sub", [
      "-p",
      port,
      "-v",
      "-t",
      "roadstage/sumo/updates",
      "-t",
      "roadstage/sumo/status",
    ]);
    const bridge = startRoadstage(["bridge", "sumo", config, "--mqtt", mqtt, "--json", "--speed", 4]);
    const times = () => [...listener.stdout.matchAll(/updates \{.*?"time":([\d.]+)/g)].map((match) => Number(match[1]));
    const command = (control) => mosquittoPub(port, "roadstage/sumo/control", control);
    const statuses = () => listener.stdout.match(/\/status /g).length;
    /** Until the bridge has told its new state. Every frame that it let out before is here by then. */
    const change = async (control) => {
      const before = statuses();
      await command(control);
      await until(() => statuses() > before);
    };
    await until(() => times().at(-1) >= 7);
    await command({ command: "pause" });
    await listener.says(/"paused"/);
    // From here on, a bridge that did not stand still would be at the end at once.
    await change({ command: "speed", factor: "max" });
    const [paused, heard] = [times().at(-1), times().length];
    await command({ command: "step" });
    await until(() => times().at(-1) > paused);

    const path = fresh("mcap");
    const before = times().length;
    const recorder = await startRecorder(path, ["--mqtt", mqtt]);
    await until(async () => times().length > before && (await info(path)).frames > 0);
    expect(new Set(times().slice(heard))).toEqual(new Set([paused + 1]));
    await recorder.stop();
    expectAtFcdPoses(
      await dump(path),
      rows.filter(({ time }) => time === paused + 1),
    );
    expect(readFileSync(path).includes("application/vnd.roadstage.road")).toBe(true);

    // At these speeds the next step is minutes away, so only the last command can bring the end.
    await change({ command: "speed", factor: 0.002 });
    await change({ command: "resume" });
    await change({ command: "speed", factor: 0.001 });
    expect(times().at(-1)).toBe(paused + 1);
    await command({ command: "speed", factor: "max" });
    expect((await bridge.ended).status).toBe(0);
    await listener.says(/"ended"/);
    expect(times().at(-1)).toBe(69);
  });

  it("says how to install SUMO, or gives SUMO's own error", async () => {
    const { mqtt } = await startMosquitto(folder);
    const missing = await roadstage(["bridge", "sumo", config, "--mqtt", mqtt], { env: { PATH: "", SUMO_HOME: "" } });
    expect(missing).toMatchObject({ status: 1, stderr: expect.stringMatching(/SUMO was not found.*sumo\.dlr\.de/) });
    const broken = fresh("sumocfg");
    writeFileSync(broken, readFileSync(config, "utf8").replace("hill.rou.xml", "gone.rou.xml"));
    const refused = await roadstage(["bridge", "sumo", broken, "--mqtt", mqtt]);
    expect(refused).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Error: .*gone\.rou\.xml.* not accessible/),
    });
  });

  it.each(["SIGINT", "SIGKILL"])(
    "keeps the user's outputs when a .sumocfg is opened, and ends SUMO on %s",
    async (signal) => {
      const own = join(folder, signal);
      const ownConfig = copyHill(own);
      writeFileSync(ownConfig, readFileSync(config, "utf8").replace("<end ", '<fcd-output value="mine.xml"/><end '));
      writeFileSync(join(own, "mine.xml"), "my results");
      const viewer = await startViewer([ownConfig], { env: { TMPDIR: own } });
      await start("mosquitto_sub", ["-p", viewer.port, "-t", "roadstage/sumo/updates", "-C", 1, "-F", "%l"]).ended;
      const { pid } = viewer.child;
      const children =
        process.platform === "linux"
          ? readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean)
          : [];
      if (process.platform === "linux") expect(children).toHaveLength(1);
      expect((await viewer.stop(signal)).status).toBe(signal === "SIGINT" ? 0 : signal);
      await until(() =>
        children.every(
          (child) => !existsSync(`/proc/${child}`) || readFileSync(`/proc/${child}/stat`, "utf8").includes(") Z "),
        ),
      );
      expect(readFileSync(join(own, "mine.xml"), "utf8")).toBe("my results");
      const outputs = readdirSync(own).find((name) => name.startsWith("roadstage-outputs-"));
      expect(readFileSync(join(own, outputs, "mine.xml"), "utf8")).toContain("by Eclipse SUMO");
    },
  );
});

describe.each(SUMOS)("bridge sumo with $name", (sumo) => {
  const it = test.skipIf(sumo.missing);

  it("gives SUMO's own pose for everyone in every step", async () => {
    const updates = await dump(await recordBridge([config], undefined, sumo.env));
    expectAtFcdPoses(updates, fcdRows(await writeFcdWith(sumo, config, fresh("xml"))));
  });

  it("gives the town's poses, lights and signal states as SUMO logs them", async () => {
    const [fcd, states, additional] = [fresh("xml"), fresh("xml"), fresh("xml")];
    writeFileSync(additional, `<additional><timedEvent type="SaveTLSStates" dest="${states}"/></additional>`);
    const town = join(ROOT, "scenarios", "sumo-town");
    const logging = [
      "--fcd-output",
      fcd,
      "--fcd-output.signals",
      "--precision",
      4,
      "-a",
      `${town}/town.stops.xml,${additional}`,
    ];
    const recording = await recordBridge(
      [join(town, "town.sumocfg"), "--end", 45, "--", ...logging],
      undefined,
      sumo.env,
    );
    const updates = await dump(recording);
    expectAtFcdPoses(updates, fcdRows(fcd));
    const bits = [...readFileSync(fcd, "utf8").matchAll(/signals="(\d+)"/g)].map((match) => Number(match[1]));
    for (const [light, bit] of [
      ["right", 1],
      ["left", 2],
      ["brake", 8],
    ]) {
      const lit = bits.filter((signals) => signals & bit).length;
      expect(lit).toBeGreaterThan(0);
      expect(updates.filter(({ lights }) => lights?.includes(light))).toHaveLength(lit);
    }
    const jsonl = fresh("jsonl");
    await roadstageOrFail(["convert", recording, jsonl]);
    const ours = jsonLines(readFileSync(jsonl, "utf8")).flatMap(({ time, signals }) =>
      Object.entries(signals).map(([id, state]) => `${time} ${id} ${state}`),
    );
    const logged = [...readFileSync(states, "utf8").matchAll(/time="([\d.]+)" id="(.+?)".* state="(\w+)"/g)];
    expect(ours.sort()).toEqual(logged.map(([, time, id, state]) => `${Number(time)} ${id} ${state}`).sort());
  });

  /** A folder with the hill, whose configuration writes an `out.xml`, and with the subfolders `a` and `b`. */
  function outputsCase() {
    const cwd = fresh("case");
    writeFileSync(copyHill(cwd), readFileSync(config, "utf8").replace("<end ", '<summary value="out.xml"/><end '));
    for (const name of ["a", "b"]) mkdirSync(join(cwd, name));
    return { cwd, env: { ...sumo.env, TMPDIR: cwd } };
  }
  const filesIn = ({ cwd }) =>
    ["a", "b"].flatMap((name) =>
      readdirSync(join(cwd, name)).map((file) => [
        `${name}/${file}`,
        // The header holds the date and the options.
        file.startsWith("state") || readFileSync(join(cwd, name, file), "utf8").replace(/<!--[\s\S]*?-->/, ""),
      ]),
    );

  it("writes outputs of one name to their own folders, as SUMO alone does", async () => {
    const outputs = [
      ...["--fcd-output", "a/out.xml", "--tripinfo-output=b/out.xml", "--vehroute-output", "NUL"],
      ...["--save-state.times", 5, "--save-state.prefix", "b/state"],
      ...(sumo === SUMOS[0] ? [] : ["--output-suffix", ".1"]),
    ];
    const [alone, ours] = [outputsCase(), outputsCase()];
    await runOrFail(sumo.program, ["-c", "hill.sumocfg", ...outputs], alone);
    await roadstageOrFail(["dump", "hill.sumocfg", "--", ...outputs], ours);
    expect(filesIn(alone)).toHaveLength(3);
    expect(filesIn(ours)).toEqual(filesIn(alone));
  });

  it("refuses an output whose folder does not exist, before the run", async () => {
    expect(await roadstage(["dump", "hill.sumocfg", "--", "--fcd-output", "c/out.xml"], outputsCase())).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/c\/out\.xml: .*folder does not exist/),
    });
  });

  it("refuses a second client that cannot know the port", async () => {
    expect(await roadstage(["dump", config, "--", "--num-clients", 2], { env: sumo.env })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/--remote-port.*bridge sumo --traci/),
    });
  });

  test.skipIf(sumo.missing || lacks("python3"))("lets a script connect at the user's --remote-port", async () => {
    const port = await freePort();
    const script = `import traci\ntraci.init(${port})\ntraci.setOrder(1)\ntraci.simulationStep(20)\ntraci.close()`;
    const [{ stdout }] = await Promise.all([
      roadstageOrFail(["dump", config, "--", "--num-clients=2", "--remote-port", port], { env: sumo.env }),
      runOrFail("python3", ["-c", script], { env: { PYTHONPATH: sumo.tools } }),
    ]);
    expectAtFcdPoses(jsonLines(stdout), fcdRows(await writeFcdWith(sumo, config, fresh("xml"), "--end", 20)));
  });

  it("ends by Ctrl-C while its SUMO waits for a second client", async () => {
    const broker = ["--broker-port", await freePort()];
    await startRecorder(fresh("mcap"), broker);
    const sumoArguments = ["--num-clients", 2, "--remote-port", await freePort()];
    const bridge = startRoadstage(["bridge", "sumo", config, ...broker, "--", ...sumoArguments], { env: sumo.env });
    await until(() => bridge.stderr.includes("SUMO starts once"));
    expect(await bridge.stop()).toMatchObject({ status: 0 });
  });

  it("warns of a mesoscopic run's positions, and of no other's", async () => {
    const warningsOf = async (...sumoArguments) =>
      (await roadstageOrFail(["dump", config, "--at", 3, "--", ...sumoArguments], { env: sumo.env })).stderr;
    expect(await warningsOf("--mesosim")).toContain("mesoscopic");
    expect(await warningsOf()).not.toContain("mesoscopic");
  });
});
