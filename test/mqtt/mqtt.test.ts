import { randomBytes } from "node:crypto";
import mqtt from "mqtt";
import { describe, expect, onTestFinished, test } from "vitest";
import { createFrame } from "../../src/frame/index.js";
import { Inbox } from "../../src/mqtt/inbox.js";
import { brokerAddress, Publisher, Subscriber } from "../../src/mqtt/index.js";
import { startMosquitto, until } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();

/** Events that note what they are told, in order. */
function listener() {
  const heard = [];
  return {
    heard,
    onFrame: ({ time }) => heard.push(time),
    onStatus: (_, { state }) => heard.push(state),
    onAttachment: (kind) => heard.push(kind),
    onDropped: (_topic, _controller, cause) => heard.push(cause),
    onBroker: (message) => heard.push(message),
  };
}

describe("the inbox", () => {
  const RETAINED = true;
  const frame = (time, more) => ["updates", { time, complete: true, vehicles: [], ...more }];
  function hear(...messages) {
    const events = listener();
    const inbox = new Inbox(events, () => {});
    for (const [kind, payload, retained = false] of messages)
      inbox.receive(`roadstage/p/${kind}`, Buffer.from(JSON.stringify(payload)), retained);
    return events.heard;
  }

  test("learns of an end that came while it was away, from a player that numbers no frames", () => {
    expect(hear(frame(1), ["status", { state: "ended" }, RETAINED])).toEqual([1, "ended"]);
  });

  test("passes over all that a broker kept of a player that was over before we came", () => {
    const kept = [["status", { state: "lost" }], ["network", "road"], frame(7)].map((one) => [...one, RETAINED]);
    expect(hear(...kept, frame(0))).toEqual([0]);
  });

  test("drops the frames that QoS 1 repeats, but not those of a script that starts again under one run's name", () => {
    const frames = [0, 1, 2, 3, 2, 3, 4, 0, 1].map((sequence) => frame(sequence, { run: "a", sequence }));
    expect(hear(...frames)).toEqual([0, 1, 2, 3, 4, 0, 1]);
  });
});

test("a password's stray percent sign is itself, and a password needs a user name", () => {
  expect(brokerAddress("mqtt://me:50%ff@127.0.0.1").password).toBe("50%ff");
  expect(brokerAddress("mqtt://me:a%40b@127.0.0.1").password).toBe("a@b");
  expect(() => brokerAddress("mqtt://:secret@127.0.0.1")).toThrow(/needs a user name/);
});

test("the embedded broker says why it turned an MQTT 5 player away", async () => {
  const events = listener();
  const subscriber = await Subscriber.start({ brokerPort: 0, onBroker: events.onBroker }, events);
  onTestFinished(() => subscriber.close());
  await expect(mqtt.connectAsync(subscriber.address.url, { protocolVersion: 5 }, false)).rejects.toThrow();
  await expect.poll(() => events.heard).toEqual([expect.stringMatching(/MQTT 5.*3\.1\.1/)]);
});

test.skipIf(lacks("mosquitto"))("a road above the broker's size limit is given up, and the run goes on", async () => {
  const broker = await startMosquitto(folder, { settings: ["allow_anonymous true", "max_packet_size 10000"] });
  const events = listener();
  const subscriber = await Subscriber.start({ mqtt: broker.mqtt, onBroker: events.onBroker }, events);
  onTestFinished(() => subscriber.close());
  const notices = [];
  const publisher = await Publisher.connect({
    controller: "p",
    mqtt: broker.mqtt,
    notify: (text) => notices.push(text),
  });
  publisher.attach("road", randomBytes(50_000));
  for (let time = 0; time < 20; time++) await publisher.publish(createFrame("p", time, true, 1));
  await publisher.close();
  await until(() => events.heard.at(-1) === "ended");
  expect(events.heard.filter(Number.isFinite)).toEqual([...Array(20).keys()]);
  expect(notices).toContainEqual(expect.stringMatching(/^roadstage\/p\/network: .* 50 kB.*max_packet_size/));
});

test.skipIf(lacks("mosquitto"))(
  "a late subscriber asks a paused player for its scene only once it can hear it",
  async () => {
    const broker = await startMosquitto(folder, {
      settings: ["allow_anonymous true", "log_type all", "set_tcp_nodelay true"],
    });
    const publisher = await Publisher.connect({ controller: "p", mqtt: broker.mqtt });
    onTestFinished(() => publisher.close());
    await publisher.publish(createFrame("p", 7, true));
    publisher.setStatus("paused");
    await broker.says(/PUBLISH.*p\/updates[\s\S]*PUBLISH.*p\/status/);
    for (let joins = 0; joins < 10; joins++) {
      const [events, before] = [listener(), broker.stderr.length];
      const subscriber = await Subscriber.start({ mqtt: broker.mqtt, onBroker: events.onBroker }, events);
      await until(() => events.heard.includes(7) && broker.stderr.includes("p/control", before));
      await subscriber.close();
      expect(broker.stderr.slice(before)).toMatch(/roadstage\/\+\/updates[\s\S]*Received PUBLISH.*p\/control/);
    }
  },
);
