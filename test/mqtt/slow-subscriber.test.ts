import { join } from "node:path";
import mqtt from "mqtt";
import { describe, expect, onTestFinished, test } from "vitest";
import { connectBroker } from "../../src/mqtt/connect.js";
import { startEmbeddedBroker } from "../../src/mqtt/embedded-broker.js";
import { freePort, info, start, startRecorder, until } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();

/** A recorder on its embedded broker, and a player whose frames JSON pads with spaces to any size. */
async function recorderWithPlayer(name) {
  const [port, path] = [await freePort(), join(folder, name)];
  const recorder = await startRecorder(path, ["--broker-port", port]);
  const player = await mqtt.connectAsync(`mqtt://127.0.0.1:${port}`, { reconnectPeriod: 0 });
  onTestFinished(() => player.endAsync(true));
  player.on("error", () => {}).stream.setNoDelay(true);
  const counts = { sent: 0, acknowledged: 0 };
  const publish = (frames, bytes) => {
    for (let left = frames; left > 0; left--) {
      const frame = { time: counts.sent++, complete: true, vehicles: [{ name: "a", position: [counts.sent, 0] }] };
      player.publish("roadstage/p/updates", JSON.stringify(frame).padEnd(bytes), { qos: 1 }, (error) => {
        if (!error) counts.acknowledged++;
      });
    }
  };
  return { port, path, recorder, player, counts, publish };
}

/** A real `mosquitto_sub`, suspended once it has subscribed. It prints the size of each frame. */
async function suspendedSubscriber({ port, player }) {
  await player.publishAsync("hello", "hi", { qos: 1, retain: true });
  const topics = ["-t", "roadstage/+/updates", "-t", "hello"];
  const other = start("mosquitto_sub", ["-h", "127.0.0.1", "-p", port, "-i", "slow", "-q", 1, ...topics, "-F", "%l"]);
  onTestFinished(() => void other.child.kill("SIGKILL"));
  await other.says(/^2$/m);
  other.child.kill("SIGSTOP");
  return other;
}

describe.skipIf(lacks("mosquitto_sub") || process.platform === "win32")("a suspended subscriber", () => {
  test("holds nobody up, and is disconnected with a notice once far behind", async () => {
    const run = await recorderWithPlayer("far.mcap");
    await suspendedSubscriber(run);
    run.publish(400, 250_000);
    await until(() => run.counts.acknowledged === 400, 45_000);
    await run.recorder.says(/subscriber "slow" fell 64 MB behind/);
    expect((await run.recorder.stop()).status).toBe(0);
    expect(await info(run.path)).toMatchObject({ frames: 400, warnings: [] });
  });

  test("loses nothing if it goes on in time", async () => {
    const run = await recorderWithPlayer("near.mcap");
    const other = await suspendedSubscriber(run);
    const sizes = Array.from({ length: 200 }, (_, at) => 250_000 + at);
    for (const size of sizes) run.publish(1, size);
    await until(() => run.counts.acknowledged === 200, 45_000);
    await until(async () => (await info(run.path).catch(() => ({}))).frames === 200, 45_000);
    other.child.kill("SIGCONT");
    await other.says(/^250199$/m);
    expect(other.stdout.trim().split("\n").map(Number)).toEqual([2, ...sizes]);
    expect(run.recorder.stderr).not.toContain("behind");
  });

  test("does not keep Ctrl-C from ending the recorder", async () => {
    const run = await recorderWithPlayer("end.mcap");
    await suspendedSubscriber(run);
    run.publish(100, 250_000);
    await until(() => run.counts.acknowledged === 100, 45_000);
    expect((await run.recorder.stop()).status).toBe(0);
    expect((await info(run.path)).frames).toBe(100);
  });
});

test.each([100, 20_000])("Ctrl-C in a flood of %i-byte frames saves every acknowledged one", async (bytes) => {
  const { path, recorder, player, counts, publish } = await recorderWithPlayer(`flood-${bytes}.mcap`);
  const closed = new Promise((resolve) => player.once("close", resolve));
  let stopped;
  player.on("packetreceive", () => {
    publish(1, bytes);
    if (counts.acknowledged >= 2000) stopped ??= recorder.stop();
  });
  publish(1000, bytes);
  await closed;
  expect((await stopped).status).toBe(0);
  expect((await info(path)).frames).toBeGreaterThanOrEqual(counts.acknowledged);
});

test("the process's own subscriber paces the players, and loses nothing", async () => {
  const broker = await startEmbeddedBroker(0, () => {});
  const url = `mqtt://127.0.0.1:${broker.port}`;
  const [own, player] = [await connectBroker({ url }), await mqtt.connectAsync(url)];
  onTestFinished(async () => {
    await Promise.all([own.endAsync(true), player.endAsync(true)]);
    await broker.close();
  });
  await own.subscribeAsync("frames", { qos: 1 });
  let [acknowledged, received, lead] = [0, 0, 0];
  own.handleMessage = (_packet, done) => {
    lead = Math.max(lead, acknowledged - ++received);
    setTimeout(done, 20);
  };
  const payload = Buffer.alloc(1e6);
  for (let frame = 0; frame < 150; frame++) player.publish("frames", payload, { qos: 1 }, () => acknowledged++);
  await until(() => received === 150);
  // The system's socket buffers hold some megabytes.
  expect(lead).toBeLessThan(50);
});
