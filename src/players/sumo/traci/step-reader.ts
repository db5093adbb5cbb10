import { FCD_NUMBERS, rowFault, sumoName, writeSumoRow } from "../../../formats/index.js";
import { addSlot, createFrame, describe, FLAG, type Frame } from "../../../frame/index.js";
import type { NameCache } from "../../../text/index.js";
import type { TraciConnection } from "./connection.js";
import type { LiveTypes } from "./live-types.js";
import { type Answer, COMMAND, DOMAIN, getCommands, TYPE, VARIABLE, type Value } from "./wire.js";

const POSE = [VARIABLE.position3d, VARIABLE.angle, VARIABLE.slope, VARIABLE.speed, VARIABLE.type, VARIABLE.color];
/** What is asked of each vehicle and person in each step. */
export const OBJECT_KINDS = {
  vehicle: { domain: DOMAIN.vehicle, variables: [...POSE, VARIABLE.signals] },
  person: { domain: DOMAIN.person, variables: [...POSE, VARIABLE.vehicle] },
} as const;
export type ObjectKind = keyof typeof OBJECT_KINDS;

const COLUMN_OF_VARIABLE = new Int8Array(256).fill(-1);
for (const name of ["angle", "slope", "speed", "signals"] as const)
  COLUMN_OF_VARIABLE[VARIABLE[name]] = FCD_NUMBERS.indexOf(name);

const UNDESCRIBED = describe({});
const YELLOW = 0xffff00;

/** Gathers one step's answers into a frame, without making an object for any vehicle. */
export class StepReader {
  readonly frame: Frame;
  /** The simulation's own variables. */
  readonly simulation = new Map<number, Value>();
  /** How many of each SUMO says that it has, and how many of them it sent. */
  readonly counts = { vehicle: { expected: 0, sent: 0 }, person: { expected: 0, sent: 0 } };
  private readonly typesInUse = new Set<string>();
  /** Each signal's id and state. */
  readonly signals: [string, string][] = [];
  private readonly kinds: ObjectKind[] = [];
  private readonly types: string[] = [];
  private readonly colors: number[] = [];
  private readonly row = new Float64Array(FCD_NUMBERS.length);
  private type = "";
  private color = YELLOW;
  private rides = false;

  constructor(
    controller: string,
    capacity: number,
    private readonly names: NameCache,
  ) {
    this.frame = createFrame(controller, 0, true, capacity);
  }

  readResult(answer: Answer): void {
    const end = answer.commandEnd();
    const result = answer.byte();
    const id = answer.string();
    if (result === COMMAND.simulationContextAnswer) this.readContext(answer);
    else {
      for (let left = answer.byte(); left > 0; left--) {
        const variable = answer.byte();
        const failed = answer.byte() !== 0;
        const value = answer.value();
        if (failed) continue;
        const domain = result - 0x40;
        if (domain === DOMAIN.signal) this.signals.push([id, String(value)]);
        else if (domain === DOMAIN.simulation) this.simulation.set(variable, value);
        else this.counts.vehicle.expected = Number(value);
      }
    }
    answer.at = end;
  }

  private readContext(answer: Answer): void {
    const kind = answer.byte() === DOMAIN.vehicle ? "vehicle" : "person";
    const variables = answer.byte();
    for (let left = answer.int32(); left > 0; left--) {
      const id = answer.string(this.names);
      this.begin();
      for (let at = 0; at < variables; at++) {
        const variable = answer.byte();
        if (answer.byte() === 0) this.readValue(answer, variable);
        else answer.value();
      }
      this.end(kind, id);
    }
  }

  /** Gets each variable of these ids, which needs no subscription. */
  async poll(connection: TraciConnection, kind: ObjectKind, ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const { domain, variables } = OBJECT_KINDS[kind];
    const answer = await connection.send([getCommands(domain, variables, ids)]);
    for (const id of ids) {
      this.begin();
      for (let left = variables.length; left > 0; left--) {
        const variable = answer.variable();
        if (variable !== undefined) this.readValue(answer, variable);
      }
      this.end(kind, id);
    }
  }

  private begin(): void {
    for (let column = 0; column < this.row.length; column++) this.row[column] = Number.NaN;
    this.type = "";
    this.color = YELLOW;
    this.rides = false;
  }

  private readValue(answer: Answer, variable: number): void {
    const { row } = this;
    const type = answer.byte();
    if (type === TYPE.double) row[COLUMN_OF_VARIABLE[variable]!] = answer.double();
    else if (type === TYPE.integer) row[COLUMN_OF_VARIABLE[variable]!] = answer.int32();
    else if (type === TYPE.position3d) for (let axis = 0; axis < 3; axis++) row[axis] = answer.double();
    else if (type === TYPE.color) this.color = answer.int32() >>> 8;
    else if (variable === VARIABLE.type) this.type = String(answer.value(type));
    else this.rides = answer.value(type) !== "";
  }

  private end(kind: ObjectKind, id: string): void {
    this.counts[kind].sent++;
    if (this.rides || rowFault(id, this.row)) return;
    writeSumoRow(this.row, this.frame, addSlot(this.frame, sumoName(kind, id), UNDESCRIBED));
    this.kinds.push(kind);
    this.types.push(this.type);
    this.colors.push(this.color);
    this.typesInUse.add(this.type);
  }

  /** The frame has the time that FCD would give it, which is one step behind SUMO's clock. */
  async finish(types: LiveTypes, clockS: number, stepLengthS: number): Promise<Frame> {
    const { frame } = this;
    await types.refresh(this.typesInUse);
    // SUMO counts in milliseconds.
    frame.time = Math.round((clockS - stepLengthS) * 1000) / 1000;
    for (let slot = 0; slot < frame.count; slot++) {
      frame.descriptions[slot] = types.describe(this.kinds[slot]!, this.types[slot]!, this.colors[slot]!);
    }
    for (const id of (this.simulation.get(VARIABLE.teleportsEnded) ?? []) as string[]) {
      const slot = frame.names.indexOf(id);
      if (slot >= 0) frame.flags[slot]! |= FLAG.teleported;
    }
    if (this.signals.length > 0) frame.signals = Object.fromEntries(this.signals);
    return frame;
  }
}
