import { describe, expect, it } from "vitest";
import { RowStore } from "../../../src/formats/table/row-store.js";
import { temporaryFolder } from "../../support/programs.js";
import { about, casePath, read, times, writerIn } from "./support.js";

const write = writerIn(temporaryFolder());
/** 12 m/s, 30° north of east. */
const [SPEED, HEADING] = [12, Math.PI / 6];
const placeAt = (seconds) => [500 + SPEED * seconds * Math.cos(HEADING), SPEED * seconds * Math.sin(HEADING)];
/** Ten rows, 0.1 s apart. `time` gives the cell of a step. */
const drive = (header, time, ...more) =>
  write(
    "t.csv",
    header,
    times(10, (step) => [time(step), "a", ...placeAt(step / 10), ...more].join()),
  );
const seconds = (step) => step / 10;

describe("a guess that the positions contradict", () => {
  it.for([
    ["heading", 30, /"heading" is read as degrees anticlockwise from east/],
    ["heading", 60, /"heading" is read as degrees clockwise from north/],
    ["heading (deg)", 60, /is read as degrees clockwise from north/],
    ["yaw", Math.PI / 3, /is read as radians clockwise from north/],
    ["angle", HEADING, /"angle" is read as radians anticlockwise from east/],
  ])("is corrected: %s of %f", async ([title, value, warning]) => {
    const { rows, warnings } = await read(drive(`time,id,x,y,${title}`, seconds, value));
    expect([rows[0], warnings]).toMatchObject([about({ heading: HEADING }), [expect.stringMatching(warning)]]);
  });

  it("is corrected for a vehicle that drives due east", async () => {
    expect((await read(casePath("angle-against-travel", "t.csv"))).rows[0].heading).toBe(0);
  });

  it("is kept for one that reverses, and an answer is only warned of", async () => {
    const reversing = await read(drive("time,id,x,y,heading", seconds, HEADING - Math.PI));
    expect([reversing.rows[0], reversing.warnings]).toMatchObject([about({ heading: HEADING - Math.PI }), []]);
    const { rows, warnings } = await read(drive("time,id,x,y,heading", seconds, 60), { angles: "degrees" });
    expect([rows[0], warnings]).toMatchObject([
      about({ heading: 2 * HEADING }),
      [expect.stringMatching(/points across the travel in 100 %/)],
    ]);
  });

  it.for([
    ["km/h", 3.6],
    ["mph", 3600 / 1609.344],
  ])("is corrected for speeds in %s", async ([unit, factor]) => {
    const { rows, warnings } = await read(drive("time,id,x,y,speed", seconds, SPEED * factor));
    expect([rows[0], warnings]).toMatchObject([
      about({ speed: SPEED }),
      [expect.stringContaining(`"speed" is read as ${unit}`)],
    ]);
  });

  it.for([
    ["frame", 1],
    ["step", 1],
    ["time", 100],
  ])("is corrected for a %s that counts in %is", async ([title, unit]) => {
    const { rows, warnings } = await read(drive(`${title},id,x,y,speed`, (step) => unit * step, SPEED));
    expect([rows[3].time, warnings]).toEqual([0.3, [expect.stringContaining(`is read as ${10 * unit} to a second`)]]);
  });

  it("is only warned of where the file states its units", async () => {
    const { rows, warnings } = await read(drive("time (s),id,x,y,speed (m/s)", seconds, SPEED * 0.3048));
    expect([rows[0], warnings]).toMatchObject([
      about({ speed: SPEED * 0.3048 }),
      [expect.stringMatching(/3.3 times as fast.*may be in feet/)],
    ]);
  });

  it("is warned of where one name has several vehicles", async () => {
    const path = write(
      "t.csv",
      "time,id,x,y",
      times(20, (step) => `${step / 10},car,${500 + 300 * (step % 2) + step},0`),
    );
    expect((await read(path)).warnings).toEqual([expect.stringContaining('"id" may not tell the vehicles apart')]);
  });
});

describe("a table as colleagues write it", () => {
  it.for([
    [
      "a date beside its clock",
      ["Date,Time,x,y", "31/05/2024,23:59:59,200,0", "01/06/2024,00:00:01,220,0"],
      { time: 86_401 },
    ],
    ["pandas' durations", ["time,x,y", "0 days 00:00:00,200,0", "1 days 00:00:00.5,220,0"], { time: 86_400.5 }],
    ["a phone's -1", ["time,lat,lon,speed,bearing", "0,49,8,7,90", "1,49,8.0001,-1,-1"], { heading: 0 }],
    [
      "HHMMSS",
      ["time,x,y", ...["58", "59"].map((s) => `1015${s},2${s},0`), "101600,260,0", "101601,261,0"],
      { time: 36_961 },
      /read as HHMMSS/,
    ],
    [
      "no date at midnight",
      ["time,x,y", "23:59:59,200,0", "00:00:01,220,0"],
      { time: 86_399 },
      /seems to pass midnight/,
    ],
    ["sizes in feet", ["time,x_ft,y_ft,length,width", "0,900,0,15,6"], { length: 4.572 }, /sizes are read as feet/],
    ["sizes that cannot be", ["time,x,y,width", "0,900,0,180"], { width: 180 }, /most vehicles are 180 m wide/],
    [
      "CARLA's types",
      ["time,type_id,x,y", "0,walker.pedestrian.0001,900,5"],
      { class: "pedestrian", y: 5 },
      /CARLA's, whose y points south/,
    ],
    [
      "TraCI's angles",
      ["time,x,y,angle", ...times(30, (at) => `${at},${200 + at},0,90`)],
      { x: 229 },
      /If they are TraCI's front bumpers/,
    ],
  ])("with %s", async ([, lines, last, warning]) => {
    const { rows, warnings } = await read(write("t.csv", lines));
    expect(rows.at(-1)).toMatchObject(about(last));
    expect(rows.some(({ speed }) => speed < 0)).toBe(false);
    expect(warnings).toEqual(warning ? [expect.stringMatching(warning)] : []);
  });

  it("in a left-handed frame is mirrored on request", async () => {
    const { rows } = await read(write("t.csv", "time,x,y,yaw (deg)", "0,900,5,30"), { columns: "y=y:-m" });
    expect(rows).toMatchObject([about({ y: -5, heading: -HEADING })]);
  });

  it("in nanoseconds is asked about", () =>
    expect(read(drive("time,id,x,y", (step) => 1e8 * step))).rejects.toThrow(/far finer than seconds/));
});

describe("a table is SUMO's", () => {
  const front = (header, ...cells) => write("t.csv", header, `0,a,500,0,90,${cells}`);
  it("by its lanes or types, whatever its columns are called", async () => {
    for (const path of [
      () => front("t,veh,pos_x,pos_y,angle,vtype", "DEFAULT_VEHTYPE"),
      () => front("t,veh,x,y,angle,lane_id,length", "-e#1_0", 5),
    ]) {
      const { rows, warnings } = await read(path());
      expect([rows, warnings]).toMatchObject([[{ x: 497.5 }], [expect.stringContaining("taken for a log of SUMO")]]);
    }
  });

  it("not by columns alone, nor against an answer", async () => {
    expect((await read(front("time,id,x,y,angle,lane,pos", 2, 17))).rows).toMatchObject([{ x: 500 }]);
    const own = () => front("time,id,x,y,angle,type,speed", "DEFAULT_VEHTYPE", 3);
    expect((await read(own())).rows).toMatchObject([{ x: 497.5 }]);
    expect((await read(own(), { anchor: "center" })).rows).toMatchObject([{ x: 500 }]);
  });
});

describe("any other table", () => {
  it("opens by --columns, --rate and --anchor", async () => {
    const path = write("t.csv", "Trial 3", "Bild;Kfz;Ost, roh;Nord;v;L", "50;7;1000,0;0;36;4", "75;7;1032,808;0;36;4");
    const columns = "time=Bild,name=kfz,x=Ost, roh:ft,y=4:ft,speed=v:km/h,length=L";
    const { rows, warnings } = await read(path, { columns, rate: 25, anchor: "front" });
    expect([rows, warnings]).toMatchObject([
      [about({ name: "7", time: 2, x: 302.8, speed: 10 }), about({ time: 3, x: 312.8 })],
      [],
    ]);
  });

  it("opens with no header, by its columns' numbers", async () => {
    const { rows } = await read(write("t.txt", "0 1 200 5", "1 1 210 5"), { columns: "time=1,name=2,x=3,y=4" });
    expect(rows.map(({ x }) => x)).toEqual([200, 210]);
  });

  it.for([
    [["a,b,c", "1,2,3"], {}, /t.csv: line 1: no column gives the time, x or y; there are a, b, c/],
    [["time,x,y", "1,2,3"], { columns: "name=who" }, /no column is called "who"; there are time, x, y/],
    [["time,x,y", "1,2,3"], { columns: "x=x:yards" }, /the unit of "x" is not one of m, /],
    [["frame,id,x,y", "1,a,200,3"], {}, /"frame" counts frames, and nothing tells how many make a second/],
    [["time,x,y", "0,200,0", "0,300,0"], {}, /no column gives the name/],
    [
      ["time,x,y", "01/05/2024 10:00,200,0"],
      {},
      /line 2: the date "01\/05\/2024 10:00" may begin with its day or with its month/,
    ],
    [
      ["time,x,y", "30.02.2024 10:00,200,0"],
      {},
      /line 2: time "30.02.2024 10:00" is not a number, a clock time or a date/,
    ],
    [["time,lat,lon", "0,490000,8"], {}, /line 2: lat "490000" is no latitude in degrees/],
    [["time,x,y,Colour", "0,200,0,reddish"], {}, /line 2: Colour "reddish" is no colour/],
    [["time,x,y,Length [m]", "0,200,0,-4"], {}, /line 2: Length \[m\] "-4" is below zero/],
  ])("names the cause: %j", ([lines, options, message]) =>
    expect(read(write("t.csv", lines), options)).rejects.toThrow(message),
  );

  it.for([
    ["05/01/2024 10:00:00.25 PM", "mdy", Date.UTC(2024, 4, 1, 22, 0, 0, 250)],
    ["13/05/2024 10:00", "", Date.UTC(2024, 4, 13, 10)],
    ["20240501T100000+0200", "", Date.UTC(2024, 4, 1, 8)],
    ["1714557600500000", "", Date.UTC(2024, 4, 1, 10, 0, 0, 500)],
  ])("reads the time %s", async ([text, order, ms]) => {
    const { rows } = await read(
      write("t.csv", "time,x,y", `${text},200,0`),
      order ? { columns: `time=time:${order}` } : {},
    );
    expect(rows[0].time).toBe(ms / 1000);
  });

  it("says that it has no rows", async () => {
    expect(await read(write("t.csv", "time,id,x,y"))).toEqual({
      rows: [],
      warnings: [expect.stringMatching(/t.csv: it has a header, and no rows/)],
    });
  });

  it("is put in the order of time where memory cannot hold it", () => {
    const [count, steps, store] = [1_300_000, 1000, new RowStore(4)];
    for (let row = 0; row < count; row++) store.add(Float64Array.of((row * 617) % steps, row, 0, 0));
    let [rows, last, misplaced] = [0, [-1, -1], 0];
    const seen = [
      ...store.times((values, at) => {
        const [time, row] = [values[at], values[at + 1]];
        if (time !== (row * 617) % steps || time < last[0] || (time === last[0] && row <= last[1])) misplaced++;
        [rows, last] = [rows + 1, [time, row]];
      }),
    ];
    store.close();
    expect([seen, rows, misplaced]).toEqual([times(steps, (step) => step), count, 0]);
  });
});
