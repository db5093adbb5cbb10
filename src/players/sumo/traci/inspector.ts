import { type Control, INSPECT_LEASE_MS, type PlayerDetails } from "../../../frame/index.js";
import { TraciClosed, type TraciConnection } from "./connection.js";
import { personDetails, signalDetails, vehicleDetails } from "./details.js";
import type { StepReader } from "./step-reader.js";

type Inspect = Extract<Control, { command: "inspect" }>;

const MAX_ASKERS = 16;

/**
 * Answers `inspect`. It asks SUMO only between two steps, while SUMO holds what the newest frame has. So it names
 * nothing that has left, and comes into no script's turn.
 */
export class Inspector {
  private readonly requests = new Map<string, { request: Inspect; atMs: number }>();
  private resting: { connection: TraciConnection; reader: StepReader } | undefined;
  /** Settles when no question is on its way. A failure is left for the next step to throw. */
  private answering = Promise.resolve();

  constructor(private readonly onDetails: (details: PlayerDetails) => void) {}

  inspect(request: Inspect): void {
    this.requests.delete(request.asker);
    if (request.vehicle === undefined && request.signal === undefined) return;
    if (this.requests.size >= MAX_ASKERS) this.requests.delete(this.requests.keys().next().value!);
    this.requests.set(request.asker, { request, atMs: performance.now() });
    this.answerSoon(request);
  }

  /** Call when a step has been read. */
  afterStep(connection: TraciConnection, reader: StepReader): Promise<void> {
    this.resting = { connection, reader };
    for (const [asker, { request, atMs }] of this.requests) {
      if (performance.now() > atMs + INSPECT_LEASE_MS) this.requests.delete(asker);
      else this.answerSoon(request);
    }
    return this.answering;
  }

  /** Await it before SUMO, or another client, may change anything. */
  beforeStep(): Promise<void> {
    this.resting = undefined;
    return this.answering;
  }

  private answerSoon(request: Inspect): void {
    const { resting } = this;
    if (!resting) return;
    this.answering = this.answering
      .then(() => this.answer(request, resting.connection, resting.reader))
      .catch((error) => (error instanceof TraciClosed ? undefined : Promise.reject(error)));
    this.answering.catch(() => {});
  }

  private async answer(request: Inspect, connection: TraciConnection, reader: StepReader): Promise<void> {
    const { asker, vehicle: name, signal } = request;
    // A later request has taken its place.
    if (this.requests.get(asker)?.request !== request) return;
    const { time, signals = {} } = reader.frame;
    const details: PlayerDetails = { asker, time };
    const found = name === undefined ? undefined : reader.find(name);
    if (found) {
      const told = await (found.kind === "vehicle" ? vehicleDetails : personDetails)(connection, found.id);
      details.vehicle = { name: name!, ...told };
    }
    if (signal !== undefined && Object.hasOwn(signals, signal))
      details.signal = await signalDetails(connection, signal);
    this.onDetails(details);
  }
}
