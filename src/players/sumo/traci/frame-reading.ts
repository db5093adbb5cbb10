import { NameCache, TextCache } from "../../../text/index.js";
import type { AttributeList } from "../attribute-list.js";
import type { TraciConnection } from "./connection.js";
import { PolledAttributes } from "./polled-attributes.js";
import { DOMAIN, VARIABLE } from "./wire.js";

export const DOMAIN_OF_KIND = { vehicle: DOMAIN.vehicle, person: DOMAIN.person } as const;
export type ObjectKind = keyof typeof DOMAIN_OF_KIND;

const POSE = [VARIABLE.position3d, VARIABLE.angle, VARIABLE.slope, VARIABLE.speed, VARIABLE.type, VARIABLE.color];
/** Room for a city's lanes, with few that share a slot. */
const TEXT_SLOTS = 2 ** 17;

/** What is asked of one SUMO in each step, and what lasts from one step's reader to the next. */
export class FrameReading {
  /** What is asked of each vehicle and person. */
  readonly variables: Record<ObjectKind, number[]>;
  readonly polled: PolledAttributes;
  readonly names = new NameCache();
  /** Of the attributes. */
  readonly texts = new TextCache(TEXT_SLOTS);

  constructor(
    connection: TraciConnection,
    readonly controller: string,
    readonly attributes: AttributeList,
    notify: (message: string) => void,
  ) {
    const { variables, acceleration } = attributes;
    const numbersOf = (some: typeof variables) => new Set(some.map(({ variable }) => variable));
    this.variables = {
      vehicle: [...POSE, VARIABLE.signals, ...(acceleration ? [VARIABLE.acceleration] : []), ...numbersOf(variables)],
      person: [...POSE, VARIABLE.vehicle, ...numbersOf(variables.filter(({ ofPersons }) => ofPersons))],
    };
    this.polled = new PolledAttributes(connection, attributes, notify);
  }
}
