import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { connectPlayer } from "../../src/index.js";
import { drawnVehicles, seek, usePages, waitFor } from "../support/browser.js";
import { clientOf } from "../support/host.js";
import {
  CLI,
  dump,
  freePort,
  info,
  mosquittoPub,
  roadstage as roadstageCommand,
  runOrFail,
  start,
  startMosquitto,
  startRecorder,
  startRoadstage,
  startViewer,
  until,
} from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";
import { copyHill, fcdRows, writeFcd } from "../support/sumo.js";

const folder = temporaryFolder();
const at = (name) => join(folder, name);
const config = copyHill(folder);
const openPage = usePages();
const SMALL = { width: 640, height: 400 };
const RUN = at("run.csv");
writeFileSync(RUN, "time,name,x,y\n0,golf,200,0\n1,golf,210,0\n");

/** Empty once the process has gone. Linux only. */
function ofProcess(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

/** Every process whose environment holds this text: children inherit it. */
const processesWith = (text) => readdirSync("/proc").filter((pid) => ofProcess(pid, "environ").includes(text));
/** User time, which the kernel counts in hundredths of a second. */
const cpuSecondsOf = (pid) => Number(ofProcess(pid, "stat").split(") ")[1]?.split(" ")[11]) / 100;
const childrenOf = (pid) => ofProcess(pid, `task/${pid}/children`).split(" ").filter(Boolean);
const descendantsOf = (pid) => childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);

/** Moments in a command's life. Each takes the running command and its folder, and gives what to wait for. */
const loading =
  ({ child }) =>
  () =>
    cpuSecondsOf(child.pid) >= 0.05;
const withAFile = (_, own) => () => readdirSync(own).length > 0;
const withProgram =
  (pattern, cpuSeconds = 0) =>
  ({ child }) =>
  () =>
    descendantsOf(child.pid).some((pid) => pattern.test(ofProcess(pid, "cmdline")) && cpuSecondsOf(pid) >= cpuSeconds);
const withSumo = withProgram(/--remote-port/);
const withBytes = (bytes) => (_, own) => () =>
  readdirSync(own).some(
    (name) => name.includes("out.csv") && statSync(join(own, name), { throwIfNoEntry: false })?.size >= bytes,
  );
const serving = (running) => () => running.stdout.includes("http:");
async function showingAFrame(running) {
  const { page } = clientOf((await running.says(/^http:\S+/))[0]);
  return () => page.state?.range;
}

describe.skipIf(
  lacks("mosquitto", "mosquitto_pub", "mosquitto_sub", "mosquitto_passwd", "openssl", "sumo", "chromium"),
)("faults", () => {
  it("Mosquitto restarts in mid-run: all reconnect, the scene is right, and the gap is marked", async () => {
    const rows = fcdRows(await writeFcd(config, at("fcd.xml")));
    const broker = await startMosquitto(folder);
    const viewer = await startViewer(["--mqtt", broker.mqtt, "--no-fallback"]);
    const recorder = await startRecorder(at("restart.mcap"), ["--mqtt", broker.mqtt]);
    const page = await openPage(viewer.url, SMALL);
    const bridge = startRoadstage(["bridge", "sumo", config, "--mqtt", broker.mqtt, "--speed", 3]);
    await waitFor(page, () => roadstage.scene.time > 2);
    // Held still, the viewer is sure to come back after the bridge, and so to miss frames.
    viewer.child.kill("SIGSTOP");
    await broker.stop("SIGKILL");
    await startMosquitto(folder, { port: broker.port });
    await bridge.says(/connected to the broker again/);
    await recorder.says(/again$/m);
    await runOrFail("mosquitto_sub", ["-p", broker.port, "-t", "roadstage/sumo/updates", "-R", "-C", 4, "-F", "%l"]);
    viewer.child.kill("SIGCONT");
    await page.getByTitle(/Frames of sumo were lost/).waitFor();
    await mosquittoPub(broker.port, "roadstage/sumo/control", { command: "speed", factor: "max" });
    await seek(page, 50);
    expect(Object.keys(await drawnVehicles(page)).sort()).toEqual(
      rows.flatMap(({ time, name }) => (time === 50 ? name : [])).sort(),
    );
    expect((await bridge.ended).status).toBe(0);
    await until(async () => (await info(at("restart.mcap"))).end === 69);
    expect((await recorder.stop()).status).toBe(0);
  });

  it("joins a broker that has the embedded one's port, and starts its own when that goes", async () => {
    const broker = await startMosquitto(folder);
    const recorder = await startRecorder(at("joined.mcap"), ["--broker-port", broker.port]);
    expect(recorder.stderr).toContain("a broker already listens");
    await broker.stop();
    await recorder.says(/started a broker[\s\S]*connected to the broker/);
    await until(async () => {
      await mosquittoPub(broker.port, "roadstage/p/updates", { name: "a", position: [0, 0] });
      return (await info(at("joined.mcap"))).vehicles === 1;
    });
  });

  it("works over TLS with a private CA and a password, says when one is wrong, and never shows it", async () => {
    const openssl = (line) => runOrFail("openssl", line.split(" "), { cwd: folder });
    const key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2";
    await openssl(`req -x509 ${key} -keyout ca.key -out ca.pem -subj /CN=private`);
    await openssl(
      `req -x509 ${key} -keyout broker.key -out broker.pem -subj /CN=broker -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE`,
    );
    const password = "s3cret/pass";
    await runOrFail("mosquitto_passwd", ["-b", "-c", at("passwords"), "me", password]);
    const socketPort = await freePort();
    const tls = [`certfile ${at("broker.pem")}`, `keyfile ${at("broker.key")}`];
    const { port } = await startMosquitto(folder, {
      settings: [
        `password_file ${at("passwords")}`,
        ...tls,
        `listener ${socketPort} 127.0.0.1`,
        "protocol websockets",
        "socket_domain ipv4",
        ...tls,
      ],
    });
    const trust = { NODE_EXTRA_CA_CERTS: at("ca.pem") };
    const publish = (url, env) => roadstageCommand(["publish", RUN, "--speed", "max", "--mqtt", url], { env });

    const env = { ...trust, ROADSTAGE_MQTT_USERNAME: "me", ROADSTAGE_MQTT_PASSWORD: password };
    const recorder = await startRecorder(at("tls.mcap"), ["--until-end", "--mqtt", `wss://127.0.0.1:${socketPort}`], {
      env,
    });
    const results = [
      await publish(`mqtts://me:s3cret-not@127.0.0.1:${port}`, trust),
      await publish(`mqtts://me:${encodeURIComponent(password)}@127.0.0.1:${port}`),
      await publish(`mqtts://me:${encodeURIComponent(password)}@127.0.0.1:${port}`, trust),
      await recorder.ended,
    ];
    expect(results.map(({ status }) => status)).toEqual([1, 1, 0, 0]);
    expect(results[0].stderr).toContain("refused the user name or password");
    expect(results[1].stderr).toMatch(/not trusted.*NODE_EXTRA_CA_CERTS/);
    expect(await dump(at("tls.mcap"))).toEqual(await dump(RUN));
    expect(
      results.map(({ stdout, stderr }) => stdout + stderr).join() + readFileSync(at("tls.mcap"), "latin1"),
    ).not.toContain("s3cret");
  });

  it.skipIf(process.platform !== "linux").each(["SUMO", "the bridge"])(
    "%s is killed: the viewer says so, and keeps the run",
    async (victim) => {
      const viewer = await startViewer(["--no-fallback"]);
      const page = await openPage(viewer.url, SMALL);
      const mark = `${folder} ${victim}`;
      const bridge = startRoadstage(["bridge", "sumo", config, "--mqtt", viewer.mqtt], { env: { MARK: mark } });
      await waitFor(page, () => roadstage.scene.time >= 2);
      const sumo = Number(processesWith(mark).find((pid) => Number(pid) !== bridge.child.pid));
      process.kill(victim === "SUMO" ? sumo : bridge.child.pid, "SIGKILL");
      await page.getByText("sumo was lost").waitFor();
      if (victim === "SUMO")
        expect(await bridge.ended).toMatchObject({
          status: 1,
          stderr: expect.stringContaining("SUMO stopped: it ended with SIGKILL"),
        });
      await until(() => processesWith(mark).length === 0);
      await seek(page, 1);
      expect(await drawnVehicles(page)).toHaveProperty("west");
    },
  );

  it("the page reloads, loses its WebGL context, and is frozen while the run goes on", async () => {
    const viewer = await startViewer([config, "--no-fallback"]);
    const page = await openPage(viewer.url, SMALL);
    await waitFor(page, () => roadstage.scene.time >= 2);
    await page.reload();
    await waitFor(page, () => window.roadstage?.scene.time >= 2 && roadstage.state.value.range.start === 0);

    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
    await mosquittoPub(viewer.port, "roadstage/sumo/control", { command: "speed", factor: "max" });
    await runOrFail("sh", [
      "-c",
      `until mosquitto_sub -p ${viewer.port} -t roadstage/sumo/status -C 1 | grep -q ended; do sleep 0.2; done`,
    ]);
    await devtools.send("Page.setWebLifecycleState", { state: "active" });
    await page.bringToFront();
    await waitFor(page, () => roadstage.scene.time === 69);

    await page.evaluate(() => roadstage.stage.setQuality("low"));
    await seek(page, 12);
    const picture = async () =>
      PNG.sync.read(await page.screenshot({ clip: { x: 100, y: 100, width: 400, height: 200 } })).data;
    const before = await picture();
    // A canvas that was never drawn on would be the same in both pictures too.
    expect(new Set(before).size).toBeGreaterThan(50);
    await page.evaluate(async () => {
      const extension = roadstage.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const heard = (name) =>
        new Promise((resolve) => roadstage.canvas.addEventListener(name, () => setTimeout(resolve)));
      await Promise.all([heard("webglcontextlost"), extension.loseContext()]);
      await Promise.all([heard("webglcontextrestored"), extension.restoreContext()]);
    });
    await expect.poll(async () => (await picture()).equals(before), { timeout: 30_000 }).toBe(true);
  });

  it("the disk fills: convert leaves no file, and a live viewer says so and goes on", async () => {
    const own = at("full");
    mkdirSync(own);
    const limited = (...cliArguments) =>
      start("sh", ["-c", 'ulimit -f 200; exec "$@"', "sh", process.execPath, CLI, ...cliArguments], {
        env: { TMPDIR: own },
      });
    const convert = await limited("convert", "esmini-hill-bend", join(own, "out.csv")).ended;
    expect(convert).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/out\.csv: the file has reached the largest size/),
    });
    expect(readdirSync(own)).toEqual([]);

    const port = await freePort();
    const viewer = limited("--serve", "--no-fallback", "--broker-port", port);
    const [url] = await viewer.says(/^http:\S+/);
    const player = await connectPlayer({ controller: "p", mqtt: `127.0.0.1:${port}` });
    const vehicles = Array.from({ length: 5000 }, (_, name) => ({ name, position: [name, 0], heading: 0 }));
    for (let time = 0; time < 60; time++) await player.publish({ time, vehicles });
    await player.close();
    await viewer.says(new RegExp(`temporary folder ${own}.*oldest frames`));
    await until(async () => {
      writeFileSync(at("rescued.mcap"), Buffer.from(await (await fetch(`${url}run.mcap`)).arrayBuffer()));
      return (await info(at("rescued.mcap"))).end === 59;
    });
  });

  it.skipIf(process.platform !== "linux").each([
    ["the viewer", [config, "--serve", "--broker-port", 0], [serving, showingAFrame]],
    [
      "screenshot",
      ["screenshot", config, "--at", 60, "--size", "4000x3000", "--out", "out.png"],
      [withProgram(/--type=zygote/), withProgram(/--type=gpu-process/, 0.5)],
    ],
    [
      "convert",
      ["convert", join(ROOT, "scenarios", "sumo-town", "town.sumocfg"), "out.csv"],
      [withBytes(1), withBytes(1e6)],
    ],
  ])("Ctrl-C at any moment of %s leaves no process and no file", async (name, cliArguments, ownMoments) => {
    for (const [number, moment] of [loading, withAFile, withSumo, ...ownMoments].entries()) {
      const own = at(`${name} ${number}`);
      mkdirSync(own);
      const running = startRoadstage(cliArguments, { cwd: own, env: { TMPDIR: own } });
      const hasCome = await moment(running, own);
      await until(() => hasCome() || running.status !== undefined);
      const { stderr, status } = await running.stop();
      expect(stderr).not.toContain("a fault in Roadstage");
      await until(() => processesWith(`TMPDIR=${own}`).length === 0, 20_000);
      // On a fast machine the work is done by then.
      expect(readdirSync(own).filter((file) => status !== 0 || !file.startsWith("out."))).toEqual([]);
    }
  });
});
