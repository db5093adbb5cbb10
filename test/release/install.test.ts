import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { PNG } from "pngjs";
import { beforeAll, describe, expect, it } from "vitest";
import { pythonWith } from "../python/support.js";
import { codeIn } from "../support/manual.js";
import { dump, freePort, jsonLines, run, runOrFail, startRecorder, until } from "../support/processes.js";
import { lacks, programPath, ROOT, temporaryFolder } from "../support/programs.js";
import { copyHill, SYSTEM_SUMO } from "../support/sumo.js";

const folder = join(temporaryFolder(), "Büro von Zoë");
const [checkout, project] = [join(folder, "checkout"), join(folder, "my project")];
const installed = join(project, "node_modules", "roadstage");
const bin = join(project, "node_modules", ".bin");
const options = { cwd: project, env: { PATH: bin + delimiter + process.env.PATH } };
const roadstage = (line) => runOrFail(join(bin, "roadstage"), line.split(" "), options);

/** Each file's name and when it was last changed. */
const stateOf = (path) =>
  readdirSync(path, { recursive: true }).map((name) => `${name} ${statSync(join(path, name)).mtimeMs}`);

describe.skipIf(lacks("npm", "sumo", "chromium", "python3") || process.platform === "win32")(
  "the packed package, installed elsewhere",
  () => {
    let stateBefore;
    beforeAll(async () => {
      // Packing builds, and must not do so under the other tests' feet.
      mkdirSync(project, { recursive: true });
      for (const name of readdirSync(ROOT).filter((name) => !/^(node_modules|dist|out|test|\.git)$/.test(name)))
        cpSync(join(ROOT, name), join(checkout, name), { recursive: true });
      symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"));
      const { stdout } = await runOrFail("npm", ["pack", "--silent", "--pack-destination", folder], { cwd: checkout });
      writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
      await runOrFail("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", join(folder, stdout.trim())], {
        cwd: project,
      });
      stateBefore = stateOf(installed);
    }, 400_000);

    it("runs the SUMO town, replays the esmini sample, and takes a picture", async () => {
      await roadstage("example sumo-town");
      expect(
        jsonLines((await roadstage("dump sumo-town/town.sumocfg --at 3")).stdout).map(({ asset }) => asset),
      ).toContain("bus");
      expect(JSON.parse((await roadstage("info esmini-hill-bend --json")).stdout)).toMatchObject({
        frames: 281,
        updates: 2127,
        vehicles: 8,
      });
      await roadstage("screenshot esmini-hill-bend --at 12 --follow Ego --size 1280x720 --out figure.png");
      expect(PNG.sync.read(readFileSync(join(project, "figure.png")))).toMatchObject({ width: 1280, height: 720 });
    });

    it("judges the near miss, and shares it", async () => {
      const { stdout } = await roadstage("events near-miss --kinds ttc --fail-on collision");
      expect(jsonLines(stdout)).toMatchObject([{ vehicles: ["Ego", "CutIn"] }]);
      await roadstage("share near-miss --out run.html");
      expect(readFileSync(join(project, "run.html"), "utf8")).toMatch(/id="run">[^<]{1000}/);
    });

    it("runs the manual's program, and has types for it", async () => {
      const [program] = codeIn("docs/reference/messages.md", "js");
      writeFileSync(join(project, "program.mjs"), program);
      expect((await runOrFail(process.execPath, ["program.mjs"], options)).stdout).toMatch(/^Ego \w+ \{ x: /m);
      writeFileSync(join(project, "program.ts"), `${program}\n// @ts-expect-error A path is text.\nreadUpdates(7);`);
      const flags = "--noEmit --strict --skipLibCheck --module nodenext --target es2023 program.ts".split(" ");
      expect(
        await run(process.execPath, [join(ROOT, "node_modules", "typescript", "bin", "tsc"), ...flags], options),
      ).toMatchObject({ status: 0, stdout: "" });
    });

    it("runs the example players", async (context) => {
      const pythons = [programPath("python3"), "/usr/bin/python3"].filter(existsSync);
      const withPaho = (await Promise.all(pythons.map((python) => run(python, ["-c", "import paho.mqtt"])))).findIndex(
        ({ status }) => status === 0,
      );
      if (withPaho < 0 && !process.env.CI) context.skip("Python lacks paho-mqtt");
      const [port, recording, example] = [
        await freePort(),
        join(folder, "examples.mcap"),
        (name) => join(installed, "examples", name),
      ];
      const recorder = await startRecorder(recording, ["--broker-port", port]);
      await Promise.all([
        runOrFail(process.execPath, [example("player.mjs"), port], options),
        runOrFail(pythons[withPaho], [example("player.py"), port], options),
        runOrFail(
          "python3",
          [example("traci_script.py"), copyHill(join(folder, "hill")), "--speed", "max", "--broker-port", port],
          options,
        ),
      ]);
      await until(async () => (await dump(recording)).filter(({ controller }) => controller !== "sumo").length === 120);
      await recorder.stop();
      const updates = await dump(recording);
      for (const [controller, radius] of [
        ["node", 30],
        ["python", 20],
      ]) {
        for (const { position } of updates.filter((update) => update.controller === controller))
          expect(Math.hypot(position.x, position.y)).toBeCloseTo(radius, 2);
      }
      expect(updates.findLast(({ name }) => name === "lorry")).toMatchObject({ time: 29, color: "#00a050" });
    });

    const python = pythonWith("pip", "flit_core", "paho");
    it.skipIf(!python)("gives pip the Python package, whose watch shows a script", async () => {
      const [site, port, recording] = [join(folder, "site"), await freePort(), join(folder, "watched.mcap")];
      const offline = ["--no-index", "--no-deps", "--no-build-isolation", "--target", site];
      await runOrFail(python, ["-m", "pip", "install", ...offline, join(installed, "python")]);
      expect(existsSync(join(site, "roadstage", "py.typed"))).toBe(true);
      const recorder = await startRecorder(recording, ["--broker-port", port, "--until-end"]);
      const script = `import roadstage, sys, traci
traci.start(["sumo", "-c", sys.argv[1]])
roadstage.watch(traci, mqtt="127.0.0.1:${port}")
for _ in range(5): traci.simulationStep()
traci.close()`;
      const PYTHONPATH = [site, SYSTEM_SUMO.tools].join(delimiter);
      await runOrFail(python, ["-c", script, copyHill(join(folder, "watched"))], { cwd: project, env: { PYTHONPATH } });
      await recorder.ended;
      expect(JSON.parse((await roadstage(`info --json ../watched.mcap`)).stdout)).toMatchObject({ frames: 5 });
    });

    it("has written nothing into its own folder, so it may be read-only", () => {
      expect(stateOf(installed)).toEqual(stateBefore);
    });

    it("stages an app for electron-builder, without Electron among its dependencies", async () => {
      await runOrFail(process.execPath, ["scripts/package.mjs", "--stage-only"], { cwd: checkout });
      const stage = join(checkout, "out", "app");
      const { main, dependencies, build } = JSON.parse(readFileSync(join(stage, "package.json"), "utf8"));
      expect([main, "dist/preload.cjs", "build/icon.png"].map((name) => existsSync(join(stage, name)))).toEqual([
        true,
        true,
        true,
      ]);
      expect([dependencies.electron, build.electronVersion]).toEqual([undefined, expect.stringMatching(/^\d+\./)]);
    });
  },
);
