import { InputError, LIMITS } from "../../frame/index.js";
import { VARIABLE } from "./traci/wire.js";

export interface AttributeVariable {
  name: string;
  variable: number;
  kind: "number" | "text";
  /** Persons have it too. */
  ofPersons?: boolean;
}

/** The attributes that are one TraCI variable each. Where SUMO's FCD has one, it has the same name there. */
const VARIABLES: readonly AttributeVariable[] = [
  { name: "lane", variable: VARIABLE.lane, kind: "text", ofPersons: true },
  { name: "edge", variable: VARIABLE.edge, kind: "text", ofPersons: true },
  { name: "pos", variable: VARIABLE.lanePosition, kind: "number", ofPersons: true },
  { name: "posLat", variable: 0xb8, kind: "number" },
  { name: "speedLat", variable: 0x32, kind: "number" },
  { name: "odometer", variable: 0x84, kind: "number" },
  { name: "waitingTime", variable: VARIABLE.waitingTime, kind: "number", ofPersons: true },
  { name: "waiting", variable: VARIABLE.waitingTime, kind: "number", ofPersons: true },
  { name: "accumulatedWaitingTime", variable: VARIABLE.accumulatedWaitingTime, kind: "number" },
  { name: "timeLoss", variable: VARIABLE.timeLoss, kind: "number" },
  { name: "allowedSpeed", variable: 0xb7, kind: "number" },
  { name: "route", variable: VARIABLE.routeId, kind: "text" },
  { name: "line", variable: VARIABLE.line, kind: "text" },
  { name: "personNumber", variable: VARIABLE.personNumber, kind: "number" },
  { name: "eclass", variable: 0x4a, kind: "text" },
  { name: "CO2", variable: 0x60, kind: "number" },
  { name: "CO", variable: 0x61, kind: "number" },
  { name: "HC", variable: 0x62, kind: "number" },
  { name: "PMx", variable: 0x63, kind: "number" },
  { name: "NOx", variable: 0x64, kind: "number" },
  { name: "fuel", variable: 0x65, kind: "number" },
  { name: "noise", variable: 0x66, kind: "number" },
  { name: "electricity", variable: 0x71, kind: "number" },
];
const LEADER = ["leaderID", "leaderGap", "leaderSpeed"];
const KNOWN = [...VARIABLES.map(({ name }) => name), ...LEADER, "acceleration"];
const PARAMETER = "param:";

export const DEFAULT_ATTRIBUTES = ["lane", "pos", "waitingTime"];

/** What is asked of a live SUMO for every vehicle, by the way in which it is asked. */
export interface AttributeList {
  variables: AttributeVariable[];
  /** Those of `leaderID`, `leaderGap` and `leaderSpeed` that are wanted. */
  leader: string[];
  /** Their keys, which are also the attributes' names. */
  parameters: string[];
  /** It fills the pose's own column. */
  acceleration: boolean;
}

const isParameter = (name: string) =>
  name.startsWith(PARAMETER) && name.length > PARAMETER.length && name.length <= LIMITS.nameLength;

function refusalOf(name: string): string {
  const why =
    name === "distance"
      ? `TraCI does not tell "distance", the road's kilometrage; "odometer" is the distance driven`
      : `"${name}" is not an attribute that a live SUMO tells`;
  return `${why}. Give none, or any of ${KNOWN.join(", ")}, ${PARAMETER}KEY`;
}

export function attributeListOf(given: readonly string[] = DEFAULT_ATTRIBUTES): AttributeList {
  const names = [...new Set(given)];
  const unknown = names.find((name) => !KNOWN.includes(name) && !isParameter(name));
  if (unknown !== undefined) throw new InputError(refusalOf(unknown));
  if (names.length > LIMITS.attributes)
    throw new InputError(`a player may have ${LIMITS.attributes} attributes at most`);
  const parameters = names.filter(isParameter).map((name) => name.slice(PARAMETER.length));
  const twice = parameters.find((key) => names.includes(key));
  if (twice) throw new InputError(`${twice} and ${PARAMETER}${twice} would have the same name`);
  return {
    variables: names.flatMap((name) => VARIABLES.filter((known) => known.name === name)),
    leader: names.filter((name) => LEADER.includes(name)),
    parameters,
    acceleration: names.includes("acceleration"),
  };
}
