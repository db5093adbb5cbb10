import { createSocket } from "node:dgram";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import mqtt from "mqtt";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  bytesOf,
  expectedRows,
  expectPoses,
  fixture,
  recordsOf,
  SCENARIO,
  STAND_IN,
} from "../formats/esmini/support.js";
import { openDrive, road } from "../road/support.js";
import { drawnVehicles, seek, usePages } from "../support/browser.js";
import {
  dump,
  freePort,
  info,
  roadstage,
  roadstageOrFail,
  runOrFail,
  startRecorder,
  startRoadstage,
  startViewer,
  until,
} from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();
const [DAT, XOSC, XODR] = ["dat", "xosc", "xodr"].map((ending) => join(SCENARIO, `hill-bend.${ending}`));
const DATAGRAMS = recordsOf(bytesOf(fixture("udp.gz")));
/** So many fit into the smallest receive buffer that a system grants. */
const FRAMES_AHEAD = 8;

const inUpdates = (updates) => (time, name) => {
  const update = updates.find((one) => one.name === name && Math.abs(one.time - time) < 1e-6);
  return update && { pitch: 0, roll: 0, ...update, ...update.position, ...update.boundingBox };
};

/** Sends datagrams no faster than the bridge publishes their frames, and waits until it has published so many. */
async function replay(bridge, brokerPort, datagrams, frames) {
  const [, port] = await bridge.says(/UDP port (\d+)/);
  const listener = await mqtt.connectAsync(`mqtt://127.0.0.1:${brokerPort}`);
  onTestFinished(() => listener.endAsync(true));
  let [sent, heard] = [0, 0];
  await listener.on("message", () => heard++).subscribeAsync("roadstage/esmini/updates", { qos: 1 });
  const socket = createSocket("udp4");
  for (const datagram of datagrams) {
    await new Promise((done) => socket.send(datagram, Number(port), "127.0.0.1", done));
    // A frame's last datagram has a negative number.
    if (Buffer.from(datagram).readInt32LE(0) < 0) sent++;
    await until(() => heard >= sent - FRAMES_AHEAD);
  }
  socket.close();
  await until(() => heard >= frames);
}

test("without types the box picks the asset, and the bundled scenario's .xosc supplies them", async () => {
  const [bare, typed] = [await dump(DAT, "--at", 10), await dump("esmini-hill-bend", "--at", 10)].map(inUpdates);
  const assets = ["Ego", "Truck", "Bus", "Van", "Motorbike", "Cyclist", "Walker"].map((name) => bare(10, name).asset);
  expect(assets).toEqual(["hatchback", "truck", "bus", "van", "motorcycle", "bicycle", "pedestrian"]);
  expect(bare(10, "Ego").matchedBy).toBe("box");
  expect(typed(10, "Ego")).toMatchObject({ type: "VW_Golf_150PS", matchedBy: "type" });
});

test("the road is found in ../xodr, and asked for where it is missing", async () => {
  const [runs, roads] = ["runs", "xodr"].map((name) => join(folder, name));
  for (const made of [runs, roads]) mkdirSync(made);
  copyFileSync(DAT, join(runs, "a.dat"));
  const convert = () => roadstageOrFail(["convert", join(runs, "a.dat"), join(runs, "a.mcap")]);
  expect((await convert()).stderr).toMatch(/hill-bend\.xodr.*--net/);
  copyFileSync(XODR, join(roads, "hill-bend.xodr"));
  expect((await convert()).stderr).toBe("");
  expect(readFileSync(join(runs, "a.mcap")).includes("roadstage.road")).toBe(true);
});

test("positions that include the header's offset are moved back onto the road, and others are left", async () => {
  const withOffset = (name, xml) => {
    const path = join(folder, name);
    writeFileSync(path, xml.replace(/(<header [^>]*)\/>/, '$1><offset x="1000" y="-2000" z="0" hdg="0"/></header>'));
    return path;
  };
  const xml = readFileSync(XODR, "utf8");
  const shifted = xml.replace(
    /(<geometry s="\d+") x="(.*?)" y="(.*?)"/g,
    (_, start, x, y) => `${start} x="${x - 1000}" y="${Number(y) + 2000}"`,
  );
  const movedRows = expectedRows().map((row) => ({ ...row, x: row.x - 1000, y: row.y + 2000 }));
  expectPoses(inUpdates(await dump(DAT, "--net", withOffset("added.xodr", shifted))), movedRows);
  expectPoses(inUpdates(await dump(DAT, "--net", withOffset("not-added.xodr", xml))));
});

test("where roads cross, a draped vehicle keeps to the one that runs its way", async () => {
  const [net, flat] = ["bridge.xodr", "flat.jsonl"].map((name) => join(folder, name));
  const high = '<elevationProfile><elevation s="0" a="6" b="0" c="0" d="0"/></elevationProfile>';
  writeFileSync(net, openDrive(road(), road({ id: 2, start: `x="50" y="-50" hdg="${Math.PI / 2}"`, more: high })));
  writeFileSync(
    flat,
    JSON.stringify([0, Math.PI / 2].map((heading, name) => ({ name, heading, time: 0, position: [52, -2] }))),
  );
  expect((await dump(flat, "--net", net, "--drape", "flat")).map(({ position }) => position.z)).toEqual([0, 6]);
});

test("convert writes OSI that holds the poses, the types and the lights", async () => {
  const out = join(folder, "out.osi");
  await roadstageOrFail(["convert", DAT, XOSC, out]);
  const updates = await dump(out);
  expect(updates).toHaveLength(2127);
  expectPoses(inUpdates(updates));
  expect(inUpdates(updates)(6, "Overtaker")).toMatchObject({ type: "estate", class: "car", lights: ["right"] });
});

test("the bridge listens, and a lost datagram costs one frame, which it counts", async () => {
  const [port, out] = [await freePort(), join(folder, "heard.mcap")];
  const recorder = await startRecorder(out, ["--broker-port", port, "--until-end"]);
  const bridge = startRoadstage(["bridge", "esmini", "--udp-port", 0, "--broker-port", port]);
  await replay(bridge, port, DATAGRAMS.toSpliced(30, 1), 280);
  expect(await bridge.stop()).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("1 frame dropped, 280 received"),
  });
  await recorder.ended;
  expect(await info(out)).toMatchObject({ frames: 280, controllers: ["esmini"] });
  expectPoses(inUpdates(await dump(out)));
  // With no .xodr, the road is OSI's own.
  expect(readFileSync(out).includes("roadstage.road")).toBe(true);
});

test("a missing esmini is told before anything else", async () => {
  const env = { PATH: "", ESMINI_HOME: "" };
  const result = await roadstage(["bridge", "esmini", XOSC, "--broker-port", await freePort()], { env });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("github.com/esmini/esmini/releases") });
});

describe.skipIf(process.platform === "win32")("with a stand-in for esmini", () => {
  test.skipIf(lacks("chromium"))("opening an .xosc starts it, and shows its road, types and signal", async () => {
    const viewer = await startViewer([XOSC], { env: { ESMINI_HOME: STAND_IN } });
    const page = await openPage(viewer.url, { width: 480, height: 320 });
    await page.getByLabel("Speed").selectOption("8");
    await seek(page, 20);
    const { x, y } = expectedRows().find(({ time, name }) => time === 20 && name === "Ego");
    expect((await drawnVehicles(page)).Ego).toMatchObject({
      type: "VW_Golf_150PS",
      x: expect.closeTo(x, 2),
      y: expect.closeTo(y, 2),
    });
    const shown = await page.evaluate(() => [
      window.roadstage.scene.signals,
      window.roadstage.state.value.roadRevision > 0,
    ]);
    expect(shown).toEqual([{ 1: "r" }, true]);
  });

  test.skipIf(lacks("sumo", "netconvert"))(
    "SUMO on the converted road shares its scene, on the same lanes",
    async () => {
      const [net, routes, fcd, out] = ["hill.net.xml", "hill.rou.xml", "fcd.xml", "both.mcap"].map((name) =>
        join(folder, name),
      );
      const unchecked = ["--xml-validation", "never"];
      await runOrFail("netconvert", ["--opendrive-files", XODR, "--flatten", "-o", net, ...unchecked], {
        env: { SUMO_HOME: process.env.SUMO_HOME ?? "/usr/share/sumo" },
      });
      expect(readFileSync(net, "utf8")).toMatch(/netOffset="4\d\d\./);
      // The twin starts where esmini's Ego does, in the outer lane at s = 40 m.
      writeFileSync(
        routes,
        `<routes><vType id="steady" length="4.28" maxSpeed="22" speedFactor="2" sigma="0" lcKeepRight="0" lcSpeedGain="0"/>
      <vehicle id="twin" type="steady" depart="0" departLane="first" departPos="43.52" departSpeed="22"><route edges="-1"/></vehicle></routes>`,
      );
      const port = await freePort();
      const recorder = await startRecorder(out, ["--broker-port", port, "--offset", "sumo=0", "--offset", "esmini=0"]);
      const sumoArguments = ["-n", net, "-r", routes, "--step-length", 0.5, "--fcd-output", fcd];
      // SUMO goes first, so its frames come before the road that is drawn.
      const broker = ["--broker-port", port];
      await roadstageOrFail(["bridge", "sumo", ...broker, "--speed", "max", "--end", 14, "--", ...sumoArguments]);
      await roadstageOrFail(["bridge", "esmini", XOSC, "--esmini", STAND_IN, "--speed", "max", ...broker]);
      await recorder.stop();

      const flat = inUpdates(await dump(out));
      const draped = inUpdates(await dump(out, "--drape"));
      expectPoses(draped);
      const { x, y, z } = draped(5, "twin");
      const fromFiles = inUpdates(await dump(fcd, DAT, "--drape"))(5, "twin");
      expect(Math.hypot(fromFiles.x - x, fromFiles.y - y, fromFiles.z - z)).toBeLessThan(0.02);
      for (const ego of expectedRows().filter(({ name, time }) => name === "Ego" && time <= 7)) {
        const twin = draped(ego.time, "twin");
        const [dx, dy] = [twin.x - ego.x, twin.y - ego.y];
        // SUMO measures a bend along its middle, so the two drift apart along the lane, but not across it.
        expect(Math.hypot(dx, dy)).toBeLessThan(3);
        expect(Math.abs(dy * Math.cos(ego.heading) - dx * Math.sin(ego.heading))).toBeLessThan(0.25);
        expect(flat(ego.time, "twin").z).toBe(0);
        expect(Math.abs(twin.z - ego.z)).toBeLessThan(0.02 + 0.08 * Math.hypot(dx, dy));
        for (const angle of ["pitch", "roll"]) expect(Math.abs(twin[angle] - ego[angle])).toBeLessThan(0.01);
      }
    },
  );
});
