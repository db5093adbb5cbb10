import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addSlot, createFrame, describe as describeVehicle } from "../../src/frame/index.js";
import { samplesAt, Timeline } from "../../src/timeline/index.js";
import { anyFrames, seed } from "../support/frames.js";

function frameOf(controller, time, names = ["a"]) {
  const frame = createFrame(controller, time, true);
  for (const name of names) addSlot(frame, name, describeVehicle({}));
  return frame;
}

/** The rule of docs/reference/messages.md, by playing every frame from the start. */
function byPlaying(frames, time, live) {
  if (!live && time > frames.at(-1).time) return {};
  const ends = (frame, name) => frame.removed.includes(name) || (frame.complete && !frame.names.includes(name));
  const last = new Map();
  for (const frame of frames.filter((frame) => frame.time <= time)) {
    for (const name of frame.names) last.set(name, frame.time);
    for (const name of [...last.keys()]) if (ends(frame, name)) last.delete(name);
  }
  return Object.fromEntries(
    [...last].flatMap(([name, from]) => {
      const next = frames.find((frame) => frame.time > time && (frame.names.includes(name) || ends(frame, name)));
      return next || live || from === time ? [[name, [from, next?.names.includes(name) ? next.time : undefined]]] : [];
    }),
  );
}

describe("the timeline", () => {
  it("makes one frame of the parts for one time, in which the later word counts, and changes no part", () => {
    const part = (time, names, x) => {
      const frame = { ...frameOf("p", time, names), complete: false };
      frame.x.fill(x);
      return frame;
    };
    const parts = [
      part(1, ["a"], 1),
      part(1, ["b"], 2),
      part(1.5, ["a"], 3),
      part(1.5, ["c"], 4),
      part(1, ["a", "c"], 5),
    ];
    const timeline = new Timeline();
    const places = () =>
      [...timeline.frames()].map(({ frame }) => frame.names.map((name, slot) => `${name}${frame.x[slot]}`).join());
    for (const frame of parts) timeline.append(frame, true);
    expect(places()).toEqual(["a5,b2,c5", "a3,c4"]);
    timeline.append({ ...part(1, ["b"], 6), complete: true }, true);
    expect(places()).toEqual(["b6", "a3,c4"]);
    expect(parts.map(({ names }) => names.join())).toEqual(["a", "b", "a", "c", "a,c"]);
  });

  it("gives by seeking what playing gives, across chunks on disk", () => {
    const times = fc.array(fc.integer({ min: 0, max: 30_000 }), { minLength: 10, maxLength: 10 });
    fc.assert(
      fc.property(
        anyFrames,
        times,
        fc.boolean(),
        fc.constantFrom(1, 60, 1e5),
        (frames, timesMs, live, chunkUpdates) => {
          const timeline = new Timeline({ chunkUpdates });
          for (const frame of frames) timeline.append(frame, live);
          for (const time of [...timesMs.map((ms) => ms / 1000), ...frames.map(({ time }) => time).reverse()]) {
            const seen = [];
            samplesAt(timeline.episodes[0], time, (from, slot, to) =>
              seen.push([from.names[slot], [from.time, to?.time]]),
            );
            expect(Object.fromEntries(seen)).toEqual(byPlaying(frames, time, live));
            expect(Object.assign({}, ...timeline.signalsAt(() => time).map(([, states]) => states))).toEqual(
              frames.findLast((frame) => frame.time <= time && frame.signals)?.signals ?? {},
            );
          }
          timeline.close();
        },
      ),
      { seed, numRuns: 200 },
    );
  });

  it("keeps the earlier run when a player starts again at zero", () => {
    const timeline = new Timeline();
    for (const time of [0, 1, 2, 3, 0, 1]) timeline.append(frameOf("sumo", time), true);
    expect([...timeline.frames()].map(({ frame, sceneTime }) => [frame.time, sceneTime])).toEqual([
      [0, 0],
      [1, 1],
      [2, 2],
      [3, 3],
      [0, 4],
      [1, 5],
    ]);
  });

  it("aligns a later live player to the moment it joins, unless an offset is given", () => {
    const timeline = new Timeline({ offsets: new Map([["given", -7]]) });
    const offsets = [
      ["first", 100],
      ["later", 0],
      ["given", 0],
    ].map(([name, time]) => timeline.append(frameOf(name, time), true).clock.offset);
    expect(offsets).toEqual([0, 100, -7]);
  });

  it("marks a skipped sequence number as a gap", () => {
    const timeline = new Timeline();
    for (const sequence of [0, 1, 4]) timeline.append({ ...frameOf("sumo", sequence), sequence }, true);
    expect(timeline.episodes[0].gaps).toEqual([{ from: 1, to: 4 }]);
  });

  it("stays under its cap by dropping the oldest frames", () => {
    const timeline = new Timeline({ liveCapBytes: 200_000, chunkUpdates: 500 });
    const names = Array.from({ length: 100 }, (_, at) => `v${at}`);
    for (let time = 0; time < 2000; time++) {
      timeline.append(frameOf("sumo", time, names), true);
      expect(timeline.live.bytes).toBeLessThanOrEqual(200_000);
    }
    const { start, end } = timeline.range;
    expect([timeline.live.hasDropped, start > 1000, end]).toEqual([true, true, 1999]);
    expect([...timeline.frames()]).toHaveLength(end - start + 1);
    timeline.close();
  });
});
