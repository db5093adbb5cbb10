import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { momentOf } from "../../renderer/shared/fragment.js";
import { tryFilter } from "../../src/analysis/index.js";
import { findBackground, Inputs, readRecordings } from "../../src/formats/index.js";
import { Notices, Run } from "../../src/host/index.js";
import { InputError, parseDefinitionTable, parseScenario, readRoad, VehicleManager } from "../../src/index.js";
import { Inbox } from "../../src/mqtt/inbox.js";
import { StepReader } from "../../src/players/sumo/traci/step-reader.js";
import { Answer, double, int32 } from "../../src/players/sumo/traci/wire.js";
import { buildRoadMesh } from "../../src/road/index.js";
import { seed } from "../support/frames.js";
import { ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
/** For each sample. `FUZZ_RUNS=5000 npm test -- fuzz` is a long run. */
const numRuns = Number(process.env.FUZZ_RUNS ?? 40);

function sample(path, most = 24_000) {
  const bytes = readFileSync(join(ROOT, path));
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).subarray(0, most);
}

const SNIPPETS = [
  "",
  '"',
  "<",
  ">",
  "\n",
  ",",
  "-",
  "e99",
  "1e308",
  "-1",
  "0",
  "NaN",
  "99999999999",
  "&x;",
  "{",
  "[",
  "null",
  "\0",
  "\xff\xff\xff\xff",
  "\xff\xff\xff\x7f",
];
const mutation = fc.record({
  place: fc.integer({ min: 0, max: 999_999 }),
  cut: fc.constantFrom(0, 1, 1, 4, 30, "as many", "the value", "the rest"),
  put: fc.oneof(
    fc.constantFrom(...SNIPPETS).map((text) => Buffer.from(text, "latin1")),
    fc.uint8Array({ maxLength: 4 }),
  ),
});

function mutate(original, mutations) {
  return mutations.reduce((bytes, { place, cut, put }) => {
    let start = Math.floor((place / 1e6) * bytes.length);
    let end = start + ({ "as many": put.length, "the rest": bytes.length }[cut] ?? cut);
    if (cut === "the value") {
      start = bytes.indexOf('="', start) + 2;
      end = Math.max(start, bytes.indexOf('"', start));
    }
    return Buffer.concat([bytes.subarray(0, start), put, bytes.subarray(end)]);
  }, original);
}

/** Any other error is a crash. A hang runs into the test's time limit. */
function fuzz(original, read) {
  const property = fc.asyncProperty(fc.array(mutation, { minLength: 1, maxLength: 4 }), async (mutations) => {
    try {
      await read(mutate(original, mutations));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  return Promise.resolve(read(original)).then(() =>
    fc.assert(property, { seed, numRuns, unbiased: true, endOnFailure: true }),
  );
}

/** As the viewer does: tell the format, read it all, and make a scene. */
async function open(bytes) {
  const path = join(folder, "mutant");
  writeFileSync(path, bytes);
  const run = new Run(new VehicleManager([]), {}, new Notices(() => {}));
  try {
    const inputs = await Inputs.of([path], {}, () => {});
    await inputs.takeFromConfigs(() => {});
    await run.loadRoads(inputs);
    for await (const item of readRecordings(inputs, {}, true)) run.take(item);
    const { start = 0, end = 0 } = run.timeline.range ?? {};
    const { x, y, z, count } = run.sceneAt((start + end) / 2);
    expect([x, y, z].every((column) => column.subarray(0, count).every(Number.isFinite))).toBe(true);
  } finally {
    await run.close();
  }
}

const ROW = (time, x) =>
  `<timestep time="${time}">\n${Array.from({ length: 40 }, (_, id) => `<vehicle id="v${id}" x="${x + id}.25" y="-1.60" angle="90.00" type="car" speed="3.10" lane="a_0"/>`).join("\n")}\n<person id="p" x="1" y="2" angle="0"/></timestep>\n`;
const FCD = Buffer.from(`<fcd-export>\n${[0, 1, 2].map((time) => ROW(time, 200 + 3 * time)).join("")}</fcd-export>`);

describe("seeded mutations give an error or a result", { timeout: 180_000 + 2000 * numRuns }, () => {
  it.each([
    ["FCD XML", FCD],
    ["gzip", gzipSync(FCD)],
    [
      "FCD CSV",
      Buffer.from(
        `timestep_time;vehicle_id;vehicle_x;vehicle_y;vehicle_angle;vehicle_type\n${"0;a;200;1;90;car\n1;a;210;1;90;car\n"}`,
      ),
    ],
    [
      "tlsStates",
      Buffer.from(
        '<tlsStates><tlsState time="0" id="a" state="Gr"/><tlsState time="1" id="a" state="yr"/></tlsStates>',
      ),
    ],
    ...["collisions.xml", "ssm.xml"].map((name) => [name, sample(`test/fixtures/collision/${name}`)]),
    ...["mcap", "csv", "jsonl"].map((extension) => [
      extension,
      sample(`test/fixtures/formats/recording-1.${extension}`),
    ]),
    ...["csv.gz", "dat2csv.csv.gz", "v2.dat.gz", "v4.dat.gz"].map((name) => [
      name,
      sample(`test/fixtures/esmini/hill-bend.${name}`),
    ]),
    ["OSI", sample("test/fixtures/esmini/hill-bend.osi.gz", 120_000)],
    ["OSI in MCAP", sample("test/fixtures/esmini/hill-bend.lz4.mcap", 200_000)],
    ...["dat", "xosc"].map((extension) => [
      extension,
      sample(`scenarios/esmini-hill-bend/hill-bend.${extension}`, 40_000),
    ]),
    ...[
      ...["ngsim", "pneuma-wide", "lonlat-without-road", "epoch-milliseconds"].map((name) => `${name}/t.csv`),
      ...["highd/tracks.csv", "ind-frames/tracks.csv", "date-forms/utc.csv", "vissim-fzp/t.fzp", "gpx/t.gpx"],
      ...["parquet-own-table/with-name.parquet", "emission-output/e.xml"],
    ].map((name) => [name, sample(`test/fixtures/tables/${name}`)]),
    [
      "edgeData",
      Buffer.from(
        '<meandata><interval begin="0" end="60"><edge id="a" sampledSeconds="9.5" speed="3.1"><lane id="a_0" speed="3"/></edge></interval></meandata>',
      ),
    ],
    ...["sumocfg", "rou.xml"].map((name) => [name, sample(`test/fixtures/hill/hill.${name}`)]),
  ])("%s", (_name, bytes) => fuzz(bytes, open));

  it.each([
    "test/fixtures/hill/hill.net.xml",
    "scenarios/esmini-hill-bend/hill-bend.xodr",
    ...["crossing.osm", "log_map_archive_slope.json", "07_recordingMeta.csv"].map(
      (name) => `test/fixtures/maps/${name}`,
    ),
  ])("%s, up to its mesh", (path) => fuzz(sample(path, 1e6), (bytes) => buildRoadMesh(readRoad(bytes))));

  it.each(["stop-signs", "town"])("the scenario %s", (name) =>
    fuzz(sample(`scenarios/${name}/scenario.json`), (bytes) => parseScenario(String(bytes))),
  );

  it("SUMO's answer to a step", () => {
    const text = (value) => Buffer.concat([int32(value.length), Buffer.from(value)]);
    const vehicle = Buffer.concat([
      text("v0"),
      Buffer.of(0x39, 0, 3),
      double(1),
      double(2),
      double(3),
      Buffer.of(0x4f, 0, 0x0c),
      text("car"),
    ]);
    const body = Buffer.concat([Buffer.of(0x9b), text(""), Buffer.of(0xa4, 2), int32(2), vehicle, vehicle]);
    const read = (bytes) => {
      const reader = new StepReader({ controller: "sumo", attributes: { variables: [] } }, 1);
      reader.readResult(new Answer(Uint8Array.from(bytes)));
      return reader.frame.count;
    };
    const answer = Buffer.concat([Buffer.of(0), int32(body.length + 5), body]);
    expect(read(answer)).toBe(2);
    return fuzz(answer, read);
  });

  it.each([
    ["view.xml", "view.xml"],
    ["fields.pgw", "fields.png"],
    ["fields.png", "fields.png"],
  ])("the background's %s", (mutated, given) => {
    const own = mkdtempSync(join(folder, "background-"));
    const files = {
      "view.xml": sample("test/render/decal/view.xml"),
      "fields.png": sample("test/render/decal/fields.png", 1e6),
      "fields.pgw": Buffer.from("0.5\n0\n0\n-0.5\n100.25\n80.25\n"),
    };
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(own, name), bytes);
    return fuzz(files[mutated], async (bytes) => {
      writeFileSync(join(own, mutated), bytes);
      const { underlays } = await findBackground(await Inputs.of([], {}, () => {}), [join(own, given)]);
      if (bytes.equals(files[mutated])) expect(underlays).toHaveLength(1);
    });
  });

  it("a filter", () =>
    fuzz(Buffer.from('not (speed <= 5 km/h or lane ~ "e1_*") and class = bus'), (bytes) => {
      const { parsed, fault } = tryFilter(String(bytes));
      expect(parsed ?? fault).toBeDefined();
    }));

  it("a shared page's address", () =>
    fuzz(Buffer.from("#t=80&camera=top&view=150,-30,0,450,1.57,1.57&follow=car12"), (bytes) => {
      const { at = 0, views = [] } = momentOf(String(bytes));
      const numbers = views.flatMap(({ target, distance, azimuth, elevation }) => [
        ...target,
        distance,
        azimuth,
        elevation,
      ]);
      expect([at, ...numbers].every(Number.isFinite)).toBe(true);
    }));

  it("the definition table", () => fuzz(sample("definitions/vehicles.csv"), parseDefinitionTable));

  it.each([
    ["JSON", Buffer.from(String(sample("test/fixtures/formats/said.jsonl")).split("\n")[0])],
    ["binary", sample("test/fixtures/formats/frame-1.bin")],
  ])("a %s message", (_name, original) =>
    fuzz(original, (bytes) => {
      const inbox = new Inbox({ onFrame() {}, onDropped() {} }, () => {});
      inbox.receive("roadstage/a/updates", bytes, false);
      inbox.flush();
    }),
  );
});
