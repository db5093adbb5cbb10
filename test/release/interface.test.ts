import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, it } from "vitest";
import { readUnsavedRun } from "../../src/host/runs/unsaved-runs.js";
import { readSettings } from "../../src/host/settings.js";
import * as roadstage from "../../src/index.js";
import { dump, roadstageOrFail } from "../support/processes.js";
import { ROOT } from "../support/programs.js";

const READS =
  "--definitions --net --types --offset --coordinates --angles --keep-outputs --columns --rate --anchor --origin --attributes --esmini";
const PUBLISHES = "--mqtt --broker-port --json";
const LOOKS = "--theme --title --vehicle-scale --overlays --hide --background --background-credit --draft";
const COLORS = "--color-by --color-range --label-by --filter --color-roads --period --road-range --compare --sides";
const CAPTURES = `${READS} ${LOOKS} ${COLORS} --out --size --camera --follow --view --browser-path --mqtt --drape`;
const PLOTS = `${READS} --from --to --follow --run --out --size`;
/** A release may add to these lists, and never take from them. */
const FLAGS = {
  "": `${READS} --browser --serve --port --mqtt --broker-port --topic --expire --live-cap --drape --no-fallback --verbose --at --background --until-closed`,
  "bridge sumo": `${PUBLISHES} --traci --order --controller --speed --end --net --stay --attributes --execute-move --period`,
  "bridge esmini": `${PUBLISHES} --udp-port --controller --net`,
  publish: `${READS} ${PUBLISHES} --speed --loop`,
  record: "--mqtt --broker-port --topic --until-end --offset --net",
  info: `${READS} --json --check`,
  dump: `${READS} --at --drape`,
  convert: READS,
  resolve: "--name --type --class --tag --box --json --definitions",
  "definitions check": "--json",
  road: "--verbose",
  screenshot: `${CAPTURES} --at --transparent --plot`,
  share: `${CAPTURES} --at --from --to --step --area --dry-run`,
  events: `${READS} --from --to --kinds --ttc --pet --fail-on`,
  measure: `${READS} --from --to --period --lanes --out`,
  "plot time-space": `${PLOTS} --route --distance`,
  "plot vehicle": `${PLOTS} --values --against`,
  "plot fundamental": `${PLOTS} --route --period --density`,
  video: `${CAPTURES} --from --to --fps --speed --orbit --plot`,
  "test-drive": "--json",
  simulate: "--vehicles --duration --step --seed --out --mqtt",
  example: "--verbose",
};
const EXPORTS =
  "BUILT_IN_ASSETS FrameDecoder FrameEncoder InputError Simulation VEHICLE_CLASSES VehicleManager parseScenario plainScenario connectPlayer controlSchema frameSchema messagesJsonSchema parseDefinitionTable parsePayload readDefinitions readRecording readRoad readUpdates statusSchema topicOf vehicleDataUpdateSchema Audit Cell DEFAULT_TREE FlowField RedLightCamera Volume attributesAt loadPhysics onOverlaidWays scenarioSchema splinesToNet";

describe("the public interface", () => {
  it("has every export", () => {
    expect(Object.keys(roadstage)).toEqual(expect.arrayContaining(EXPORTS.split(" ")));
  });

  it.each(Object.entries(FLAGS))("has the flags of `roadstage %s`", async (command, flags) => {
    const { stdout } = await roadstageOrFail([...command.split(" ").filter(Boolean), "--help"]);
    expect(stdout).toContain(`Usage: roadstage ${command}`);
    expect(stdout).toMatch(new RegExp(`\\nExamples:\\n(  roadstage ${command}.*\\n)+$`));
    expect(stdout.match(/^ {2}--[\w-]+/gm).map((flag) => flag.trim())).toEqual(
      expect.arrayContaining(flags.split(" ")),
    );
  });

  it("has every topic", () => {
    const kinds = ["updates", "status", "network", "scenery", "control"];
    expect(kinds.map((kind) => roadstage.topicOf("a", kind))).toEqual(kinds.map((kind) => `roadstage/a/${kind}`));
  });

  it("ships the JSON Schema that the code gives (`npm test -- -u` remakes it), which takes the manual's messages", async () => {
    const schema = roadstage.messagesJsonSchema();
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
      join(ROOT, "docs", "messages.schema.json"),
    );
    const accepts = new Ajv2020({ strict: false }).compile(schema);
    const examples = [
      ...readFileSync(join(ROOT, "docs", "reference", "messages.md"), "utf8").matchAll(/```json\n(.*?)```/gs),
    ].map((match) => JSON.parse(match[1]));
    expect(
      [...examples, [{ name: 1, position: [0, 0] }], { name: "a", removed: true }].map((payload) => accepts(payload)),
    ).toEqual([true, true, true, true, true]);
    expect(
      [{ name: "a" }, { name: "a", position: [0] }, { vehicles: [{}] }].map((payload) => accepts(payload)),
    ).toEqual([false, false, false]);
  });
});

describe("what a release stored", () => {
  const fixture = (name) => join(ROOT, "test", "fixtures", "formats", name);
  /** What `said.jsonl`, from which the others were made, says. */
  const UPDATES = [
    {
      controller: "a",
      name: "=golf",
      time: 0,
      type: "golf",
      position: { x: 400_000.125, y: 5_800_000.5, z: 3 },
      heading: 0,
      speed: 10,
      lights: ["left"],
      asset: "hatchback",
    },
    {
      controller: "b",
      name: "Bus ü",
      time: 0.5,
      class: "bus",
      position: { x: 4, y: 20, z: 0 },
      color: "#102030",
      boundingBox: { length: 12, width: 2.5, height: 3 },
    },
    {
      controller: "a",
      name: "=golf",
      time: 1,
      type: "golf",
      position: { x: 400_010.125, y: 5_800_000.5, z: 3 },
      heading: 0.25,
      pitch: -0.05,
    },
  ];

  it.each(["said.jsonl", "recording-1.mcap", "recording-1.csv", "recording-1.jsonl"])(
    "%s opens whole",
    async (name) => {
      expect(await dump(fixture(name))).toMatchObject(UPDATES);
      const signals = [];
      for await (const { frame } of roadstage.readRecording(fixture(name)))
        if (frame?.signals) signals.push(frame.signals);
      expect(signals).toEqual([{ top: "Gr" }]);
    },
  );

  it.each(["said-more.jsonl", ...["mcap", "csv", "jsonl"].map((end) => `recording-more-1.${end}`), "frame-more-1.bin"])(
    "%s has its label, attributes, note and shape",
    async (name) => {
      const frames = name.endsWith(".bin") ? [new roadstage.FrameDecoder().decode(readFileSync(fixture(name)))] : [];
      if (frames.length === 0)
        for await (const { frame } of roadstage.readRecording(fixture(name))) if (frame) frames.push(frame);
      const { runLabel, vehicles, events, shapes } = JSON.parse(readFileSync(fixture("said-more.jsonl"), "utf8"));
      expect(frames).toMatchObject([{ [name.endsWith(".csv") ? "run" : "runLabel"]: runLabel, events, shapes }]);
      expect(roadstage.attributesAt(frames[0], 0)).toEqual(vehicles[0].attributes);
    },
  );

  it("settings of version 1 are read whole", () => {
    const path = fixture("settings-1.json");
    expect(readSettings(path)).toEqual(JSON.parse(readFileSync(path, "utf8")));
  });

  it("a table with weights is read", async () => {
    expect(await roadstage.readDefinitions({ definitions: fixture("weights-1.csv") })).toMatchObject([
      { name: "Small", weight: 3 },
      { name: "Large", weight: 1 },
    ]);
  });

  it("a scenario of version 1 runs", async () => {
    const { vehicles } = JSON.parse(readFileSync(fixture("scenario-1.json"), "utf8"));
    const { stdout } = await roadstageOrFail(["simulate", fixture("scenario-1.json"), "--duration", 2]);
    expect(JSON.parse(stdout)).toMatchObject({ vehicles, collisions: 0 });
  });

  it("an unsaved run of version 1 is read", async () => {
    const items = [];
    for await (const item of readUnsavedRun(fixture("unsaved-run-1"))) items.push(item);
    const frames = items.flatMap(({ frame }) =>
      frame ? [[frame.controller, frame.time, frame.names, frame.x[0]]] : [],
    );
    expect(frames).toEqual([1, 2].map((time) => ["me", time, ["golf"], 400_000.125 + time]));
  });

  it("a binary frame of version 1 is read", () => {
    const frame = new roadstage.FrameDecoder().decode(readFileSync(fixture("frame-1.bin")));
    expect([frame.names, frame.descriptions, [...frame.x]]).toEqual([["=golf"], [{ type: "golf" }], [400_000.125]]);
  });

  it("a table with every column is read", async () => {
    expect(await roadstage.readDefinitions({ definitions: fixture("table-1.csv") })).toMatchObject([
      {
        name: "Mine",
        asset: "mine.glb",
        class: "van",
        aliases: ["m", "m_*"],
        boundingBox: { length: 5, width: 2, height: 2.2 },
        color: "#336699",
        turn: 90,
        physics: "compact-fwd",
        powerKw: 100,
        massKg: 1900,
      },
    ]);
  });
});
