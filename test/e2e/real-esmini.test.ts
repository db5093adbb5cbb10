import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { Distribution } from "../../src/formats/open-scenario/distribution.js";
import { findEsmini } from "../../src/players/esmini/launch.js";
import { CASES, EXPRESSIONS, MIXED_DISTRIBUTION } from "../formats/esmini/support.js";
import {
  dump,
  freePort,
  info,
  mosquittoPub,
  roadstage,
  roadstageOrFail,
  run,
  runOrFail,
  start,
  startRecorder,
  startRoadstage,
  until,
} from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const esmini = (...words) =>
  runOrFail(findEsmini(undefined), ["--headless", "--disable_log", "--fixed_timestep", 0.05, ...words], {
    cwd: folder,
  });
const declare = (values) =>
  values
    .map(
      ([name, value]) =>
        `<ParameterDeclaration name="${name}" parameterType="string" value="${value.replaceAll("<", "&lt;")}"/>`,
    )
    .join("");

/** esmini has no package, so these run only where ESMINI_HOME names it. */
describe.skipIf(!process.env.ESMINI_HOME || lacks("mosquitto_pub", "mosquitto_sub"))("with real esmini", () => {
  test("a pause, a step and a change of speed leave the run as esmini alone makes it", async () => {
    const scenario = join(CASES, "pause", "case.xosc");
    await esmini("--osc", scenario, "--seed", 1, "--record", "alone.dat");
    const alone = await dump(join(folder, "alone.dat"));
    const runs = [];
    for (const pauses of [true, false]) {
      const [port, out] = [await freePort(), join(folder, `${pauses}.mcap`)];
      const recorder = await startRecorder(out, ["--until-end", "--broker-port", port]);
      const heard = start("mosquitto_sub", [
        "-p",
        port,
        "-t",
        "roadstage/esmini/updates",
        "-t",
        "roadstage/esmini/status",
      ]);
      const times = () => [...heard.stdout.matchAll(/"time":([\d.]+)/g)].map((match) => Number(match[1]));
      const command = (control) => mosquittoPub(port, "roadstage/esmini/control", control);
      const bridge = startRoadstage([
        "bridge",
        "esmini",
        scenario,
        "--broker-port",
        port,
        "--json",
        "--speed",
        pauses ? 1 : "max",
        "--",
        "--seed",
        1,
      ]);
      if (pauses) {
        await until(() => times().at(-1) >= 3.1);
        await command({ command: "pause" });
        await heard.says(/"paused"/);
        const pausedAt = times().at(-1);
        // This waits for nothing: it is the long pause that must change no result.
        await sleep(3000);
        await command({ command: "step" });
        await until(() => times().at(-1) > pausedAt);
        expect(times().at(-1)).toBeCloseTo(pausedAt + 0.05, 6);
        await command({ command: "speed", factor: 8 });
        await command({ command: "resume" });
      }
      expect(await bridge.ended).toMatchObject({ status: 0, stderr: "" });
      await recorder.ended;
      const watched = await dump(out);
      runs.push(watched);
      // A recording keeps millimetres.
      const near = (value) => expect.toSatisfy((ours) => Math.abs(ours - value) < 0.001);
      expect(watched).toMatchObject(
        alone.map(({ name, time, position: { x, y } }) => ({ name, time, position: { x: near(x), y: near(y) } })),
      );
      // Ego brakes from 10 m/s at 5 m/s², which takes 10 m, once the gap is under 15 m. One step is 0.5 m.
      const [ego, target] = watched.slice(-2);
      expect(Math.abs(target.position.x - ego.position.x - 4.5 - 5)).toBeLessThanOrEqual(0.5);
    }
    expect(runs[0]).toEqual(runs[1]);
  });

  test("it works out expressions as we expect", async () => {
    cpSync(join(CASES, "expression"), folder, { recursive: true });
    const declared = declare(EXPRESSIONS.map(([expression], at) => [`X${at}`, `\${${expression}}`]));
    const xml = readFileSync(join(folder, "case.xosc"), "utf8");
    writeFileSync(
      join(folder, "x.xosc"),
      xml.replace("</ParameterDeclarations>", (end) => declared + end),
    );
    const { stdout } = await esmini("--osc", "x.xosc");
    expect(EXPRESSIONS.map((_, at) => new RegExp(` X${at} = (.*)`).exec(stdout)[1])).toEqual(
      EXPRESSIONS.map(([, value]) => value),
    );
  });

  test("it takes a distribution's variants in our order, and we run them all", async () => {
    cpSync(join(CASES, "variants"), folder, { recursive: true });
    const change = (name, from, to) =>
      writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
    change(
      "case.xosc",
      "</ParameterDeclarations>",
      `${declare([
        ["Speed", "1"],
        ["Same", "x"],
      ])}$&`,
    );
    change("case.xosc", '<AbsoluteTargetSpeed value="10"', '<AbsoluteTargetSpeed value="$$Speed"');
    change("dist.xosc", /<Deterministic>.*<\/Deterministic>/, MIXED_DISTRIBUTION);
    const path = join(folder, "dist.xosc");
    const { stdout } = await esmini("--osc", path);
    const told = [...stdout.matchAll(/ Kind: (\w+)[\s\S]*? Speed: ([\d.]+)/g)].map(([, kind, speed]) => [
      kind,
      Number(speed),
    ]);
    expect(told).toHaveLength((await Distribution.read(path)).count);
    const last = (await dump(path)).filter(({ time }) => time === 3);
    expect(told.map((_, at) => [last[2 * at + 1].type, last[2 * at].speed, last[2 * at].runLabel])).toEqual(
      told.map(([kind, speed], at) => [kind, speed, `${at + 1} of 6: Kind = ${kind}, Speed = ${speed}`]),
    );
  });

  test("Ctrl-C keeps the steps that a slow esmini still has in its buffer", async () => {
    const cwd = join(folder, "slow");
    cpSync(join(CASES, "endless"), cwd, { recursive: true });
    // In lockstep with a driver that never answers, each step waits for a timeout.
    const properties = Object.entries({ port: await freePort(), execMode: "synchronous" })
      .map(([name, value]) => `<Property name="${name}" value="${value}"/>`)
      .join("");
    const controller = `<ObjectController><Controller name="UDPDriverController"><Properties>${properties}</Properties></Controller></ObjectController>`;
    const activation =
      '<PrivateAction><ControllerAction><ActivateControllerAction longitudinal="true" lateral="true"/></ControllerAction></PrivateAction>';
    const xml = readFileSync(join(cwd, "endless.xosc"), "utf8");
    writeFileSync(
      join(cwd, "slow.xosc"),
      xml.replace("</ScenarioObject>", `${controller}$&`).replace("</Private>", `${activation}$&`),
    );
    const log = join(cwd, "log.csv");
    const loggedTimes = () =>
      [...readFileSync(log, "utf8").matchAll(/^\d+, *([\d.]+),/gm)].map(([, time]) => Number(time));
    const converting = startRoadstage(
      ["convert", "slow.xosc", "out.mcap", "--", "--fixed_timestep", 0.05, "--csv_logger", log],
      { cwd },
    );
    await until(() => existsSync(log) && loggedTimes().length >= 4);
    expect(await converting.stop()).toMatchObject({ status: 0 });
    expect((await dump(join(cwd, "out.mcap"))).map(({ time }) => time)).toEqual(loggedTimes());
  });

  test("a bad argument is named, and not the errors that esmini recovered from", async () => {
    const cwd = join(folder, "bad-argument");
    cpSync(join(CASES, "endless"), cwd, { recursive: true });
    const road = join(cwd, "road.xodr");
    const object = '<objects><object id="1" s="5" t="9" type="unheard-of"/></objects>';
    writeFileSync(road, readFileSync(road, "utf8").replace("</road>", `${object}$&`));
    const alone = await run(findEsmini(undefined), ["--osc", "endless.xosc", "--headless", "--bogus"], { cwd });
    expect(alone.stdout).toMatch(/\[error\].*unheard-of[\s\S]*Unrecognized arguments:\s+--bogus/);
    expect(await roadstage(["dump", "endless.xosc", "--", "--bogus"], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/esmini stopped: Unrecognized arguments: --bogus\n$/),
    });
  });

  test("a scenario with no end stops when nothing moves, whatever another esmini sends", async () => {
    const scenario = join(CASES, "endless", "endless.xosc");
    start(findEsmini(undefined), ["--osc", scenario, "--headless", "--disable_log", "--osi_receiver_ip", "127.0.0.1"]);
    const out = join(folder, "endless.mcap");
    expect((await roadstageOrFail(["convert", scenario, out])).stderr).toContain("nothing moves");
    // At 0.5 m/s, from s = 10 m to the road's end at 300 m.
    const { end, frames } = await info(out);
    expect(end).toBeCloseTo(580, 0);
    expect(frames).toBe(Math.round(end / 0.05) + 1);
  });
});
