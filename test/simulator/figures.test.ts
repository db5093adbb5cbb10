import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runOrFail } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";
import {
  bundled,
  GOLF,
  GOLF_LENGTH,
  NO_FAULTS,
  runUntil,
  signalledNet,
  simulationOf,
  straight,
  tracksOf,
  vehiclesIn,
} from "./support.js";

const folder = temporaryFolder();
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

// (s0 + v T) / √(1 - (v / v0)⁴), the model's closed form.
test.each([
  [1, 23.58],
  [1.5, 34.3],
])("the steady gap at 20 m/s with T = %s s is %s m", (timeGap, gap) => {
  const route = { ...GOLF, from: "road", to: "road" };
  const simulation = simulationOf({
    waypoints: straight(9000, { speed: 50 }),
    vehicles: 0,
    driver: { desiredSpeed: 120 / 3.6, minGap: 2, timeGap, spread: 0 },
    routes: [
      { ...route, name: "leader", driver: { desiredSpeed: 20 } },
      { ...route, name: "follower", at: 5 },
    ],
  });
  runUntil(simulation, 300);
  const [leader, follower] = vehiclesIn(simulation.frame());
  expect(follower.speed).toBeCloseTo(20, 3);
  expect(leader.x - follower.x - GOLF_LENGTH).toBeCloseTo(gap, 2);
});

describe("22 cars on a ring of 230 m", () => {
  /** The speeds of the last 200 s, and how fast their pattern moves along the ring, by the phase of its first harmonic. */
  function watchRing(driver) {
    const ring = bundled("ring");
    const simulation = simulationOf({ ...ring, driver: { ...ring.driver, ...driver } });
    expect(simulation.traffic.state.map.ways.drivingKm).toBeCloseTo(0.23, 3);
    runUntil(simulation, 600);
    const speeds = [];
    let [phase, turned] = [undefined, 0];
    const faults = runUntil(simulation, 800, (cars) => {
      const own = cars.map(({ speed }) => speed);
      const lag = (part) => mean(cars.map(({ x, y, speed }) => (mean(own) - speed) * part(Math.atan2(y, x))));
      const now = Math.atan2(lag(Math.sin), lag(Math.cos));
      turned += Math.asin(Math.sin(now - (phase ?? now)));
      phase = now;
      speeds.push(Math.min(...own), Math.max(...own));
    });
    expect(faults).toEqual(NO_FAULTS);
    return {
      slowest: Math.min(...speeds),
      fastest: Math.max(...speeds),
      upstreamKmh: ((-turned / (2 * Math.PI)) * 230 * 3.6) / 200,
    };
  }

  test("a stop-and-go wave forms, and travels upstream at 10 to 22 km/h", () => {
    const { slowest, fastest, upstreamKmh } = watchRing({});
    expect(slowest).toBeLessThan(0.5);
    expect(fastest).toBeGreaterThan(5);
    expect(upstreamKmh).toBeGreaterThan(10);
    expect(upstreamKmh).toBeLessThan(22);
  });

  test("brisker drivers stay smooth", () => {
    const { slowest, fastest } = watchRing({ desiredSpeed: 15, acceleration: 2 });
    expect(fastest - slowest).toBeLessThan(0.1);
  });
});

test("a queue leaves a green light at 1,900 cars an hour, within 10 %", () => {
  const fields = { vehicles: 40, fleet: [GOLF], driver: { timeGap: 1, acceleration: 2, spread: 0 } };
  const { tracks, faults } = tracksOf(
    simulationOf(fields, {
      net: signalledNet([
        ["r", 150],
        ["G", 100],
      ]),
    }),
    200,
  );
  const crossings = Object.values(tracks)
    .filter((track) => track[0].x < 0)
    .flatMap((track) => track.find(({ x }) => x + GOLF_LENGTH / 2 > 0)?.time ?? [])
    .sort((a, b) => a - b);
  expect(faults).toEqual(NO_FAULTS);
  expect(crossings[0]).toBeGreaterThan(150);
  // The Highway Capacity Manual counts from the fourth car on.
  const perHour = (3600 * 12) / (crossings[15] - crossings[3]);
  expect(Math.abs(perHour / 1900 - 1)).toBeLessThan(0.1);
});

test.skipIf(lacks("sumo", "netgenerate")).each(["traffic_light", "priority"])(
  "on the same %s net and trips, the mean speed is within a fifth of SUMO's",
  async (type) => {
    const [net, routes, summary] = ["net", "rou", "summary"].map((kind) => join(folder, `${type}.${kind}.xml`));
    const grid =
      "--grid --grid.number=4 --grid.length=200 --grid.attach-length=200 --default.lanenumber=2 --no-turnarounds";
    await runOrFail("netgenerate", [...grid.split(" "), `--default-junction-type=${type}`, "-o", net]);
    const ids = [...readFileSync(net, "utf8").matchAll(/<edge id="([^:"]+)"/g)].map(([, id]) => id);
    const [entries, exits] = [/^[a-z]/, /\d[a-z]/].map((pattern) => ids.filter((id) => pattern.test(id)));
    const trips = Array.from({ length: 400 }, (_, n) => ({
      ...{ ...GOLF, name: `trip${n}`, at: 1.2 * n },
      ...{ from: entries[(7 * n) % entries.length], to: exits[(5 * n + Math.floor(n / 16)) % exits.length] },
    }));
    const lines = trips.map(
      ({ name, at, from, to }) =>
        `<trip id="${name}" type="golf" depart="${at}" from="${from}" to="${to}" departLane="best" departSpeed="max"/>`,
    );
    writeFileSync(routes, `<routes><vType id="golf" length="${GOLF_LENGTH}"/>${lines.join("\n")}</routes>`);
    await runOrFail("sumo", [
      "-n",
      net,
      "-r",
      routes,
      "--step-length=0.5",
      "--end=600",
      "--xml-validation=never",
      "--summary-output",
      summary,
    ]);
    const steps = [...readFileSync(summary, "utf8").matchAll(/running="(\d+)".*? meanSpeed="([\d.]+)"/g)];
    const sumoSpeed =
      mean(steps.map(([, running, speed]) => running * speed)) / mean(steps.map(([, running]) => Number(running)));

    const speeds = [];
    const simulation = simulationOf({ vehicles: 0, step: 0.5, routes: trips }, { net: readFileSync(net) });
    expect(runUntil(simulation, 600, (cars) => speeds.push(...cars.map(({ speed }) => speed)))).toEqual(NO_FAULTS);

    expect(simulation.reports).toEqual([]);
    expect(Math.abs(mean(speeds) / sumoSpeed - 1)).toBeLessThan(0.2);
  },
);
