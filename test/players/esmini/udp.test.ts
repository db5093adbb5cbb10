import { PbfWriter } from "pbf";
import { describe, expect, test } from "vitest";
import { OsiStream } from "../../../src/players/esmini/osi-stream.js";
import { EsminiListener } from "../../../src/players/index.js";
import { bytesOf, fixture, recordsOf, u32 } from "../../formats/esmini/support.js";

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

  test.each([
    ["idle, and once held up", [1, 1, 1, 1, 1, 5, 1, 1, 1, 1, 2, 1]],
    ["behind a window, and missing a refresh", [17, 16, 17, 16, 16, 16, 16, 32, 16]],
  ])("an esmini that runs by the clock loses nothing by a long step: %s", (_, stepsMs) => {
    let ms = 0;
    const { frames, dropped } = receive(
      [0, ...stepsMs].map((stepMs) => {
        ms += stepMs;
        const writer = new PbfWriter();
        // A GroundTruth with only its timestamp, and of that only the nanoseconds.
        writer.writeMessage(2, () => writer.writeVarintField(2, ms * 1e6), undefined);
        const message = writer.finish();
        return Buffer.concat([u32(-1, message.length), message]);
      }),
    );
    expect([frames.length, dropped]).toEqual([stepsMs.length + 1, 0]);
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

test("a UDP port that is taken is named", async () => {
  const options = { controller: "esmini", udpPort: 0, notify() {} };
  const first = await EsminiListener.listen(options);
  await expect(EsminiListener.listen({ ...options, udpPort: first.port })).rejects.toThrow(
    `UDP port ${first.port} of 127.0.0.1: another program has it`,
  );
  first.stop();
});
