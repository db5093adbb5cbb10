import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startHost } from "../support/host.js";
import { temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const two = (number) => String(number).padStart(2, "0");

// Each is a car at 10 m/s, north-east for the one with a heading.
it.each([
  ["time,name,x,y,speed", (t) => [t, "a", 500 + 10 * t, 0, 10], "net", { time: "s", x: "m", y: "m", speed: "m/s" }],
  [
    "time,name,x,y,speed,heading",
    (t) => [1.7e12 + 1000 * t, "a", 500 + 7.071 * t, 7.071 * t, 36, 45],
    "net",
    { time: "ms", x: "m", y: "m", speed: "km/h", heading: "deg" },
  ],
  ["frame,name,x (m),y (m),speed (m/s)", (t) => [25 * t, "a", 500 + 10 * t, 0, 10], "net", { time: "frames" }],
  [
    "time,name,lon,lat",
    (t) => [`7:30:${two(t)}`, "a", 8, 49 + 9e-5 * t],
    "lonlat",
    { time: "clock", lon: "deg", lat: "deg" },
  ],
])("Import settings names what it guessed of %s", async (header, rowAt, coordinates, units) => {
  const path = join(folder, "tracks.csv");
  writeFileSync(path, [header, ...Array.from({ length: 60 }, (_, t) => rowAt(t))].join("\n"));
  const { fields, taken, summary } = await (await startHost(folder, [path])).post("import/preview");
  const guessed = fields.flatMap(({ field, guessedUnit }) => (guessedUnit ? [[field, guessedUnit]] : []));
  expect([taken.coordinates, Object.fromEntries(guessed)]).toEqual([coordinates, units]);
  expect(summary.usualSpeed).toBeCloseTo(10, 1);
});
