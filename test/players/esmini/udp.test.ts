import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
import { OsiStream } from "../../../src/players/esmini/osi-stream.js";
import { EsminiPlayer } from "../../../src/players/index.js";
import { bytesOf, expectPoses, fixture, inFrames, recordsOf, SCENARIO, u32 } from "./support.js";

const DATAGRAMS = recordsOf(bytesOf(fixture("udp.gz")));
/** The sample's first 40 messages, each as three datagrams. */
const IN_THIRDS = recordsOf(bytesOf(fixture("osi.gz")))
  .slice(1, 41)
  .flatMap((message) =>
    [1, 2, -3].map((counter, third) => {
      const part = message.subarray(third * 1500, counter < 0 ? undefined : (third + 1) * 1500);
      return Buffer.concat([u32(counter, part.length), part]);
    }),
  );

function receive(datagrams) {
  let dropped = 0;
  const notices = [];
  const onDrop = (frames) => {
    dropped += frames;
  };
  const stream = new OsiStream({ controller: "esmini", onLanes() {}, onDrop, notify: (text) => notices.push(text) });
  const frames = datagrams.flatMap((datagram) => stream.add(datagram) ?? []);
  return { frames, dropped, notices };
}
const swapped = (list, at) => list.toSpliced(at, 2, list[at + 1], list[at]);

describe("datagrams", () => {
  test.each([
    ["a lost first part", IN_THIRDS.toSpliced(30, 1)],
    ["a lost middle part", IN_THIRDS.toSpliced(31, 1)],
    ["a lost last part", IN_THIRDS.toSpliced(32, 1)],
    ["a lost message", IN_THIRDS.toSpliced(30, 3)],
    ["the first two parts swapped", swapped(IN_THIRDS, 30)],
    ["the last two parts swapped", swapped(IN_THIRDS, 31)],
    ["a message that comes late", IN_THIRDS.toSpliced(30, 6, ...IN_THIRDS.slice(33, 36), ...IN_THIRDS.slice(30, 33))],
  ])("%s drops one frame, which is counted and leaves a gap", (_, datagrams) => {
    const { frames, dropped } = receive(datagrams);
    expect([frames.length, dropped]).toEqual([39, 1]);
    expect(frames.slice(9, 11).map(({ time, sequence }) => [time, sequence])).toEqual([
      [1, 9],
      [1.2, 11],
    ]);
  });

  test("a lost part of the first message, which holds the road, costs no other", () => {
    const { frames, dropped } = receive(DATAGRAMS.toSpliced(2, 1));
    expect([frames.length, frames[0].time, dropped]).toEqual([280, 0.1, 1]);
  });

  test("other traffic is ignored, and told once", () => {
    const { frames, dropped, notices } = receive(
      DATAGRAMS.flatMap((datagram) => [datagram, Buffer.from("hello, world")]),
    );
    expect([frames.length, dropped, notices.length]).toEqual([281, 0, 1]);
  });

  test("an esmini that is started again begins a new run", () => {
    const { frames, dropped } = receive([...DATAGRAMS.slice(0, 10), ...DATAGRAMS]);
    expect([frames.filter(({ run }) => run !== frames[0].run).length, dropped]).toEqual([281, 0]);
  });
});

describe.skipIf(process.platform === "win32")("starting esmini, with a stand-in", () => {
  const scenario = join(SCENARIO, "hill-bend.xosc");
  const options = {
    controller: "esmini",
    scenario,
    udpPort: 0,
    notify() {},
    esmini: join(import.meta.dirname, "stand-in.mjs"),
  };
  afterEach(() => vi.unstubAllEnvs());
  async function run(more = {}) {
    const player = await EsminiPlayer.listen({ ...options, ...more });
    vi.stubEnv("STAND_IN_PORT", String(player.port));
    const frames = [];
    for await (const frame of player.frames()) frames.push(frame);
    return frames;
  }

  test("the datagrams come over a real socket with esmini's poses", async () => {
    const frames = await run();
    expect(frames).toHaveLength(281);
    expectPoses(inFrames(frames));
  });

  test("a pause holds it, and it can be stopped while it is held", async () => {
    const player = await EsminiPlayer.listen(options);
    vi.stubEnv("STAND_IN_PORT", String(player.port));
    let count = 0;
    const reading = (async () => {
      for await (const _ of player.frames()) if (++count === 10) player.setPaused(true);
    })();
    await vi.waitUntil(() => count >= 10, { timeout: 60_000 });
    // Left to run, the stand-in would have ended by then.
    expect(await Promise.race([reading.then(() => "ended"), sleep(4000, "held")])).toBe("held");
    expect(count).toBeLessThan(281);
    await player.stop();
    await reading;
  });

  test("a failure is told in esmini's own words", async () => {
    await expect(run({ esminiArguments: ["--fail"] })).rejects.toThrow(
      "esmini stopped: [error] Failed to load the scenario",
    );
  });

  test("without esmini, the user reads where to get it", async () => {
    vi.stubEnv("PATH", "");
    vi.stubEnv("ESMINI_HOME", "");
    for (const esmini of [undefined, "no-such-folder"])
      await expect(run({ esmini })).rejects.toThrow("github.com/esmini/esmini");
  });

  test("a port that is taken is named", async () => {
    const first = await EsminiPlayer.listen(options);
    await expect(run({ udpPort: first.port })).rejects.toThrow(
      `UDP port ${first.port} of 127.0.0.1: another program has it`,
    );
    await first.stop();
  });
});
