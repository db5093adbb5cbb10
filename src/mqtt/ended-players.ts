import type { Aedes } from "aedes";
import { isOver, parseTopic, statusSchema, topicOf } from "../frame/index.js";

/** A script may start thousands of players, each with a road of megabytes. */
const KEPT = 16;

function saysOver(payload: Buffer | string): boolean {
  try {
    return isOver(statusSchema.parse(JSON.parse(String(payload))).state);
  } catch {
    return false;
  }
}

/** Has the broker retain the roads and the status of only the last few players that have ended. */
export function forgetEndedPlayers(broker: Aedes): void {
  /** The earliest first. */
  const ended = new Set<string>();
  broker.on("publish", ({ topic, payload, retain }) => {
    const { controller, kind } = (retain && parseTopic(topic)) || {};
    if (controller === undefined) return;
    // A player that starts again sends its road before its status.
    if (payload.length > 0) ended.delete(controller);
    if (kind === "status" && saysOver(payload)) ended.add(controller);
    const [earliest] = ended.size > KEPT ? ended : [];
    if (earliest === undefined) return;
    ended.delete(earliest);
    for (const own of ["network", "scenery", "status"] as const)
      broker.publish(
        { cmd: "publish", topic: topicOf(earliest, own), payload: "", qos: 0, retain, dup: false },
        () => {},
      );
  });
}
