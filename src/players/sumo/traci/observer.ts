import type { Question, TraciConnection } from "./connection.js";
import { hasEventSubscription } from "./event-subscriptions.js";
import type { FrameReading } from "./frame-reading.js";
import { LiveTypes } from "./live-types.js";
import { ScriptShapes } from "./script-shapes.js";
import { addStepEvents, EVENT_VARIABLES } from "./step-events.js";
import { StepReader } from "./step-reader.js";
import { DOMAIN, VARIABLE, type Value } from "./wire.js";

/** SUMO's unit of time. Of the clients that are due, it serves the one with the earliest target time first. */
const MILLISECOND = 0.001;
/**
 * A step to the present time ends our turn and takes no step. The first makes our target equal to the script's,
 * the second lets the script act, and the third lets it go on if it made such a call itself.
 */
const IDLE_TURNS = 3;

const ofSimulation = (variable: number, id = ""): Question => ({ domain: DOMAIN.simulation, variable, id });
const idsOf = (domain: number): Question => ({ domain, variable: VARIABLE.idList, id: "" });

/**
 * Watches a SUMO that a script controls. SUMO sends every client the results of all subscriptions, so it makes none,
 * and only asks. It has two turns in each step: one before the script, when SUMO still holds what its FCD has, and
 * one after it, when the script has loaded, closed or asked for the next step.
 */
export class Observer {
  /** Counts the script's calls of `load` and `loadState`. */
  episode = 0;
  clockS = Number.NaN;
  /** Whether another client has subscribed to departures, arrivals or the like. SUMO clears those at our turns too. */
  sawEventSubscription = false;
  private stepLengthS = 1;
  private net: Value | undefined;
  private types: LiveTypes;
  private shapes: ScriptShapes | undefined;
  private readonly clockQuestions = [ofSimulation(VARIABLE.time), ofSimulation(VARIABLE.stepLength)];

  private constructor(
    private readonly connection: TraciConnection,
    private readonly reading: FrameReading,
    private readonly notify: (message: string) => void,
  ) {
    this.types = new LiveTypes(connection);
  }

  static async start(
    connection: TraciConnection,
    reading: FrameReading,
    reportsOptions: boolean,
    notify: (message: string) => void,
  ): Promise<Observer> {
    const observer = new Observer(connection, reading, notify);
    if (reportsOptions) observer.clockQuestions.push(ofSimulation(VARIABLE.option, "net-file"));
    observer.setClock(await connection.ask(observer.clockQuestions));
    observer.shapes = await ScriptShapes.start(connection, notify);
    return observer;
  }

  private setClock([time, stepLength, net]: readonly (Value | undefined)[]): void {
    [this.clockS, this.stepLengthS, this.net] = [Number(time), Number(stepLength), net];
  }

  /** False if another episode has begun in place of the step. */
  private async goTo(targetS: number, expectedS: number): Promise<boolean> {
    const { net } = this;
    const { stepAnswer, values } = await this.connection.stepAndAsk(targetS, this.clockQuestions);
    this.setClock(values);
    if (stepAnswer) this.sawEventSubscription ||= hasEventSubscription(stepAnswer);
    if (stepAnswer && Math.abs(this.clockS - expectedS) < MILLISECOND / 2 && this.net === net) return true;
    this.episode++;
    this.types = new LiveTypes(this.connection);
    // The scenery is published with the net, and so stays as long as that does.
    if (this.net === net) this.shapes?.beginEpisode();
    else this.shapes = await ScriptShapes.start(this.connection, this.notify);
    return false;
  }

  /** Returns once the other clients have had their turn in this step. */
  async awaitOthers(): Promise<void> {
    // To TraCI a target of zero means "one step", so time zero is given as a fraction that SUMO rounds down.
    for (let left = IDLE_TURNS; left > 0; )
      left = (await this.goTo(this.clockS || MILLISECOND / 10, this.clockS)) ? left - 1 : IDLE_TURNS;
  }

  /** One step's length, or that of as many as cover `periodS`. */
  strideS(periodS = 0): number {
    return Math.max(1, Math.ceil((periodS - MILLISECOND / 2) / this.stepLengthS)) * this.stepLengthS;
  }

  /** Takes one stride. False if another episode has begun instead. */
  step(periodS?: number): Promise<boolean> {
    const nextS = this.clockS + this.strideS(periodS);
    // The earliest target that ends in that step, so that we are served before the script.
    return this.goTo(nextS - this.stepLengthS + MILLISECOND, nextS);
  }

  /** Why SUMO would stop here if it ran without TraCI. */
  async endReason(): Promise<"end" | "empty" | undefined> {
    const [end, expected, persons] = await this.connection.ask([
      ofSimulation(VARIABLE.end),
      ofSimulation(VARIABLE.expected),
      { domain: DOMAIN.person, variable: VARIABLE.idCount, id: "" },
    ]);
    if (Number(end) >= 0) return this.clockS >= Number(end) ? "end" : undefined;
    return expected === 0 && !persons ? "empty" : undefined;
  }

  /** The step that was just taken. */
  async read(): Promise<StepReader> {
    const { connection } = this;
    const [shapes, lists] = await Promise.all([
      this.shapes?.changes(),
      connection.ask([
        ...[DOMAIN.vehicle, DOMAIN.person, DOMAIN.signal].map(idsOf),
        ...EVENT_VARIABLES.map((variable) => ofSimulation(variable)),
      ]),
    ]);
    const [vehicles = [], persons = [], signals = []] = lists as (string[] | undefined)[];
    const reader = new StepReader(this.reading, vehicles.length + persons.length + 1);
    if (shapes) reader.frame.shapes = shapes;
    for (const [at, variable] of EVENT_VARIABLES.entries()) reader.simulation.set(variable, lists[3 + at] ?? []);
    await reader.poll(connection, "vehicle", vehicles);
    await reader.poll(connection, "person", persons);
    const states = await connection.ask(
      signals.map((id) => ({ domain: DOMAIN.signal, variable: VARIABLE.signalState, id })),
    );
    for (const [at, id] of signals.entries()) reader.signals.push([id, String(states[at])]);
    await reader.finish(this.types, this.clockS, this.stepLengthS);
    await addStepEvents(connection, reader);
    return reader;
  }
}
