import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addSlot, createFrame, describe as describeVehicle } from "../../src/frame/index.js";
import { isPlainUpdate } from "../../src/frame/plain-update.js";
import { FrameDecoder, FrameEncoder, parsePayload, vehicleDataUpdateSchema } from "../../src/index.js";
import { seed } from "../support/frames.js";

describe("a JSON payload", () => {
  it("takes every spelling of the interface", () => {
    const payload = {
      Provider: "p",
      NAME: 7,
      VehicleClass: "bus",
      Position: [1, 2],
      BoundingBox: { X: 12, Y: 2.5, Z: 3 },
      speed: null,
      extra: 1,
    };
    expect(parsePayload(payload).vehicles).toEqual([
      {
        controller: "p",
        name: "7",
        class: "bus",
        position: { x: 1, y: 2 },
        boundingBox: { length: 12, width: 2.5, height: 3 },
      },
    ]);
    expect(parsePayload([{ name: "a", removed: true }]).vehicles).toEqual([{ name: "a", removed: true }]);
    expect(parsePayload({ time: 1, signals: { J: "Gr" } })).toEqual({ time: 1, signals: { J: "Gr" } });
  });

  it.each([
    [{ name: "a" }, /position.*missing/],
    [{ position: [0, 0] }, /name/],
    [{ name: "a", position: ["1", 2] }, /position\.x/],
    [
      {
        vehicles: [
          { name: "a", position: [0, 0] },
          { name: "b", position: [0, 0], lights: ["disco"] },
        ],
      },
      /vehicles.1..*lights/,
    ],
    [{ name: "a", position: [0, 1e300] }, /position\.y/],
    ["hello", /expected an update/],
  ])("%j is refused with the place and the cause", (payload, message) => {
    expect(() => parsePayload(payload)).toThrow(message);
  });
});

it("the quick check passes only what the schema takes unchanged", () => {
  const good = {
    ...{
      name: "a",
      controller: "c",
      time: 1,
      position: { x: 1, y: 2, z: 3 },
      heading: 1,
      angle: 1,
      speed: 1,
      type: "t",
    },
    ...{
      class: "car",
      boundingBox: { length: 1, width: 1, height: 1 },
      color: "#aabbcc",
      anchor: "front",
      lights: ["left"],
      tags: ["x"],
    },
  };
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom("", "\0", -1, 2e5, 2e9, 2e11, "x".repeat(1025), [1], undefined),
  );
  const paths = [
    ...Object.keys(good),
    "extra",
    "position.x",
    "position.z",
    "position.Z",
    "boundingBox.width",
    "boundingBox.x",
  ];
  expect(isPlainUpdate(good)).toBe(true);
  fc.assert(
    fc.property(fc.constantFrom(...paths), odd, (path, value) => {
      const [key, inner] = path.split(".");
      const update = JSON.parse(JSON.stringify({ ...good, [key]: inner ? { ...good[key], [inner]: value } : value }));
      if (isPlainUpdate(update)) expect(vehicleDataUpdateSchema.parse(update)).toEqual(update);
    }),
    { seed, numRuns: 5000 },
  );
});

describe("the binary form", () => {
  const frame = createFrame("sumo", 1, true);
  addSlot(frame, "a rather long name", describeVehicle({ type: "golf" }));

  it("sends text once, and a late listener waits for a key frame", () => {
    const encoder = new FrameEncoder();
    const [first, second, key] = [encoder.encode(frame), encoder.encode(frame), encoder.encode(frame, true)];
    expect([first, second, key].map((bytes) => Buffer.from(bytes).includes("long name"))).toEqual([true, false, true]);
    const late = new FrameDecoder();
    expect(late.decode(second)).toBeUndefined();
    expect(late.decode(key).descriptions).toEqual([{ type: "golf" }]);
  });

  it("refuses a cut frame, and a later version by its number", () => {
    const bytes = new FrameEncoder().encode(frame);
    expect(() => new FrameDecoder().decode(bytes.subarray(0, -1))).toThrow(/need 4 bytes/);
    expect(() => new FrameDecoder().decode(bytes.with(3, 9))).toThrow(/version 9/);
  });
});
