import { tmpdir } from "node:os";
import { expect, it } from "vitest";
import { addSlot, createFrame, describe, InputError } from "../../src/frame/index.js";
import { Notices } from "../../src/host/index.js";
import { spaceWatch } from "../../src/host/runs/space-watch.js";
import { memoryStore } from "../../src/timeline/byte-store.js";
import { Timeline } from "../../src/timeline/index.js";

const DISK_BYTES = 1e6;

function smallDisk() {
  const store = memoryStore();
  let used = 0;
  return {
    ...store,
    write(bytes, position) {
      if (position + bytes.length > DISK_BYTES) throw new InputError("the disk is full");
      store.write(bytes, position);
      used = Math.max(used, position + bytes.length);
    },
    freeBytes: () => DISK_BYTES - used,
  };
}

it("a full disk is told of first, by its folder, and then costs one chunk at a time", () => {
  const [timeline, told] = [new Timeline({ store: smallDisk(), chunkUpdates: 1200 }), []];
  const watch = spaceWatch(timeline, new Notices((_, text) => told.push({ text, start: timeline.range.start })));
  const starts = [];
  for (let time = 0; time < 3000; time++) {
    const frame = createFrame("sumo", time, true);
    for (let vehicle = 0; vehicle < 100; vehicle++) addSlot(frame, `v${vehicle}`, describe({}));
    timeline.append(frame, true);
    watch();
    starts.push(timeline.range.start);
  }
  expect(told[0]).toEqual({ text: expect.stringContaining(`${tmpdir()} has only`), start: 0 });
  expect(told.at(-1).text).toMatch(/oldest frames are being dropped/);
  // A chunk is 10 s here. The five that waited in memory when the disk filled make room together.
  const drops = starts.map((start, at) => start - (starts[at - 1] ?? 0)).filter((seconds) => seconds > 0);
  expect(drops[0]).toBeLessThanOrEqual(60);
  expect(Math.max(...drops.slice(1))).toBeLessThanOrEqual(20);
  expect(timeline.live.bytes).toBeGreaterThan(0.98 * DISK_BYTES);
  expect([...timeline.frames()].map(({ frame }) => frame.time)).toEqual(
    Array.from({ length: 3000 - starts.at(-1) }, (_, at) => starts.at(-1) + at),
  );
});
