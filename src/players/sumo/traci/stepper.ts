import { SUMO_INVALID, sumoName } from "../../../formats/index.js";
import type { TraciConnection } from "./connection.js";
import { DOMAIN_OF_KIND, type FrameReading, type ObjectKind } from "./frame-reading.js";
import { LiveTypes } from "./live-types.js";
import { addStepEvents, EVENT_VARIABLES } from "./step-events.js";
import { StepReader } from "./step-reader.js";
import { COMMAND, command, DOMAIN, double, string, VARIABLE } from "./wire.js";

interface SumoStep {
  reader: StepReader;
  /** SUMO's clock, which is one step ahead of the frame's time. */
  clockS: number;
  /** The configuration's end time, if it has one. */
  endS: number | undefined;
  /** Nothing is running, and nothing waits to start. */
  empty: boolean;
}

const ALWAYS = [double(SUMO_INVALID), double(SUMO_INVALID)];
/** Larger than any net, so that a context subscription covers all of it. */
const WHOLE_NET_M = 1e9;

function subscription(domain: number, id: string, variables: readonly number[]): Buffer {
  return command(domain + 0x30, ...ALWAYS, string(id), variables.length, ...variables);
}

function wholeNetSubscription(kind: ObjectKind, reading: FrameReading): Buffer {
  const [domain, variables] = [DOMAIN_OF_KIND[kind], reading.variables[kind]];
  return command(
    COMMAND.simulationContext,
    ...ALWAYS,
    string(""),
    domain,
    double(WHOLE_NET_M),
    variables.length,
    ...variables,
  );
}

/** Steps a SUMO that has no other client. Subscriptions are the fastest way, but every client would get their results. */
export class Stepper {
  private readonly types: LiveTypes;
  private stepLengthS = 1;
  private endS: number | undefined;
  private last: StepReader | undefined;
  /** Vehicles that have departed and not arrived. */
  private running: number | undefined;
  private capacity = 1;
  private subscribed = false;
  private watchesPersons = false;

  constructor(
    private readonly connection: TraciConnection,
    private readonly reading: FrameReading,
  ) {
    this.types = new LiveTypes(connection);
  }

  private async subscribe(): Promise<void> {
    const [stepLength, end, signalIds] = await this.connection.ask([
      { domain: DOMAIN.simulation, variable: VARIABLE.stepLength, id: "" },
      { domain: DOMAIN.simulation, variable: VARIABLE.end, id: "" },
      { domain: DOMAIN.signal, variable: VARIABLE.idList, id: "" },
    ]);
    this.stepLengthS = Number(stepLength);
    this.endS = Number(end) >= 0 ? Number(end) : undefined;
    await this.connection.send([
      subscription(DOMAIN.simulation, "", [
        VARIABLE.time,
        VARIABLE.expected,
        VARIABLE.departedCount,
        VARIABLE.arrivedCount,
        ...EVENT_VARIABLES,
      ]),
      // SUMO before 1.13 refuses this. `pollMissing` then gets every vehicle.
      wholeNetSubscription("vehicle", this.reading),
      ...((signalIds ?? []) as string[]).map((id) => subscription(DOMAIN.signal, id, [VARIABLE.signalState])),
    ]);
  }

  /** A context subscription leaves out the vehicles and persons that `moveToXY` has put off the road. */
  private async pollMissing(reader: StepReader, kind: ObjectKind): Promise<void> {
    if (reader.counts[kind].sent >= reader.counts[kind].expected) return;
    const [all = []] = await this.connection.ask([{ domain: DOMAIN_OF_KIND[kind], variable: VARIABLE.idList, id: "" }]);
    const sent = new Set(reader.frame.names);
    const ids = (all as string[]).filter((id) => !sent.has(sumoName(kind, id)));
    await reader.poll(this.connection, kind, ids);
  }

  /** SUMO lists all vehicles to count them, so it is asked only where some may be missing. */
  private async countVehicles({ counts, simulation }: StepReader): Promise<void> {
    if (this.running !== undefined)
      this.running += Number(simulation.get(VARIABLE.departedCount)) - Number(simulation.get(VARIABLE.arrivedCount));
    if (counts.vehicle.sent === this.running) return;
    const [count] = await this.connection.ask([{ domain: DOMAIN.vehicle, variable: VARIABLE.idCount, id: "" }]);
    counts.vehicle.expected = Number(count ?? 0);
    this.running ??= counts.vehicle.expected;
  }

  async step(): Promise<SumoStep> {
    if (!this.subscribed) await this.subscribe();
    this.subscribed = true;
    const answer = await this.connection.sendOrThrow(command(COMMAND.step, double(0)));
    // The last step's types may be forgotten in this one.
    this.last?.catchUp();
    const reader = new StepReader(this.reading, this.capacity);
    this.last = reader;
    for (let left = answer.int32(); left > 0; left--) reader.readResult(answer);
    // It cannot be subscribed to: SUMO takes the empty id for that of a person who has arrived.
    const [persons] = await this.connection.ask([{ domain: DOMAIN.person, variable: VARIABLE.idCount, id: "" }]);
    reader.counts.person.expected = Number(persons ?? 0);
    // SUMO searches the whole net for each context subscription, so this one waits until there is a person.
    if (reader.counts.person.expected > 0 && !this.watchesPersons) {
      this.watchesPersons = true;
      const first = await this.connection.send([wholeNetSubscription("person", this.reading)]);
      if (!first.statusError()) reader.readResult(first);
    }
    await this.countVehicles(reader);
    await this.pollMissing(reader, "vehicle");
    await this.pollMissing(reader, "person");

    const clockS = Number(reader.simulation.get(VARIABLE.time));
    await reader.finish(this.types, clockS, this.stepLengthS);
    await addStepEvents(this.connection, reader);
    const count = reader.counts.vehicle.sent + reader.counts.person.sent;
    this.capacity = count + (count >> 4) + 1;
    const empty = reader.simulation.get(VARIABLE.expected) === 0 && reader.counts.person.expected === 0;
    return { reader, clockS, endS: this.endS, empty };
  }
}
