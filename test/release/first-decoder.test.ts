import { join } from "node:path";
import { connectAsync } from "mqtt";
import { expect, onTestFinished, test } from "vitest";
import { vehicleKey } from "../../src/frame/index.js";
import { startHost } from "../support/host.js";
import { freePort, start, startRoadstage, until } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";
import { copyHill, fcdRows, SYSTEM_SUMO } from "../support/sumo.js";

const folder = temporaryFolder();

/** The only columns that version 0.1 takes, with the bytes of each value. */
const COLUMNS = { x: 8, y: 8, z: 8, heading: 4, pitch: 4, roll: 4, speed: 4, acceleration: 4, steering: 4, flags: 1 };

/**
 * Reads binary frames by the rules that version 0.1's decoder enforces, and with none of today's code. That decoder
 * ignores unknown keys of the header, and refuses another version, an unknown column, and a body with a byte to spare.
 */
function readAsFirstRelease(messages) {
  let known = [];
  return messages.map((message) => {
    expect([...message.subarray(0, 4)]).toEqual([0x89, 0x52, 0x53, 1]);
    const bodyAt = 8 + message.readUInt32LE(4);
    const header = JSON.parse(message.subarray(8, bodyAt));
    const { controller, time, complete, count, columns, spawns } = header;
    expect([controller, time, complete].map((value) => typeof value)).toEqual(["string", "number", "boolean"]);
    expect(Object.keys(COLUMNS)).toEqual(expect.arrayContaining(columns));
    const offsetOf = (some) => some.reduce((sum, column) => sum + count * COLUMNS[column], bodyAt + 4 * count);
    expect(message.length).toBe(offsetOf(columns));
    if (spawns.key) known = [];
    expect(spawns.first).toBe(known.length);
    known.push(...spawns.names);
    const double = (column, slot) =>
      message.readDoubleLE(offsetOf(columns.slice(0, columns.indexOf(column))) + 8 * slot);
    const poses = Array.from({ length: count }, (_, slot) => ({
      time,
      name: known[message.readUInt32LE(bodyAt + 4 * slot)],
      x: double("x", slot),
      y: double("y", slot),
    }));
    return { header, poses };
  });
}

test.skipIf(SYSTEM_SUMO.missing || lacks("python3"))(
  "the first release gets every pose from a bridge that sends attributes, shapes and details",
  async () => {
    copyHill(folder);
    const [port, host] = [await freePort(), await startHost(folder)];
    const listener = await connectAsync(host.mqtt);
    onTestFinished(() => listener.endAsync(true));
    const messages = [];
    listener.on("message", (_, payload) => messages.push(payload));
    await listener.subscribeAsync("roadstage/+/updates", { qos: 1 });
    const script = `import sys
sys.path.append(${JSON.stringify(SYSTEM_SUMO.tools)})
import traci
traci.start(["sumo", "-c", "hill.sumocfg", "--num-clients", "2", "--fcd-output", "fcd.xml"], port=${port})
traci.setOrder(1)
traci.poi.add("mark", 0, 0, (255, 0, 0, 255))
for step in range(30):
    traci.poi.setPosition("mark", step, 0)
    traci.simulationStep()
traci.close()`;
    const sumo = start("python3", ["-c", script], { cwd: folder });
    const attributes = ["--attributes", "lane,pos,waitingTime,leaderID,acceleration"];
    startRoadstage(["bridge", "sumo", "--traci", port, "--speed", 0.001, "--mqtt", host.mqtt, ...attributes], {
      cwd: folder,
    });
    host.page.send({ kind: "inspect", vehicle: vehicleKey("sumo", "lorry"), signal: "top" });
    await until(() => host.page.state.details);
    host.viewer.runTo(100);
    await sumo.ended;
    await until(() => messages.length >= 30);

    const frames = readAsFirstRelease(messages);
    expect(frames.filter(({ header }) => !header.attributes || !header.shapes)).toEqual([]);
    const byPlace = (rows) => new Map(rows.map(({ time, name, x, y }) => [`${time} ${name}`, [x, y]]));
    const logged = fcdRows(join(folder, "fcd.xml"));
    const near = logged.map((row) => ({ ...row, x: expect.closeTo(row.x, 3), y: expect.closeTo(row.y, 3) }));
    expect(Object.fromEntries(byPlace(frames.flatMap(({ poses }) => poses)))).toEqual(
      Object.fromEntries(byPlace(near)),
    );
  },
);
