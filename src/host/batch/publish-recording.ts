import type { Inputs } from "../../formats/index.js";
import { type Speed, topicLevelOf } from "../../frame/index.js";
import { Pace, Publisher, type PublisherOptions } from "../../mqtt/index.js";
import { untilStopped, whenStopped } from "../../players/index.js";
import type { Notices } from "../notices.js";
import { type BatchOptions, orderedItems } from "./run-items.js";

export interface PublishOptions extends BatchOptions, Pick<PublisherOptions, "mqtt" | "json"> {
  speed: Speed;
  loop?: boolean;
  onFrame?(): void;
}

/** Plays recordings onto MQTT, each controller under its own name. A command to one of them holds for all. */
export async function publishRecording(
  inputs: Inputs,
  options: PublishOptions,
  notices: Notices,
  stop: AbortSignal,
): Promise<void> {
  const publishers = new Map<string, Publisher>();
  /** From each controller's clock to the scene's, which sets the pace. */
  const offsets = new Map<string, number>();
  const pace = new Pace(options.speed, (state, speed) => {
    for (const publisher of publishers.values()) publisher.setStatus(state, speed);
  });
  whenStopped(stop, () => pace.stop());
  const publisherOf = async (controller: string) => {
    const publisher =
      publishers.get(controller) ??
      (await Publisher.connect({
        mqtt: options.mqtt,
        json: options.json,
        controller: topicLevelOf(controller),
        accepts: ["run-until"],
        onControl: (control) =>
          pace.obey("time" in control ? { ...control, time: control.time + (offsets.get(controller) ?? 0) } : control),
        notify: (text) => notices.add("info", text),
      }));
    if (!publishers.has(controller) && options.speed !== 1) publisher.setStatus("running", options.speed);
    publishers.set(controller, publisher);
    return publisher;
  };

  /** Returns whether there was a frame, and the player should go on. */
  const playOnce = async (round: number) => {
    let played = false;
    for await (const item of orderedItems(inputs, { ...options, stop })) {
      if (item.kind === "frame") {
        const { frame } = item;
        const { offset } = item.episode;
        offsets.set(frame.controller, offset);
        const publisher = await publisherOf(frame.controller);
        if (!(await pace.until(frame.time + offset))) return false;
        await untilStopped(publisher.publish({ ...frame, run: `${round}@${offset}` }), stop);
        options.onFrame?.();
        played = true;
      } else if (round > 0) continue;
      else if (item.kind === "warning") notices.warn(item.message);
      else if (item.kind !== "side") (await publisherOf(item.controller)).attach(item.kind, item.bytes);
    }
    return played;
  };

  let state: "ended" | "lost" = "lost";
  try {
    for (let round = 0; (await playOnce(round)) && options.loop; round++) pace.restart();
    state = "ended";
  } finally {
    await Promise.all([...publishers.values()].map((publisher) => publisher.close(state)));
  }
}
