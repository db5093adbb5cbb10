import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parquetWriteBuffer } from "hyparquet-writer";
import proj4 from "proj4";
import { beforeAll, describe, expect, it } from "vitest";
import { readRecording, readUpdates } from "../../../src/index.js";
import { dump, runOrFail } from "../../support/processes.js";
import { lacks, temporaryFolder } from "../../support/programs.js";
import { copyHill, expectAtFcdPoses, fcdRows, HILL_SIZES, SUMOS, writeFcdWith } from "../../support/sumo.js";

async function readWith(path, options) {
  const [updates, warnings] = [[], []];
  for await (const update of readUpdates(path, { ...options, onWarning: (text) => warnings.push(text) }))
    updates.push(update);
  return { updates, warnings };
}

/** The rows in the columns of SUMO 1.24's own CSV and Parquet, where persons share the vehicles' columns and an empty step has no row. */
function nativeTable(xml) {
  const keys = ["id", "x", "y", "z", "angle", "type", "speed", "pos", "lane", "edge", "slope"];
  const rows = xml
    .split("<timestep ")
    .slice(1)
    .flatMap((step) => {
      const time = /time="(.+?)"/.exec(step)[1];
      const lines = step.match(/<(vehicle|person) .*/g) ?? [];
      return lines.map((line) => [time, ...keys.map((key) => new RegExp(` ${key}="(.*?)"`).exec(line)?.[1] ?? "")]);
    });
  return { header: ["timestep_time", ...keys.map((key) => `vehicle_${key}`)], rows };
}

function describeForms(sumo) {
  const folder = temporaryFolder();
  const config = copyHill(folder);
  const at = (name) => join(folder, name);
  const written = (name, content) => {
    writeFileSync(at(name), content);
    return at(name);
  };
  const read = (path, options = { types: [config] }) => readWith(path, options);
  const writeFcd = (...parameters) => writeFcdWith(sumo, ...parameters);
  let xml;
  let rows;
  beforeAll(async () => {
    xml = readFileSync(await writeFcd(config, at("fcd.xml")), "utf8");
    rows = fcdRows(at("fcd.xml"));
  });
  const withoutHeader = (text) => text.replace(/<!--[\s\S]*?-->/, "");
  const nativeCsv = (separator, rename = (name) => name) => {
    const { header, rows } = nativeTable(xml);
    return `${[header.map(rename), ...rows].map((row) => row.join(separator)).join("\n")}\n`;
  };
  const parquet = (codec) => {
    const { header, rows } = nativeTable(xml);
    const columnData = header.map((name, column) => {
      const isText = /id|type|lane|edge/.test(name);
      const data = rows.map((row) => (row[column] === "" ? null : isText ? row[column] : Number(row[column])));
      return { name, data, type: isText ? "STRING" : /time|_[xyz]$/.test(name) ? "DOUBLE" : "FLOAT" };
    });
    return Buffer.from(parquetWriteBuffer({ columnData, codec, rowGroupSize: 50 }));
  };
  const shifted = (shift) =>
    xml.replace(/ x="(.+?)" y="(.+?)"/g, (_all, x, y) => ` x="${shift(+x, +y)[0]}" y="${shift(+x, +y)[1]}"`);

  it.each([
    ["XML", () => at("fcd.xml")],
    ["XML gzipped by SUMO", () => writeFcd(config, at("fcd.xml.gz"))],
    [
      "a gzip of several members",
      () => written("members.gz", Buffer.concat([gzipSync(xml.slice(0, 9000)), gzipSync(xml.slice(9000))])),
    ],
    ["XML under a misleading name", () => written("named.csv", xml)],
    ["clock times", () => writeFcd(config, at("clock.xml"), "--human-readable-time")],
    ["lon/lat", () => writeFcd(config, at("geo.xml"), "--fcd-output.geo", "--precision.geo", 9)],
    ["lon/lat with no header", () => written("bare-geo.xml", withoutHeader(readFileSync(at("geo.xml"), "utf8")))],
    [
      "UTM, also for persons, with no header",
      () => written("utm.xml", withoutHeader(shifted((x, y) => [x + 390_000, y + 5_819_000]))),
    ],
    [
      "UTM, also for persons, by its header",
      () =>
        written(
          "utm2.xml",
          shifted((x, y) => [x + 390_000, y + 5_819_000]).replace(
            "<fcd-output ",
            '<fcd-output.utm value="true"/><fcd-output ',
          ),
        ),
    ],
    [
      "riders that name their vehicle",
      () => writeFcd(config, at("riders.xml"), "--fcd-output.attributes", "x,y,z,angle,slope,speed,type,vehicle"),
    ],
    [
      "xml2csv",
      async () => {
        await runOrFail("python3", [join(sumo.tools, "xml", "xml2csv.py"), at("fcd.xml"), "-o", at("converted.csv")], {
          env: sumo.env,
        });
        return at("converted.csv");
      },
    ],
    ["native CSV", () => written("native.csv", nativeCsv(";"))],
    [
      "native CSV with plain headers and commas, gzipped",
      () => written("plain.csv.gz", gzipSync(nativeCsv(",", (name) => name.split("_")[1]))),
    ],
    [
      "native CSV whose columns are named for a person",
      () =>
        written(
          "walker.csv",
          nativeCsv(";", (name) => name.replace("vehicle_", "person_")),
        ),
    ],
    ["Parquet", () => written("fcd.parquet", parquet("SNAPPY"))],
    ["Parquet, gzipped", () => written("fcd.parquet.gz", gzipSync(parquet("UNCOMPRESSED")))],
  ])("%s", async (_form, make) => {
    const { updates, warnings } = await read(await make());
    expectAtFcdPoses(updates, rows);
    expect(warnings).toEqual([]);
    for (const { type, boundingBox } of updates) expect(boundingBox).toEqual(HILL_SIZES[type]);
  });

  it("empties the road in the steps that a native table leaves out, and knows a person who comes first", async () => {
    const routes = `<routes><vType id="stroller" vClass="pedestrian"/>
      <person id="first" type="stroller" depart="0"><walk edges="wUp" arrivalPos="8"/></person>
      <vehicle id="late" depart="30"><route edges="wUp"/></vehicle></routes>`;
    const path = await writeFcd(config, at("gap.xml"), "-r", written("gap.rou.xml", routes));
    const { header, rows } = nativeTable(readFileSync(path, "utf8"));
    const lines = [header.map((name) => name.split("_")[1]), ...rows].map((row) => `${row.join(";")}\n`);
    const table = written("gap.csv", lines.join(""));
    expectAtFcdPoses((await read(table, { types: [at("gap.rou.xml")] })).updates, fcdRows(path));
    expect((await read(table, {})).updates[0].name).toBe("person:first");
    const leftAt = fcdRows(path).findLast(({ name }) => name === "person:first").time;
    expect(leftAt).toBeLessThan(20);
    expect(await dump(table, "--at", leftAt + 1)).toEqual([]);
  });

  it("has lon/lat that really are degrees", () => {
    const [{ x, y }] = fcdRows(at("geo.xml"));
    const [lon, lat] = proj4("+proj=utm +zone=33 +datum=WGS84").inverse([rows[0].x + 390_000, rows[0].y + 5_819_000]);
    expect([x, y]).toEqual([expect.closeTo(lon, 7), expect.closeTo(lat, 7)]);
  });

  it("finds the net and the types from the file's own header, also after the folder has moved", async () => {
    mkdirSync(at("moved"));
    for (const name of ["hill.net.xml", "hill.rou.xml"]) copyFileSync(at(name), at(`moved/${name}`));
    const path = written("moved/geo.xml", readFileSync(at("geo.xml"), "utf8").replaceAll(folder, "C:\\runs"));
    const { updates, warnings } = await read(path, {});
    expectAtFcdPoses(updates, rows);
    expect(warnings).toEqual([]);
    expect(updates.find(({ name }) => name === "lorry").boundingBox).toEqual(HILL_SIZES.lorry);
  });

  it("says when the net that the header names is not found", async () => {
    const path = written("lost.xml", xml.replace("hill.net.xml", "gone.net.xml"));
    const warningsOf = async (options) => {
      const warnings = [];
      for await (const item of readRecording(path, options)) if (item.kind === "warning") warnings.push(item.message);
      return warnings;
    };
    expect(await warningsOf({})).toEqual([expect.stringMatching(/lost\.xml: .*gone\.net\.xml.*--net/)]);
    expect(await warningsOf({ net: at("hill.net.xml") })).toEqual([]);
  });

  it("asks for the net when lon/lat come without one, and says when sizes are not known", async () => {
    await expect(read(at("bare-geo.xml"), {})).rejects.toThrow(/bare-geo\.xml: .*longitude and latitude.*--net/);
    const { warnings } = await read(written("bare.xml", withoutHeader(xml)), {});
    expect(warnings).toEqual([expect.stringMatching(/no vType was found for .*"golf".*--types/)]);
  });

  it("reads a cut file up to its last whole step, with a warning", async () => {
    const cut = xml.slice(0, xml.indexOf('time="30.0') + 150);
    for (const path of [written("cut.xml", cut), written("cut.xml.gz", gzipSync(cut).subarray(0, -8))]) {
      const { updates, warnings } = await read(path);
      expectAtFcdPoses(
        updates,
        rows.filter(({ time }) => time < 30),
      );
      expect(warnings[0]).toMatch(/cut\.xml.*cut off/);
    }
  });

  it("counts bad rows, names the first by line, and keeps the rest", async () => {
    const lines = xml.split("\n");
    const line = lines.findIndex((text) => text.includes('<vehicle id="west"'));
    const { updates, warnings } = await read(
      written("bad.xml", lines.with(line, lines[line].replace(/ x="[^"]*"/, ' x="east"')).join("\n")),
    );
    expect(updates).toHaveLength(rows.length - 1);
    expect(warnings.join()).toContain(`line ${line + 1}: x "east" is not a number`);
  });

  it("warns of a mesoscopic run by its header or its configuration, and leaves its riders out", async () => {
    const meso = written("meso.sumocfg", readFileSync(config, "utf8").replace("<end ", '<mesosim value="true"/><end '));
    const path = await writeFcd(meso, at("meso.xml"));
    const bare = written("bare-meso.xml", withoutHeader(readFileSync(path, "utf8")));
    for (const { updates, warnings } of [await read(path), await read(bare, { types: [meso] })]) {
      expectAtFcdPoses(updates, fcdRows(path));
      expect(warnings).toEqual([expect.stringMatching(/meso\.xml: this is a mesoscopic run/)]);
    }
    // The header tells what was really run.
    expect((await read(at("fcd.xml"), { types: [meso] })).warnings).toEqual([]);
  });

  it("shows a container until it is loaded, and takes signal states from tlsStates", async () => {
    const extra = `<additional><timedEvent type="SaveTLSStates" dest="${at("tls.xml")}"/>
      <vType id="hauler" vClass="truck" containerCapacity="1"/>
      <container id="box" depart="0" departPos="10"><tranship from="wUp" to="wUp" arrivalPos="20"/><transport to="eDown" lines="haul"/></container>
      <vehicle id="haul" type="hauler" depart="15"><route edges="wUp eDown"/><stop lane="wUp_1" startPos="5" endPos="30" duration="5"/></vehicle></additional>`;
    const path = await writeFcd(config, at("freight.xml"), "-a", written("freight.add.xml", extra));
    const { updates } = await read(path, {});
    expectAtFcdPoses(updates, fcdRows(path));
    const seen = updates.filter(({ name }) => name === "container:box");
    expect(seen[0].asset).toBe("container");
    expect(seen.length).toBeLessThan(readFileSync(path, "utf8").split("<container ").length - 1);

    const states = [];
    for await (const { frame } of readRecording(at("tls.xml"))) if (frame) states[frame.time] = frame.signals.top;
    expect(states).toEqual(
      [...readFileSync(at("tls.xml"), "utf8").matchAll(/<tlsState .* state="(\w+)"/g)].map((match) => match[1]),
    );
  });
}

for (const sumo of SUMOS) {
  describe.skipIf(sumo.missing || lacks("python3"))(`each form of the log of ${sumo.name} gives its poses`, () =>
    describeForms(sumo),
  );
}
