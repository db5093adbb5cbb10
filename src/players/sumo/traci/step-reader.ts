import { FCD_NUMBERS, rowFault, sumoName, writeSumoRow } from "../../../formats/index.js";
import {
  type AttributeColumn,
  addSlot,
  attributeColumn,
  createFrame,
  describe,
  FLAG,
  type Frame,
  reserveSlots,
  setAttribute,
} from "../../../frame/index.js";
import type { TraciConnection } from "./connection.js";
import { DOMAIN_OF_KIND, type FrameReading, type ObjectKind } from "./frame-reading.js";
import type { LiveTypes } from "./live-types.js";
import type { Members } from "./polled-attributes.js";
import { Answer, attributeNumber, COMMAND, DOMAIN, getCommands, TYPE, VARIABLE, type Value } from "./wire.js";

const COLUMN_OF_VARIABLE = new Int8Array(256).fill(-1);
for (const name of ["angle", "slope", "speed", "acceleration", "signals"] as const)
  COLUMN_OF_VARIABLE[VARIABLE[name]] = FCD_NUMBERS.indexOf(name);

const UNDESCRIBED = describe({});
const YELLOW = 0xffff00;

/** Gathers one step's answers into a frame, without making an object for any vehicle. */
export class StepReader {
  private readonly built: Frame;
  /** Work that needs nothing more of SUMO, and so can wait until that is at its next step. */
  private readonly postponed: (() => void)[] = [];
  /** The simulation's own variables. */
  readonly simulation = new Map<number, Value>();
  /** How many of each SUMO says that it has, and how many of them it sent. */
  readonly counts = { vehicle: { expected: 0, sent: 0 }, person: { expected: 0, sent: 0 } };
  private readonly typesInUse = new Set<string>();
  /** Each signal's id and state. */
  readonly signals: [string, string][] = [];
  private readonly kinds: ObjectKind[] = [];
  private readonly ids: string[] = [];
  /** By TraCI's variable. */
  private readonly columns = new Array<AttributeColumn | undefined>(256).fill(undefined);
  private readonly types: string[] = [];
  private readonly colors: number[] = [];
  private readonly row = new Float64Array(FCD_NUMBERS.length);
  private type = "";
  private color = YELLOW;
  private rides = false;

  constructor(
    private readonly reading: FrameReading,
    capacity: number,
  ) {
    this.built = createFrame(reading.controller, 0, true, capacity);
    for (const { name, variable, kind } of reading.attributes.variables) {
      const column = attributeColumn(this.built, name, kind);
      this.columns[variable] ??= column;
    }
  }

  get frame(): Frame {
    this.catchUp();
    return this.built;
  }

  catchUp(): void {
    for (const work of this.postponed.splice(0)) work();
  }

  readResult(answer: Answer): void {
    const end = answer.commandEnd();
    const result = answer.byte();
    const id = answer.string();
    if (result === COMMAND.simulationContextAnswer) this.skimContext(answer);
    else {
      for (let left = answer.byte(); left > 0; left--) {
        const variable = answer.byte();
        const failed = answer.byte() !== 0;
        const value = answer.value();
        if (failed) continue;
        const domain = result - 0x40;
        if (domain === DOMAIN.signal) this.signals.push([id, String(value)]);
        else if (domain === DOMAIN.simulation) this.simulation.set(variable, value);
      }
    }
    answer.at = end;
  }

  /** Takes only the count and the types, which tell what else SUMO must be asked about this step. */
  private skimContext(answer: Answer): void {
    const whole = Object.assign(new Answer(answer.bytes), { at: answer.at });
    this.postponed.push(() => this.readContext(whole));
    const kind = answer.byte() === DOMAIN.vehicle ? "vehicle" : "person";
    const [variables, count] = [answer.byte(), answer.int32()];
    let lastType: string | undefined;
    for (let left = count; left > 0; left--) {
      answer.skipString();
      for (let at = 0; at < variables; at++) {
        const isType = answer.byte() === VARIABLE.type;
        const hasFailed = answer.byte() !== 0;
        if (!isType || hasFailed) answer.skipValue();
        if (!isType) continue;
        const type = hasFailed ? "" : String(answer.value());
        if (type !== lastType) this.typesInUse.add(type);
        lastType = type;
      }
    }
    this.counts[kind].sent += count;
  }

  private readContext(answer: Answer): void {
    const kind = answer.byte() === DOMAIN.vehicle ? "vehicle" : "person";
    const variables = answer.byte();
    for (let left = answer.int32(); left > 0; left--) {
      const id = answer.string(this.reading.names);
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
    const variables = this.reading.variables[kind];
    const answer = await connection.send([getCommands(DOMAIN_OF_KIND[kind], variables, ids)]);
    this.catchUp();
    this.counts[kind].sent += ids.length;
    for (const id of ids) {
      this.begin();
      for (let left = variables.length; left > 0; left--) {
        const variable = answer.variable();
        if (variable !== undefined) this.readValue(answer, variable);
      }
      if (this.end(kind, id)) this.typesInUse.add(this.type);
    }
  }

  private begin(): void {
    for (let column = 0; column < this.row.length; column++) this.row[column] = Number.NaN;
    this.type = "";
    this.color = YELLOW;
    this.rides = false;
    // Attributes go straight into the next slot.
    reserveSlots(this.built, 1);
  }

  private readValue(answer: Answer, variable: number): void {
    const { row } = this;
    const type = answer.byte();
    const column = this.columns[variable];
    if (column?.kind === "text") column.values[this.built.count] = answer.string(this.reading.texts) || undefined;
    else if (column)
      column.values[this.built.count] = attributeNumber(type === TYPE.double ? answer.double() : answer.int32());
    else if (type === TYPE.double) row[COLUMN_OF_VARIABLE[variable]!] = answer.double();
    else if (type === TYPE.integer) row[COLUMN_OF_VARIABLE[variable]!] = answer.int32();
    else if (type === TYPE.position3d) for (let axis = 0; axis < 3; axis++) row[axis] = answer.double();
    else if (type === TYPE.color) this.color = answer.int32() >>> 8;
    else if (variable === VARIABLE.type) this.type = String(answer.value(type));
    else this.rides = answer.value(type) !== "";
  }

  /** False if it is left out. */
  private end(kind: ObjectKind, id: string): boolean {
    if (this.rides || rowFault(id, this.row)) {
      for (const { name } of this.reading.attributes.variables) setAttribute(this.built, name, this.built.count, null);
      return false;
    }
    writeSumoRow(this.row, this.built, addSlot(this.built, sumoName(kind, id), UNDESCRIBED));
    this.kinds.push(kind);
    this.ids.push(id);
    this.types.push(this.type);
    this.colors.push(this.color);
    return true;
  }

  /** What SUMO calls the vehicle or the person of this name, if the step has it. */
  find(name: string): { kind: ObjectKind; id: string } | undefined {
    this.catchUp();
    const slot = this.ids.findIndex((id, at) => sumoName(this.kinds[at]!, id) === name);
    return slot < 0 ? undefined : { kind: this.kinds[slot]!, id: this.ids[slot]! };
  }

  private membersOf(kind: ObjectKind): Members {
    const slots = [...this.kinds.keys()].filter((slot) => this.kinds[slot] === kind);
    return { domain: DOMAIN_OF_KIND[kind], slots, ids: slots.map((slot) => this.ids[slot]!) };
  }

  /** The frame has the time that FCD would give it, which is one step behind SUMO's clock. */
  async finish(types: LiveTypes, clockS: number, stepLengthS: number): Promise<void> {
    const { polled } = this.reading;
    await types.refresh(this.typesInUse);
    this.postponed.push(() => this.complete(types, clockS, stepLengthS));
    if (!polled.isEmpty) await polled.addTo(this.frame, this.membersOf("vehicle"), this.membersOf("person"));
  }

  private complete(types: LiveTypes, clockS: number, stepLengthS: number): void {
    const frame = this.built;
    // Two names may stand for one variable.
    for (const { name, variable } of this.reading.attributes.variables) {
      const [column, read] = [frame.attributes!.get(name)!, this.columns[variable]!];
      if (column !== read) column.values = read.values.slice();
    }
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
  }
}
