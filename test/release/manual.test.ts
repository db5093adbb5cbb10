import { cpSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { SceneDecoder } from "../../src/api/index.js";
import { parseDefinitionTable, parsePayload, parseScenario } from "../../src/index.js";
import { codeIn, PAGES } from "../support/manual.js";
import {
  freePort,
  roadstage,
  roadstageOrFail,
  runOrFail,
  start,
  startRoadstage,
  startViewer,
  until,
} from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";
import { SUMO_TOOLS } from "../support/sumo.js";

const folder = temporaryFolder();
const inFolder = (name) => join(folder, name);
const blocksOf = (language) => PAGES.flatMap((page) => codeIn(page, language).map((code) => [page, code]));
const LINES = [
  ...new Set(blocksOf("sh").flatMap(([, code]) => code.split("\n").map((line) => line.replace(/ +#.*/, "")))),
];
const COMMANDS =
  /^roadstage (convert|definitions|dump|events|measure|plot|resolve|road|screenshot|share|simulate|test-drive|video) /;
/** Without a GPU, pictures and films at their full size, and whole runs, would take most of CI's time. */
const LESS_WORK = [
  [/ video /, ["--fps", 1, "--size", "160x90", "--draft"]],
  [/ screenshot /, ["--size", "480x270"]],
  [/ simulate /, ["--duration", 15]],
  [/ measure sumo-town /, ["--end", 90]],
];
const OWN_DATA = "docs/guide/open-your-data.md";
const lineWith = (words) => LINES.find((line) => line.includes(words));
const wordsOf = (line) => line.split(" ").slice(1);

/** Where the manual's commands are typed. esmini is the stand-in that replays what it really wrote. */
async function place() {
  const udpPort = await freePort();
  const env = {
    ROADSTAGE_HOME: inFolder("home"),
    SUMO_HOME: join(SUMO_TOOLS, ".."),
    ESMINI_HOME: join(ROOT, "test", "players", "esmini", "stand-in.mjs"),
    STAND_IN_PORT: udpPort,
  };
  return { options: { cwd: folder, env }, udp: ["--udp-port", udpPort] };
}

/** Waits until a viewer has vehicles of so many controllers to show. */
async function expectVehicles(viewer, controllers = 1) {
  const socket = new WebSocket(`${viewer.url.replace("http", "ws")}socket`).on("error", () => {});
  onTestFinished(() => socket.terminate());
  const [decoder, seen] = [new SceneDecoder(), new Set()];
  socket.on("message", (data, isBinary) => {
    if (isBinary) for (const { controller } of decoder.decode(data).scene.descriptions) seen.add(controller);
  });
  await until(() => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ kind: "scene", id: 1, request: { at: 1 } }));
    return seen.size >= controllers || viewer.stderr.includes("error");
  });
  expect(viewer.stderr).not.toContain("error");
}

describe.skipIf(lacks("sumo", "netconvert", "chromium", "python3", "mosquitto_pub") || process.platform === "win32")(
  "the manual's examples",
  () => {
    /** The files that they take the reader to have. */
    beforeAll(async () => {
      const { options } = await place();
      for (const name of ["sumo-town", "esmini-hill-bend"])
        cpSync(join(ROOT, "scenarios", name), folder, { recursive: true });
      await runOrFail("sumo", "-c town.sumocfg --step-length 1 --end 90 --fcd-output fcd.xml".split(" "), options);
      const copies = {
        "town.sumocfg": ["run.sumocfg"],
        "town.net.xml": ["city.net.xml", "my.net.xml"],
        "fcd.xml": ["before.xml", "after.xml"],
        "hill-bend.dat": ["run.dat"],
        "hill-bend.xosc": ["run.xosc"],
        "hill-bend.xodr": ["road.xodr", "bend.xodr"],
      };
      for (const [from, names] of Object.entries(copies))
        for (const name of names) cpSync(inFolder(from), inFolder(name));
      writeFileSync(inFolder("fcd.xml.gz"), gzipSync(readFileSync(inFolder("fcd.xml"))));
      writeFileSync(inFolder("tracks.csv"), codeIn(OWN_DATA, "csv")[0]);
      await roadstageOrFail(wordsOf(lineWith("roadstage example")), options);
      writeFileSync(
        inFolder("01_tracks.csv"),
        "frame,id,x,y,width,height,xVelocity,yVelocity\n0,1,0,20,4,2,30,0\n50,1,60,20,4,2,30,0\n",
      );
      writeFileSync(inFolder("log.csv"), "Bild,Kfz,Ost,Nord\n0,a,1000,0\n25,a,1030,0\n");
      const points = [0, 2].map((time) => `<trkpt lat="49" lon="8.000${time}"><time>${time}</time></trkpt>`);
      writeFileSync(inFolder("drive.gpx"), `<gpx><trk><trkseg>${points.join("")}</trkseg></trk></gpx>`);
      await runOrFail("netconvert", wordsOf(lineWith("netconvert")), options);
      writeFileSync(
        inFolder("traffic.rou.xml"),
        '<routes><vehicle id="a" depart="0"><route edges="-1"/></vehicle></routes>',
      );
      writeFileSync(
        inFolder("traffic.sumocfg"),
        '<configuration><net-file value="road.net.xml"/><route-files value="traffic.rou.xml"/></configuration>',
      );
      const view = (name, x) => ({
        name,
        mode: "overview",
        target: [x, 0, 0],
        distance: 80,
        azimuth: 1,
        elevation: 0.6,
      });
      for (const name of ["home", "node_modules"]) mkdirSync(inFolder(name));
      writeFileSync(
        inFolder("home/settings.json"),
        JSON.stringify({ version: 1, views: [view("Market", 0), view("Bridge", 150)] }),
      );
      symlinkSync(ROOT, inFolder("node_modules/roadstage"));
    });

    const viewerLines = LINES.filter((line) => /^roadstage\b(?! bridge| example)/.test(line) && !COMMANDS.test(line));
    it.each(viewerLines)("%s", async (line) => {
      const { options, udp } = await place();
      const isPair = /before\.xml|--drape|^roadstage corridor/.test(line);
      await expectVehicles(await startViewer([...udp, ...wordsOf(line)], options), isPair ? 2 : 1);
    });

    it.each(LINES.filter((line) => COMMANDS.test(line)))("%s", async (line) => {
      const fewer = LESS_WORK.find(([pattern]) => pattern.test(line))?.[1] ?? [];
      const { status, stdout, stderr } = await roadstage([...wordsOf(line), ...fewer], (await place()).options);
      expect(status, stderr).toBe(line.includes("--fail-on collision") && stdout.includes('"collision"') ? 3 : 0);
      const [written] = line.match(/[\w.]+\.(svg|png|mp4|gif|html|mcap|osi|glb|json)\b|(?<=--out )\w+\.csv/) ?? [];
      expect(written ? statSync(inFolder(written)).size : stdout.length).toBeGreaterThan(written ? 1000 : 50);
    });

    it.each(LINES.filter((line) => line.startsWith("roadstage bridge")))("%s", async (line) => {
      const { options, udp } = await place();
      const [viewer, port] = [await startViewer(["--no-fallback"]), await freePort()];
      const [, simulator, ...words] = wordsOf(line.replace("8813", port));
      const ports = ["--broker-port", viewer.port, ...(simulator === "esmini" ? udp : [])];
      const bridge = startRoadstage(["bridge", simulator, ...ports, ...words], options);
      if (line.includes("--traci")) {
        const opening = codeIn("docs/reference/sumo.md", "python")[0].replace("8813", port);
        const script = `import traci\n${opening}\nfor step in range(30): traci.simulationStep()\ntraci.close()`;
        start("python3", ["-c", script], { ...options, env: { PYTHONPATH: SUMO_TOOLS } });
      } else if (line.includes("--types")) {
        await bridge.says(/UDP port/);
        start(options.env.ESMINI_HOME, [...wordsOf(lineWith("esmini --osc")), "--headless"], options);
      }
      await expectVehicles(viewer);
    });

    it("mosquitto_pub puts a car on screen", async () => {
      const viewer = await startViewer(["--no-fallback"]);
      await runOrFail("sh", ["-c", `${lineWith("mosquitto_pub")} -p ${viewer.port}`]);
      await expectVehicles(viewer);
    });

    it.each(blocksOf("js"))("the program in %s", async (_, code) => {
      writeFileSync(inFolder("program.mjs"), code);
      const { stdout, stderr } = await runOrFail(process.execPath, ["program.mjs"], (await place()).options);
      expect([stdout, stderr]).toEqual([expect.stringMatching(/\d/), ""]);
    });

    it.each(blocksOf("json"))("the JSON in %s", async (page, code) => {
      if (page === "docs/reference/messages.md") expect(parsePayload(JSON.parse(code)).vehicles).toBeDefined();
      else if (code.includes("roadstageScenario")) {
        writeFileSync(inFolder("mine.json"), code);
        const { stdout, stderr } = await roadstageOrFail(["simulate", inFolder("mine.json"), "--duration", 62]);
        expect([JSON.parse(stdout).vehicles > 0, stderr]).toEqual([true, ""]);
      } else {
        const part = code.startsWith("{") ? `"trees": { "mine": { "root": ${code} } }` : code;
        const scenario = parseScenario(`{ "roadstageScenario": 1, "road": "my.net.xml", ${part} }`);
        expect(scenario).toMatchObject(JSON.parse(`{ ${part} }`));
      }
    });

    it.each(blocksOf("csv").filter(([page]) => page !== OWN_DATA))("the table in %s", (_, code) => {
      const { definitions, faults, warnings } = parseDefinitionTable(code);
      expect([definitions[0].asset, faults, warnings]).toEqual(["hatchback", [], []]);
    });

    it("the green wave halves the waiting, by SUMO's own count", async () => {
      const waiting = async (plan) => {
        const { stdout } = await runOrFail("sumo", [
          "-c",
          inFolder(`corridor/${plan}.sumocfg`),
          "--duration-log.statistics",
        ]);
        return Number(/WaitingTime: ([\d.]+)/.exec(stdout)[1]);
      };
      expect(await waiting("green-wave")).toBeLessThan((await waiting("as-built")) / 2);
    });

    it("the near miss is no collision", async () => {
      const { stdout } = await roadstageOrFail(["events", "near-miss", "--kinds", "collision,overlap,ttc"]);
      // When the van has reached 8 m/s, Ego is 0.8 s of braking at 7 m/s² behind it, less the 1 m/s that it was slower.
      const closing = 0.8 * 7 - 1;
      const { stdout: gaps } = await roadstageOrFail(
        "plot vehicle near-miss --follow Ego --against CutIn --values gap".split(" "),
      );
      const gap = Number(/^6\.65,Ego,([\d.]+)/m.exec(gaps)[1]);
      expect(JSON.parse(stdout)).toMatchObject({ kind: "ttc", time: 6.65, value: expect.closeTo(gap / closing, 1) });
    });
  },
);
