import type { AttributeValue, PlayerDetails } from "../../../frame/index.js";
import type { Question, TraciConnection } from "./connection.js";
import { bumperGap, LOOK_AHEAD } from "./leader.js";
import { attributeNumber, DOMAIN, int32, TYPE, VARIABLE, type Value } from "./wire.js";

type Told = Pick<NonNullable<PlayerDetails["vehicle"]>, "attributes" | "route">;

const ARGUMENTS: Record<number, Buffer> = {
  [VARIABLE.leader]: LOOK_AHEAD,
  // How many stops.
  [VARIABLE.nextStops]: Buffer.concat([Buffer.of(TYPE.integer), int32(1)]),
};
const OF_PERSON = ["lane", "lanePosition", "waitingTime"] as const;
const OF_VEHICLE = [
  ...OF_PERSON,
  ...(["accumulatedWaitingTime", "timeLoss", "minGap", "nextStops", "line", "personNumber"] as const),
  ...(["routeId", "routeIndex", "edges"] as const),
];
/** A mesoscopic SUMO prints a warning when it is asked for these. */
const MICROSCOPIC = ["leader", "nextSignals", "stopState"] as const;
/** The first whose bits are set in SUMO's stop state. */
const STOP_STATES = [
  [64, "at a charging station"],
  [2, "parked"],
  [4, "waiting for a passenger"],
  [8, "waiting for a container"],
  [16 | 32, "at a stop"],
  [1, "stopped"],
] as const;

async function variablesOf<Name extends keyof typeof VARIABLE>(
  connection: TraciConnection,
  domain: number,
  id: string,
  names: readonly Name[],
): Promise<Partial<Record<Name, Value>>> {
  const questions = names.map((name): Question => {
    const variable = VARIABLE[name];
    return { domain, variable, id, argument: ARGUMENTS[variable] };
  });
  const values = await connection.ask(questions);
  const byName: Partial<Record<Name, Value>> = {};
  for (const [at, name] of names.entries()) byName[name] = values[at];
  return byName;
}

const itemsOf = (value: Value | undefined): readonly Value[] => (Array.isArray(value) ? value : []);

/** Without what does not apply, which SUMO gives as an empty text or as its invalid number. */
function attributesOf(values: Record<string, Value | undefined>): Record<string, AttributeValue> {
  const attributes: Record<string, AttributeValue> = {};
  for (const [name, given] of Object.entries(values)) {
    const value = typeof given === "number" ? attributeNumber(given) : given;
    if (typeof value === "number" ? Number.isFinite(value) : value && typeof value === "string")
      attributes[name] = value as AttributeValue;
  }
  return attributes;
}

/** It must be in SUMO now, or SUMO prints an error. */
export async function vehicleDetails(connection: TraciConnection, id: string): Promise<Told> {
  const names = [...OF_VEHICLE, ...(connection.isMesoscopic ? [] : MICROSCOPIC)];
  const told = await variablesOf(connection, DOMAIN.vehicle, id, names);
  const [leaderID, gapM] = itemsOf(told.leader);
  const leader = leaderID ? await variablesOf(connection, DOMAIN.vehicle, String(leaderID), ["speed"]) : undefined;
  // Both lists begin with their length.
  const [, nextSignal, nextSignalLink, nextSignalDistance, letter] = itemsOf(told.nextSignals);
  const [, stopLane, , stoppingPlace, , , until] = itemsOf(told.nextStops);
  const route = itemsOf(told.edges)
    .slice(Math.max(0, Number(told.routeIndex)))
    .map(String);
  const attributes = attributesOf({
    lane: told.lane,
    pos: told.lanePosition,
    waitingTime: told.waitingTime,
    accumulatedWaitingTime: told.accumulatedWaitingTime,
    timeLoss: told.timeLoss,
    leaderID,
    leaderGap: leader && bumperGap(Number(gapM), Number(told.minGap)),
    leaderSpeed: leader?.speed,
    nextSignal,
    nextSignalLink,
    nextSignalDistance,
    nextSignalState: letter && String.fromCharCode(Number(letter)),
    nextStop: stoppingPlace || stopLane,
    nextStopUntil: Number(until) >= 0 ? until : undefined,
    stopState: STOP_STATES.find(([bits]) => Number(told.stopState) & bits)?.[1],
    line: told.line,
    passengers: told.personNumber || (told.line ? 0 : undefined),
    destination: route.at(-1),
    routeID: told.routeId,
  });
  return { attributes, route };
}

export async function personDetails(connection: TraciConnection, id: string): Promise<Told> {
  const { lane, lanePosition: pos, waitingTime } = await variablesOf(connection, DOMAIN.person, id, OF_PERSON);
  return { attributes: attributesOf({ lane, pos, waitingTime }) };
}

export async function signalDetails(connection: TraciConnection, id: string): Promise<PlayerDetails["signal"]> {
  const { program, phase, nextSwitch } = await variablesOf(connection, DOMAIN.signal, id, [
    "program",
    "phase",
    "nextSwitch",
  ]);
  const isTold = typeof program === "string" && typeof phase === "number" && typeof nextSwitch === "number";
  return isTold ? { id, program, phase, nextSwitch } : undefined;
}
