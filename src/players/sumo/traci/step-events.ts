import { collisionEvent, hitsPerson, sumoName } from "../../../formats/index.js";
import { type Frame, LIMITS, type RunEvent } from "../../../frame/index.js";
import type { TraciConnection } from "./connection.js";
import type { StepReader } from "./step-reader.js";
import { DOMAIN, VARIABLE } from "./wire.js";

/** The simulation's variables that tell what has happened in a step. */
export const EVENT_VARIABLES = [VARIABLE.teleportsBegun, VARIABLE.teleportsEnded, VARIABLE.collidingCount];

/** Collider, victim, their types, their speeds, the collision's type, its lane and its position. */
const ITEMS_EACH = 9;

async function collisionsIn(connection: TraciConnection, { names }: Frame): Promise<RunEvent[]> {
  const [answer] = await connection.ask([{ domain: DOMAIN.simulation, variable: VARIABLE.collisions, id: "" }]);
  const items = Array.isArray(answer) ? answer : [];
  const events: RunEvent[] = [];
  // Their number comes first.
  for (let at = items.length % ITEMS_EACH; at < items.length; at += ITEMS_EACH) {
    const [collider = "", victim = "", , , colliderSpeed, victimSpeed, type = "", lane = ""] = items
      .slice(at, at + ITEMS_EACH)
      .map(String);
    const victimIsPerson = hitsPerson(type) || (names.includes(sumoName("person", victim)) && !names.includes(victim));
    const speeds = { colliderSpeed: Number(colliderSpeed), victimSpeed: Number(victimSpeed) };
    events.push(collisionEvent({ collider, victim, type, lane, victimIsPerson, ...speeds }));
  }
  return events;
}

/** Gives the frame SUMO's collisions and teleports. It only asks, which changes nothing for another client. */
export async function addStepEvents(connection: TraciConnection, reader: StepReader): Promise<void> {
  const { simulation } = reader;
  const teleported = (simulation.get(VARIABLE.teleportsBegun) ?? []) as string[];
  const events = [
    ...(Number(simulation.get(VARIABLE.collidingCount)) > 0 ? await collisionsIn(connection, reader.frame) : []),
    ...teleported.map((name) => ({ kind: "teleport", vehicles: [name] })),
  ];
  if (events.length > 0) reader.frame.events = events.slice(0, LIMITS.eventsInFrame);
}
