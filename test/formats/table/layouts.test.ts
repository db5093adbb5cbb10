import { describe, expect, it } from "vitest";
import { jsonLines, roadstageOrFail } from "../../support/processes.js";
import { temporaryFolder } from "../../support/programs.js";
import { about, casePath, NET, read, times, writerIn } from "./support.js";

const write = writerIn(temporaryFolder());
const FOOT = 0.3048;
const [NORTH, MAY_DAY] = [Math.PI / 2, Date.UTC(2024, 4, 1, 10) / 1000];
/** 49° N, 8.0002° E on `NET`, by pyproj. */
const GPS = { x: 15.616, y: 0.331 };
const HIGH_D = [{ time: 0.04, x: 102.3, y: -20.95, length: 4.6, width: 1.9, heading: 0, speed: 30 }, { time: 0.08 }];

describe("a file as it is published", () => {
  it.for([
    [
      "ngsim/t.csv",
      {},
      [
        {
          x: 18 * FOOT,
          y: 92.5 * FOOT,
          length: 15 * FOOT,
          width: 6 * FOOT,
          speed: 50 * FOOT,
          heading: NORTH,
          class: "car",
        },
        { time: 1_500_000_000.1 },
      ],
    ],
    ["highd/tracks.csv", {}, HIGH_D],
    ["highd/renamed.csv", {}, HIGH_D],
    ["ind-frames/tracks.csv", {}, [{ time: 0, x: 150, y: -30, heading: NORTH, length: 4.6 }, { time: 0.04 }]],
    [
      "pedestrian-slash-bicycle/t.csv",
      {},
      [{ time: 0.1, class: "pedestrian", length: 0.3, width: 0.5 }, { time: 0.2 }],
    ],
    ["pneuma-wide/t.csv", { net: NET }, [{ ...GPS, time: 0, speed: 10, class: "car" }, { time: 0.04 }]],
    ["timestep-as-seconds/t.csv", {}, [{ class: "car" }, { class: "pedestrian" }, { time: 0.1 }]],
    ["vissim-fzp/t.fzp", {}, [{ x: 12.25, y: 2, length: 4.5, width: 1.8, heading: 0, class: "car" }, { time: 0.2 }]],
    ["gpx/t.gpx", { net: NET }, [{ ...GPS, name: "t", time: MAY_DAY }, { time: MAY_DAY + 1 }]],
    ["emission-output/e.xml", {}, [{ x: 207.5, y: 0, attributes: { CO2: 2500, lane: "e_0", pos: 10 } }]],
    ["parquet-own-table/with-id.parquet", {}, [{ x: 100, y: 0 }]],
    ["parquet-own-table/with-name.parquet", {}, [{ x: 100, y: 0 }]],
    ["one-track-no-name/t.csv", { net: NET }, [{ ...GPS, name: "t" }]],
    [
      "lonlat-without-road/t.csv",
      {},
      [
        { x: 0, y: 0 },
        { x: 7.317, y: 0 },
      ],
    ],
    ["lonlat-without-road/t.csv", { origin: [49, 8] }, [{ x: 2 * 7.317, y: 0 }]],
    ["epoch-milliseconds/t.csv", {}, [{ time: 1_700_000_000 }, { time: 1_700_000_000.1 }]],
    ...["dots", "short_zone", "slashes", "utc"].map((name) => [`date-forms/${name}.csv`, {}, [{ time: MAY_DAY }]]),
    ["date-forms/minutes.csv", {}, [{ time: 1.5 }]],
    ["type-car/t.csv", {}, ["car", "car", "train", "bus"].map((name) => ({ class: name }))],
    ["csv-taken-for-fcd/t.csv", { angles: "radians" }, [{ x: 100, y: 0, heading: 0, length: 16, width: 2.5 }]],
  ])("%s", async ([name, options, first]) => {
    const { rows, warnings } = await read(casePath(name), options);
    expect(rows.slice(0, first.length)).toMatchObject(first.map(about));
    expect(warnings).toEqual([]);
  });

  it("NGSIM's text has no header, and uses a number again for another vehicle", async () => {
    const row = (frames, ms, y) =>
      `  7   ${ms / 100} ${frames}  ${1113433136000 + ms}   18.0  ${y} 6042842.1 2133117.6 15 6 3 50 0 2 0 0 0 0`;
    const { rows } = await read(write("trajectories.txt", row(2, 0, 100), row(2, 100, 105), row(9, 100, 900)));
    expect(rows.map(({ name, class: kind }) => [name, kind])).toEqual([
      ["7", "truck"],
      ["7", "truck"],
      ["7 (2)", "truck"],
    ]);
    expect(rows[0]).toMatchObject(about({ y: 92.5 * FOOT, attributes: expect.objectContaining({ Lane_ID: 2 }) }));
  });

  it("is the same after pandas and a spreadsheet", async () => {
    const header = "Vehicle_ID,Global_Time,Local_X,Local_Y,v_Class";
    const { rows, warnings } = await read(
      write("n.csv", header, "7.0,1500000000.1,18,100,3.0", "Total,1500000000.1,18,100,3"),
    );
    expect(rows).toMatchObject([{ name: "7", time: 1_500_000_000.1, class: "truck" }]);
    expect(warnings[0]).toMatch(/line 3: Vehicle_ID "Total" is taken for a spreadsheet's row of totals/);
  });

  it("the inD family takes its rate, classes and origin from the meta files", async () => {
    write(
      "07_recordingMeta.csv",
      "recordingId,locationId,frameRate,latLocation,lonLocation,xUtmOrigin,yUtmOrigin",
      "7,1,30,49,8,426900,5427950",
    );
    write(
      "07_tracksMeta.csv",
      "recordingId,trackId,initialFrame,finalFrame,class",
      "7,0,0,3,truck_bus",
      "7,1,0,3,bicycle",
    );
    const tracks = write(
      "07_tracks.csv",
      "recordingId,trackId,frame,xCenter,yCenter,heading,width,length",
      "7,0,3,10,-20,180,2.5,12",
      "7,1,3,0,0,0,0,0",
    );
    expect((await read(tracks)).rows).toMatchObject([
      about({ time: 0.1, x: 10, y: -20, class: "truck", heading: Math.PI }),
      { class: "bicycle" },
    ]);
    expect((await read(tracks, { net: NET })).rows[0]).toMatchObject(
      about({ x: 426_910 - 426_857, y: 5_427_930 - 5_427_937 }),
    );
    await expect(read(tracks.replace("tracks", "tracksMeta"))).rejects.toThrow(/meta file; open the _tracks.csv/);
  });

  it("highD's upper carriageway drives west, and a lane change there turns the right way", async () => {
    const { rows } = await read(
      write("west.csv", "frame,id,x,y,width,height,xVelocity,yVelocity", "1,1,100,8,4,2,-30,3"),
    );
    expect(rows).toMatchObject([about({ x: 102, y: -9, heading: Math.atan2(-3, -30) })]);
  });

  it("INTERACTION's cases are episodes", async () => {
    const header = "case_id,track_id,frame_id,timestamp_ms,agent_type,x,y,vx,vy,psi_rad,length,width";
    const rows = ["1.0", "2.0"].flatMap((id) =>
      times(2, (step) => `${id},1,${step + 1},${100 * step + 100},car,${1000 + step},900,10,0,0,4,2`),
    );
    const found = await read(write("cases.csv", header, rows));
    expect([found.rows.map(({ time }) => time), found.warnings]).toEqual([[0.1, 0.2, 0.1, 0.2], []]);
  });

  it("INTERACTION's vehicles and pedestrians are one run", async () => {
    const start = "track_id,frame_id,timestamp_ms,agent_type,x,y,vx,vy";
    const paths = [
      write("pedestrian_tracks_003.csv", start, "P1,1,100,pedestrian/bicycle,1000,900,0,1", "P1,2,200,x,?,900,0,1"),
      write("vehicle_tracks_003.csv", `${start},psi_rad,length,width`, "1,1,100,car,990,900,10,0,0,4,2"),
    ];
    const { stdout, stderr } = await roadstageOrFail(["dump", ...paths]);
    expect(jsonLines(stdout).map(({ controller, name }) => `${controller}/${name}`)).toEqual([
      "vehicle_tracks_003/1",
      "vehicle_tracks_003/P1",
    ]);
    expect(stderr).toContain('line 3 of pedestrian_tracks_003: x "?" is not a number');
  });

  it("a data set, which has no heights, stands on its road", async () => {
    const nodes = 'shape="0,0,20 100,0,30"';
    const net = write(
      "hill.net.xml",
      `<net><edge id="e" from="a" to="b"><lane id="e_0" index="0" speed="9" length="100" ${nodes}/></edge></net>`,
    );
    const path = write(
      "av.csv",
      "track_id,object_type,timestep,position_x,position_y",
      "a,vehicle,0,50,0",
      "b,pedestrian,0,80,3",
    );
    const [onIt, beside] = (await read(path, { net })).rows;
    expect(onIt.z).toBeCloseTo(25);
    expect(beside.z).toBeCloseTo(28, 0);
  });

  it("Vissim's units are in its comments, and a record without coordinates is named as such", async () => {
    const head = ["$VISION", "* SPEED: Speed, Speed (at the end of the step) [mph]"];
    const { rows } = await read(
      write(
        "a.fzp",
        head,
        "$VEHICLE:SIMSEC;NO;COORDFRONTX;COORDFRONTY;COORDREARX;COORDREARY;SPEED",
        "1;4;0;304;0;300;10",
      ),
    );
    expect(rows).toMatchObject([about({ x: 0, y: 302, heading: NORTH, speed: 4.4704 })]);
    await expect(read(write("b.fzp", head, "$VEHICLE:SIMSEC;NO;POS", "1;4;3"))).rejects.toThrow(
      /b.fzp: line 3: the record has no coordinates/,
    );
  });

  it("a receiver's height becomes an attribute, unless the user names it", async () => {
    const path = write("gps.csv", "time,lat,lon,altitude", "0,49,8.0002,163.5");
    expect((await read(path, { net: NET })).rows).toMatchObject([{ z: 0, attributes: { altitude: 163.5 } }]);
    expect((await read(path, { columns: "z=altitude" })).rows).toMatchObject([{ z: 163.5 }]);
  });
});
