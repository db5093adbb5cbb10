import { describe, expect, test } from "vitest";
import { EventFold, foldContext, mergedEvents } from "../../src/analysis/index.js";
import { DEFAULT_THRESHOLDS } from "../../src/api/index.js";
import { addSlot, createFrame, describe as described } from "../../src/frame/index.js";
import { Roads } from "../../src/scene/index.js";
import { VehicleManager } from "../../src/vehicle-manager/index.js";

const box = (length, width, height = 1.5) => ({ length, width, height });
const CAR = { class: "car", boundingBox: box(4, 2) };
const PERSON = { class: "pedestrian", boundingBox: box(0.5, 0.5, 1.8) };

/** A motion gives `[x, y, heading, speed, z]` at a time. `way` gives the metres and the speed along it. */
const steady = (speed) => (t) => [speed * t, speed];
const braking = (speed, from, deceleration) => (t) => {
  const braked = Math.min(Math.max(0, t - from), speed / deceleration);
  return [speed * (Math.min(t, from) + braked) - (deceleration * braked ** 2) / 2, speed - deceleration * braked];
};
const line =
  (x, y, heading, way, z = 0) =>
  (t) => {
    const [metres, speed] = way(t);
    return [x + metres * Math.cos(heading), y + metres * Math.sin(heading), heading, speed, z];
  };
/** About the origin: anticlockwise, or with a negative speed clockwise. */
const circle = (radius, startAngle, speed) => (t) => {
  const angle = startAngle + (speed * t) / radius;
  return [
    radius * Math.cos(angle),
    radius * Math.sin(angle),
    angle + (speed < 0 ? -1 : 1) * (Math.PI / 2),
    Math.abs(speed),
  ];
};
const [EAST, NORTH] = [0, Math.PI / 2];

/** `vehicles` maps names to `[description, motion]`. With `loose`, each has times of its own. */
function eventsOf(vehicles, { seconds = 12, step = 0.1, speeds = true, loose = false, kinds } = {}) {
  const clock = { controller: "p", number: 1, offset: 0, id: undefined, newest: 0 };
  const fold = new EventFold(
    foldContext(clock, 0, new Roads(() => []), new VehicleManager([])),
    DEFAULT_THRESHOLDS,
    true,
  );
  const all = Object.entries(vehicles);
  const send = (time, some) => {
    const frame = createFrame("p", time, !loose, some.length);
    for (const [name, [description, motion]] of some) {
      const [x, y, heading, speed, z = 0] = motion(time) ?? [];
      if (x === undefined) continue;
      const slot = addSlot(frame, name, described(description));
      [frame.x[slot], frame.y[slot], frame.z[slot], frame.heading[slot]] = [x, y, z, heading];
      if (speeds) frame.speed[slot] = speed;
    }
    fold.add(frame);
  };
  for (let number = 0; number * step <= seconds; number++) {
    const time = Number((number * step).toFixed(6));
    if (!loose) send(time, all);
    else
      for (const [at, one] of all.entries()) send(time + (step * (at + 0.4 * (number % 3))) / (all.length + 1), [one]);
  }
  fold.end();
  return mergedEvents([fold], []).filter(({ kind }) => !kinds || kinds.includes(kind));
}

const near = (value, by) => expect.toSatisfy((found) => Math.abs(found - value) <= by, `${value} ± ${by}`);

describe.each([
  ["complete frames", {}],
  ["no speeds", { speeds: false }],
  ["loose updates at uneven times, with no speeds", { speeds: false, loose: true, step: 0.05 }],
])("with %s", (_, options) => {
  test("a collision is the first sample with contact, and has the relative speed", () => {
    // The gap of 26 m closes at 6 m/s.
    const vehicles = { a: [CAR, line(0, 0, EAST, steady(10))], b: [CAR, line(30, 0, EAST, steady(4))] };
    expect(eventsOf(vehicles, { ...options, kinds: ["collision", "overlap"] })).toMatchObject([
      { kind: "collision", time: near(26 / 6 + 0.05, 0.05), vehicles: ["a", "b"], value: near(6, 0.01) },
    ]);
  });

  test("following TTC is least where gap over speed is", () => {
    // It stops 2 m short. With the gap 2 + v²/2b, the least is at v = √(4b), and is 2 · 2/v.
    const vehicles = { a: [CAR, line(0, 0, EAST, braking(12, 3, 4))], b: [CAR, line(60, 0, EAST, steady(0))] };
    expect(eventsOf(vehicles, options)).toMatchObject([
      { kind: "ttc", time: near(5, 0.1), value: near(1, 0.02), vehicles: ["a", "b"], text: "following" },
    ]);
  });

  test("crossing TTC is the second's distance to the first's side over its speed", () => {
    // Both would meet at the origin. From 3 s on, b brakes so hard that a has left before it could arrive.
    const vehicles = { a: [CAR, line(-50, 0, EAST, steady(10))], b: [CAR, line(0, -54.5, NORTH, braking(10, 3, 8))] };
    expect(eventsOf(vehicles, options)).toMatchObject([
      { kind: "ttc", time: near(3, 0.11), value: near((54.5 - 30 - 3) / 10, 0.1), text: "crossing" },
      { kind: "braking", vehicles: ["b"], value: near(8, 0.1) },
    ]);
  });

  test("PET is from the first's rear leaving to the second's front entering", () => {
    const [leaves, enters] = [(30 + 3) / 10, (40 - 3) / 8];
    const vehicles = { a: [CAR, line(-30, 0, EAST, steady(10))], b: [CAR, line(0, -40, NORTH, steady(8))] };
    expect(eventsOf(vehicles, options)).toMatchObject([
      { kind: "pet", time: near(enters, 0.01), value: near(enters - leaves, 0.01), vehicles: ["b", "a"] },
    ]);
  });

  test("a pedestrian has a PET too", () => {
    const [leaves, enters] = [(5 + 1.25) / 1.25, (62.25 - 2.25) / 10];
    const vehicles = { car: [CAR, line(-62.25, 0, EAST, steady(10))], p: [PERSON, line(0, -5, NORTH, steady(1.25))] };
    expect(eventsOf(vehicles, options)).toMatchObject([
      { kind: "pet", time: near(enters, 0.01), value: near(enters - leaves, 0.01) },
    ]);
  });

  test.each([
    ["a bridge", { a: [CAR, line(-50, 0, EAST, steady(10))], b: [CAR, line(0, -50, NORTH, steady(10), 6)] }],
    [
      "oncoming traffic in a bend",
      { a: [CAR, circle(40, 0, 12)], b: [CAR, circle(43.2, 2, -12)], c: [CAR, circle(43.2, 4.3, -12)] },
    ],
    [
      "overtaking in a bend",
      { a: [CAR, circle(40, 0, 14)], b: [CAR, circle(43.2, 1, 6)], c: [CAR, circle(43.2, 2.8, 6)] },
    ],
    ["following through a tight turn", { a: [CAR, circle(9, 0, 5)], b: [CAR, circle(9, 1, 5)] }],
    [
      "cars parked along a bend, bumper to bumper",
      {
        a: [CAR, circle(40, 0, 12)],
        ...Object.fromEntries([1, 1.09, 1.18, 3.9].map((at) => [at, [CAR, circle(42.6, at, 0)]])),
      },
    ],
    [
      "a trailer",
      {
        a: [CAR, circle(12, 0.5, 5)],
        b: [{ class: "trailer", boundingBox: box(9, 2.5) }, circle(11, 0.1, (5 * 11) / 12)],
      },
    ],
    [
      "a rider",
      { a: [{ class: "bicycle", boundingBox: box(1.8, 0.6) }, circle(30, 0, 5)], b: [PERSON, circle(30, 0, 5)] },
    ],
    ["a passenger who boards", { a: [CAR, line(0, 0, EAST, steady(0))], b: [PERSON, line(0, -5, NORTH, steady(1))] }],
    [
      "a ghost",
      { a: [CAR, line(0, 0, EAST, steady(10))], b: [{ ...CAR, ghost: true }, line(30, 0, EAST, braking(9, 1, 9))] },
    ],
  ])("%s raises no alarm", (_, vehicles) => {
    expect(eventsOf(vehicles, options)).toEqual([]);
  });
});

test("a driver who swerves round a slower car was in conflict with it", () => {
  const swerving = (t) => [15 * t, Math.min(3.5, Math.max(0, 3.5 * (t - 3))), t > 3 && t < 4 ? 0.23 : 0, 15];
  const events = eventsOf({ a: [CAR, swerving], b: [CAR, line(49, 0, EAST, steady(5))] });
  expect(events).toMatchObject([{ kind: "ttc", time: 3, value: near((45 - 30) / 10, 0.001) }]);
});

test("a pass through each other between two coarse samples is an overlap", () => {
  const vehicles = { a: [CAR, line(-50, 0, EAST, steady(20))], b: [CAR, line(0, -50, NORTH, steady(20))] };
  expect(eventsOf(vehicles, { step: 1, kinds: ["collision", "overlap", "pet"] })).toMatchObject([
    { kind: "overlap", time: 3 },
  ]);
});

describe("a tram in a bend of 20 m", () => {
  const carriages = { locomotiveLength: 6, carriageLength: 6, carriageGap: 0 };
  const tram = [{ class: "tram", boundingBox: box(30, 2.4, 3), anchor: "front", carriages }, circle(20, 0, 5)];
  const from = (time, motion) => (t) => (t >= time ? motion(t) : undefined);

  test("misses what a straight box would sweep", () => {
    expect(eventsOf({ tram, car: [CAR, from(7, circle(26, 1.5, 0))] }, { seconds: 16 })).toEqual([]);
  });

  test("is hit in its last carriage", () => {
    // At 8 s its front is 2 rad round, and its rear 0.5 rad.
    const car = [
      CAR,
      from(
        7,
        line(0, 0, 0.7, (t) => [16.8 + 10 * (t - 7.95), 10]),
      ),
    ];
    expect(eventsOf({ tram, car }, { kinds: ["collision"] })).toMatchObject([{ time: near(8, 0.11) }]);
  });
});

test("braking at 4.5 m/s² is not hard, though a log rounds its speeds", () => {
  const rounded = (motion) => (t) => motion(t).map((value) => Number(value.toFixed(2)));
  const vehicles = {
    firm: [CAR, rounded(line(0, 0, EAST, braking(13.333, 1, 4.5)))],
    hard: [CAR, rounded(line(0, 9, EAST, braking(13.333, 1, 4.8)))],
  };
  expect(eventsOf(vehicles, { step: 0.05 })).toMatchObject([
    { kind: "braking", vehicles: ["hard"], value: near(4.8, 0.1) },
  ]);
});

test.each([true, false])("a vehicle is stuck after 120 s, unless it never drove (speeds: %s)", (speeds) => {
  const vehicles = {
    stuck: [CAR, line(0, 0, EAST, braking(8, 6, 2))],
    late: [CAR, line(0, 9, EAST, braking(8, 40, 2))],
    parked: [CAR, line(0, 18, EAST, steady(0))],
  };
  expect(eventsOf(vehicles, { seconds: 150, step: 1, speeds })).toMatchObject([
    { kind: "stuck", vehicles: ["stuck"], time: 10, end: 150, value: 140 },
  ]);
});

test("a jump is a teleport, and hits nothing on its way", () => {
  const vehicles = {
    a: [CAR, (t) => [t < 5 ? t : 500, 0, EAST, t < 5 ? 1 : 0]],
    b: [CAR, line(200, 0, EAST, steady(0))],
  };
  expect(eventsOf(vehicles)).toMatchObject([{ kind: "teleport", time: 5, vehicles: ["a"] }]);
});
