import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { city } from "./support/city.mjs";
import { freePort, info, ROOT, roadstage, Watched, WORK } from "./support/processes.mjs";
import { row } from "./support/report.mjs";

const TOOLS = join(process.env.SUMO_HOME ?? "/usr/share/sumo", "tools");
/** A small signal-control task, and a district. The rounds give the recorder time to reach its full speed. */
const CITIES = [
  { vehicles: 50, steps: 400, rounds: { traci: 5, libsumo: 20 } },
  { vehicles: 1000, steps: 60, rounds: { traci: 5, libsumo: 5 } },
];

/** The seconds of each way. A recorder listens, and must have every frame. */
async function timesOf(library, { vehicles, steps, rounds }) {
  const PYTHONPATH = [join(ROOT, "python"), ...(library === "traci" ? [TOOLS] : [])].join(delimiter);
  const program = ["python3", "/usr/bin/python3"].find(
    (one) =>
      spawnSync(one, ["-c", `import paho.mqtt, ${library}`], { env: { ...process.env, PYTHONPATH } }).status === 0,
  );
  if (!program) throw new Error(`no Python has paho-mqtt and ${library}`);
  const [port, recording] = [await freePort(), join(WORK, "watched.mcap")];
  rmSync(recording, { force: true });
  const recorder = roadstage(["record", recording, "--broker-port", port]);
  await recorder.says(/^recording$/m);
  const script = [
    join(ROOT, "bench", "peers", "watched_script.py"),
    library,
    city(vehicles).config,
    steps,
    rounds[library],
  ];
  const { output } = await new Watched(program, [...script, `127.0.0.1:${port}`], { env: { PYTHONPATH } }).finished();
  await recorder.stop();
  const { frames } = await info(recording);
  if (frames < rounds[library] * steps) throw new Error(`only ${frames} frames were recorded`);
  return JSON.parse(output.match(/^\{.*/m)[0]);
}

/** What `roadstage.watch` costs a script, compared with that script reading the same values itself. */
export async function python() {
  for (const library of ["traci", "libsumo"]) {
    for (const size of CITIES) {
      const seconds = await timesOf(library, size);
      const stepMs = (way) => (1000 * seconds[way]) / size.steps;
      const what = `${library}, ${size.vehicles.toLocaleString("en")} vehicles`;
      for (const way of ["subscriptions", "getters"])
        row(`A step with \`watch\`: ${what}`, "ms", stepMs("shown"), {
          comparedWith: `the script's own ${way}`,
          peer: stepMs(way),
          atMost: 1.2,
        });
      row(`What it adds to an episode that is not shown: ${what}`, "%", (100 * seconds.hidden) / seconds.bare, {
        atMost: 2,
      });
    }
  }
}
