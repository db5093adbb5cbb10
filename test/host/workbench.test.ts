import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Statistics } from "../../src/analysis/statistics.js";
import { addSlot, createColumns, describe as described, vehicleKey } from "../../src/frame/index.js";
import { quoted } from "../../src/host/capture/command-line.js";
import { Run } from "../../src/host/index.js";
import { Notices } from "../../src/host/notices.js";
import { changeSettings, readSettings } from "../../src/host/settings.js";
import { listModels, readModelFile } from "../../src/host/table/model-folder.js";
import { instantAt } from "../../src/scene/index.js";
import { Timeline } from "../../src/timeline/index.js";
import { parseDefinitionTable, VehicleManager } from "../../src/vehicle-manager/index.js";
import { runOrFail } from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const notices = () => new Notices(() => {});

function frameOf(time, vehicles) {
  const frame = { ...createColumns(), controller: "lab", time, complete: true, removed: [] };
  for (const { name, description = described({}), ...numbers } of vehicles) {
    const slot = addSlot(frame, name, description);
    for (const [column, value] of Object.entries(numbers)) frame[column][slot] = value;
  }
  return frame;
}

describe("the models' folder", () => {
  const models = join(folder, "table");
  mkdirSync(join(models, "models"), { recursive: true });
  for (const name of ["a.glb", "models/b.gltf", "notes.txt", "../outside.bin"]) writeFileSync(join(models, name), name);
  symlinkSync(join(folder, "outside.bin"), join(models, "link.bin"));

  it("lists and reads the models in it", async () => {
    expect(Object.keys(listModels(models, ["gone.glb"]))).toEqual(["a.glb", "models/b.gltf"]);
    expect(Buffer.from(await readModelFile(models, "models/../a.glb")).toString()).toBe("a.glb");
  });

  it.each(["../outside.bin", "models\\..\\..\\outside.bin", join(folder, "outside.bin"), "link.bin", "file:a.glb"])(
    "does not read %s",
    (name) => expect(readModelFile(models, name)).rejects.toThrow(/outside the table's folder/),
  );
});

describe("the settings", () => {
  const path = join(folder, "settings.json");

  it("reads version 1, and keeps what a change does not touch", () => {
    copyFileSync(join(ROOT, "test/fixtures/settings/version-1.json"), path);
    changeSettings(() => ({ recent: [] }), path);
    expect(readSettings(path)).toMatchObject({ recent: [], views: [{ name: "Market", target: [12.5, -3, 0] }] });
  });

  it.each([
    ['{"version":2}', /settings.json: .*later Roadstage/],
    ['{"version":1,"views":[{"name"', /settings.json: not valid JSON/],
  ])("leaves %s as it is", (text, cause) => {
    writeFileSync(path, text);
    expect(() => changeSettings(() => ({}), path)).toThrow(cause);
    expect(readFileSync(path, "utf8")).toBe(text);
  });
});

it.skipIf(lacks("sh"))("a copied command's words reach the program as they are", async () => {
  const words = ["plain", "it's", "a b", "$HOME `x` *", "<b>x</b>", ""];
  const { stdout } = await runOrFail("sh", [
    "-c",
    `printf '%s\\n' ${words.map((word) => quoted(word, "linux")).join(" ")}`,
  ]);
  expect(stdout).toBe(`${words.join("\n")}\n`);
});

it("counts the fleet without people, and averages its speed, which it works out where none is given", async () => {
  const timeline = new Timeline();
  const walker = { name: "walker", x: 0, speed: 1, description: described({ class: "pedestrian" }) };
  for (let time = 0; time <= 4; time++) {
    const late = time >= 2 ? [{ name: "b", x: 10 * time }] : [];
    timeline.append(frameOf(time, [{ name: "a", x: time ** 2, speed: 2 * time }, ...late, walker]));
  }
  const at = async (time, key) =>
    new Statistics(timeline, new VehicleManager([]), async () => {}).series(time, time, key);
  expect(await at(1.5)).toMatchObject({ times: [1.5], counts: [1], speeds: [3] });
  expect(await at(3)).toMatchObject({ times: [3], counts: [2], speeds: [8] });
  expect((await at(3, vehicleKey("lab", "b"))).speeds).toEqual([10]);
  expect((await at(1, vehicleKey("lab", "b"))).speeds).toEqual([null]);
});

it.each([
  ["Tram", 30],
  ["Regional_Train", 67.5],
  ["Mercedes_Citaro_G", 18],
  ["Semi_40t", 16.5],
])("%s bends along a circle", (type, length) => {
  const { definitions } = parseDefinitionTable(readFileSync(join(ROOT, "definitions/vehicles.csv")));
  const run = new Run(new VehicleManager(definitions), {}, notices());
  const [radius, speed] = [60, 6];
  const description = described({ type, anchor: "front", boundingBox: { length, width: 2.5, height: 3 } });
  for (let time = 0; time <= 20; time += 0.25) {
    const angle = (speed * time) / radius;
    const front = { x: radius * Math.cos(angle), y: radius * Math.sin(angle), heading: angle + Math.PI / 2 };
    run.take({ kind: "frame", frame: frameOf(time, [{ name: "long", description, speed, ...front }]) });
  }
  const scene = run.scenes.build(instantAt(19), true);
  expect(scene.count).toBeGreaterThan(1);
  for (let slot = 0; slot < scene.count; slot++) {
    // Each part is a chord: its middle lies inside the circle by Pythagoras, and it is square to the radius there.
    const half = scene.descriptions[slot].boundingBox.length / 2;
    expect(Math.hypot(scene.x[slot], scene.y[slot])).toBeCloseTo(Math.sqrt(radius ** 2 - half ** 2), 1);
    expect(Math.cos(scene.heading[slot] - Math.atan2(scene.y[slot], scene.x[slot]))).toBeCloseTo(0, 1);
  }
});
