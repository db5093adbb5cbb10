import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { city } from "./support/city.mjs";
import { freePort, info, mosquitto, python, roadstage, Watched, WORK } from "./support/processes.mjs";
import { bestOfThree, row } from "./support/report.mjs";
import { linkTo, serve, updatesIn } from "./support/viewer.mjs";

async function startRecorder(broker) {
  const path = join(WORK, "live.mcap");
  rmSync(path, { force: true });
  const recorder = roadstage(["record", path, "--until-end", ...broker]);
  await recorder.says(/^recording/m);
  return Object.assign(recorder, { path });
}

/** From the bridge's start to the recorder's end. */
async function bridgeAndRecord(config, endS, ...flags) {
  const broker = ["--broker-port", await freePort()];
  const recorder = await startRecorder(broker);
  const bridge = await roadstage([
    "bridge",
    "sumo",
    config,
    "--speed",
    "max",
    "--end",
    endS,
    ...broker,
    ...flags,
  ]).finished();
  const seconds = ((await recorder.finished()).endMs - bridge.startMs) / 1000;
  const { ownCpuS, childCpuS } = bridge;
  return { seconds, ownCpuS, childCpuS, updates: (await info(recorder.path)).updates };
}

/** In per cent. Both figures are from one run, so the machine's drift cancels. */
const waiting = ({ seconds, childCpuS }) => 100 * (1 - childCpuS / seconds);

/** The large city, whose runs take a minute each, beside only the least that a client can do. */
export async function liveLarge() {
  const [{ config, vehicles }, endS] = [city(100_000), 10];
  const { limit, measured } = await bestOfThree({
    limit: () => python("traci_client.py", [config, endS, "discard"]).finished(),
    measured: () => bridgeAndRecord(config, endS, "--attributes", "none"),
  });
  const peer = { comparedWith: "TraCI, answers thrown away", peer: limit.seconds, atMost: 1.05 };
  row(`Live, ${endS} s of 100,000 vehicles, no attributes`, "s", measured.seconds, peer);
  row("Of that, SUMO is not at work", "%", waiting(measured), {
    comparedWith: "answers thrown away",
    peer: waiting(limit),
  });
  row("Updates lost", "", 2 * vehicles * endS - measured.updates, { atMost: 0 });
}

/** SUMO, bridge, broker and recorder, compared with SUMO's own client. */
export async function live() {
  const [{ config, vehicles }, endS] = [city(), 60];
  const alone = await new Watched("sumo", ["-c", config, "--end", endS]).finished();
  const { limit, measured, client, limitWithAttributes, withAttributes } = await bestOfThree({
    limit: () => python("traci_client.py", [config, endS, "discard"]).finished(),
    measured: () => bridgeAndRecord(config, endS, "--attributes", "none"),
    client: () => python("traci_client.py", [config, endS, "parse"]).finished(),
    limitWithAttributes: () => python("traci_client.py", [config, endS, "discard", "attributes"]).finished(),
    withAttributes: () => bridgeAndRecord(config, endS),
  });
  const work = `Live, ${endS} s of ${vehicles.toLocaleString("en")} vehicles, no attributes`;
  row(work, "s", measured.seconds, { comparedWith: "SUMO alone", peer: alone.seconds });
  row(work, "s", measured.seconds, { comparedWith: "TraCI, answers thrown away", peer: limit.seconds, atMost: 1.1 });
  row(work, "s", measured.seconds, { comparedWith: "Python client", peer: client.seconds, atMost: 1 / 1.5 });
  row("Of that, SUMO is not at work", "%", waiting(measured), {
    comparedWith: "answers thrown away",
    peer: waiting(limit),
  });
  row("The bridge's CPU for that", "s", measured.ownCpuS, {
    comparedWith: "Python client",
    peer: client.ownCpuS,
    atMost: 0.2,
  });
  row("The least that a client can take", "s", limit.seconds, { comparedWith: "Python client", peer: client.seconds });
  row("The same with lane, pos and waitingTime", "s", withAttributes.seconds, {
    comparedWith: "TraCI, the same answers thrown away",
    peer: limitWithAttributes.seconds,
    atMost: 1.1,
  });
  row("The bridge's CPU for that", "s", withAttributes.ownCpuS, {
    comparedWith: "no attributes",
    peer: measured.ownCpuS,
  });
  row("Updates lost", "", 2 * vehicles * endS * 2 - measured.updates - withAttributes.updates, { atMost: 0 });
}

/** Four bridges, a recorder and two viewers on one Mosquitto. */
export async function fourBridges() {
  const [{ config, vehicles }, seconds] = [city(), 15];
  const broker = await mosquitto();
  const recorder = await startRecorder(["--mqtt", broker.url]);
  const viewers = [await serve(["--mqtt", broker.url]), await serve(["--mqtt", broker.url])];
  const bytesWritten = async () =>
    Number((await new Watched("cat", [`/proc/${broker.child.pid}/io`]).ended).output.match(/^wchar: (\d+)/m)[1]);
  const flags = ["--speed", "max", "--end", seconds, "--mqtt", broker.url];
  const bridges = await Promise.all(
    [1, 2, 3, 4].map((number) =>
      roadstage(["bridge", "sumo", config, "--controller", `sumo${number}`, ...flags]).finished(),
    ),
  );
  await recorder.finished();
  const [sent, bytes, viewerCpuS] = [4 * vehicles * seconds * 2, (await bytesWritten()) / 3, viewers[0].ownCpuS];
  const received = [(await info(recorder.path)).updates];
  for (const viewer of viewers) {
    const link = await linkTo(viewer);
    await viewer.until(() => link.state.players.every(({ state }) => state === "ended"));
    received.push(await updatesIn(viewer));
  }
  row(
    "Four bridges, a recorder, two viewers: updates lost",
    "",
    received.reduce((sum, count) => sum + sent - count, 0),
    { atMost: 0 },
  );
  row("For each update: on the wire, to one subscriber", "bytes", bytes / sent);
  row("For each update: in the recording", "bytes", statSync(recorder.path).size / sent);
  const cpu = {
    bridge: bridges.reduce((sum, { ownCpuS }) => sum + ownCpuS, 0),
    broker: broker.ownCpuS,
    recorder: recorder.ownCpuS,
    host: viewerCpuS,
  };
  for (const [who, cpuS] of Object.entries(cpu))
    row(`For each update: CPU of the ${who}, start-up included`, "µs", (1e6 * cpuS) / sent);
}
