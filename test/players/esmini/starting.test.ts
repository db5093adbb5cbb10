import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { RecordedRun } from "../../../src/players/esmini/recorded-run.js";
import { EsminiPlayer } from "../../../src/players/index.js";
import { CASES, expectPoses, inFrames, SCENARIO, STAND_IN } from "../../formats/esmini/support.js";
import { dump, info, isRunning, roadstage, startRoadstage, until } from "../../support/processes.js";
import { temporaryFolder } from "../../support/programs.js";

const folder = temporaryFolder();
const XOSC = join(SCENARIO, "hill-bend.xosc");
const ENDLESS = join(CASES, "endless", "endless.xosc");
const REPORT = join(folder, "report.json");
const report = () => JSON.parse(readFileSync(REPORT, "utf8"));
const env = { ESMINI_HOME: STAND_IN, STAND_IN_REPORT: REPORT };

async function play(more = {}) {
  vi.stubEnv("STAND_IN_REPORT", REPORT);
  const [frames, notices] = [[], []];
  const player = await EsminiPlayer.open({
    ...{ controller: "esmini", scenario: XOSC, esmini: STAND_IN },
    onScenario: async () => undefined,
    notify: (text) => notices.push(text),
    ...more,
  });
  for await (const frame of player.frames()) frames.push(frame);
  return { frames, notices, player, words: report().words.join(" ") };
}

describe.skipIf(process.platform === "win32")("starting esmini, with a stand-in", () => {
  afterEach(() => vi.unstubAllEnvs());

  test("it gets a fixed step, and its recording gives its poses", async () => {
    const { frames, words, notices } = await play();
    expectPoses(inFrames(frames));
    expect(words).toContain("--fixed_timestep 0.05");
    expect(notices).toEqual([]);
  });

  test("the user's step is the only one, and their recording is written too", async () => {
    const own = join(folder, "mine");
    const { words } = await play({ esminiArguments: ["--record", own, "--fixed_timestep", "0.1"] });
    expect(words.match(/--fixed_timestep \S+|--record/g)).toEqual(["--fixed_timestep 0.1", "--record"]);
    expect(readFileSync(`${own}.dat`).equals(readFileSync(join(SCENARIO, "hill-bend.dat")))).toBe(true);
  });

  test.each([
    [
      '<Controller name="c"><Properties><Property name="esminiController" value="UDPDriverController"/></Properties></Controller>',
      [],
      true,
    ],
    ['<Controller name="ExternalController"/>', [], true],
    ['<Controller name="ExternalController"/>', ["--disable_controllers"], false],
    ['<Controller name="ACCController"/>', [], false],
    ["", ["--player_server"], true],
  ])("with %s and %j, it runs by the clock: %s", async (controller, esminiArguments, byTheClock) => {
    const scenario = join(folder, "controlled.xosc");
    const object = `<ObjectController>${controller}</ObjectController></ScenarioObject>`;
    writeFileSync(scenario, readFileSync(ENDLESS, "utf8").replace("</ScenarioObject>", object));
    const { words, player } = await play({ scenario, esminiArguments });
    expect([player.isRealTime, words.includes("--fixed_timestep")]).toEqual([byTheClock, !byTheClock]);
  });

  test("each variant runs in turn, with its own types and label", async () => {
    const scenario = join(CASES, "variants", "dist.xosc");
    const targetsOf = ({ frames }) =>
      frames.filter(({ time }) => time === 0).map((frame) => [frame.runLabel, frame.descriptions[1].type]);
    const both = [
      ["1 of 2: Kind = car_white", "car_white"],
      ["2 of 2: Kind = motorbike", "motorbike"],
    ];
    expect(targetsOf(await play({ scenario }))).toEqual(both);
    expect(targetsOf(await play({ scenario, esminiArguments: ["--param_permutation", "1"] }))).toEqual([both[1]]);
    await expect(play({ scenario, esminiArguments: ["--param_permutation", "2"] })).rejects.toThrow("from 0 to 1");
  });

  test("labels are saved with the run", async () => {
    for (const ending of ["mcap", "jsonl"]) {
      const out = join(folder, `variants.${ending}`);
      expect(await roadstage(["convert", join(CASES, "variants", "dist.xosc"), out], { env })).toMatchObject({
        status: 0,
        stderr: "",
      });
      expect((await info(out)).runLabels).toEqual(["1 of 2: Kind = car_white", "2 of 2: Kind = motorbike"]);
      expect((await dump(out)).at(-1)).toMatchObject({
        name: "Target",
        type: "motorbike",
        runLabel: "2 of 2: Kind = motorbike",
      });
    }
  });

  test("flat out, an endless scenario is stopped after an hour, or at --end, and esmini finishes", async () => {
    const endless = { scenario: ENDLESS, esminiArguments: ["--endless"], flatOut: true };
    const capped = await play(endless);
    expect([capped.frames.at(-1).time, report().finished]).toEqual([3600, true]);
    expect(capped.notices).toEqual([expect.stringContaining("--end")]);
    const { frames, notices } = await play({ ...endless, end: 4000 });
    expect([frames.at(-1).time, notices]).toEqual([4000, []]);
  });

  test("an endless standstill ends the run at its last change", async () => {
    const { frames, notices } = await play({ scenario: ENDLESS, esminiArguments: ["--still"] });
    expect(frames.at(-1).time).toBe(28);
    expect(notices).toEqual([expect.stringContaining("nothing moves after 28 s")]);
  });

  test("where the recording is a plain file, as on Windows, it is read whole, and stopped at its size limit", async () => {
    const bytesOf = async (...words) => {
      const run = await RecordedRun.start({
        ...{ program: STAND_IN, variantSuffix: "", asPipe: false, maxBytes: 5e6 },
        esminiArguments: ["--osc", XOSC, "--headless", ...words],
      });
      const chunks = [];
      for await (const chunk of (await run.source("esmini")).chunks()) chunks.push(chunk);
      await run.close();
      return { bytes: Buffer.concat(chunks), stopReason: run.stopReason };
    };
    const whole = await bytesOf();
    expect([whole.bytes.equals(readFileSync(join(SCENARIO, "hill-bend.dat"))), whole.stopReason]).toEqual([
      true,
      undefined,
    ]);
    expect((await bytesOf("--endless")).stopReason).toBe("size");
  });

  test("Ctrl-C makes `convert` keep what there is", async () => {
    const [out, own] = [join(folder, "stopped.mcap"), join(folder, "stopped.dat")];
    const converting = startRoadstage(["convert", ENDLESS, out, "--end", 1e9, "--", "--endless", "--record", own], {
      env,
    });
    await until(() => existsSync(own) && statSync(own).size > 220_000);
    expect(await converting.stop()).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("holds the run so far"),
    });
    const { warnings, ...kept } = await info(out);
    expect(kept).toMatchObject({ start: 0, end: expect.toSatisfy((end) => end > 28) });
    // The stand-in drives on beyond the road's end.
    expect(warnings.filter((text) => !text.includes("far from the road"))).toEqual([]);
    expect(report().finished).toBe(true);
  });

  test("it ends when we are killed, even while it writes nothing", async () => {
    writeFileSync(REPORT, "");
    const dumping = startRoadstage(["dump", XOSC, "--", "--still"], { env });
    await dumping.says(/"Ego"/);
    const { pid } = report();
    expect(isRunning(pid)).toBe(true);
    await dumping.stop("SIGKILL");
    await until(() => !isRunning(pid));
  });

  test("a failure is told in esmini's own words", async () => {
    await expect(play({ esminiArguments: ["--fail"] })).rejects.toThrow(
      /^esmini stopped: Failed to load the scenario$/,
    );
  });

  test("without esmini, the user reads where to get it", async () => {
    vi.stubEnv("PATH", "");
    vi.stubEnv("ESMINI_HOME", "");
    for (const esmini of [undefined, "no-such-folder"])
      await expect(play({ esmini })).rejects.toThrow("github.com/esmini/esmini");
  });
});

test("what follows -- is refused where no simulator is started, and a file there is still a file", async () => {
  const dat = join(SCENARIO, "hill-bend.dat");
  expect(await roadstage(["dump", dat, "--", "--seed", 1])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("(--seed 1) is for SUMO or esmini"),
  });
  expect(await dump("--at", 1, "--", dat)).toEqual(await dump("--at", 1, dat));
});
